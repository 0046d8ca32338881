//! Finned fish: a fish but for a few spare places. Either one of those is true or the fish holds.

use super::Pattern;
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Unit, UnitKind};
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
        let directions: [(_, _, fn(Cell) -> usize); 2] =
            [(&rows, &columns, Cell::column), (&columns, &rows, Cell::row)];
        for (bases, covers, across) in directions {
            let crossed = |base: &Unit| -> Lines {
                let places = base.cells() & scan.position.places(digit);
                places.iter().map(|cell| 1 << across(cell)).sum()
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

/// Finned swordfish in any units, rows and columns aside.
pub fn in_any_units(scan: &mut Scan) -> Flow {
    /// A base with more places than this is seldom part of a fish, and slow to try.
    const MOST_PLACES: usize = 5;
    let position = scan.position;
    for digit in position.puzzle().size().digits().iter() {
        let own = |unit: Unit| unit.cells() & position.places(digit);
        let units = position.puzzle().units().iter().copied();
        let bases: Vec<Unit> =
            units.filter(|&it| (2..=MOST_PLACES).contains(&own(it).len())).collect();
        let apart = |after: usize, taken: CellSet| {
            let later = bases.iter().copied().enumerate().skip(after);
            later.filter(move |&(_, base)| !own(base).meets(taken))
        };
        for (first, one) in apart(0, CellSet::EMPTY) {
            for (second, two) in apart(first + 1, own(one)) {
                for (_, three) in apart(second + 1, own(one) | own(two)) {
                    with_bases(scan, digit, [one, two, three])?;
                }
            }
        }
    }
    Flow::Continue(())
}

/// One cover passes through the victim. The other two must have every place that it does not see.
fn with_bases(scan: &mut Scan, digit: Digit, bases: [Unit; 3]) -> Flow {
    let (puzzle, places) = (scan.position.puzzle(), scan.position.places(digit));
    let in_bases = cells(bases.into_iter()) & places;
    let through = |cell: Option<Cell>| {
        cell.into_iter().flat_map(|cell| puzzle.units_of(cell)).filter(|it| !bases.contains(it))
    };
    for victim in (places - in_bases).iter() {
        let unseen = in_bases - puzzle.peers(victim);
        if unseen.len() + 2 > in_bases.len() {
            continue;
        }
        for one in through(unseen.first()) {
            let rest = unseen - one.cells();
            for two in through(rest.first()).filter(|two| rest.is_within(two.cells())) {
                for three in through(Some(victim)).filter(|three| three.cells().meets(in_bases)) {
                    let covers = vec![one, two, three];
                    let fins = in_bases - cells(covers.iter().copied());
                    let is_mixed =
                        |units: &[Unit]| units.iter().any(|it| it.kind() != units[0].kind());
                    if !fins.is_empty() && (is_mixed(&bases) || is_mixed(&covers)) {
                        scan.offer(Pattern::Finned(Finned {
                            digit,
                            bases: bases.into(),
                            covers,
                            fins,
                            body: None,
                        }))?;
                    }
                }
            }
        }
    }
    Flow::Continue(())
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
