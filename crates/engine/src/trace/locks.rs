//! The lock list: each cell's candidates, kept up to date as digits come and go.

use crate::grid::{Candidate, Cell, CellSet, DigitSet, Grid};

/// Added to the count of a filled cell, so that it is never the one with the fewest.
const FILLED: u8 = 16;

/// [`Cell::peers`] as lists, which a placement walks without a branch.
static PEERS: [[Cell; 20]; 81] = {
    let mut peers = [[Cell::at(0); 20]; 81];
    let mut index = 0;
    while index < 81 {
        let [a, b, c] = Cell::at(index).units();
        let mut rest = (a.cells().bits() | b.cells().bits() | c.cells().bits()) & !(1 << index);
        let mut slot = 0;
        while let Some(peer) = CellSet::from_bits(rest).first() {
            peers[index][slot] = peer;
            rest &= rest - 1;
            slot += 1;
        }
        index += 1;
    }
    peers
};

/// The peers that lost a candidate to one placement, a bit for each entry of [`PEERS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Locked(u32);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Locks {
    grid: Grid,
    candidates: [DigitSet; 81],
    /// The size of each set of candidates, plus [`FILLED`] where the cell holds a digit.
    counts: [u8; 81],
}

impl Locks {
    pub fn new(givens: &Grid) -> Self {
        let mut locks =
            Self { grid: Grid::EMPTY, candidates: [DigitSet::ALL; 81], counts: [9; 81] };
        for given in givens.entries() {
            locks.place(given);
        }
        locks
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The candidates of an empty cell; none for a filled one.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        if self.is_empty(cell) { self.candidates[cell.index()] } else { DigitSet::EMPTY }
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        self.counts[cell.index()] < FILLED
    }

    /// The empty cell with the fewest candidates, first in reading order on a tie.
    pub fn tightest(&self) -> Option<Cell> {
        // With the index in the low byte, one branch-free minimum settles the tie as well.
        let keys = self.counts.iter().zip(0u16..).map(|(&count, at)| u16::from(count) << 8 | at);
        let [count, index] = keys.fold(u16::MAX, u16::min).to_be_bytes();
        (count < FILLED).then(|| Cell::at(usize::from(index)))
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) -> Locked {
        self.grid.set(cell, Some(digit));
        self.counts[cell.index()] += FILLED;
        let mut locked = 0;
        for (slot, peer) in PEERS[cell.index()].iter().enumerate() {
            let had = self.candidates[peer.index()].contains(digit);
            self.candidates[peer.index()].remove(digit);
            self.counts[peer.index()] -= u8::from(had);
            locked |= u32::from(had) << slot;
        }
        Locked(locked)
    }

    /// Undoes the latest [`Self::place`] that has not been undone.
    pub fn take_back(&mut self, Candidate { cell, digit }: Candidate, Locked(mut locked): Locked) {
        self.grid.set(cell, None);
        self.counts[cell.index()] -= FILLED;
        while locked != 0 {
            let peer = PEERS[cell.index()][locked.trailing_zeros() as usize];
            self.candidates[peer.index()].insert(digit);
            self.counts[peer.index()] += 1;
            locked &= locked - 1;
        }
    }
}
