//! Locked candidates: a cell that sees all of a unit's places for a digit cannot hold it.

use super::Pattern;
use crate::puzzle::{Candidate, CellSet, Digit, Unit, UnitKind};
use crate::teach::deduction::{Conclusion, Flow, Scan};
use crate::teach::house::House;
use crate::teach::position::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locked {
    pub digit: Digit,
    pub base: Unit,
    /// The house that has all of the places. Without one, a cell sees each in its own way.
    pub cover: Option<House>,
}

/// From a box, a region or a window.
pub fn pointing(scan: &mut Scan) -> Flow {
    covered(scan, &[UnitKind::Box, UnitKind::Region, UnitKind::Window])
}

/// From a line.
pub fn claiming(scan: &mut Scan) -> Flow {
    covered(scan, &[UnitKind::Row, UnitKind::Column, UnitKind::Diagonal])
}

fn covered(scan: &mut Scan, kinds: &[UnitKind]) -> Flow {
    let puzzle = scan.position.puzzle();
    for (base, digit, places) in promising(scan, kinds) {
        for cover in House::around(puzzle, places) {
            scan.offer(Pattern::Locked(Locked { digit, base, cover: Some(cover) }))?;
        }
    }
    Flow::Continue(())
}

/// Where some cell sees the places through no one house: by a chess move, say, or round a corner.
pub fn crossfire(scan: &mut Scan) -> Flow {
    use UnitKind::*;
    let position = scan.position;
    for (base, digit, places) in promising(scan, &[Box, Region, Row, Column, Diagonal, Window]) {
        let covers = House::around(position.puzzle(), places);
        let covered = covers.fold(CellSet::EMPTY, |all, house| all | house.cells());
        if position.shut_out(places, digit).any(|victim| !covered.contains(victim.cell)) {
            scan.offer(Pattern::Locked(Locked { digit, base, cover: None }))?;
        }
    }
    Flow::Continue(())
}

/// Each unit and digit with several places that one other candidate sees.
fn promising(scan: &Scan, kinds: &[UnitKind]) -> Vec<(Unit, Digit, CellSet)> {
    let position = scan.position;
    let mut found = Vec::new();
    let units = position.puzzle().units().iter().filter(|unit| kinds.contains(&unit.kind()));
    for &base in units.filter(|unit| unit.cells().meets(scan.changed)) {
        for digit in position.candidates_in(base.cells() & position.empty()).iter() {
            let places = position.places(digit) & base.cells();
            if position.seeing_all(places).meets(position.places(digit)) && places.len() > 1 {
                found.push((base, digit, places));
            }
        }
    }
    found
}

impl Locked {
    pub fn conclude(&self, position: &Position) -> Option<Conclusion> {
        let places = position.places(self.digit) & self.base.cells();
        let cover = self.cover.map_or(position.empty(), House::cells);
        if places.len() < 2 || !places.is_within(cover) {
            return None;
        }
        let is_covered = |victim: &Candidate| cover.contains(victim.cell);
        Conclusion::strike(position.shut_out(places, self.digit).filter(is_covered))
    }
}
