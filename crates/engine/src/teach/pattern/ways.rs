//! The ways to finish a cage: the sets of digits that make up the rest of its sum.

use crate::puzzle::{Cage, Candidate, Cell, CellSet, Digit, DigitSet};
use crate::teach::position::Position;

/// A cage's empty cells, and the sets of digits that they may still hold.
#[derive(Clone, Debug)]
pub struct Ways {
    pub cells: CellSet,
    /// What the empty cells add up to.
    pub sum: u16,
    pub sets: Vec<DigitSet>,
}

impl Ways {
    /// The sets made of digits that some cell of the cage can hold. A cage that is full, or has no
    /// sum, gives nothing.
    pub fn new(position: &Position, cage: &Cage) -> Option<Self> {
        let (cells, sum) = rest(position, cage)?;
        Some(Self {
            cells,
            sum,
            sets: position.candidates_in(cells).combinations(cells.len(), sum),
        })
    }

    /// Only the sets that can give each cell one of its candidates.
    pub fn fitting(position: &Position, cage: &Cage) -> Option<Self> {
        let mut ways = Self::new(position, cage)?;
        ways.sets.retain(|&set| Seating::new(position).seat_all(ways.cells, set));
        Some(ways)
    }

    /// The digits that are in some set.
    pub fn possible(&self) -> DigitSet {
        self.sets.iter().fold(DigitSet::EMPTY, |all, &set| all | set)
    }

    /// The digits that are in every set.
    pub fn needed(&self) -> DigitSet {
        self.sets.iter().fold(self.possible(), |all, &set| all & set)
    }

    /// The cage's candidates that are in no set.
    pub fn unused(&self, position: &Position) -> impl Iterator<Item = Candidate> {
        position.within(self.cells, position.candidates_in(self.cells) - self.possible())
    }

    /// The candidates around the cage that would leave it no place for a digit that it needs.
    pub fn shut_out(&self, position: &Position) -> impl Iterator<Item = Candidate> {
        self.needed().iter().flat_map(|digit| position.shut_out(self.cells, digit))
    }

    /// The cage's candidates that are in no arrangement of any set.
    pub fn unseated(&self, position: &Position) -> Vec<Candidate> {
        let seats = |Candidate { cell, digit }: Candidate, set: DigitSet| {
            let (cells, digits) = (self.cells - CellSet::only(cell), set - DigitSet::only(digit));
            set.contains(digit) && Seating::new(position).seat_all(cells, digits)
        };
        let all = position.within(self.cells, position.puzzle().size().digits());
        all.filter(|&candidate| !self.sets.iter().any(|&set| seats(candidate, set))).collect()
    }
}

/// A cage's empty cells, if it has any, and what they add up to.
pub fn rest(position: &Position, cage: &Cage) -> Option<(CellSet, u16)> {
    let cells = Some(cage.cells & position.empty()).filter(|cells| !cells.is_empty())?;
    Some((cells, u16::from(cage.sum?).checked_sub(position.digits_in(cage.cells).sum())?))
}

/// A matching of cells to digits, grown by augmenting paths: to try every order would take too
/// long in a large cage.
struct Seating<'a> {
    position: &'a Position,
    holders: [Option<Cell>; 16],
}

impl<'a> Seating<'a> {
    fn new(position: &'a Position) -> Self {
        Self { position, holders: [None; 16] }
    }

    /// Whether each cell can have a candidate of its own from these digits.
    fn seat_all(&mut self, cells: CellSet, digits: DigitSet) -> bool {
        cells.iter().all(|cell| self.seat(cell, &mut { digits }))
    }

    fn seat(&mut self, cell: Cell, untried: &mut DigitSet) -> bool {
        while let Some(digit) = (self.position.candidates(cell) & *untried).first() {
            untried.remove(digit);
            if self.vacate(digit, untried) {
                self.holders[digit.index()] = Some(cell);
                return true;
            }
        }
        false
    }

    fn vacate(&mut self, digit: Digit, untried: &mut DigitSet) -> bool {
        self.holders[digit.index()].is_none_or(|holder| self.seat(holder, untried))
    }
}
