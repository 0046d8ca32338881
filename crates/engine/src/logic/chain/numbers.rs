//! Sets of numbers below 256, which compile to vector operations.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not, Sub};

pub(super) const CAPACITY: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
pub(super) struct Numbers([u64; 4]);

/// Loading a whole set is quicker than writing one word of it and reading all four back.
static SINGLES: [Numbers; CAPACITY] = {
    let mut singles = [Numbers::EMPTY; CAPACITY];
    let mut number = 0;
    while number < CAPACITY {
        singles[number].0[number / 64] = 1 << (number % 64);
        number += 1;
    }
    singles
};

impl Numbers {
    pub const EMPTY: Self = Self([0; 4]);

    #[inline]
    pub fn only(number: usize) -> Self {
        SINGLES[number]
    }

    pub fn contains(self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 != 0
    }

    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (word, mut bits) in self.0.into_iter().enumerate() {
            while bits != 0 {
                visit(64 * word + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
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

impl FromIterator<usize> for Numbers {
    #[inline]
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        numbers.into_iter().fold(Self::EMPTY, |set, number| set | Self::only(number))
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
        let has = |set: usize, member: usize| (set * 7 + member * member) % 11 < 4;
        let mut sets = from_fn(|set| (0..CAPACITY).filter(|&member| has(set, member)).collect());
        Numbers::transpose(&mut sets);
        for (set, numbers) in sets.into_iter().enumerate() {
            assert!((0..CAPACITY).all(|member| numbers.contains(member) == has(member, set)));
        }
    }
}
