//! Changing what is on the board, undoing that, and keeping the saved copy in step.

use ninefold_engine::puzzle::Puzzle;

use super::history::History;
use super::open::OpenPuzzle;
use super::storage::Record;
use super::work::{Effort, Meeting, Snapshot, Work};
use super::{Effect, Model, Tab};

impl Model {
    /// Changes the puzzle or the progress, undoably.
    pub(super) fn edit(&mut self, next: Snapshot) {
        if next != self.open.snapshot() {
            self.change(|work| {
                work.history.push(next);
                work.after = None;
            });
        }
    }

    /// Has the last step lead to `next` instead. Says whether there is still such a step, as there
    /// is not if `next` is where it began.
    pub(super) fn revise(&mut self, next: Snapshot) -> bool {
        let is_step = self.open.work.history.past().last() != Some(&next);
        self.change(|work| work.history.revise(next));
        is_step
    }

    /// Makes any progress that is on offer the person's own, with no step to undo.
    pub(super) fn accept_offer(&mut self) {
        if self.open.offer.is_some() {
            self.change(|_| {});
        }
    }

    pub fn can_undo(&self) -> bool {
        let work = &self.open.work;
        self.can_reach(work.history.past(), &work.before)
    }

    pub fn can_redo(&self) -> bool {
        let work = &self.open.work;
        self.can_reach(work.history.undone(), &work.after)
    }

    /// In a game, Undo and Redo stop at the clues: a hurried player must not take those apart.
    fn can_reach(&self, states: &[Snapshot], other_puzzle: &Option<Puzzle>) -> bool {
        if !self.is_playing() {
            return !states.is_empty() || other_puzzle.is_some();
        }
        let is_move = states.last().is_some_and(|state| state.puzzle == *self.puzzle());
        is_move && self.open.rival_offer().is_none()
    }

    pub(super) fn undo(&mut self) {
        let work = &mut self.open.work;
        if !work.history.past().is_empty() {
            self.change(|work| work.history.undo());
        } else if let Some(before) = work.before.take() {
            // Used up, or puzzles that were opened in turn would undo each other for ever.
            self.save();
            self.open_work(Work { after: Some(self.puzzle().clone()), ..self.saved_work(&before) });
        }
    }

    pub(super) fn redo(&mut self) {
        let work = &mut self.open.work;
        if !work.history.undone().is_empty() {
            self.change(|work| work.history.redo());
        } else if let Some(after) = work.after.take() {
            self.save();
            self.open_work(Work { before: Some(self.puzzle().clone()), ..self.saved_work(&after) });
        }
    }

    /// Every change passes through here, so that each is saved and no hint outlives its position.
    fn change(&mut self, change: impl FnOnce(&mut Work)) {
        let (left, was_game) = (self.puzzle().clone(), self.open.work.is_game());
        if self.open.rival_offer().is_none() {
            // No step of its own: going back to before a mistake must not mean an empty board.
            let shown = self.open.snapshot();
            self.open.work.history.amend(shown);
            self.open.offer = None;
        }
        let undone = self.open.work.history.undone().len();
        change(&mut self.open.work);
        if *self.puzzle() == left {
            let effort = if self.is_playing() { Effort::Played } else { Effort::Entered };
            self.open.work.effort = self.open.work.effort.max(effort);
            self.open.play.hint = None;
        } else {
            self.follow_puzzle(self.open.work.history.undone().len() > undone);
            // The work has moved on with its history. Only a game is worth finding again by the
            // clues that it was played on.
            if !was_game && self.storage.is_ours(self.puzzle()) {
                self.storage.forget(&left);
            }
        }
        self.save();
    }

    /// Makes the work, whose clues or layout have changed, a puzzle of its own.
    fn follow_puzzle(&mut self, by_undo: bool) {
        let mut work = std::mem::take(&mut self.open.work);
        work.effort = Effort::Entered;
        // It may have become the very puzzle whose place it took.
        let puzzle = work.puzzle().clone();
        work.before.take_if(|before| *before == puzzle);
        if let Some(saved) = self.storage.work(&puzzle) {
            // Holding Undo down must lose nothing, not even what was undone here earlier.
            if by_undo {
                work.history.redo_also(&saved.history);
            }
            if work.meet(&saved) == Meeting::OneUndoAway {
                self.tell_of_other_digits();
            }
        }
        self.replace_puzzle(OpenPuzzle::new(work));
        self.unfolded = false;
        // A search is of the clues as they were, and new clues are seen best in Solve.
        self.enter(if self.tab == Tab::Watch { Tab::Solve } else { self.tab });
    }

    pub(super) fn tell_of_other_digits(&mut self) {
        self.notify("You had other digits on these clues. Undo shows them.".into());
    }

    pub(super) fn saved_work(&self, puzzle: &Puzzle) -> Work {
        self.storage.work(puzzle).unwrap_or_else(|| Work::new(puzzle.clone()))
    }

    pub(super) fn save(&mut self) {
        if self.storage.is_damaged(self.puzzle()) {
            self.notify(
                "What was saved for this puzzle is damaged, and has been set aside.".into(),
            );
        }
        self.storage.save(&self.open.work);
        // Not before there is something to lose, as some browsers put the question to the person.
        if self.open.work.is_game() && !self.asked_to_keep {
            self.asked_to_keep = true;
            self.effects.push(Effect::KeepStorage);
        }
    }

    pub(super) fn save_bookmark(&mut self) {
        let search = self.open.watch.as_ref().and_then(|watch| watch.bookmark());
        self.storage.save_bookmark(&self.open.work, search);
    }

    /// Takes over what another tab has changed. Its moves can be undone here like any others.
    pub(super) fn reread_storage(&mut self, records: Option<Vec<Record>>) {
        let history = |model: &Self| -> Option<History<Snapshot>> {
            model.storage.work(model.puzzle()).map(|work| work.history)
        };
        let (known_history, known_settings) = (history(self), self.storage.settings());
        self.storage.load(records);
        if self.storage.settings() != known_settings {
            self.adopt_settings(self.storage.settings());
        }
        self.catch_up_with_storage(known_history != history(self));
    }

    /// Takes the open puzzle's time from its saved copy and, if that `has_changed`, its moves.
    pub(super) fn catch_up_with_storage(&mut self, has_changed: bool) {
        let Some(saved) = self.storage.work(self.puzzle()) else { return };
        let work = &mut self.open.work;
        work.times.catch_up(&saved.times);
        if has_changed {
            *work = Work { times: std::mem::take(&mut work.times), ..saved };
            self.open.offer.take_if(|offer| *offer == work.present().progress);
            self.open.play.hint = None;
            self.open.teaching.detour = None;
            // What has shown here must stay, whatever that tab does next.
            if self.storage.has_moved_in_form_1(self.puzzle()) {
                self.save();
            }
        }
    }
}
