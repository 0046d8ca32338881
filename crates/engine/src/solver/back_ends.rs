//! The solver on a back end of the caller's choice, for the benchmark. No release promises this.
//!
//! ```
//! use ninefold_engine::grid::Grid;
//! use ninefold_engine::solver::back_ends::BackEnd;
//!
//! let counts = BackEnd::all().into_iter().map(|(_, it)| it.count_up_to(&Grid::EMPTY, 10));
//! assert_eq!(counts.min(), Some(10));
//! ```

use super::tasks::{CountUpTo, Find, Solutions};
use super::{Outcome, vector};
use crate::grid::Grid;

/// A back end that this processor can run.
#[derive(Clone, Copy)]
pub struct BackEnd(vector::BackEnd);

impl BackEnd {
    /// Each of them, with its name.
    pub fn all() -> Vec<(&'static str, Self)> {
        vector::BackEnd::all().into_iter().map(|(name, back_end)| (name, Self(back_end))).collect()
    }

    /// As [`solve_within`](super::solve_within).
    #[inline(never)]
    pub fn solve_within(self, grid: &Grid, budget: u64) -> Option<Outcome> {
        let task = Find { grid, banned: None, first_only: false, budget };
        self.0.run(task).0.map(Solutions::outcome)
    }

    /// The number of solutions, or `limit` if there are more.
    pub fn count_up_to(self, grid: &Grid, limit: u64) -> u64 {
        self.0.run(CountUpTo { grid, limit }).0
    }
}
