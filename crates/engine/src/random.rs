//! Random choices that are the same on every platform and in every release.
//!
//! Only the raw output of two fixed algorithms comes from a library. Ranges and shuffles are drawn
//! here, because libraries change how they draw them.

use rand_xoshiro::rand_core::{RngCore, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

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
