//! The verdict on a puzzle, and its solution.

use ninefold_engine::puzzle::{Grid, Puzzle};
use ninefold_engine::solver::any::{FRAME_BUDGET, Outcome, solve_within};
use serde_json::{Value, json};

use crate::notation;

/// The solver's work in about a second. Work is counted in place of time, so that every machine
/// gives the same output.
const WORK_A_SECOND: u64 = 100 * FRAME_BUDGET;

/// Solves a puzzle, unless that takes more than about so many seconds.
///
/// A classic puzzle takes no time. Some others, such as an empty 16x16 with every rule, would take
/// longer than anyone waits.
pub fn within(puzzle: &Puzzle, seconds: u32) -> Option<Outcome> {
    solve_within(puzzle, u64::from(seconds) * WORK_A_SECOND)
}

/// `unique`, `multiple` or `none`.
pub fn verdict(outcome: &Outcome) -> &'static str {
    match outcome {
        Outcome::Unique(_) => "unique",
        Outcome::Multiple(..) => "multiple",
        Outcome::None => "none",
    }
}

/// The only solution, or the first of several.
pub fn solution(outcome: &Outcome) -> Option<&Grid> {
    match outcome {
        Outcome::Unique(solution) | Outcome::Multiple(solution, _) => Some(solution),
        Outcome::None => None,
    }
}

/// The record of `solve`.
pub fn record(puzzle: &Puzzle, outcome: &Outcome) -> Value {
    json!({
        "puzzle": notation::value(puzzle),
        "solution": solution(outcome).map(|solution| solution.line(puzzle.size())),
        "verdict": verdict(outcome),
    })
}
