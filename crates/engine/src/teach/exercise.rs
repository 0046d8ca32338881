//! Positions in which a technique is the next move.
//!
//! They come from generated puzzles, and `examples/mine_exercises.rs` finds them.

mod disguise;

use super::Technique;
use crate::puzzle::{Progress, Puzzle};
use crate::random::Random;
use disguise::Disguise;

/// A line for each position: the technique's slug, the puzzle's code and the progress.
const POSITIONS: &str = include_str!("exercise/positions.txt");

/// A position in which the technique is the next move. Trial and error has none.
///
/// Seed 0 gives the worked example. Other seeds go round a few positions, and disguise a classic one
/// by renaming its digits and moving its lines.
pub fn exercise(technique: Technique, seed: u64) -> Option<(Puzzle, Progress)> {
    let slug = technique.slug();
    let lines = POSITIONS.lines().filter_map(|line| line.split_once(' '));
    let stored: Vec<&str> = lines.filter(|line| line.0 == slug).map(|line| line.1).collect();
    let (code, text) = stored[seed.checked_rem(stored.len() as u64)? as usize].split_once(' ')?;
    let puzzle = Puzzle::from_code(code)?;
    let progress = Progress::parse(text, &puzzle)?;
    if seed == 0 || !puzzle.is_classic() {
        return Some((puzzle, progress));
    }
    Some(Disguise::new(&mut Random::new([seed, technique as u64, 0])).apply(&puzzle, &progress))
}
