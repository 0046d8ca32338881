//! The Solve tab: showing the solution, one cell of it, or each of several.

use ninefold_engine::grid::{CellSet, Grid};
use ninefold_engine::solver::Outcome;
use ninefold_worker::{Counting, Request};

use super::document::Verdict;
use super::{Effect, Job, Model, Tab};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    ShowOrHide,
    /// Shows or hides the solution's digit in the cursor's cell.
    Reveal,
    /// Shows the solution this far along among several.
    Page(isize),
    /// Adds clues until only the solution on show is left.
    Pin,
    CountOrCancel,
    /// Stops or restarts a check that has moved to the worker.
    CheckOrCancel,
    /// A solve took this many microseconds.
    Timed(u64),
}

#[derive(Default)]
pub struct Solve {
    pub shown: bool,
    pub revealed: CellSet,
    /// Which of several solutions is on show.
    pub page: usize,
    pub micros: Option<u64>,
    pub count: Option<Counting>,
}

impl Model {
    /// The solutions at hand: the solver's one or two, then any more that the diagnosis found.
    pub fn solutions(&self) -> Vec<Grid> {
        match self.document.verdict {
            Verdict::Solved(Outcome::Unique(solution)) => vec![solution],
            Verdict::Solved(Outcome::Multiple(first, second)) => {
                let found =
                    self.document.diagnosis.iter().flat_map(|diagnosis| &diagnosis.solutions);
                let more = found.copied().filter(|&other| other != first && other != second);
                [first, second].into_iter().chain(more).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn solve(&mut self, command: Command) {
        let givens = *self.givens();
        let solutions = self.solutions();
        match command {
            Command::ShowOrHide => {
                let awaited = self.document.verdict == Verdict::Pending;
                self.solve.shown = !self.solve.shown && (awaited || !solutions.is_empty());
                self.solve.revealed = CellSet::EMPTY;
                if self.solve.shown && !awaited {
                    self.effects.push(Effect::TimeSolver(givens));
                }
            }
            Command::Reveal => self.reveal(),
            Command::Page(by) => {
                let pages = solutions.len().max(1) as isize;
                self.solve.page = (self.solve.page as isize + by).rem_euclid(pages) as usize;
                (self.solve.shown, self.tab) = (true, Tab::Solve);
            }
            Command::Pin => {
                if let Some(&solution) = solutions.get(self.solve.page) {
                    self.start(Job::Pin, Request::Pin(givens, solution));
                }
            }
            Command::CountOrCancel => match &mut self.solve.count {
                Some(count) if count.running => {
                    self.solve.count = None;
                    self.effects.push(Effect::Cancel(Job::Count));
                }
                _ => {
                    self.solve.count = Some(Counting { running: true, ..Counting::default() });
                    self.start(Job::Count, Request::Count(givens));
                }
            },
            Command::CheckOrCancel => {
                let pending = self.document.verdict == Verdict::Pending;
                let verdict = if pending { Verdict::Unknown } else { Verdict::Pending };
                self.document.conclude(verdict, &mut self.effects);
            }
            Command::Timed(micros) => self.solve.micros = Some(micros),
        }
    }

    fn reveal(&mut self) {
        let cell = self.cursor;
        let certain =
            self.document.diagnosis.as_ref().is_some_and(|found| found.certain.contains(cell));
        if self.givens().get(cell).is_some() {
            self.notify("Choose an empty cell to reveal".into());
        } else if self.solve.revealed.contains(cell) {
            self.solve.revealed.remove(cell);
        } else if !self.solutions().is_empty() {
            self.solve.revealed.insert(cell);
            if self.document.solution().is_none() && !certain {
                self.notify("This digit is from one of several solutions".into());
            }
        }
    }

    pub(super) fn pin(&mut self, givens: Grid) {
        let added = (givens.filled() - self.givens().filled()).len();
        self.edit(givens);
        self.notify(format!(
            "Added {added} {}. Undo takes that back.",
            if added == 1 { "clue" } else { "clues" }
        ));
    }
}
