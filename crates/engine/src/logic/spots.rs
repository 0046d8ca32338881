//! Small sets of numbers below 9, and the ways to choose several such sets.

use std::ops::{BitAnd, BitOr, ControlFlow, Sub};

use super::scan::cells_of;
use crate::grid::{CellSet, DigitSet, Unit};

/// A set of numbers below 9. They are usually places in a unit, counted in reading order. In a
/// subset they may be the indices of digits, and in a fish those of lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spots(u16);

/// Not every target counts bits in one instruction, and this is the innermost loop.
static SIZES: [u8; 512] = {
    let mut sizes = [0; 512];
    let mut bits = 0;
    while bits < 512 {
        sizes[bits] = bits.count_ones() as u8;
        bits += 1;
    }
    sizes
};

impl Spots {
    pub const EMPTY: Self = Self(0);

    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & 0o777)
    }

    pub const fn only(spot: usize) -> Self {
        Self(1 << spot)
    }

    /// The indices of the sets that pass a test, found without a branch for each.
    #[inline]
    pub fn matching(sets: &[Self; 9], test: impl Fn(Self) -> bool) -> Self {
        Self((0..9).fold(0, |bits, index| bits | u16::from(test(sets[index])) << index))
    }

    pub fn len(self) -> usize {
        usize::from(SIZES[usize::from(self.0 & 0o777)])
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The member, if there is exactly one.
    pub fn single(self) -> Option<usize> {
        (self.len() == 1).then(|| self.0.trailing_zeros() as usize)
    }

    /// The members, lowest first.
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            let spot = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(spot)
        })
    }

    /// The cells at these spots of a unit.
    pub fn cells(self, unit: Unit) -> CellSet {
        self.iter().map(|spot| cells_of(unit)[spot]).collect()
    }

    /// The digits with these indices.
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits(self.0)
    }
}

impl From<DigitSet> for Spots {
    fn from(digits: DigitSet) -> Self {
        Self(digits.bits())
    }
}

impl BitOr for Spots {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Spots {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Spots {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// Visits each way to choose `count` of the non-empty `sets` whose union has `size` members.
///
/// `visit` gets the indices and the union. Choices come by largest index, then the next largest.
pub(super) fn choose<B>(
    sets: &[Spots; 9],
    count: usize,
    size: usize,
    visit: &mut impl FnMut(Spots, Spots) -> ControlFlow<B>,
) -> ControlFlow<B> {
    fn extend<B>(
        sets: &[Spots; 9],
        (left, size): (usize, usize),
        open: Spots,
        (chosen, union): (Spots, Spots),
        visit: &mut impl FnMut(Spots, Spots) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if left == 0 {
            return if union.len() == size {
                visit(chosen, union)
            } else {
                ControlFlow::Continue(())
            };
        }
        for index in open.iter().skip(left - 1) {
            let grown = (chosen | Spots::only(index), union | sets[index]);
            if grown.1.len() <= size {
                extend(sets, (left - 1, size), open & Spots((1 << index) - 1), grown, visit)?;
            }
        }
        ControlFlow::Continue(())
    }
    let open = Spots::matching(sets, |set| (1..=size).contains(&set.len()));
    if open.len() < count {
        return ControlFlow::Continue(());
    }
    extend(sets, (count, size), open, (Spots::EMPTY, Spots::EMPTY), visit)
}

/// `sets` without those of one member, which are singles and no part of a larger pattern.
pub(super) fn without_singles(sets: [Spots; 9]) -> [Spots; 9] {
    sets.map(|set| if set.0 & set.0.wrapping_sub(1) == 0 { Spots::EMPTY } else { set })
}
