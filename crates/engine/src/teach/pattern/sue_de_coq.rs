//! Sue de Coq: some cells where two units cross, and some from each unit, have as many digits as
//! cells, and none of those digits can go in twice. So all of them are used up.

use super::{Pattern, almost};
use crate::puzzle::{Cell, CellSet, DigitSet, Unit};
use crate::teach::Set;
use crate::teach::deduction::{Conclusion, Flow, Scan};
use crate::teach::position::Position;

const MOST_CELLS_IN_A_PART: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SueDeCoq {
    /// The cells that are in both units.
    pub core: CellSet,
    /// Each unit, with the cells that it adds.
    pub arms: [(Unit, CellSet); 2],
}

pub fn find(scan: &mut Scan) -> Flow {
    let position = scan.position;
    let units = position.puzzle().units();
    let mut found = Vec::new();
    for (index, &one) in units.iter().enumerate() {
        for &other in &units[index + 1..] {
            let crossing = one.cells() & other.cells() & position.empty();
            let cores = if crossing.len() > 1 { parts(position, crossing) } else { Vec::new() };
            for core in cores.into_iter().filter(|it| it.digits.len() >= it.cells.len() + 2) {
                found.extend(around(position, core, [one, other]));
            }
        }
    }
    found.sort_by_key(|it| it.cells().len());
    found.into_iter().try_for_each(|it| scan.offer(Pattern::SueDeCoq(it)))
}

fn parts(position: &Position, cells: CellSet) -> Vec<Set> {
    let (cells, mut parts): (Vec<Cell>, _) = (cells.iter().collect(), Vec::new());
    let mut keep = |part| parts.push(part);
    almost::subsets(position, &cells, Set::default(), MOST_CELLS_IN_A_PART, 16, &mut keep);
    parts
}

fn around(position: &Position, core: Set, units: [Unit; 2]) -> Vec<SueDeCoq> {
    if core.cells.len() < 2 {
        return Vec::new();
    }
    // An arm must be almost locked, or the two could not take up the core's spare digits.
    let [ones, others] = units.map(|unit| {
        let mut arms = parts(position, (unit.cells() & position.empty()) - core.cells);
        arms.retain(|arm| arm.cells.len() > (arm.digits - core.digits).len());
        arms.retain(|arm| arm.digits.len() > arm.cells.len());
        arms
    });
    let mut found = Vec::new();
    for one in &ones {
        for other in others.iter().filter(|other| is_full(core, [*one, **other])) {
            let arms = [(units[0], one.cells), (units[1], other.cells)];
            found.push(SueDeCoq { core: core.cells, arms });
        }
    }
    found
}

/// Whether the cells need every digit as often as it can go in: once, or once in each arm if the
/// core lacks it.
fn is_full(core: Set, [one, other]: [Set; 2]) -> bool {
    let room = (core.digits | one.digits).len() + (other.digits - core.digits).len();
    (core.digits & one.digits & other.digits).is_empty()
        && !one.cells.meets(other.cells)
        && room == (core.cells | one.cells | other.cells).len()
}

impl SueDeCoq {
    pub fn cells(&self) -> CellSet {
        self.core | self.arms[0].1 | self.arms[1].1
    }

    /// The digits that the cells use up in one of the two units.
    pub fn used_up(&self, position: &Position, arm: usize) -> DigitSet {
        let [own, other] = [arm, 1 - arm].map(|it| position.candidates_in(self.arms[it].1));
        own | (position.candidates_in(self.core) - other)
    }

    pub fn conclude(&self, position: &Position) -> Option<Conclusion> {
        let set = |cells| Set { cells, digits: position.candidates_in(cells) };
        let is_open = self.cells().is_within(position.empty());
        if !is_open || !is_full(set(self.core), self.arms.map(|(_, cells)| set(cells))) {
            return None;
        }
        let victims = |arm: usize| {
            let cells = self.core | self.arms[arm].1;
            self.used_up(position, arm)
                .iter()
                .flat_map(move |digit| position.shut_out(cells, digit))
        };
        Conclusion::strike(victims(0).chain(victims(1)))
    }
}
