//! Singles: a digit with one place in a unit, or a cell with one candidate.

use crate::grid::{Candidate, Digit, UnitKind};
use crate::logic::deduction::Evidence;
use crate::logic::scan::{SCAN, cells_of};
use crate::logic::{Deduction, Position, Technique};

/// The last empty cell of a unit.
pub fn full_house(position: &Position) -> Option<Deduction> {
    SCAN.iter().find_map(|&unit| {
        let cell = (position.empty() & unit.cells()).single()?;
        let last = Candidate { cell, digit: position.candidates(cell).first()? };
        Some(Deduction::placing(Technique::FullHouse, last, Evidence::OnlyPlace(unit)))
    })
}

/// The only place for a digit in a unit. It is harder to see in a line than in a box.
pub fn hidden(position: &Position) -> Option<Deduction> {
    SCAN.iter().find_map(|&unit| {
        let only = Digit::all().zip(position.spots(unit)).find_map(|(digit, spots)| {
            Some(Candidate { cell: cells_of(unit)[spots.single()?], digit })
        })?;
        let found = Deduction::placing(Technique::HiddenSingle, only, Evidence::OnlyPlace(unit));
        Some(found.harder_by(if unit.kind() == UnitKind::Box { 0 } else { 3 }))
    })
}

/// The only candidate of a cell.
pub fn naked(position: &Position) -> Option<Deduction> {
    position.empty().iter().find_map(|cell| {
        let only = Candidate { cell, digit: position.candidates(cell).single()? };
        Some(Deduction::placing(Technique::NakedSingle, only, Evidence::OnlyCandidate))
    })
}
