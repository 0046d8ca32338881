//! Sets of numbers below 256, which compile to vector operations.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Sub};

pub(super) const CAPACITY: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
pub(super) struct Numbers([u64; 4]);

impl Numbers {
    pub const EMPTY: Self = Self([0; 4]);

    #[inline]
    pub fn only(number: u8) -> Self {
        let mut set = Self::EMPTY;
        set.0[usize::from(number / 64)] = 1 << (number % 64);
        set
    }

    pub fn contains(self, number: u8) -> bool {
        self.0[usize::from(number / 64)] >> (number % 64) & 1 != 0
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// Afterwards set `i` has `j` if set `j` had `i`.
    ///
    /// Swaps the two off-diagonal quarters of ever smaller squares, as in Warren's Hacker's Delight.
    pub fn transpose(sets: &mut [Self; CAPACITY]) {
        for (upper, lower) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
            for row in 0..64 {
                let word = sets[64 * upper + row].0[lower];
                sets[64 * upper + row].0[lower] = sets[64 * lower + row].0[upper];
                sets[64 * lower + row].0[upper] = word;
            }
        }
        let mut low_bits = u64::MAX;
        for side in [32, 16, 8, 4, 2, 1] {
            low_bits ^= low_bits << side;
            for square in sets.chunks_exact_mut(2 * side) {
                let (upper, lower) = square.split_at_mut(side);
                for (upper, lower) in upper.iter_mut().zip(lower) {
                    for (upper, lower) in upper.0.iter_mut().zip(&mut lower.0) {
                        let differing = (*upper >> side ^ *lower) & low_bits;
                        *upper ^= differing << side;
                        *lower ^= differing;
                    }
                }
            }
        }
    }
}

impl BitOr for Numbers {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitOrAssign for Numbers {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for Numbers {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Sub for Numbers {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        self & !other
    }
}

impl Not for Numbers {
    type Output = Self;
    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn transposing_swaps_sets_and_members() {
        let has = |set: u8, member: u8| (u32::from(set) * 7 + u32::from(member).pow(2)) % 11 < 4;
        let mut sets = from_fn(|set| {
            let members = (0..=255).filter(|&member| has(set as u8, member));
            members.fold(Numbers::EMPTY, |all, member| all | Numbers::only(member))
        });
        Numbers::transpose(&mut sets);
        for (set, numbers) in (0..=255).zip(sets) {
            assert!((0..=255).all(|member| numbers.contains(member) == has(member, set)));
        }
    }
}
