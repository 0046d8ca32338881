//! Streams that hand out their items several at a time.

use std::ops::Range;

/// A stream that is taken in pieces.
pub trait Batches {
    type Item;

    /// Adds up to `most` items, and waits only for the first. Adds none at the end.
    fn fill(&mut self, batch: &mut Vec<Self::Item>, most: usize);
}

impl Batches for Range<u64> {
    type Item = u64;

    fn fill(&mut self, batch: &mut Vec<u64>, most: usize) {
        batch.extend(self.take(most));
    }
}
