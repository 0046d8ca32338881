//! The pencil-mark grid that forums ask for.

use crate::format::Position;
use crate::puzzle::{Cell, Digit, DigitSet, Notes};

/// What each empty cell shows in a form that lists every candidate: the player's notes, or
/// without them its candidates less the struck.
///
/// A lone note is passed over, since such a form would turn a guess into a certainty.
pub(super) fn shown(Position { puzzle, progress }: &Position) -> [DigitSet; Cell::COUNT] {
    let by_hand = progress.notes(puzzle, Notes::ByHand);
    let mut shown = progress.candidates(puzzle);
    for (shown, notes) in shown.iter_mut().zip(by_hand) {
        if notes.len() > 1 {
            *shown = notes;
        }
    }
    shown
}

/// The grid of a classic position.
pub(super) fn write(position: &Position) -> String {
    let board = position.progress.board(position.puzzle.givens());
    let shown = shown(position);
    let token = |cell: Cell| match board.get(cell) {
        Some(digit) => digit.to_string(),
        None if shown[cell.index()].is_empty() => ".".to_owned(),
        None => shown[cell.index()].iter().map(Digit::to_char).collect(),
    };
    let tokens: Vec<String> = position.puzzle.cells().iter().map(token).collect();
    let mut widths = [0; 9];
    for (index, token) in tokens.iter().enumerate() {
        widths[index % 9] = token.len().max(widths[index % 9]);
    }

    let mut rule = String::new();
    for stack in widths.chunks(3) {
        rule += "+";
        rule += &"-".repeat(stack.iter().sum::<usize>() + 6);
    }
    rule += "+\n";

    let mut text = String::new();
    for (row, tokens) in tokens.chunks(9).enumerate() {
        if row % 3 == 0 {
            text += &rule;
        }
        for (column, (token, width)) in tokens.iter().zip(widths).enumerate() {
            text += if column % 3 == 0 { "| " } else { " " };
            text += &format!("{token:width$} ");
        }
        text += "|\n";
    }
    text + &rule
}
