//! A verdict that comes after its puzzle is on the board, from a worker or with the late code.

use ninefold_engine::solver::any::{FRAME_BUDGET, Outcome};

use super::findings::{self, Verdict};
use super::{Action, Model};

impl Model {
    /// Has the page's own solver try again, now that all of it is here.
    pub(super) fn check_again(&mut self) {
        if self.open.findings.verdict == Verdict::Pending
            && let Some(outcome) = findings::solve_within(self.puzzle(), FRAME_BUDGET)
        {
            self.take_verdict(outcome);
        }
    }

    /// Leaves the page as it would be if the verdict had come at once.
    pub(super) fn take_verdict(&mut self, outcome: Outcome) {
        self.open.findings.verdict = Verdict::Solved(outcome);
        let asked = std::mem::take(&mut self.open.solve.view);
        self.show_solve(asked);

        // Only now is it known whether the person has finished, and so is to start from the clues.
        let progress = self.open.progress_to_explain();
        if let Some(explain) = self.open.explain.as_ref().filter(|it| it.progress != progress) {
            self.show_explain(explain.view(self.settings.off));
        }
        if let Some(layers) = self.open.awaited_layers.take() {
            self.pick_awaited_tool();
            if layers != self.layers() {
                self.match_layers(&[]);
                self.match_layers(&layers);
            }
        }
    }

    /// Once the person has gone on, a verdict must not change their tool or open anything.
    pub(super) fn stop_waiting_at(&mut self, action: &Action) {
        use Action::{Dismiss, Saved, Select, Stored, Tick, Today, Visible};
        if !matches!(
            action,
            Dismiss | Saved { .. } | Select(_) | Stored(_) | Tick(_) | Today(_) | Visible(_)
        ) {
            self.open.awaited_layers = None;
        }
    }
}
