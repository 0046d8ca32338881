//! A candidate's strong links: the rivals that must be true if it is false.

use crate::grid::{Candidate, DigitSet};
use crate::logic::Position;
use crate::logic::scan::{cells_of, homes};

/// The other candidate of its cell, if the cell has just two.
#[inline]
pub(super) fn in_cell(
    position: &Position,
    Candidate { cell, digit }: Candidate,
) -> Option<Candidate> {
    let digit = (position.candidates(cell) - DigitSet::only(digit)).single()?;
    Some(Candidate { cell, digit })
}

/// The digit's other place in its box, its row and its column, wherever it has just two. A box and
/// a line may give the same place.
#[inline]
pub(super) fn in_units(
    position: &Position,
    Candidate { cell, digit }: Candidate,
) -> impl Iterator<Item = Candidate> {
    homes(cell).into_iter().filter_map(move |(unit, own)| {
        let spot = (position.spots(unit)[digit.index()] - own).single()?;
        Some(Candidate { cell: cells_of(unit)[spot], digit })
    })
}

/// Those of its cell, then those of its units.
pub(super) fn all(position: &Position, candidate: Candidate) -> impl Iterator<Item = Candidate> {
    in_cell(position, candidate).into_iter().chain(in_units(position, candidate))
}
