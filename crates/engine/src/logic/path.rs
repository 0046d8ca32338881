//! The path: every step from a position to the solution.

use super::{Position, Step, next_deduction, trial};
use crate::english::list;
use crate::grid::{CellSet, Grid};
use crate::solver::{Outcome, solve};

/// The steps that solve a puzzle, each found when it is asked for.
///
/// Where no technique helps, a step of trial and error does, so the path always fills the grid.
#[derive(Clone, Debug)]
pub struct Path {
    position: Position,
    solution: Grid,
}

/// Only a puzzle with exactly one solution has a path and a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum NotUnique {
    /// It has none.
    #[error("the puzzle has no solution")]
    NoSolution,
    /// It has more than one.
    #[error("the puzzle has several solutions")]
    SeveralSolutions,
}

/// Why no path leads on from a player's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Unsound {
    /// The givens are at fault.
    #[error(transparent)]
    Puzzle(#[from] NotUnique),
    /// These cells hold a digit that is not the solution's, or have lost their given.
    #[error("the digit is wrong in {}", list(.0.iter(), "and"))]
    WrongDigits(CellSet),
    /// The notes of these cells lack the solution's digit.
    #[error("the right digit is missing from the notes in {}", list(.0.iter(), "and"))]
    StruckCandidates(CellSet),
}

impl Path {
    /// The path from the givens.
    pub fn new(givens: &Grid) -> Result<Self, NotUnique> {
        Ok(Self { position: Position::new(givens), solution: only_solution(givens)? })
    }

    /// The path from a player's position. Its first step is the hint.
    ///
    /// The position must still allow the puzzle's one solution. That keeps every technique sound,
    /// also those that rely on uniqueness: a second way to finish the position would be a second
    /// solution of the puzzle.
    ///
    /// ```
    /// use ninefold_engine::grid::{Cell, Digit, Grid};
    /// use ninefold_engine::logic::{Path, Position};
    ///
    /// let givens: Grid =
    ///     "4.21...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6."
    ///         .parse()?;
    /// let played = givens.with(Cell::new(1).unwrap(), Digit::new(3));
    /// let mistake = Path::resume(&givens, Position::new(&played)).unwrap_err();
    /// assert_eq!(mistake.to_string(), "the digit is wrong in r1c2");
    /// # Ok::<(), ninefold_engine::grid::LineError>(())
    /// ```
    pub fn resume(givens: &Grid, position: Position) -> Result<Self, Unsound> {
        let solution = only_solution(givens)?;
        let settled = givens.filled() | position.grid().filled();
        let wrong: CellSet = settled
            .iter()
            .filter(|&cell| position.grid().get(cell) != solution.get(cell))
            .collect();
        if !wrong.is_empty() {
            return Err(Unsound::WrongDigits(wrong));
        }
        let missing = solution.entries().filter(|it| !position.places(it.digit).contains(it.cell));
        let struck = missing.map(|it| it.cell).collect::<CellSet>() - settled;
        if !struck.is_empty() {
            return Err(Unsound::StruckCandidates(struck));
        }
        Ok(Self { position, solution })
    }
}

impl Iterator for Path {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.position.empty().is_empty() {
            return None;
        }
        let position = self.position.clone();
        let deduction = next_deduction(&position, None)
            .or_else(|| trial::most_helpful(&position, &self.solution))?;
        self.position.apply(&deduction);
        Some(Step { position, deduction })
    }
}

/// The solution, if there is exactly one.
pub(crate) fn only_solution(givens: &Grid) -> Result<Grid, NotUnique> {
    match solve(givens) {
        Outcome::None => Err(NotUnique::NoSolution),
        Outcome::Unique(solution) => Ok(solution),
        Outcome::Multiple(..) => Err(NotUnique::SeveralSolutions),
    }
}
