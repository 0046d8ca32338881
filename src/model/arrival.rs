//! A puzzle that has been read comes onto the board, with its progress and a word about it.
//!
//! All of this follows a worker's reply, and so is [late code](crate::late).

use ninefold_engine::link::Link;
use ninefold_engine::puzzle::{Notes, Progress, Puzzle};
use ninefold_worker::Found;

use super::findings::Verdict;
use super::position::Contents;
use super::setup::Setup;
use super::{Model, Tab};

impl Model {
    /// Opens what the person has pasted or chosen. The progress in a link of Ninefold's may be
    /// anyone's, and stays on offer; that of another program is their own.
    pub(super) fn take_found(&mut self, found: Found) {
        let (link, has_position) = link_to(found);
        let was_open = link.puzzle == *self.puzzle();
        self.load(link);
        if has_position {
            self.adopt_position(was_open);
        } else {
            self.tell_of_puzzle();
        }
    }

    /// Opens what the page's own address holds. Someone else may have sent that.
    pub(super) fn open_found(&mut self, found: Found) {
        let (link, has_position) = link_to(found);
        self.open_link(link);
        if has_position && self.open.rival_offer().is_some() {
            self.switch_to(Tab::Play);
        } else if has_position {
            self.present_position();
        } else {
            self.tell_of_puzzle();
        }
    }

    fn adopt_position(&mut self, was_open: bool) {
        let own = self.open.work.present().clone();
        let Some(offer) = self.open.offer.clone() else { return self.present_position() };
        if !own.progress.is_empty() && self.may_be_played() {
            // Play is where the person is asked which of the two they want.
            self.open.offer_is_from_text = true;
            return self.switch_to(Tab::Play);
        }
        if own.progress.is_empty() && !was_open {
            self.accept_offer();
        } else {
            // A step of its own, so that Undo shows what was there.
            self.open.offer = None;
            self.edit(own.with_progress(offer));
        }
        self.present_position();
        if !own.progress.is_empty() {
            self.tell_of_other_digits();
        }
    }

    /// Makes sure that the notes which came in will show, and says what came in.
    pub(super) fn present_position(&mut self) {
        let mut words = self.what_came_in();
        let (puzzle, progress) = (self.puzzle(), self.open.progress());
        let has_notes = Contents::of(puzzle, progress).noted > 0;
        if self.settings.automatic_notes && automatic_notes_would_differ(puzzle, progress) {
            self.settings.automatic_notes = false;
            self.storage.save_settings(self.settings);
            words += " Automatic notes are now off.";
        }
        // Solve draws no notes, so there they would seem to be lost.
        if has_notes && self.view() == Tab::Solve.view() && self.may_be_played() {
            self.switch_to(Tab::Play);
        }
        self.notify(words);
    }

    fn may_be_played(&self) -> bool {
        let findings = &self.open.findings;
        findings.solution().is_some() || findings.verdict == Verdict::Pending
    }

    fn what_came_in(&self) -> String {
        let contents = Contents::of(self.puzzle(), self.open.progress());
        let kind = kind(self.puzzle()).unwrap_or_else(|| "a".into());
        format!("Read {kind} position with {}.", contents.words())
    }

    /// Tells of a link's progress or of the puzzle's kind, unless there is more urgent news.
    fn tell_of_puzzle(&mut self) {
        if self.notice.is_some() || self.open.rival_offer().is_some() {
            return;
        }
        if self.open.offer.is_some() {
            self.notify(self.what_came_in());
        } else if let Some(kind) = kind(self.puzzle()) {
            self.notify(format!("Read as {kind} puzzle."));
        }
    }
}

/// The link that opens it, and whether that has been given another program's progress.
fn link_to(Found { mut link, mut progress, .. }: Found) -> (Link, bool) {
    let has_position = !progress.is_empty();
    if has_position {
        write_out_candidates(&link.puzzle, &mut progress);
        link.progress = Some(Ok(*progress));
    }
    (*link, has_position)
}

/// Some forms list only what was struck. That would show in automatic notes alone, so the
/// candidates are written as notes too.
fn write_out_candidates(puzzle: &Puzzle, progress: &mut Progress) {
    let empty = puzzle.cells() - progress.board(puzzle.givens()).filled();
    let unnoted: Vec<_> = empty.iter().filter(|&cell| progress[cell].notes.is_empty()).collect();
    if unnoted.iter().any(|&cell| !progress[cell].struck.is_empty()) {
        for cell in unnoted {
            // By the clues alone: a note must come back if a wrong digit beside it is taken out.
            progress[cell].notes = puzzle.candidates(puzzle.givens(), cell) - progress[cell].struck;
        }
    }
}

/// Whether they would cover a cell's own notes with others.
fn automatic_notes_would_differ(puzzle: &Puzzle, progress: &Progress) -> bool {
    let (written, automatic) = (progress.notes(puzzle, Notes::ByHand), progress.candidates(puzzle));
    written.iter().zip(&automatic).any(|(own, all)| !own.is_empty() && own != all)
}

/// `a 6x6 killer`, unless it is classic.
fn kind(puzzle: &Puzzle) -> Option<String> {
    let name = (!puzzle.is_classic()).then(|| Setup::of(puzzle).name_for(puzzle))?;
    let article = if matches!(puzzle.size().side(), 8 | 11) { "an" } else { "a" };
    Some(format!("{article} {name}"))
}
