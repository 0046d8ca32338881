//! What one cage's sum shows by itself.

use std::ops::RangeInclusive;

use super::ways::{Ways, rest};
use super::{Pattern, single};
use crate::puzzle::{Cage, Candidate, Digit};
use crate::teach::deduction::{Conclusion, Flow, Scan};
use crate::teach::position::Position;

/// Which cages a technique takes up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cages {
    /// Those that a beginner reads at a glance: two empty cells, or a single set of digits.
    Plain,
    Other,
}

pub fn last_cells(scan: &mut Scan) -> Flow {
    changed(scan, 1..=1).try_for_each(|cage| scan.offer(Pattern::Remainder(cage)))
}

pub fn combine(scan: &mut Scan, which: Cages) -> Flow {
    chosen(scan, which).try_for_each(|(cage, _)| scan.offer(Pattern::Combinations(cage)))
}

pub fn needed_digits(scan: &mut Scan, which: Cages) -> Flow {
    for (cage, ways) in chosen(scan, which) {
        ways.needed().iter().try_for_each(|digit| scan.offer(Pattern::Needed(cage, digit)))?;
    }
    Flow::Continue(())
}

/// For each cage that has so many empty cells.
pub fn arrange(scan: &mut Scan, empty: RangeInclusive<usize>) -> Flow {
    changed(scan, empty).try_for_each(|cage| scan.offer(Pattern::Arrangements(cage)))
}

fn chosen<'a>(scan: &Scan<'a>, which: Cages) -> impl Iterator<Item = (Cage, Ways)> + use<'a> {
    let position = scan.position;
    let cages = changed(scan, 2..=16).filter_map(|cage| Some((cage, Ways::new(position, &cage)?)));
    cages.filter(move |(_, ways)| {
        let is_plain = ways.cells.len() == 2 || ways.sets.len() == 1;
        is_plain == (which == Cages::Plain)
    })
}

fn changed<'a>(
    scan: &Scan<'a>,
    empty: RangeInclusive<usize>,
) -> impl Iterator<Item = Cage> + use<'a> {
    let (position, changed) = (scan.position, scan.changed);
    position.puzzle().cages().iter().copied().filter(move |cage| {
        cage.cells.meets(changed) && empty.contains(&(cage.cells & position.empty()).len())
    })
}

pub fn remainder(position: &Position, cage: &Cage) -> Option<Conclusion> {
    let (cells, sum) = rest(position, cage)?;
    let last = Candidate { cell: cells.single()?, digit: Digit::new(sum.try_into().ok()?)? };
    position.has(last).then_some(Conclusion::Place(last))
}

pub fn needed(position: &Position, cage: &Cage, digit: Digit) -> Option<Conclusion> {
    let placement = single::only_place(position, cage.cells, digit)?;
    Ways::new(position, cage)?.needed().contains(digit).then_some(placement)
}

pub fn combinations(position: &Position, cage: &Cage) -> Option<Conclusion> {
    let ways = Ways::new(position, cage)?;
    Conclusion::strike(ways.unused(position).chain(ways.shut_out(position)))
}

pub fn arrangements(position: &Position, cage: &Cage) -> Option<Conclusion> {
    let ways = Ways::fitting(position, cage)?;
    Conclusion::strike(ways.unseated(position).into_iter().chain(ways.shut_out(position)))
}
