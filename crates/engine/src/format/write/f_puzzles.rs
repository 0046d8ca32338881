//! A link to f-puzzles: its JSON, compressed with lz-string.

use serde_json::{Value, json};

use crate::format::Position;
use crate::puzzle::{Boxes, Cell, CellSet, DigitSet, Notes, Puzzle, Regions, Rule, UnitKind};

/// Whether the regions are whole, and every cell may hold some digit.
pub(super) fn holds(puzzle: &Puzzle) -> bool {
    let (layout, side) = (puzzle.layout(), puzzle.size().side());
    let is_whole = match &layout.regions {
        Regions::Boxes(_) => true,
        Regions::Jigsaw(_, regions) => {
            regions.len() == side && regions.iter().all(|cells| cells.len() == side)
        }
    };
    is_whole && layout.restricted.iter().all(|(_, digits)| !digits.is_empty())
}

/// The link to a position whose puzzle the site [`holds`].
pub(super) fn write(position: &Position) -> String {
    let puzzle = &position.puzzle;
    let side = puzzle.size().side();
    let marks = marks(position);
    let cells = puzzle.cells().iter().map(|at| cell(position, at, marks[at.index()]));
    let cells: Vec<Value> = cells.collect();
    let mut state = json!({ "size": side, "grid": cells.chunks(side).collect::<Vec<_>>() });
    add_rules(puzzle, &mut state);

    // The crate writes one `=` too many.
    let packed = lz_str::compress_to_base64(state.to_string().as_str());
    let packed = packed.trim_end_matches('=');
    let padding = "=".repeat(packed.len().wrapping_neg() % 4);
    format!("https://www.f-puzzles.com/?load={packed}{padding}\n")
}

/// The site knows no struck candidates, so once there are some, every cell lists what is left.
fn marks(position: &Position) -> [DigitSet; Cell::COUNT] {
    let Position { puzzle, progress } = position;
    if puzzle.cells().iter().all(|cell| progress[cell].struck.is_empty()) {
        progress.notes(puzzle, Notes::ByHand)
    } else {
        super::marks::shown(position)
    }
}

fn cell(Position { puzzle, progress }: &Position, cell: Cell, marks: DigitSet) -> Value {
    let mut fields = json!({});
    if let Some(given) = puzzle.givens().get(cell) {
        fields["value"] = given.value().into();
        fields["given"] = true.into();
    } else if let Some(placed) = progress[cell].digit {
        fields["value"] = placed.value().into();
    }
    let allowed = puzzle.allowed(cell);
    if allowed != puzzle.size().digits() && parity(puzzle, cell).is_none() {
        // Only solvers heed this key, so the digits are shown as marks too.
        fields["givenPencilMarks"] = numbers(allowed);
        fields["centerPencilMarks"] = numbers(allowed);
    }
    if !marks.is_empty() {
        fields["centerPencilMarks"] = numbers(marks);
    }
    let boxes = puzzle.layout().boxes();
    if boxes.is_none() || boxes != Boxes::usual(puzzle.size()) {
        // A cell's first unit is its box or region.
        fields["region"] = puzzle.units_of(cell).next().map(|unit| unit.position()).into();
    }
    fields
}

fn add_rules(puzzle: &Puzzle, state: &mut Value) {
    let flags = [
        ("diagonal+", Rule::Diagonal),
        ("diagonal-", Rule::Diagonal),
        ("antiknight", Rule::AntiKnight),
        ("antiking", Rule::AntiKing),
    ];
    for (key, rule) in flags {
        if puzzle.has(rule) {
            state[key] = true.into();
        }
    }
    let mut list = |key: &str, item: Value| match state[key].as_array_mut() {
        Some(items) => items.push(item),
        None => state[key] = json!([item]),
    };
    for window in puzzle.units().iter().filter(|unit| unit.kind() == UnitKind::Window) {
        list("extraregion", json!({ "cells": names(window.cells()) }));
    }
    for cage in puzzle.cages() {
        let mut fields = json!({ "cells": names(cage.cells) });
        if let Some(sum) = cage.sum {
            fields["value"] = sum.to_string().into();
        }
        list("killercage", fields);
    }
    for cell in puzzle.cells().iter() {
        if let Some(key) = parity(puzzle, cell) {
            list(key, json!({ "cell": name(cell) }));
        }
    }
}

fn parity(puzzle: &Puzzle, cell: Cell) -> Option<&'static str> {
    let is = |kind: DigitSet| puzzle.allowed(cell) == puzzle.size().digits() & kind;
    is(DigitSet::ODD).then_some("odd").or(is(DigitSet::EVEN).then_some("even"))
}

fn numbers(digits: DigitSet) -> Value {
    digits.iter().map(|digit| digit.value()).collect()
}

fn name(cell: Cell) -> String {
    cell.to_string().to_uppercase()
}

fn names(cells: CellSet) -> Value {
    cells.iter().map(name).collect()
}
