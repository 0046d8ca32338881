//! The puzzle of a call: a text for the engine's reader, and perhaps a player's progress beside it.

use ninefold_engine::format::any::{Position, read_positions};
use ninefold_engine::format::{Cause, ReadError};
use ninefold_engine::puzzle::{Cell, Digit, DigitSet, Grid, Puzzle};
use serde_json::Value;

use crate::failure::{Code, Failure};

#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub text: &'a [u8],
    /// `placed`, `notes` and `struck`, as `read` gives them. Each may be missing.
    pub progress: &'a Value,
}

impl Input<'_> {
    /// Every entry of the text. It is a failure if the text holds no puzzle at all.
    pub fn entries(self, ignores_titles: bool) -> Result<Vec<Result<Position, Failure>>, Failure> {
        let entries = match read_positions(self.text) {
            Err(lone @ ReadError { cause: Cause::Question(_), .. }) if ignores_titles => {
                vec![Err(lone)]
            }
            entries => entries?,
        };
        let finish = |entry: Result<Position, ReadError>| match entry {
            Ok(position) => self.with_progress(position),
            Err(ReadError { cause: Cause::Question(question), .. }) if ignores_titles => {
                self.with_progress(question.position)
            }
            Err(error) => Err(error.into()),
        };
        Ok(entries.into_iter().map(finish).collect())
    }

    /// The text's only entry.
    pub fn position(self, ignores_titles: bool) -> Result<Position, Failure> {
        match <[_; 1]>::try_from(self.entries(ignores_titles)?) {
            Ok([only]) => only,
            Err(entries) => Err(Code::SeveralPuzzles.because(format!(
                "the text has {} entries, and this call takes one puzzle: read() lists them",
                entries.len()
            ))),
        }
    }

    fn with_progress(self, mut position: Position) -> Result<Position, Failure> {
        let Position { puzzle, progress, .. } = &mut position;
        for placed in placed(puzzle, &self.progress["placed"])?.entries() {
            match puzzle.givens().get(placed.cell) {
                None => progress[placed.cell].digit = Some(placed.digit),
                // So that a caller may pass the whole board.
                Some(given) if given == placed.digit => {}
                Some(given) => {
                    return Err(fault("placed", format!("has {placed}, but the clue is {given}")));
                }
            }
        }
        for (cell, digits) in by_cell(puzzle, "notes", &self.progress["notes"])? {
            progress[cell].notes = digits;
        }
        for (cell, digits) in by_cell(puzzle, "struck", &self.progress["struck"])? {
            progress[cell].struck = digits;
        }
        Ok(position)
    }
}

/// Reads `{"r1c5":"37"}`. Cells that hold a given are left out.
fn by_cell(puzzle: &Puzzle, key: &str, value: &Value) -> Result<Vec<(Cell, DigitSet)>, Failure> {
    let named = match value {
        Value::Null => return Ok(Vec::new()),
        Value::Object(named) => named,
        _ => return Err(fault(key, "must be an object such as { r1c5: \"37\" }".into())),
    };
    let mut cells = Vec::new();
    for (name, digits) in named {
        let cell = puzzle.cells().iter().find(|cell| cell.to_string() == *name);
        let cell = cell.ok_or_else(|| fault(key, format!("names no cell: {name:.40}")))?;
        let digits = digit_set(puzzle, digits).ok_or_else(|| {
            fault(key, format!("must hold this puzzle's digits as a string, at {cell}"))
        })?;
        if puzzle.givens().get(cell).is_none() {
            cells.push((cell, digits));
        }
    }
    Ok(cells)
}

fn placed(puzzle: &Puzzle, value: &Value) -> Result<Grid, Failure> {
    let line = match value {
        Value::Null => return Ok(Grid::EMPTY),
        Value::String(line) => line,
        _ => return Err(fault("placed", "must be a string or an array of the cells".into())),
    };
    Grid::from_line(line, puzzle.size()).ok_or_else(|| {
        let is_stray = |&(_, symbol): &(_, char)| {
            !matches!(symbol, '.' | '0') && digit(puzzle, symbol).is_none()
        };
        let (length, needed) = (line.chars().count(), puzzle.cells().len());
        let reason = match puzzle.cells().iter().zip(line.chars()).find(is_stray) {
            Some((cell, symbol)) => format!("has {symbol:?} at {cell}, which is no digit or blank"),
            None => format!("has {length} cells, {needed} needed"),
        };
        fault("placed", reason)
    })
}

fn digit_set(puzzle: &Puzzle, value: &Value) -> Option<DigitSet> {
    value.as_str()?.chars().map(|symbol| digit(puzzle, symbol)).collect()
}

fn digit(puzzle: &Puzzle, symbol: char) -> Option<Digit> {
    Digit::from_char(symbol).filter(|&digit| puzzle.size().digits().contains(digit))
}

fn fault(key: &str, reason: String) -> Failure {
    Code::Unreadable.because(format!("\"{key}\" {reason}"))
}
