//! The timed loop for puzzles of any kind.

use ninefold_engine::puzzle::{Cell, Grid, Puzzle};
use ninefold_engine::solver::any::{Outcome, solve};

/// A count of solutions up to 2, then each of them with a byte for every cell of the largest board.
pub const ANSWER_BYTES: usize = 1 + 2 * Cell::COUNT;

/// Solves a puzzle's code a line. Reading the code is timed too, since it builds the puzzle's tables.
pub fn ninefold(codes: &[u8], answers: &mut [u8]) {
    let codes = std::str::from_utf8(codes).unwrap_or_default().lines();
    for (code, answer) in codes.zip(answers.chunks_mut(ANSWER_BYTES)) {
        let Some(puzzle) = Puzzle::from_code(code) else { continue };
        let solutions: &[Grid] = match solve(&puzzle) {
            Outcome::None => &[],
            Outcome::Unique(only) => &[only],
            Outcome::Multiple(one, other) => &[one, other],
        };
        answer.fill(0);
        answer[0] = solutions.len() as u8;
        for (solution, bytes) in solutions.iter().zip(answer[1..].chunks_mut(Cell::COUNT)) {
            solution.entries().for_each(|entry| bytes[entry.cell.index()] = entry.digit.value());
        }
    }
}
