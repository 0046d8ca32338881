//! The rule of 45: an area's total is known, so the cells that its cages leave over have a sum.
//!
//! A cage that crosses the area's edge can be left out, which makes its empty cells inside the area
//! *innies*, or be counted, which makes those outside *outies*. Either way,
//!
//! ```text
//! the area's total = what is known + the innies - the outies
//! ```

use std::ops::RangeInclusive;

use super::{Pattern, sum};
use crate::puzzle::Area;
use crate::puzzle::{Cage, Candidate, CellSet, Digit, Puzzle, UnitKind};
use crate::teach::deduction::{Conclusion, Flow, Scan};
use crate::teach::position::Position;

/// How the cages lie across an area.
pub struct Border {
    area: Area,
    /// The cages with a sum that are partly inside.
    crossing: Vec<CellSet>,
    /// The cells inside that are in no cage with a sum.
    loose: CellSet,
}

/// The empty cells that an area's cages and digits do not account for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Balance {
    pub area: Area,
    pub innies: CellSet,
    pub outies: CellSet,
}

/// What is known of an area: these cages, plus the digits inside that they miss, less their digits
/// outside.
pub struct Ledger {
    pub cages: Vec<Cage>,
    pub added: CellSet,
    pub taken: CellSet,
    pub known: i32,
    pub total: i32,
}

impl Border {
    /// For every unit, every run of lines up to half of the board, and every cluster of regions,
    /// the smallest first.
    pub fn all(puzzle: &Puzzle) -> Vec<Self> {
        use UnitKind::*;
        let cages = puzzle.cages().iter().filter(|cage| cage.sum.is_some()).map(|cage| cage.cells);
        let caged = cages.clone().fold(CellSet::EMPTY, |all, cells| all | cells);
        let mut areas = Area::singles(puzzle, &[Box, Region, Row, Column, Diagonal, Window]);
        let mut clusters = Area::clusters(puzzle).into_iter();
        for length in 2..=puzzle.size().side().div_ceil(2) {
            let runs = Area::runs(puzzle, length);
            let is_new = |cluster: &Area| runs.iter().all(|run| run.cells != cluster.cells);
            areas.extend(&runs);
            areas.extend(clusters.next().into_iter().flatten().filter(is_new));
        }
        let border = |area: Area| {
            let crosses = |cage: &CellSet| cage.meets(area.cells) && !cage.is_within(area.cells);
            let crossing = cages.clone().filter(crosses).collect();
            Self { area, crossing, loose: area.cells - caged }
        };
        areas.into_iter().map(border).collect()
    }

    /// The empty cells inside and outside of each cage that has both.
    fn open(&self, position: &Position) -> impl Iterator<Item = (CellSet, CellSet)> {
        let open = self.crossing.iter().map(|&cage| cage & position.empty());
        let parts = open.map(|cells| (cells & self.area.cells, cells - self.area.cells));
        parts.filter(|(inside, outside)| !inside.is_empty() && !outside.is_empty())
    }

    /// With every crossing cage left out, and with every one counted.
    fn extremes(&self, position: &Position) -> [Balance; 2] {
        let innies = self.loose & position.empty();
        let mut left_out = Balance { area: self.area, innies, outies: CellSet::EMPTY };
        let mut counted = left_out;
        for (inside, outside) in self.open(position) {
            left_out.innies |= inside;
            counted.outies |= outside;
        }
        [left_out, counted]
    }
}

/// Innies alone or outies alone, so many of them, in an area of so many units.
pub fn sums(scan: &mut Scan, cells: RangeInclusive<usize>, units: RangeInclusive<usize>) -> Flow {
    let position = scan.position;
    for border in position.borders().iter().filter(|it| units.contains(&it.area.unit_count())) {
        let [left_out, counted] = border.extremes(position);
        offer(scan, border, left_out, &cells)?;
        if counted.innies.is_empty() {
            offer(scan, border, counted, &cells)?;
        }
    }
    Flow::Continue(())
}

/// Innies against outies, so many in all, where one cage is treated unlike the rest.
pub fn differences(scan: &mut Scan, cells: RangeInclusive<usize>) -> Flow {
    let position = scan.position;
    for border in position.borders() {
        let [left_out, counted] = border.extremes(position);
        let mut balances = vec![counted];
        for (inside, outside) in border.open(position) {
            let (innies, outies) = (counted.innies | inside, counted.outies - outside);
            let one_counted =
                Balance { innies: left_out.innies - inside, outies: outside, ..counted };
            for balance in [one_counted, Balance { innies, outies, ..counted }] {
                if balance.cells().len() <= *cells.end() && !balances.contains(&balance) {
                    balances.push(balance);
                }
            }
        }
        for balance in balances.iter().filter(|it| !it.innies.is_empty() && !it.outies.is_empty()) {
            offer(scan, border, *balance, &cells)?;
        }
    }
    Flow::Continue(())
}

fn offer(
    scan: &mut Scan,
    border: &Border,
    balance: Balance,
    cells: &RangeInclusive<usize>,
) -> Flow {
    if cells.contains(&balance.cells().len()) {
        let reach = border.crossing.iter().fold(border.area.cells, |all, &cage| all | cage);
        let rests_on = balance.cells() | (reach - scan.position.empty());
        if rests_on.meets(scan.changed) {
            scan.offer(Pattern::Balance(balance))?;
        }
    }
    Flow::Continue(())
}

impl Balance {
    pub fn cells(&self) -> CellSet {
        self.innies | self.outies
    }

    pub fn ledger(&self, position: &Position) -> Ledger {
        let (puzzle, area) = (position.puzzle(), self.area.cells);
        let accounted = (area & position.empty()) - self.innies;
        let counts = |cage: &&Cage| cage.cells.is_within(area) || cage.cells.meets(accounted);
        let summed = puzzle.cages().iter().filter(|cage| cage.sum.is_some());
        let cages: Vec<Cage> = summed.filter(counts).copied().collect();
        let caged = cages.iter().fold(CellSet::EMPTY, |all, cage| all | cage.cells);
        let (added, taken) = (area - caged - self.innies, caged - area - self.outies);
        let value = |cells: CellSet| -> i32 {
            let digits = cells.iter().filter_map(|cell| position.grid().get(cell));
            digits.map(|digit| i32::from(digit.value())).sum()
        };
        let sums: i32 = cages.iter().filter_map(|cage| cage.sum).map(i32::from).sum();
        let total = i32::from(puzzle.size().unit_sum()) * self.area.unit_count() as i32;
        Ledger { cages, added, taken, known: sums + value(added) - value(taken), total }
    }

    pub fn conclude(&self, position: &Position) -> Option<Conclusion> {
        // With no other empty cell the cages add nothing, and a plainer technique says as much.
        if (self.area.cells & position.empty()).is_within(self.innies) {
            return None;
        }
        let Ledger { known, total, .. } = self.ledger(position);
        if let Some(cell) = self.cells().single() {
            let digit = Digit::new(known.abs_diff(total).try_into().ok()?)?;
            let placed = Candidate { cell, digit };
            return position.has(placed).then_some(Conclusion::Place(placed));
        }
        Conclusion::strike(sum::impossible(position, self.innies, self.outies, total - known))
    }
}
