//! The typo finder.

use super::Repair;
use crate::diagnose;
use crate::puzzle::Puzzle;

/// Repairs of one slip that leave exactly one solution, the likeliest first.
pub fn repairs(puzzle: &Puzzle) -> Vec<Repair> {
    let classic = puzzle.classic().map(|grid| diagnose::repairs(&grid));
    classic.into_iter().flatten().map(Repair::from).collect()
}
