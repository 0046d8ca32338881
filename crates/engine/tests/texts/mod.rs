//! Three puzzles, ways to write them, and what the reader makes of a text.

#![allow(dead_code, reason = "each test file uses its own part")]

use ninefold_engine::format::any::{Position, kind, read_positions};
use ninefold_engine::puzzle::{Puzzle, Size};

pub const A: &str =
    "4.21...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.";
pub const B: &str =
    "9.....542....6...8.7.5.....46..98.......3..............59.743.6..4653.9.....8...4";
pub const C: &str =
    "....5.1...65.....3.7.31.9..........97......6..54......6.8.3...7.93.7.......146...";

fn positions(text: &str) -> Vec<Result<Position, String>> {
    let entries = read_positions(text.as_bytes()).unwrap_or_else(|error| vec![Err(error)]);
    entries.into_iter().map(|entry| entry.map_err(|error| error.to_string())).collect()
}

pub fn position(text: &str) -> Position {
    match &positions(text)[..] {
        [Ok(position)] => position.clone(),
        found => panic!("{text}\n=> {found:?}"),
    }
}

/// Each entry as a classic line, as its kind, or as its message.
pub fn outcome(text: &str) -> Vec<String> {
    let show = |Position { puzzle, .. }| match puzzle.classic() {
        Some(givens) => givens.to_string(),
        None => kind(&puzzle),
    };
    positions(text).into_iter().map(|entry| entry.map_or_else(|error| error, show)).collect()
}

/// The player's digits less the zeros at their end, then the notes and the struck, as in a link.
pub fn progress(text: &str) -> String {
    let Position { puzzle, progress, .. } = position(text);
    assert_eq!(puzzle, Puzzle::from_code(&A.replace('.', "0")).unwrap(), "{text}");
    let text = progress.text(Size::NINE);
    format!("{}{}", text[..81].trim_end_matches('0'), &text[81..])
}

pub fn in_rows(cells: &str) -> String {
    let side = cells.len().isqrt();
    (0..side).map(|row| format!("{}\n", &cells[side * row..][..side])).collect()
}

pub fn solution(puzzle: &str) -> String {
    ninefold_engine::diagnose::solutions(&puzzle.parse().unwrap(), 1)[0].to_string()
}

/// A's pencil marks, with one cell written otherwise.
pub fn marks(changed: usize, token: &str) -> String {
    let puzzle = position(A).puzzle;
    let cell = |(index, cell)| match puzzle.givens().get(cell) {
        _ if index == changed => token.to_owned(),
        Some(given) => given.to_string(),
        None => puzzle.candidates(puzzle.givens(), cell).iter().map(|it| it.to_string()).collect(),
    };
    let tokens: Vec<String> = puzzle.cells().iter().enumerate().map(cell).collect();
    tokens.chunks(9).map(|row| row.join("  ") + "\n").collect()
}
