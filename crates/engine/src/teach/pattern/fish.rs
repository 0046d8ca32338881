//! Fish: so many houses need a digit, and all of their places for it lie in as many others.

use super::Pattern;
use super::ways::Ways;
use crate::puzzle::{CellSet, Digit, DigitSet, UnitKind};
use crate::teach::deduction::{Conclusion, Flow, Scan};
use crate::teach::house::House;
use crate::teach::position::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fish {
    pub digit: Digit,
    /// Each needs the digit, and no two share a place for it.
    pub bases: Vec<House>,
    pub covers: Vec<House>,
}

/// Rows against columns, and columns against rows.
pub fn in_lines(scan: &mut Scan, size: usize) -> Flow {
    let puzzle = scan.position.puzzle();
    let [rows, columns] = [UnitKind::Row, UnitKind::Column].map(|kind| {
        let lines = puzzle.units().iter().filter(|unit| unit.kind() == kind);
        lines.copied().map(House::Unit).collect::<Vec<_>>()
    });
    for digit in puzzle.size().digits().iter() {
        Hunt::new(scan.position, digit, size, size, &rows, &columns).start(scan)?;
        Hunt::new(scan.position, digit, size, size, &columns, &rows).start(scan)?;
    }
    Flow::Continue(())
}

/// Any houses against any others.
pub fn in_any_houses(scan: &mut Scan, size: usize) -> Flow {
    /// A base with more places than this is seldom part of a fish, and slow to try.
    const MOST_PLACES: usize = 5;
    let position = scan.position;
    let houses: Vec<House> = House::all(position.puzzle()).collect();
    let needs: Vec<DigitSet> = houses.iter().map(|&house| needs(position, house)).collect();
    for digit in position.puzzle().size().digits().iter() {
        let needing = houses.iter().zip(&needs).filter(|(_, needs)| needs.contains(digit));
        let bases: Vec<House> = needing.map(|(&house, _)| house).collect();
        let hunt = Hunt::new(position, digit, size, MOST_PLACES, &bases, &houses);
        Hunt { is_mixed: true, ..hunt }.start(scan)?;
    }
    Flow::Continue(())
}

/// The digits that a house must still be given.
fn needs(position: &Position, house: House) -> DigitSet {
    match house {
        House::Unit(unit) => position.candidates_in(unit.cells()),
        House::Cage(cage) => Ways::new(position, &cage).map(|it| it.needed()).unwrap_or_default(),
    }
}

/// A fish being built: each base is covered before the next is chosen, which prunes early.
struct Hunt {
    size: usize,
    /// Whether it leaves out rows against columns.
    is_mixed: bool,
    /// The houses to choose from, each with its places.
    bases: Vec<(House, CellSet)>,
    covers: Vec<(House, CellSet)>,
    fish: Fish,
}

impl Hunt {
    fn new(
        position: &Position,
        digit: Digit,
        size: usize,
        most_places: usize,
        bases: &[House],
        covers: &[House],
    ) -> Self {
        let choices = |houses: &[House], most: usize| {
            let all = houses.iter().map(|&house| (house, house.cells() & position.places(digit)));
            all.filter(|(_, places)| (2..=most).contains(&places.len())).collect()
        };
        let fish = Fish { digit, bases: Vec::new(), covers: Vec::new() };
        Self {
            size,
            is_mixed: false,
            bases: choices(bases, most_places),
            covers: choices(covers, 16),
            fish,
        }
    }

    fn start(&mut self, scan: &mut Scan) -> Flow {
        self.grow(scan, 0, CellSet::EMPTY, CellSet::EMPTY)
    }

    fn grow(&mut self, scan: &mut Scan, next: usize, places: CellSet, covered: CellSet) -> Flow {
        if let Some(cell) = (places - covered).first() {
            for index in 0..if self.fish.covers.len() < self.size { self.covers.len() } else { 0 } {
                let (cover, reach) = self.covers[index];
                if reach.contains(cell) && !self.fish.bases.contains(&cover) {
                    self.fish.covers.push(cover);
                    self.grow(scan, next, places, covered | reach)?;
                    self.fish.covers.pop();
                }
            }
        } else if self.fish.bases.len() == self.size {
            if covered != places && !(self.is_mixed && self.fish.is_in_lines()) {
                scan.offer(Pattern::Fish(self.fish.clone()))?;
            }
        } else if self.fish.bases.is_empty() || self.fish.covers.len() > self.fish.bases.len() {
            // Otherwise the bases so far are a smaller fish.
            for index in next..self.bases.len() {
                let (base, own) = self.bases[index];
                if !own.meets(places) && !self.fish.covers.contains(&base) {
                    self.fish.bases.push(base);
                    self.grow(scan, index + 1, places | own, covered)?;
                    self.fish.bases.pop();
                }
            }
        }
        Flow::Continue(())
    }
}

impl Fish {
    fn is_in_lines(&self) -> bool {
        let are = |houses: &[House], kind: UnitKind| {
            houses.iter().all(|house| matches!(house, House::Unit(unit) if unit.kind() == kind))
        };
        let ways = [[UnitKind::Row, UnitKind::Column], [UnitKind::Column, UnitKind::Row]];
        ways.into_iter().any(|[base, cover]| are(&self.bases, base) && are(&self.covers, cover))
    }

    pub fn conclude(&self, position: &Position) -> Option<Conclusion> {
        let places = position.places(self.digit);
        let mut in_bases = CellSet::EMPTY;
        for &base in &self.bases {
            let own = base.cells() & places;
            if own.meets(in_bases) || !needs(position, base).contains(self.digit) {
                return None;
            }
            in_bases |= own;
        }
        let covered = self.covers.iter().fold(CellSet::EMPTY, |all, cover| all | cover.cells());
        if !in_bases.is_within(covered) {
            return None;
        }
        Conclusion::strike(position.within(covered - in_bases, DigitSet::only(self.digit)))
    }
}
