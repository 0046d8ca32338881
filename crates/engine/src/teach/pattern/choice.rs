//! Choices: candidates of which one must be true.

use crate::puzzle::{Candidate, Cell, CellSet, Digit, DigitSet, Unit};
use crate::teach::position::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The candidates of a cell.
    Cell(Cell),
    /// The places for a digit in a unit.
    Place(Unit, Digit),
}

impl Choice {
    /// Every choice, also those that have been made and so have no candidates.
    pub fn all(position: &Position) -> impl Iterator<Item = Self> {
        let puzzle = position.puzzle();
        let places =
            |&unit| puzzle.size().digits().iter().map(move |digit| Self::Place(unit, digit));
        puzzle.cells().iter().map(Self::Cell).chain(puzzle.units().iter().flat_map(places))
    }

    /// Its candidates, if there are just two: a strong link.
    pub fn pair(self, position: &Position) -> Option<[Candidate; 2]> {
        let mut candidates = self.candidates(position);
        let pair = [candidates.next()?, candidates.next()?];
        candidates.next().is_none().then_some(pair)
    }

    /// In reading order.
    pub fn candidates(self, position: &Position) -> impl Iterator<Item = Candidate> {
        let (cells, digits) = match self {
            Self::Cell(cell) => (CellSet::only(cell), position.candidates(cell)),
            Self::Place(unit, digit) => {
                (unit.cells() & position.places(digit), DigitSet::only(digit))
            }
        };
        position.within(cells, digits)
    }
}
