//! The phrases that sentences are built from.

use crate::english;
pub use crate::english::{all, capital, list};
use crate::grid::{Cell, CellSet, Digit, DigitSet, Unit, UnitKind};
use crate::logic::Deduction;

/// `row 4, column 6`.
pub fn long(cell: Cell) -> String {
    format!("{cell:#}")
}

/// `a 7` or `an 8`.
pub fn a(digit: Digit) -> String {
    english::a(&digit.to_string())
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
