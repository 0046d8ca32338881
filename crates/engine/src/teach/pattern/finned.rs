//! Finned fish: a fish but for a few spare places. Either one of those is true or the fish holds.

use super::Pattern;
use crate::puzzle::{CellSet, Digit, DigitSet, Unit, UnitKind};
use crate::teach::deduction::{Conclusion, Flow, Scan};
use crate::teach::position::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finned {
    pub digit: Digit,
    pub bases: Vec<Unit>,
    pub covers: Vec<Unit>,
    /// The places in the bases that no cover has.
    pub fins: CellSet,
    /// What its name says, if that says anything.
    pub body: Option<Body>,
}

/// How much of the fish is left without its fins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Body {
    /// Each base has two places or more.
    Whole,
    /// Some base has one.
    Sashimi,
}

impl Body {
    /// From the number of places that each base has in the covers.
    fn of(places: impl Iterator<Item = usize>) -> Option<Self> {
        match places.min()? {
            0 => None,
            1 => Some(Self::Sashimi),
            _ => Some(Self::Whole),
        }
    }
}

/// Some lines of one direction: bit `i` stands for the one at position `i`.
type Lines = u16;

pub fn find(scan: &mut Scan, size: usize, body: Body) -> Flow {
    let puzzle = scan.position.puzzle();
    let [rows, columns] = [UnitKind::Row, UnitKind::Column].map(|kind| {
        puzzle.units().iter().copied().filter(|unit| unit.kind() == kind).collect::<Vec<_>>()
    });
    // A victim sees every fin, so the fins lie in the other lines of its box.
    let most_lines = size + if puzzle.size().side() > 9 { 3 } else { 2 };
    for digit in puzzle.size().digits().iter() {
        for (bases, covers) in [(&rows, &columns), (&columns, &rows)] {
            let crossed = |base: &Unit| -> Lines {
                let places = base.cells() & scan.position.places(digit);
                let met = covers.iter().filter(|cover| cover.cells().meets(places));
                met.map(|cover| 1 << cover.position()).sum()
            };
            let crossed = bases.iter().map(crossed).collect();
            Hunt { digit, size, body, most_lines, bases, covers, crossed }.grow(scan, 0, 0, 0)?;
        }
    }
    Flow::Continue(())
}

struct Hunt<'a> {
    digit: Digit,
    size: usize,
    body: Body,
    most_lines: usize,
    bases: &'a [Unit],
    covers: &'a [Unit],
    /// For each base, the covers in which it has a place.
    crossed: Vec<Lines>,
}

impl Hunt<'_> {
    fn grow(&self, scan: &mut Scan, next: usize, bases: Lines, crossed: Lines) -> Flow {
        if bases.count_ones() as usize == self.size {
            return self.cover(scan, bases, crossed);
        }
        for (index, &own) in self.crossed.iter().enumerate().skip(next) {
            if own.count_ones() > 1 && (crossed | own).count_ones() as usize <= self.most_lines {
                self.grow(scan, index + 1, bases | 1 << index, crossed | own)?;
            }
        }
        Flow::Continue(())
    }

    /// Tries each choice of covers among the lines that the bases cross.
    fn cover(&self, scan: &mut Scan, bases: Lines, crossed: Lines) -> Flow {
        let places = scan.position.places(self.digit);
        let in_bases = cells(chosen(self.bases, bases)) & places;
        let smaller = |&lines: &Lines| lines.checked_sub(1).map(|less| less & crossed);
        let subsets = std::iter::successors(Some(crossed), smaller).skip(1);
        for covers in subsets.filter(|covers| covers.count_ones() as usize == self.size) {
            let covered =
                chosen(&self.crossed, bases).map(|own| (own & covers).count_ones() as usize);
            let body = Body::of(covered);
            if body != Some(self.body) {
                continue;
            }
            let covered = cells(chosen(self.covers, covers)) & places;
            let fins = in_bases - covered;
            if scan.position.seeing_all(fins).meets(covered - in_bases) {
                let bases = chosen(self.bases, bases).collect();
                let covers = chosen(self.covers, covers).collect();
                scan.offer(Pattern::Finned(Finned {
                    digit: self.digit,
                    bases,
                    covers,
                    fins,
                    body,
                }))?;
            }
        }
        Flow::Continue(())
    }
}

fn chosen<T: Copy>(all: &[T], lines: Lines) -> impl Iterator<Item = T> {
    all.iter().enumerate().filter(move |(index, _)| lines >> index & 1 == 1).map(|(_, &it)| it)
}

fn cells(units: impl Iterator<Item = Unit>) -> CellSet {
    units.fold(CellSet::EMPTY, |all, unit| all | unit.cells())
}

impl Finned {
    pub fn conclude(&self, position: &Position) -> Option<Conclusion> {
        let places = position.places(self.digit);
        let [in_bases, covered] = [&self.bases, &self.covers].map(|it| cells(it.iter().copied()));
        let own = |base: &Unit| base.cells() & places;
        let body = Body::of(self.bases.iter().map(|base| (own(base) & covered).len()))?;
        let are_apart =
            self.bases.iter().map(|it| own(it).len()).sum::<usize>() == (in_bases & places).len();
        let is_same =
            self.body.is_none_or(|it| it == body) && (in_bases & places) - covered == self.fins;
        if !are_apart || !is_same {
            return None;
        }
        let victims = (covered - in_bases) & position.seeing_all(self.fins);
        Conclusion::strike(position.within(victims, DigitSet::only(self.digit)))
    }
}
