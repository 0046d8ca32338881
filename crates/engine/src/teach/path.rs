//! The path: every step from a position to the solution.

use super::position::Position;
use super::{Explanation, Family};
use crate::logic::NotUnique;
use crate::puzzle::{Candidate, CellSet, Grid, Progress, Puzzle};
use crate::solver::any::{Outcome, solve};

/// The steps that solve a puzzle, found as they are asked for.
pub struct Path {
    position: Position,
    solution: Grid,
}

/// A deduction and the position it was made in.
pub struct Step {
    placed: Candidate,
    single: bool,
}

impl Path {
    /// The path from the givens.
    pub fn new(puzzle: &Puzzle) -> Result<Self, NotUnique> {
        Self::resume(puzzle, &Progress::default())
    }

    /// The path from a player's position. One that rules out the solution has none.
    pub fn resume(puzzle: &Puzzle, progress: &Progress) -> Result<Self, NotUnique> {
        let solution = match solve(puzzle) {
            Outcome::None => return Err(NotUnique::NoSolution),
            Outcome::Unique(solution) => solution,
            Outcome::Multiple(..) => return Err(NotUnique::SeveralSolutions),
        };
        let position = Position::resume(puzzle, progress);
        if !position.allows(&solution) {
            return Err(NotUnique::NoSolution);
        }
        Ok(Self { position, solution })
    }
}

impl Iterator for Path {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let cell = self.position.empty().first()?;
        let single = super::shown::single(&self.position);
        let placed = single.unwrap_or(Candidate { cell, digit: self.solution.get(cell)? });
        self.position.apply(&super::deduction::Conclusion::Place(placed));
        Some(Step { placed, single: single.is_some() })
    }
}

impl Step {
    /// The step in words, with all that is needed to draw it.
    pub fn explain(&self) -> Explanation {
        let (title, family) =
            if self.single { ("Single", Family::Single) } else { ("Trial", Family::Trial) };
        Explanation {
            technique: family.slug().to_owned(),
            title: title.to_owned(),
            family,
            single: self.single,
            look: format!("Look at {}.", self.placed.cell),
            look_cells: CellSet::only(self.placed.cell),
            cells: CellSet::only(self.placed.cell),
            sentence: format!("{} is {}.", self.placed.cell, self.placed.digit),
            placement: Some(self.placed),
            ..Explanation::default()
        }
    }
}
