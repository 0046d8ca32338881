//! What one cage's sum shows by itself.

use std::ops::RangeInclusive;

use super::ways::{Ways, rest};
use super::{Pattern, single};
use crate::puzzle::{Cage, Candidate, Digit};
use crate::teach::deduction::{Conclusion, Flow, Scan};
use crate::teach::position::Position;

/// Offers the pattern for each cage that has so many empty cells.
pub fn each(scan: &mut Scan, empty: RangeInclusive<usize>, pattern: fn(Cage) -> Pattern) -> Flow {
    changed(scan, empty).try_for_each(|cage| scan.offer(pattern(cage)))
}

pub fn needed_digits(scan: &mut Scan) -> Flow {
    let position = scan.position;
    for cage in changed(scan, 2..=16) {
        for digit in position.candidates_in(cage.cells).iter() {
            scan.offer(Pattern::Needed(cage, digit))?;
        }
    }
    Flow::Continue(())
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
