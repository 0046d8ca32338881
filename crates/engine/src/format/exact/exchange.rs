//! Sudoku Exchange's short form: each character is a digit and up to five blanks after it.

use super::Read;
use super::draft::Draft;
use crate::format::Cause;

/// The cells that a character stands for, with 0 for a blank.
pub(super) fn cells(symbol: char) -> Result<Vec<usize>, Cause> {
    const SYMBOLS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    let index = SYMBOLS.find(symbol).ok_or(Cause::Damaged)?;
    let mut cells = vec![0; 1 + index / 10];
    cells[0] = index % 10;
    Ok(cells)
}

/// Whether a value is in this form, and not a line of cells that was cut short.
pub(super) fn is_packed(value: &str) -> bool {
    value.len() < 81
        && value.contains(|c: char| c.is_ascii_alphabetic())
        && !value.contains(['.', '_', '-'])
}

pub(super) fn read(packed: &str) -> Read {
    let runs: Vec<Vec<usize>> = packed.chars().map(cells).collect::<Result<_, _>>()?;
    let mut draft = Draft::new(9)?;
    draft.give(runs.concat())?;
    draft.finish()
}
