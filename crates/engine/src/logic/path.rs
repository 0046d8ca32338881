//! The path: every step from a position to the solution.

use super::chain::Reason;
use super::deduction::Evidence;
use super::{Deduction, Explanation, Position, next_deduction, trial, wording};
use crate::english::list;
use crate::grid::{CellSet, DigitSet, Grid};
use crate::solver::{Outcome, solve};

/// The steps that solve a puzzle, each found when it is asked for.
///
/// Where no technique helps, a step of trial and error does, so the path always fills the grid.
#[derive(Clone, Debug)]
pub struct Path {
    position: Position,
    solution: Grid,
}

/// A deduction and the position it was made in.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The position before the step.
    pub position: Position,
    /// What follows in it.
    pub deduction: Deduction,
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

impl Step {
    /// The step in words, with all that is needed to draw it.
    pub fn explain(&self) -> Explanation {
        wording::explain(&self.position, &self.deduction)
    }

    /// The inner chain behind one of the [explanation's](Self::explain) links, if it has one.
    ///
    /// Its position is this one, less the candidates that the link needs to be false.
    pub fn inner(&self, link: usize) -> Option<Self> {
        let Evidence::Chain(chain) = &self.deduction.evidence else { return None };
        let inference = chain.branches.iter().flat_map(|branch| &branch.inferences).nth(link)?;
        let Reason::Inner(deduction) = &inference.reason else { return None };
        let mut position = self.position.clone();
        position.eliminate(inference.from.candidate);
        inference.also.iter().for_each(|&candidate| position.eliminate(candidate));
        Some(Self { position, deduction: Deduction::clone(deduction) })
    }

    /// For a step that rests on uniqueness, the cells and digits that would have two solutions.
    pub(crate) fn deadly(&self) -> Option<(CellSet, DigitSet)> {
        match self.deduction.evidence {
            Evidence::Loop { cells, pair, .. } => Some((cells, pair)),
            Evidence::Grave { .. } => {
                Some((self.position.empty(), self.position.all().map(|it| it.digit).collect()))
            }
            _ => None,
        }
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
