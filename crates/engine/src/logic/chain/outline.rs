//! What an outer chain must know of a lemma: its length, and what it counts on.

use super::{Node, slot};
use crate::grid::{Candidate, CellSet, DigitSet};
use crate::logic::Position;

#[derive(Default)]
pub(super) struct Outline {
    /// The nodes of an inner chain. A pattern has none.
    pub nodes: usize,
    /// A hash of those nodes, by which a chain that several branches use is counted once.
    pub fingerprint: u64,
    /// For each digit, the cells in which the lemma may count on its absence.
    looks_at: [CellSet; 9],
}

impl Outline {
    pub fn of_chain(nodes: usize) -> Self {
        Self { nodes, ..Self::default() }
    }

    pub fn look_at(&mut self, (cells, digits): (CellSet, DigitSet)) {
        digits.iter().for_each(|digit| self.looks_at[digit.index()] |= cells);
    }

    /// Also looks wherever a lemma of this lemma does.
    pub fn include(&mut self, other: &Self) {
        self.looks_at.iter_mut().zip(other.looks_at).for_each(|(own, other)| *own |= other);
    }

    pub fn add_node(&mut self, Node { candidate, on }: Node) {
        let code = 2 * slot(candidate) as u64 + u64::from(on) + 1;
        self.fingerprint = (self.fingerprint ^ code).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.fingerprint ^= self.fingerprint >> 32;
    }

    /// The candidates that the lemma needs to have gone from `position`, in reading order.
    pub fn needs(&self, position: &Position, scratch: &Position) -> Vec<Candidate> {
        let mut needs = Vec::new();
        for (digit, cells) in DigitSet::ALL.iter().zip(self.looks_at) {
            let gone = (cells & position.places(digit)) - scratch.places(digit);
            needs.extend(gone.iter().map(|cell| Candidate { cell, digit }));
        }
        needs.sort_unstable();
        needs
    }
}
