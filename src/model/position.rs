//! A position as a person sees it: how much is written in it, and what of it goes out.

use ninefold_engine::format::Format;
use ninefold_engine::puzzle::{Cell, DigitSet, Jotting, Notes, Progress, Puzzle};

use super::{Model, Tab};

/// How many cells have a player's digit, and how many have notes.
#[derive(Clone, Copy)]
pub struct Contents {
    pub digits: usize,
    pub noted: usize,
}

impl Contents {
    pub fn of(puzzle: &Puzzle, progress: &Progress) -> Self {
        let notes = progress.notes(puzzle, Notes::ByHand);
        let is_noted = |&cell: &Cell| {
            progress[cell].digit.is_none()
                && !(notes[cell.index()] | progress[cell].corner).is_empty()
        };
        let noted = puzzle.cells().iter().filter(is_noted).count();
        Self { digits: progress.digits().filled().len(), noted }
    }

    /// `12 digits and 40 cells of notes`
    pub fn words(self) -> String {
        let plural = |count| if count == 1 { "" } else { "s" };
        let digits = format!("{} digit{}", self.digits, plural(self.digits));
        let notes = format!("{} cell{} of notes", self.noted, plural(self.noted));
        match (self.digits, self.noted) {
            (0, 0) => "no digits or notes".into(),
            (_, 0) => digits,
            (0, _) => notes,
            _ => format!("{digits} and {notes}"),
        }
    }
}

impl Model {
    /// The position before the step that Explain shows, unless it has come to the end.
    pub fn position_at_step(&self) -> Option<Progress> {
        if let Some(hardest) = self.hardest_on_show() {
            return Some(hardest.progress.clone());
        }
        let explain = self.open.explain.as_ref().filter(|_| self.tab == Tab::Explain)?;
        explain.step()?;
        Some(explain.reached(self.puzzle(), self.open.findings.solution()?))
    }

    /// The position at Explain's step, or else the person's own as Play shows it, with no
    /// note that is hidden there.
    pub fn position_to_export(&self) -> Progress {
        let (progress, kind) = match self.position_at_step() {
            Some(progress) => (progress, Notes::Automatic),
            None => (self.open.progress().clone(), self.settings.notes()),
        };
        let mut shown = Progress::from(progress.digits());
        let candidates = shown.candidates(self.puzzle());
        let notes = progress.notes(self.puzzle(), kind);
        // f-puzzles shows notes as they are. The other forms need to know what those rule out.
        let lists_candidates = self.export_format() != Format::FPuzzles;
        for cell in self.puzzle().cells().iter() {
            let notes = notes[cell.index()];
            shown[cell].notes = notes;
            if lists_candidates && rules_out_the_rest(notes, progress[cell], kind) {
                shown[cell].struck = candidates[cell.index()] - notes;
            }
        }
        shown
    }
}

/// Whether a cell's notes stand for all its candidates. A lone note may be only a guess, unless
/// others were struck from beside it.
fn rules_out_the_rest(notes: DigitSet, jotting: Jotting, kind: Notes) -> bool {
    match (kind, notes.len()) {
        (Notes::ByHand, 0) => false,
        (Notes::ByHand, 1) => !jotting.struck.is_empty(),
        _ => true,
    }
}
