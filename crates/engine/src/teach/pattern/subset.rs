//! Subsets: so many cells and as many digits, which use each other up.

use super::Pattern;
use crate::puzzle::{CellSet, DigitSet, Unit};
use crate::teach::deduction::{Conclusion, Flow, Scan};
use crate::teach::position::Position;

/// Cells that all see each other, by any rule, and can hold only these digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Naked {
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// Digits that fit in only these cells of a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hidden {
    pub unit: Unit,
    pub cells: CellSet,
    pub digits: DigitSet,
}

pub fn naked(scan: &mut Scan, size: usize) -> Flow {
    let position = scan.position;
    let is_small = |&cell: &_| (2..=size).contains(&position.candidates(cell).len());
    Naked::default().grow(scan, size, position.empty().iter().filter(is_small).collect())
}

pub fn hidden(scan: &mut Scan, size: usize) -> Flow {
    let (position, changed) = (scan.position, scan.changed);
    for &unit in position.puzzle().units().iter().filter(|unit| unit.cells().meets(changed)) {
        let is_rare =
            |&digit: &_| (2..=size).contains(&(position.places(digit) & unit.cells()).len());
        let rare = position.candidates_in(unit.cells()).iter().filter(is_rare).collect();
        Hidden { unit, cells: CellSet::EMPTY, digits: DigitSet::EMPTY }.grow(scan, size, rare)?;
    }
    Flow::Continue(())
}

impl Naked {
    fn grow(self, scan: &mut Scan, size: usize, mut choices: CellSet) -> Flow {
        if self.cells.len() == size {
            return scan.offer(Pattern::Naked(self));
        }
        while let Some(cell) = choices.first() {
            choices.remove(cell);
            let cells = self.cells | CellSet::only(cell);
            let digits = self.digits | scan.position.candidates(cell);
            let later = choices & scan.position.puzzle().peers(cell);
            if digits.len() <= size && (cells | later).meets(scan.changed) {
                Self { cells, digits }.grow(scan, size, later)?;
            }
        }
        Flow::Continue(())
    }

    pub fn conclude(&self, position: &Position) -> Option<Conclusion> {
        let is_open = self.cells.is_within(position.empty());
        if !is_open || position.candidates_in(self.cells) != self.digits {
            return None;
        }
        Conclusion::strike(position.within(position.seeing_all(self.cells), self.digits))
    }
}

impl Hidden {
    fn grow(self, scan: &mut Scan, size: usize, mut choices: DigitSet) -> Flow {
        if self.digits.len() == size {
            return scan.offer(Pattern::Hidden(self));
        }
        while let Some(digit) = choices.first() {
            choices.remove(digit);
            let cells = self.cells | (scan.position.places(digit) & self.unit.cells());
            if cells.len() <= size {
                let digits = self.digits | DigitSet::only(digit);
                Self { cells, digits, ..self }.grow(scan, size, choices)?;
            }
        }
        Flow::Continue(())
    }

    pub fn conclude(&self, position: &Position) -> Option<Conclusion> {
        let elsewhere = position.candidates_in(self.unit.cells() - self.cells);
        let placed = position.digits_in(self.unit.cells());
        if !((elsewhere | placed) & self.digits).is_empty()
            || !self.cells.is_within(position.empty())
        {
            return None;
        }
        let others = position.candidates_in(self.cells) - self.digits;
        Conclusion::strike(position.within(self.cells, others))
    }
}
