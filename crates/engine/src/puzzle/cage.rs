//! Killer cages, and the digits that can make up a sum.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Cell, CellSet, DigitSet, Size};

/// Cells in which no digit repeats. Prints as `the cage at r1c4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cage {
    /// What its digits add up to, if that is known.
    pub sum: Option<u8>,
    /// Its cells, which need not touch.
    pub cells: CellSet,
}

impl Cage {
    /// Its first cell, which carries the sum.
    pub fn head(&self) -> Cell {
        self.cells.first().unwrap_or_default()
    }

    /// The sums that so many different digits can have. Empty if there are too many cells.
    #[doc(hidden)]
    pub fn possible_sums(&self, size: Size) -> RangeInclusive<u16> {
        let (count, side) = (self.cells.len() as u16, size.side() as u16);
        let least = (1..=count).sum();
        least..=if count > side { 0 } else { least + count * (side - count) }
    }
}

impl fmt::Display for Cage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the cage at {}", self.head())
    }
}

impl DigitSet {
    /// Every way to take `count` of these digits that add up to `sum`, those with low digits first.
    pub(crate) fn combinations(self, count: usize, sum: u16) -> Vec<Self> {
        let mut found = Vec::new();
        combine(self, count, sum, Self::EMPTY, &mut found);
        found
    }
}

fn combine(mut rest: DigitSet, count: usize, sum: u16, taken: DigitSet, found: &mut Vec<DigitSet>) {
    if count == 0 {
        found.extend((sum == 0).then_some(taken));
        return;
    }
    while let Some(digit) = rest.first().filter(|_| rest.len() >= count) {
        let value = u16::from(digit.value());
        if usize::from(value) * count > usize::from(sum) {
            break;
        }
        rest.remove(digit);
        combine(rest, count - 1, sum - value, taken | DigitSet::only(digit), found);
    }
}
