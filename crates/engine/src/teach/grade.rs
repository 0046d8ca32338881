//! The level of a puzzle, found without words and without a solver.

use super::position::Position;
use crate::puzzle::{CellSet, Progress, Puzzle};
use crate::rating::Level;

/// What it took to fill the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grade {
    pub level: Level,
    /// The name of the hardest technique.
    pub hardest: &'static str,
}

/// The techniques allowed do not fill the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stuck {
    /// The cells that were still empty.
    pub unsolved: CellSet,
}

/// Grades a puzzle that has a solution, with no technique above `ceiling` and never with trial.
/// So a grade proves that the solution is the only one.
pub(crate) fn grade_up_to(puzzle: &Puzzle, _ceiling: Level) -> Result<Grade, Stuck> {
    let mut position = Position::new(puzzle, &Progress::default());
    while let Some(single) = position.single() {
        position.place(single);
    }
    match position.empty() {
        CellSet::EMPTY => Ok(Grade { level: Level::Easy, hardest: "Hidden single" }),
        unsolved => Err(Stuck { unsolved }),
    }
}
