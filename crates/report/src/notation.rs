//! Puzzles and their parts as programs read them. Digits above 9 are `A` to `G`.

use ninefold_engine::format::{Format, any};
use ninefold_engine::puzzle::{Candidate, Puzzle};
use serde_json::Value;

/// The 81 characters of a classic puzzle, or the JSON object of any other. Neither has a space.
pub fn line(puzzle: &Puzzle) -> String {
    let format = if puzzle.is_classic() { Format::Line } else { Format::Json };
    let mut line = any::write(puzzle, format).expect("the format holds the puzzle");
    line.pop();
    line
}

/// [`line`] as a string or an object.
pub fn value(puzzle: &Puzzle) -> Value {
    if puzzle.is_classic() {
        return line(puzzle).into();
    }
    line(puzzle).parse().expect("the engine writes valid JSON")
}

/// Cells as `r1c2`, or candidates as `r1c2=3`.
pub fn names(items: impl IntoIterator<Item: ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// `r4c6=7`, with the digit as the puzzle's board shows it.
pub fn placement(puzzle: &Puzzle, Candidate { cell, digit }: Candidate) -> String {
    format!("{cell}={}", puzzle.symbol(digit))
}
