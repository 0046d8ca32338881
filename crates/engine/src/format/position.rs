//! What an entry holds: a puzzle, and what a player has made of it.

use crate::puzzle::{Cell, DigitSet, Grid, Progress, Puzzle};
use crate::solver::any::{FRAME_BUDGET, Outcome, solve_within};

/// The work that the reader may spend on one question about a puzzle's solutions.
pub(super) const BUDGET: u64 = FRAME_BUDGET;

/// A puzzle with a player's progress, which is empty if the text holds only the puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Position {
    /// The rules and the givens.
    pub puzzle: Puzzle,
    /// The player's digits, notes and struck candidates.
    pub progress: Box<Progress>,
}

impl Position {
    /// A puzzle and some progress on it, less whatever that has on top of a given.
    pub fn new(puzzle: Puzzle, mut progress: Progress) -> Self {
        for cell in puzzle.givens().filled().iter() {
            progress[cell] = Default::default();
        }
        Self { puzzle, progress: Box::new(progress) }
    }

    /// The position in a form that lists every candidate, so that a digit left out is struck.
    /// A cell with no marks at all says nothing.
    pub(super) fn with_marks(puzzle: Puzzle, placed: Grid, marks: &[(Cell, DigitSet)]) -> Self {
        let mut progress = Progress::from(placed);
        let board = progress.board(puzzle.givens());
        for &(cell, digits) in marks.iter().filter(|(_, digits)| !digits.is_empty()) {
            progress[cell].notes = digits;
            progress[cell].struck = puzzle.candidates(&board, cell) - digits;
        }
        Self::new(puzzle, progress)
    }

    /// The same with a player's later work.
    pub(super) fn plus(mut self, work: &Progress) -> Self {
        for cell in self.puzzle.cells().iter() {
            let jotting = &mut self.progress[cell];
            jotting.digit = work[cell].digit.or(jotting.digit);
            if jotting.digit.is_some() || !work[cell].notes.is_empty() {
                jotting.notes = work[cell].notes;
            }
            jotting.struck |= work[cell].struck;
        }
        Self::new(self.puzzle, *self.progress)
    }

    /// The pencil-mark puzzle, if it is the struck candidates that leave one solution of several.
    pub(super) fn into_pencil_mark_puzzle(self) -> Self {
        let cells = self.puzzle.cells();
        if cells.iter().all(|cell| self.progress[cell].struck.is_empty()) {
            return self;
        }
        // Candidates that a player's digit rules out are not the setter's, so they stay.
        let givens = *self.puzzle.givens();
        let mut layout = self.puzzle.layout().clone();
        for cell in cells.iter().filter(|&cell| !self.progress[cell].struck.is_empty()) {
            let allowed = self.puzzle.candidates(&givens, cell) - self.progress[cell].struck;
            layout.restricted.push((cell, allowed));
        }
        let has_several = matches!(solve_within(&self.puzzle, BUDGET), Some(Outcome::Multiple(..)));
        let restricted = has_several.then(|| Puzzle::new(layout).ok()).flatten();
        match restricted.map(|puzzle| puzzle.with_givens(givens)) {
            Some(puzzle) if matches!(solve_within(&puzzle, BUDGET), Some(Outcome::Unique(_))) => {
                Self::new(puzzle, self.progress.digits().into())
            }
            _ => self,
        }
    }
}

impl From<Puzzle> for Position {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, progress: Box::default() }
    }
}

impl From<crate::grid::Grid> for Position {
    fn from(givens: crate::grid::Grid) -> Self {
        Puzzle::from(givens).into()
    }
}
