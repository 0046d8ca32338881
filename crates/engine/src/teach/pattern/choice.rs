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

    /// One that has these two candidates and no others: a strong link.
    pub fn between(position: &Position, one: Candidate, other: Candidate) -> Option<Self> {
        let places = position.puzzle().units_of(one.cell).map(|unit| Self::Place(unit, one.digit));
        let pair = [one.min(other), one.max(other)];
        [Self::Cell(one.cell)].into_iter().chain(places).find(|it| it.candidates(position).eq(pair))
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
