//! Rivals: the candidates that are false if a given one is true.

use super::ways::rest;
use crate::puzzle::{Cage, Candidate, Cell, CellSet, Digit, DigitSet};
use crate::teach::position::Position;

/// For each digit, its cells.
pub struct Rivals([CellSet; 16]);

impl Rivals {
    /// The cell's other candidates, the digit in its peers, and what would miss a cage's sum.
    pub fn of(position: &Position, truth: Candidate) -> Self {
        let Self(mut rivals) = Self::by_sight(position, [truth].into_iter());
        by_sum(position, truth).for_each(|it| rivals[it.digit.index()].insert(it.cell));
        Self(rivals)
    }

    /// The rivals of any of these, sums aside.
    pub fn by_sight(position: &Position, truths: impl Iterator<Item = Candidate>) -> Self {
        let mut rivals = [CellSet::EMPTY; 16];
        for Candidate { cell, digit } in truths {
            let others = position.candidates(cell) - DigitSet::only(digit);
            others.iter().for_each(|other| rivals[other.index()].insert(cell));
            rivals[digit.index()] |= position.puzzle().peers(cell) & position.places(digit);
        }
        Self(rivals)
    }

    pub fn contains(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.0[digit.index()].contains(cell)
    }

    pub fn iter(&self) -> impl Iterator<Item = Candidate> {
        let digits = self.0.iter().enumerate().filter(|(_, cells)| !cells.is_empty());
        digits.flat_map(|(index, cells)| {
            cells.iter().map(move |cell| Candidate { cell, digit: Digit::at(index) })
        })
    }
}

/// If the cell is one of the last two in a cage: that cage, the other cell, and their sum.
pub fn partner(position: &Position, cell: Cell) -> Option<(Cage, Cell, u16)> {
    let cage = position.puzzle().cage_of(cell)?;
    let (cells, sum) = rest(position, cage)?;
    Some((*cage, (cells - CellSet::only(cell)).single()?, sum))
}

/// The candidates of a cell's partner that would miss their cage's sum.
pub fn by_sum(position: &Position, truth: Candidate) -> impl Iterator<Item = Candidate> {
    partner(position, truth.cell).into_iter().flat_map(move |(_, cell, sum)| {
        let misses = move |other: &Digit| u16::from(truth.digit.value() + other.value()) != sum;
        position.candidates(cell).iter().filter(misses).map(move |digit| Candidate { cell, digit })
    })
}
