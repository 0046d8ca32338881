//! A puzzle as an object on one line, with only the keys that it needs.

use serde_json::{Value, json};

use super::SYMBOLS;
use crate::puzzle::{CellSet, Digit, DigitSet, Puzzle, Regions, Symbols};

pub(in crate::format) fn write(puzzle: &Puzzle) -> String {
    let (layout, size) = (puzzle.layout(), puzzle.size());
    let numbers = |cells: CellSet| cells.iter().map(|cell| size.position(cell)).collect::<Value>();
    let allowing = |digits: DigitSet| {
        let cells = layout.restricted.iter().filter(|&&(_, allowed)| allowed == digits);
        cells.map(|&(cell, _)| cell).collect::<CellSet>()
    };
    let (odd, even) = (size.digits() & DigitSet::ODD, size.digits() & DigitSet::EVEN);
    let mut others: Vec<DigitSet> = Vec::new();
    for &(_, digits) in &layout.restricted {
        if ![odd, even, DigitSet::EMPTY].contains(&digits) && !others.contains(&digits) {
            others.push(digits);
        }
    }
    let restriction = |&digits: &DigitSet| {
        let line: String = digits.iter().map(Digit::to_char).collect();
        object(&[
            ("digits", json!(line).to_string()),
            ("cells", numbers(allowing(digits)).to_string()),
        ])
    };
    let cages = layout
        .cages
        .iter()
        .map(|cage| format!("{{\"sum\":{},\"cells\":{}}}", json!(cage.sum), numbers(cage.cells)));
    let symbols = SYMBOLS.iter().find(|it| it.0 == layout.symbols && it.0 != Symbols::Plain);
    // A cell that may hold nothing is both odd and even.
    let both = allowing(DigitSet::EMPTY);
    object(&[
        ("size", size.side().to_string()),
        ("box", json!(layout.boxes().map(|it| [it.rows(), it.columns()])).to_string()),
        ("givens", json!(puzzle.givens().line(size)).to_string()),
        ("regions", json!(regions(puzzle)).to_string()),
        ("rules", layout.rules.iter().map(|rule| rule.name()).collect::<Value>().to_string()),
        ("cages", list(cages)),
        ("odd", numbers(allowing(odd) | both).to_string()),
        ("even", numbers(allowing(even) | both).to_string()),
        ("restricted", list(others.iter().map(restriction))),
        ("symbols", json!(symbols.map(|it| it.1)).to_string()),
    ]) + "\n"
}

/// A jigsaw's regions, named as digits are. One that is still being drawn has dots for the rest.
fn regions(puzzle: &Puzzle) -> Option<String> {
    let Regions::Jigsaw(_, regions) = &puzzle.layout().regions else { return None };
    let name = |cell| {
        let index = regions.iter().position(|region| region.contains(cell))?;
        Digit::new(u8::try_from(index + 1).ok()?).map(Digit::to_char)
    };
    Some(puzzle.cells().iter().map(|cell| name(cell).unwrap_or('.')).collect())
}

/// The keys that hold something, in the order given: serde_json's own objects would sort them.
fn object(fields: &[(&str, String)]) -> String {
    let held = fields.iter().filter(|(_, value)| !["null", "[]"].contains(&value.as_str()));
    let fields: Vec<String> = held.map(|(key, value)| format!("\"{key}\":{value}")).collect();
    format!("{{{}}}", fields.join(","))
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(","))
}
