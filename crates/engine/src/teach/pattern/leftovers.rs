//! The law of leftovers: some lines hold the same digits as so many regions. Where the two overlap
//! they share cells, so what is left of the one holds the same digits as what is left of the other.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::{Pattern, single};
use crate::puzzle::Area;
use crate::puzzle::{Candidate, CellSet, Digit, DigitSet, Puzzle, UnitKind};
use crate::teach::deduction::{Conclusion, Flow, Scan};
use crate::teach::position::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leftovers {
    pub lines: Area,
    pub regions: Area,
}

/// For each pair of leftovers with so many cells a side.
pub fn strikes(scan: &mut Scan, cells: RangeInclusive<usize>) -> Flow {
    changed(scan, cells).try_for_each(|leftovers| scan.offer(Pattern::Leftovers(leftovers)))
}

pub fn placements(scan: &mut Scan, cells: RangeInclusive<usize>) -> Flow {
    for leftovers in changed(scan, cells) {
        let [one, other] = leftovers.sides();
        for digit in scan.position.digits_in(one | other).iter() {
            scan.offer(Pattern::LeftoverDigit(leftovers, digit))?;
        }
    }
    Flow::Continue(())
}

fn changed<'a>(
    scan: &Scan<'a>,
    cells: RangeInclusive<usize>,
) -> impl Iterator<Item = Leftovers> + use<'a> {
    let changed = scan.changed;
    scan.position.leftovers().iter().copied().filter(move |leftovers| {
        let [one, other] = leftovers.sides();
        (one | other).meets(changed) && cells.contains(&one.len())
    })
}

impl Leftovers {
    /// Each run of lines with the regions that lie most within it, the fewest cells first.
    pub fn all(puzzle: &Puzzle) -> Vec<Self> {
        let mut regions = Area::singles(puzzle, &[UnitKind::Region]);
        let mut all: Vec<Self> = Vec::new();
        for length in 1..regions.len() {
            for lines in Area::runs(puzzle, length) {
                regions.sort_by_cached_key(|region| Reverse((region.cells & lines.cells).len()));
                let leftovers = Self { lines, regions: Area::join(&regions[..length]) };
                // The rest of the board has the same leftovers, the other way round.
                let [one, other] = leftovers.sides();
                if !one.is_empty() && all.iter().all(|it| it.sides() != [other, one]) {
                    all.push(leftovers);
                }
            }
        }
        all.sort_by_cached_key(|leftovers| leftovers.sides()[0].len());
        all
    }

    /// What is left of the lines, and of the regions.
    pub fn sides(&self) -> [CellSet; 2] {
        [self.lines.cells - self.regions.cells, self.regions.cells - self.lines.cells]
    }

    /// The side that lacks a digit which stands in the other, and that other.
    pub fn owing(&self, position: &Position, digit: Digit) -> Option<[CellSet; 2]> {
        let count = |side: CellSet| {
            side.iter().filter(|&cell| position.grid().get(cell) == Some(digit)).count()
        };
        let [one, other] = self.sides();
        [[one, other], [other, one]].into_iter().find(|&[own, far]| count(own) < count(far))
    }

    pub fn place(&self, position: &Position, digit: Digit) -> Option<Conclusion> {
        single::only_place(position, self.owing(position, digit)?[0], digit)
    }

    /// The candidates of one side that the other has no means to match.
    pub fn conclude(&self, position: &Position) -> Option<Conclusion> {
        let [one, other] = self.sides();
        let mut struck: Vec<Candidate> = Vec::new();
        for [own, far] in [[one, other], [other, one]] {
            let is_owed = |&digit: &Digit| self.owing(position, digit) == Some([own, far]);
            let owed: DigitSet = position.digits_in(far).iter().filter(is_owed).collect();
            let unmatched = position.candidates_in(own) - position.candidates_in(far) - owed;
            struck.extend(position.within(own, unmatched));
        }
        Conclusion::strike(struck)
    }
}
