//! Groups: the places of one digit that a chain treats as one. A lone candidate is the smallest.

use super::rivals;
use crate::puzzle::{Candidate, CellSet, Digit, DigitSet};
use crate::teach::position::Position;

/// It is true if the digit is in one of the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    pub digit: Digit,
    pub cells: CellSet,
}

impl From<Candidate> for Group {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { digit, cells: CellSet::only(cell) }
    }
}

impl Group {
    /// The digit's places among these cells.
    pub fn within(position: &Position, cells: CellSet, digit: Digit) -> Self {
        Self { digit, cells: cells & position.places(digit) }
    }

    /// Its candidate, if it has just one.
    pub fn lone(self) -> Option<Candidate> {
        Some(Candidate { cell: self.cells.single()?, digit: self.digit })
    }

    /// Whether it has candidates, and all of them are still there.
    pub fn is_open(self, position: &Position) -> bool {
        !self.cells.is_empty() && self.cells.is_within(position.places(self.digit))
    }

    /// Whether the two cannot both be true, because they share a cell or their cells are peers.
    pub fn sees(self, position: &Position, other: Self) -> bool {
        if self.digit == other.digit {
            other.cells.is_within(position.seeing_all(self.cells))
        } else {
            self.cells == other.cells && self.cells.single().is_some()
        }
    }

    /// Whether the two cannot both be true, by sight or by a cage's sum: a weak link.
    pub fn rules_out(self, position: &Position, other: Self) -> bool {
        self.sees(position, other)
            || self.rivals_by_sum(position).any(|rival| other == rival.into())
    }

    /// The candidates that it sees.
    pub fn rivals(self, position: &Position) -> impl Iterator<Item = Candidate> {
        let others = position.puzzle().size().digits() - DigitSet::only(self.digit);
        let in_cell = position.within(self.cells.single().into_iter().collect(), others);
        position.shut_out(self.cells, self.digit).chain(in_cell)
    }

    pub fn rivals_by_sum(self, position: &Position) -> impl Iterator<Item = Candidate> {
        self.lone().into_iter().flat_map(|candidate| rivals::by_sum(position, candidate))
    }

    /// The candidates that both see. A sum counts only in a link, whose words can tell of it.
    pub fn common_rivals(
        self,
        position: &Position,
        other: Self,
    ) -> impl Iterator<Item = Candidate> {
        self.rivals(position).filter(move |&rival| other.sees(position, rival.into()))
    }
}
