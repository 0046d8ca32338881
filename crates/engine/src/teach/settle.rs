//! Fills in every single at once and without a word, for looking ahead.

use super::position::Position;
use crate::puzzle::{Candidate, CellSet};

/// Some cell has no candidate, or some digit no place.
pub(super) struct DeadEnd;

/// For a position that had no single before these cells changed. Returns them, and all that it
/// changed itself.
pub(super) fn settle(position: &mut Position, mut changed: CellSet) -> Result<CellSet, DeadEnd> {
    let puzzle = position.puzzle().clone();
    let mut all = changed;
    while !changed.is_empty() {
        let unseen = std::mem::take(&mut changed);
        for cell in (unseen & position.empty()).iter() {
            let digits = position.candidates(cell);
            if digits.len() <= 1 {
                changed |=
                    position.place(Candidate { cell, digit: digits.first().ok_or(DeadEnd)? });
            }
        }
        for unit in puzzle.units().iter().filter(|unit| unit.cells().meets(unseen)) {
            let open = unit.cells() & position.empty();
            let (digits, lone) = position.tally(open);
            if digits.len() < open.len() {
                return Err(DeadEnd);
            }
            for digit in lone.iter() {
                let cell = (position.places(digit) & open).first().ok_or(DeadEnd)?;
                changed |= position.place(Candidate { cell, digit });
            }
        }
        all |= changed;
    }
    Ok(all)
}
