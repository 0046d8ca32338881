//! The phrases that sentences are built from.

use std::fmt::Display;

use crate::grid::{Cell, CellSet, Digit, DigitSet, Unit, UnitKind};
use crate::logic::Deduction;

/// `a`, `a and b`, `a, b and c`, with any word in the place of "and".
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, word: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {word} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// `row 4, column 6`.
pub fn long(cell: Cell) -> String {
    format!("{cell:#}")
}

/// `a 7` or `an 8`.
pub fn a(digit: Digit) -> String {
    format!("{} {digit}", if digit.value() == 8 { "an" } else { "a" })
}

/// The text as the start of a sentence.
pub fn capital(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// `both`, `all three`, `all four`.
pub fn all(count: usize) -> String {
    let words = ["both", "all three", "all four"].get(count.wrapping_sub(2));
    words.map_or_else(|| format!("all {count}"), |&words| words.to_owned())
}

/// `box`, `row` or `column`.
pub fn kind(unit: Unit) -> &'static str {
    match unit.kind() {
        UnitKind::Box => "box",
        UnitKind::Row => "row",
        UnitKind::Column => "column",
    }
}

/// `box 5`, or for several lines `rows 2 and 7`.
pub fn units(units: &[Unit]) -> String {
    match units {
        [first, _, ..] => format!(
            "{}s {}",
            kind(*first),
            list(units.iter().map(|unit| unit.position() + 1), "and")
        ),
        _ => list(units, "and"),
    }
}

/// What a step shows, as a clause: in full first, then in ever fewer words.
pub fn results(step: &Deduction) -> Vec<String> {
    if let Some(placed) = step.placement {
        return vec![format!("{} is {}", placed.cell, placed.digit)];
    }
    let cells: CellSet = step.eliminations.iter().map(|struck| struck.cell).collect();
    let digits: DigitSet = step.eliminations.iter().map(|struck| struck.digit).collect();
    let mut groups: Vec<(CellSet, DigitSet)> = Vec::new();
    for cell in cells.iter() {
        let lost =
            step.eliminations.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect();
        match groups.iter_mut().find(|group| group.1 == lost) {
            Some(group) => group.0.insert(cell),
            None => groups.push((CellSet::only(cell), lost)),
        }
    }
    let cannot = |(cells, digits): (CellSet, DigitSet)| {
        format!("{} can't be {}", list(cells.iter(), "and"), list(digits.iter(), "or"))
    };
    let mut results = vec![groups.iter().copied().map(cannot).collect::<Vec<_>>().join("; ")];
    if step.eliminations.len() > 2 {
        let plural = list(digits.iter().map(|digit| format!("{digit}s")), "and");
        results.push(format!("the crossed-out {plural} can go"));
        results.push("the crossed-out notes can go".to_owned());
    }
    results
}
