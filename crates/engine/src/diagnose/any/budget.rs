//! The solver on an allowance. A classic puzzle needs none: no search of one is ever long.

use super::Solutions;
use crate::puzzle::{Candidate, Grid, Puzzle};
use crate::solver;
use crate::solver::any::{FRAME_BUDGET, Outcome, search};

/// The work of about a millisecond in a browser.
pub(super) const MS: u64 = FRAME_BUDGET / 10;

/// A search ran out of budget, and has shown nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Unknown;

/// Work that several searches share.
#[derive(Clone, Copy, Debug)]
pub(super) struct Budget {
    left: u64,
    /// The most for one search, so that a hard one leaves something for the others.
    pub each: u64,
    /// Whether the puzzle being diagnosed is classic, so that its searches cost nothing. A puzzle
    /// that only becomes classic when a cage or a rule is dropped is still charged for.
    is_free: bool,
}

impl Budget {
    /// For searches of this puzzle and of others like it.
    pub fn new(puzzle: &Puzzle, in_all: u64) -> Self {
        Self { left: in_all, each: in_all, is_free: puzzle.is_classic() }
    }

    /// The same, with a limit on one search.
    pub fn each(self, each: u64) -> Self {
        Self { each, ..self }
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }

    /// Up to `most` solutions, where `most` is at least 2. A classic puzzle gives 2 at most.
    pub fn sample(&mut self, puzzle: &Puzzle, most: usize) -> Result<Solutions, Unknown> {
        let (grids, most) = match puzzle.classic().filter(|_| self.is_free) {
            None => (self.search(puzzle, &[], most)?, most),
            Some(grid) => match solver::solve(&grid).into() {
                Outcome::None => (vec![], 2),
                Outcome::Unique(only) => (vec![only], 2),
                Outcome::Multiple(one, other) => (vec![one, other], 2),
            },
        };
        Ok(Solutions { is_complete: grids.len() < most, grids })
    }

    /// Any one solution that does not have the `banned` digit.
    pub fn find(
        &mut self,
        puzzle: &Puzzle,
        banned: Option<Candidate>,
    ) -> Result<Option<Grid>, Unknown> {
        let Some(grid) = puzzle.classic().filter(|_| self.is_free) else {
            return Ok(self.search(puzzle, banned.as_slice(), 1)?.pop());
        };
        let solution = match banned.and_then(Candidate::classic) {
            Some(banned) => solver::solve_without(&grid, banned),
            None => solver::any_solution(&grid),
        };
        Ok(solution.map(Grid::from))
    }

    fn search(
        &mut self,
        puzzle: &Puzzle,
        banned: &[Candidate],
        limit: usize,
    ) -> Result<Vec<Grid>, Unknown> {
        if self.is_spent() {
            return Err(Unknown);
        }
        let allowed = self.left.min(self.each);
        let mut rest = allowed;
        let found = search(puzzle, banned, limit, &mut rest);
        let spent = if found.is_some() { allowed - rest } else { allowed };
        // Putting the puzzle together takes time too.
        self.left = self.left.saturating_sub(spent + MS / 20);
        found.ok_or(Unknown)
    }
}
