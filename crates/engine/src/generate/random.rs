//! Random choices that are the same on every platform and in every release.
//!
//! Only the raw output of two fixed algorithms comes from a library. Ranges and shuffles are drawn
//! here, because libraries change how they draw them.

use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use crate::rating::Level;

/// The seed of a day's puzzle, which is puzzle 0 of the plain order for its level.
///
/// ```
/// use ninefold_engine::{generate::daily_seed, rating::Level};
///
/// assert_eq!(daily_seed(2027, 3, 14, Level::Hard), 2027_03_14_3);
/// ```
pub fn daily_seed(year: i32, month: u8, day: u8, level: Level) -> u64 {
    let date = (i64::from(year) * 100 + i64::from(month)) * 100 + i64::from(day);
    (date * 10 + level as i64 + 1).cast_unsigned()
}

pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    /// A stream that is unrelated to that of any other key.
    pub fn new(key: [u64; 3]) -> Self {
        let seed =
            key.iter().fold(0, |mixed, part| SplitMix64::seed_from_u64(mixed ^ part).next_u64());
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number below `bound`, which is small enough for the bias not to matter.
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.0.next_u64() >> 32) * bound as u64) >> 32) as usize
    }

    /// One of the items, if there are any.
    pub fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        items.nth(self.below(items.clone().count()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
