//! The Solve tab: showing the solution, one cell of it, or each of several.

use ninefold_engine::link::SolveView;
use ninefold_engine::puzzle::{Cell, CellSet, Grid, Puzzle};
use ninefold_worker::{Counting, Request};

use super::editor::Tool;
use super::findings::Verdict;
use super::pen::Picked;
use super::{Effect, Model, Tab};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    ShowOrHide,
    /// Shows or hides the solution's digit in the picked cell, or in the next that is tapped.
    Reveal,
    /// Shows the solution this far along among several.
    Page(isize),
    /// Adds clues until only the solution on show is left.
    Pin,
    CountOrCancel,
    /// Stops or restarts a check that has moved to the worker.
    CheckOrCancel,
    /// Whether the pad is to pick a digit for many cells, or to fill the cursor's cell.
    DigitFirst(bool),
    /// Begins or ends telling one's own digits from the clues.
    MarkOwn(bool),
    /// Takes out the person's own digit.
    TakeOut(Cell),
    /// A solve took this many microseconds.
    Timed(u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tally {
    Running(Counting),
    Ended(Counting),
}

#[derive(Default)]
pub struct Solve {
    pub view: SolveView,
    pub micros: Option<u64>,
    pub count: Option<Tally>,
    /// The solution that clues are being added for.
    pub pinning: Option<Grid>,
    /// The clues that were just added.
    pub added: CellSet,
}

impl Solve {
    pub fn requests(&self, puzzle: &Puzzle) -> [Option<Request>; 2] {
        let counting = matches!(self.count, Some(Tally::Running(_)));
        let pin =
            self.pinning.map(|it| Request::Pin { puzzle: puzzle.clone(), solution: it.into() });
        [counting.then_some(Request::Count(puzzle.clone())), pin]
    }
}

impl Model {
    pub(super) fn show_solve(&mut self, view: SolveView) {
        let open = &mut self.open;
        let solvable = !open.findings.solutions().is_empty();
        if solvable || open.findings.verdict == Verdict::Pending {
            open.solve.view = view;
            open.solve.view.revealed -= open.work.puzzle().givens().filled();
        }
        if solvable && view.shown && open.solve.micros.is_none() {
            self.effects.push(Effect::TimeSolver(open.puzzle().clone()));
        }
    }

    pub(super) fn solve(&mut self, command: Command) {
        // Among other tools, its button is in the details, which must then make way.
        if command == Command::Reveal && (self.tool() != Tool::Digits || self.unfolded) {
            self.pick_tool(Tool::Digits);
        }
        let open = &mut self.open;
        let view = open.solve.view;
        match command {
            Command::ShowOrHide => self.show_solution(!view.shown, view.page),
            Command::Reveal => match self.pen.picked {
                Picked::Cell => self.reveal(),
                Picked::Reveal => self.pen.picked = Picked::Nothing,
                Picked::Nothing | Picked::Key(_) => self.pen.picked = Picked::Reveal,
            },
            Command::Page(by) => {
                let pages = open.findings.solutions().len().max(1) as isize;
                let page = (open.page() as isize + by).rem_euclid(pages);
                self.switch_to(Tab::Solve);
                self.show_solution(true, page as u16);
            }
            Command::Pin => open.solve.pinning = open.paged_solution(),
            Command::CountOrCancel => {
                let running = matches!(open.solve.count, Some(Tally::Running(_)));
                open.solve.count = (!running).then(|| Tally::Running(Counting::default()));
            }
            Command::CheckOrCancel => match open.findings.verdict {
                Verdict::Pending => open.findings.verdict = Verdict::Unknown,
                Verdict::Unknown => open.findings.verdict = Verdict::Pending,
                _ => {}
            },
            Command::DigitFirst(on) => {
                self.pen.picked = if on { Picked::Nothing } else { Picked::Cell };
            }
            Command::MarkOwn(marking) => {
                self.switch_to(Tab::Solve);
                self.mark_own(marking);
            }
            Command::TakeOut(cell) => {
                let mut next = open.snapshot();
                next.progress[cell].digit = None;
                self.edit(next);
                self.unfolded = false;
                self.point_at(cell);
            }
            Command::Timed(micros) => open.solve.micros = Some(micros),
        }
    }

    fn show_solution(&mut self, shown: bool, page: u16) {
        self.pen.put_down();
        self.unfolded = false;
        self.show_solve(SolveView { shown, page, revealed: CellSet::EMPTY });
    }

    pub(super) fn reveal(&mut self) {
        let (cell, findings) = (self.pen.cursor, &self.open.findings);
        let certain = findings.solution().is_some()
            || findings.diagnosis.as_ref().is_some_and(|found| found.certain.contains(cell));
        let revealed = &mut self.open.solve.view.revealed;
        if self.open.work.puzzle().givens().get(cell).is_some() {
            self.notify("Choose an empty cell to reveal".into());
        } else if revealed.contains(cell) {
            revealed.remove(cell);
        } else if !findings.solutions().is_empty() {
            revealed.insert(cell);
            if !certain {
                self.notify("This digit is from one of several solutions".into());
            }
        }
    }

    pub(super) fn pin(&mut self, givens: Grid) {
        let added = givens.filled() - self.givens().filled();
        self.open.solve.pinning = None;
        self.edit(self.open.snapshot().with_givens(givens));
        self.open.solve.added = added;
        self.notify(match added.len() {
            1 => "Added the marked clue. Undo takes it back.".into(),
            count => format!("Added the {count} marked clues. Undo takes them back."),
        });
    }
}
