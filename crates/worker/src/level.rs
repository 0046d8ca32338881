//! The level of a puzzle from a list, which may have no single solution.

use ninefold_engine::puzzle::{Grid, Puzzle};
use ninefold_engine::rating::any::{Difficulty, rate};
use ninefold_engine::solver::any::{FRAME_BUDGET, Outcome, solve_within};

/// A few seconds, so that one puzzle cannot hold up the rest of its list for long.
const BUDGET: u64 = 300 * FRAME_BUDGET;

/// The solution if there is just one, and a few words: the level, or why there is none.
pub fn judge(puzzle: &Puzzle) -> (Option<Grid>, String) {
    match solve_within(puzzle, BUDGET) {
        Some(Outcome::Unique(solution)) => {
            (Some(solution), rate(puzzle).as_ref().map(words).unwrap_or_default())
        }
        Some(Outcome::Multiple(..)) => (None, "Several solutions".into()),
        Some(Outcome::None) => (None, "No solution".into()),
        None => (None, "Not rated".into()),
    }
}

/// `Hard 4.2`, or `Hard` for a puzzle that is not classic.
pub fn words(difficulty: &Difficulty) -> String {
    let name = difficulty.level.name();
    difficulty.er.map_or_else(|| name.into(), |er| format!("{name} {er}"))
}
