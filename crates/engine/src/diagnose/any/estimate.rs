//! Estimates the number of solutions.

use crate::diagnose::{self, Estimate};
use crate::puzzle::Puzzle;

/// About how many solutions there are. `None` if no sound estimate is cheap.
pub fn estimate(puzzle: &Puzzle) -> Option<Estimate> {
    Some(diagnose::estimate(&puzzle.classic()?))
}
