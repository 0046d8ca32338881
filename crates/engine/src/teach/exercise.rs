//! Positions in which a technique is the next move.

use super::Technique;
use crate::puzzle::{Progress, Puzzle};

/// A position in which the technique is the next move. Seed 0 gives the worked example.
pub fn exercise(_technique: Technique, _seed: u64) -> Option<(Puzzle, Progress)> {
    None
}
