//! The solver on an allowance. A classic puzzle needs none: no search of one is ever long.

use crate::puzzle::{Candidate, Grid, Puzzle};
use crate::solver::{self, any::FRAME_BUDGET, any::Outcome, any::search};

/// A search ran out of budget, and has shown nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Unknown;

/// Work that several searches share.
#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    left: u64,
    /// The most for one search, so that a hard one leaves something for the others.
    each: u64,
}

impl Budget {
    /// Both are in frames of about 10 ms.
    pub fn new(in_all: u64, each: u64) -> Self {
        Self { left: in_all * FRAME_BUDGET, each: each * FRAME_BUDGET }
    }

    pub fn solve(&mut self, puzzle: &Puzzle) -> Result<Outcome, Unknown> {
        if let Some(grid) = puzzle.classic() {
            return Ok(solver::solve(&grid).into());
        }
        Ok(match self.search(puzzle, &[], 2)?[..] {
            [] => Outcome::None,
            [only] => Outcome::Unique(only),
            [one, other, ..] => Outcome::Multiple(one, other),
        })
    }

    /// Any one solution that does not have the `banned` digit.
    pub fn find(
        &mut self,
        puzzle: &Puzzle,
        banned: Option<Candidate>,
    ) -> Result<Option<Grid>, Unknown> {
        let Some(grid) = puzzle.classic() else {
            return Ok(self.search(puzzle, banned.as_slice(), 1)?.pop());
        };
        let solution = match banned.and_then(Candidate::classic) {
            Some(banned) => solver::solve_without(&grid, banned),
            None => solver::any_solution(&grid),
        };
        Ok(solution.map(Grid::from))
    }

    pub fn search(
        &mut self,
        puzzle: &Puzzle,
        banned: &[Candidate],
        limit: usize,
    ) -> Result<Vec<Grid>, Unknown> {
        if self.left == 0 {
            return Err(Unknown);
        }
        let allowed = self.left.min(self.each);
        let mut rest = allowed;
        let found = search(puzzle, banned, limit, &mut rest);
        self.left -= if found.is_some() { allowed - rest } else { allowed };
        found.ok_or(Unknown)
    }
}
