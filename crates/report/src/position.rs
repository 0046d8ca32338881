//! A puzzle with a player's progress.

use ninefold_engine::puzzle::{DigitSet, Grid, Jotting, Progress, Puzzle};
use serde_json::{Map, Value, json};

use crate::notation;

/// The record of `convert`. A part of the progress that is empty has no key.
pub fn record(puzzle: &Puzzle, progress: Option<&Progress>) -> Value {
    let mut record = json!({ "puzzle": notation::value(puzzle) });
    let Some(progress) = progress else { return record };
    if progress.digits() != Grid::EMPTY {
        record["placed"] = progress.digits().line(puzzle.size()).into();
    }
    let notes = by_cell(puzzle, progress, |jotting| jotting.notes);
    let struck = by_cell(puzzle, progress, |jotting| jotting.struck);
    for (key, cells) in [("notes", notes), ("struck", struck)] {
        if !cells.is_empty() {
            record[key] = cells.into();
        }
    }
    record
}

/// The cells that have some of these digits, as `{"r1c2":"37"}`.
fn by_cell(
    puzzle: &Puzzle,
    progress: &Progress,
    part: fn(Jotting) -> DigitSet,
) -> Map<String, Value> {
    let mut cells = Map::new();
    for cell in puzzle.cells().iter() {
        let digits: String = part(progress[cell]).iter().map(|digit| digit.to_char()).collect();
        if !digits.is_empty() {
            cells.insert(cell.to_string(), digits.into());
        }
    }
    cells
}
