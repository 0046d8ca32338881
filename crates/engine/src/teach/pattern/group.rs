//! Groups: the places of one digit that a chain treats as one. A lone candidate is the smallest.

use super::rivals::partner;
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

    /// Whether the two cannot both be true: a weak link.
    pub fn rules_out(self, position: &Position, other: Self) -> bool {
        if self.digit == other.digit && other.cells.is_within(position.seeing_all(self.cells)) {
            return true;
        }
        let (Some(own), Some(other)) = (self.lone(), other.lone()) else { return false };
        if own.cell == other.cell {
            return own.digit != other.digit;
        }
        let total = u16::from(own.digit.value() + other.digit.value());
        partner(position, own.cell).is_some_and(|(_, cell, sum)| cell == other.cell && sum != total)
    }

    /// The candidates that are false if it is true.
    pub fn rivals(self, position: &Position) -> impl Iterator<Item = Candidate> {
        let others = position.puzzle().size().digits() - DigitSet::only(self.digit);
        let cell = self.cells.single();
        let partner = cell.and_then(|cell| partner(position, cell)).map(|(_, partner, _)| partner);
        let near = position.within(cell.into_iter().chain(partner).collect(), others);
        let near = near.filter(move |&it| self.rules_out(position, it.into()));
        position.shut_out(self.cells, self.digit).chain(near)
    }

    /// The candidates that are false if either of the two is true.
    pub fn common_rivals(
        self,
        position: &Position,
        other: Self,
    ) -> impl Iterator<Item = Candidate> {
        self.rivals(position).filter(move |&rival| other.rules_out(position, rival.into()))
    }
}
