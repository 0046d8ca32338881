//! A cage that loses some of its combinations to what lies around it.

use super::Pattern;
use super::ways::Ways;
use crate::puzzle::{Cage, Cell, Digit, DigitSet, Unit};
use crate::teach::deduction::{Conclusion, Flow, Scan};
use crate::teach::position::Position;

/// A person weighs a cage against its neighbours only when this few of its cells are empty.
const MOST_CELLS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Narrowed {
    pub cage: Cage,
    pub by: Neighbour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Neighbour {
    /// All of the unit's places for the digit are in the cage, which must therefore hold it.
    Unit(Unit, Digit),
    /// The cell sees the whole cage, which must leave it a candidate.
    Cell(Cell),
    /// So does every empty cell of this cage, which must be left a combination.
    Cage(Cage),
}

pub fn by_units(scan: &mut Scan) -> Flow {
    let position = scan.position;
    for &cage in position.puzzle().cages() {
        let cells = cage.cells & position.empty();
        for &unit in position.puzzle().units().iter().filter(|unit| unit.cells().meets(cells)) {
            if !(cage.cells | unit.cells()).meets(scan.changed) {
                continue;
            }
            let elsewhere = position.candidates_in((unit.cells() & position.empty()) - cells);
            for digit in (position.candidates_in(unit.cells() & cells) - elsewhere).iter() {
                scan.offer(Pattern::Narrowed(Narrowed { cage, by: Neighbour::Unit(unit, digit) }))?;
            }
        }
    }
    Flow::Continue(())
}

pub fn by_clashes(scan: &mut Scan) -> Flow {
    let position = scan.position;
    let small = position.puzzle().cages().iter().filter(|cage| {
        cage.sum.is_some() && (2..=MOST_CELLS).contains(&(cage.cells & position.empty()).len())
    });
    for &cage in small.clone() {
        let cells = cage.cells & position.empty();
        let seeing = position.seeing_all(cells);
        for cell in seeing.iter().filter(|&cell| position.candidates(cell).len() <= cells.len()) {
            if cage.cells.meets(scan.changed) || scan.changed.contains(cell) {
                scan.offer(Pattern::Narrowed(Narrowed { cage, by: Neighbour::Cell(cell) }))?;
            }
        }
        for &other in small.clone().filter(|it| (it.cells & position.empty()).is_within(seeing)) {
            if (cage.cells | other.cells).meets(scan.changed) {
                scan.offer(Pattern::Narrowed(Narrowed { cage, by: Neighbour::Cage(other) }))?;
            }
        }
    }
    Flow::Continue(())
}

impl Narrowed {
    /// The ways that are left, and the sets that the neighbour rules out, if there are any.
    pub fn split(&self, position: &Position) -> Option<(Ways, Vec<DigitSet>)> {
        let mut ways = Ways::fitting(position, &self.cage)?;
        let sets = ways.sets.iter().copied();
        let (lost, kept): (Vec<_>, Vec<_>) = match self.by {
            Neighbour::Unit(unit, digit) => {
                let is_confined = (position.places(digit) & unit.cells()).is_within(ways.cells);
                sets.partition(|set| is_confined && !set.contains(digit))
            }
            Neighbour::Cell(cell) => {
                sets.partition(|&set| (position.candidates(cell) - set).is_empty())
            }
            Neighbour::Cage(other) => {
                let theirs = Ways::fitting(position, &other)?.sets;
                sets.partition(|&set| theirs.iter().all(|&their| !(their & set).is_empty()))
            }
        };
        ways.sets = kept;
        (!lost.is_empty()).then_some((ways, lost))
    }

    pub fn conclude(&self, position: &Position) -> Option<Conclusion> {
        let (ways, _) = self.split(position)?;
        Conclusion::strike(ways.unseated(position).into_iter().chain(ways.shut_out(position)))
    }
}
