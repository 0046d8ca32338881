//! The lock list: each cell's candidates, kept up to date as digits come and go.

use std::sync::Arc;

use super::tables::Tables;
use crate::puzzle::{Candidate, Cell, CellSet, DigitSet, Grid, Puzzle};

/// A key has a cell's count of candidates in its high byte and the cell in its low byte, so one
/// branch-free minimum finds the tightest cell and settles ties. It is signed because every
/// processor has a vector minimum for that.
type Key = i16;

const ONE_CANDIDATE: Key = 1 << 8;
/// The key of a cell that is filled or off the board.
const FILLED: Key = Key::MAX;

/// What an empty cell had before a placement changed it.
#[derive(Clone, Copy, Debug, Default)]
struct Saved {
    key: Key,
    candidates: DigitSet,
}

/// Where the changes of one placement begin on the trail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Locked(u16);

#[derive(Clone, Debug)]
pub(crate) struct Locks {
    pub(super) tables: Arc<Tables>,
    grid: Grid,
    candidates: [DigitSet; Cell::COUNT],
    keys: [Key; Cell::COUNT],
    /// Room for every change, so that a placement need not branch. The first `changes` are in use.
    trail: Vec<Saved>,
    changes: usize,
}

impl Locks {
    pub fn new(puzzle: &Puzzle) -> Self {
        // A cell changes at most once for each digit and once to be filled.
        let room = puzzle.cells().len() * (puzzle.size().side() + 1) + 1;
        let mut locks = Self {
            tables: Arc::new(Tables::new(puzzle)),
            grid: *puzzle.givens(),
            candidates: [DigitSet::EMPTY; Cell::COUNT],
            keys: [FILLED; Cell::COUNT],
            trail: vec![Saved::default(); room],
            changes: 0,
        };
        for cell in (puzzle.cells() - puzzle.givens().filled()).iter() {
            let candidates = puzzle.candidates(puzzle.givens(), cell);
            locks.candidates[cell.index()] = candidates;
            locks.keys[cell.index()] = key(cell, candidates);
        }
        (0..locks.tables.sums.len()).for_each(|sum| locks.keep_to_sum(sum));
        locks
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.tables.puzzle
    }

    /// See [`Search::cost`](super::Search::cost).
    pub fn cost(&self) -> u64 {
        self.tables.cost
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The candidates of an empty cell; none for a filled one.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// The first empty cell in reading order, given that none comes before `from`.
    pub fn first_empty(&self, from: Cell) -> Option<Cell> {
        self.keys[from.index()..].iter().find(|&&key| key != FILLED).map(|&key| cell_of(key))
    }

    /// The empty cell with the fewest candidates, first in reading order on a tie.
    pub fn tightest(&self) -> Option<Cell> {
        let rows = &self.keys[..16 * self.puzzle().size().side()];
        let least = rows.iter().copied().fold(FILLED, Key::min);
        (least != FILLED).then(|| cell_of(least))
    }

    /// Puts a digit into an empty cell.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) -> Locked {
        let Self { tables, grid, candidates, keys, trail, changes } = self;
        let start = *changes;
        trail[start] = Saved { key: keys[cell.index()], candidates: candidates[cell.index()] };
        grid.set(cell, Some(digit));
        keys[cell.index()] = FILLED;
        candidates[cell.index()] = DigitSet::EMPTY;

        let (trail, mut end) = (trail.as_mut_slice(), start + 1);
        for peer in &tables.peers[cell.index()] {
            let saved = Saved { key: keys[peer.index()], candidates: candidates[peer.index()] };
            let had = saved.candidates.contains(digit);
            candidates[peer.index()] = saved.candidates - DigitSet::only(digit);
            keys[peer.index()] = saved.key - Key::from(had) * ONE_CANDIDATE;
            trail[end] = saved;
            end += usize::from(had);
        }
        *changes = end;
        if !tables.sums.is_empty() {
            self.keep_to_sums(start);
        }
        Locked(start as u16)
    }

    /// Undoes a placement, and every later one.
    pub fn take_back(&mut self, Locked(start): Locked) {
        let start = usize::from(start);
        for saved in self.trail[start..self.changes].iter().rev() {
            let cell = cell_of(saved.key);
            self.keys[cell.index()] = saved.key;
            self.candidates[cell.index()] = saved.candidates;
            self.grid.set(cell, None);
        }
        self.changes = start;
    }

    /// Looks again at each cage that has changed since `start`. No two share a cell, so once will do.
    #[inline(never)]
    fn keep_to_sums(&mut self, start: usize) {
        let mut heads = CellSet::EMPTY;
        for change in start..self.changes {
            let cell = cell_of(self.trail[change].key);
            let Some(sum) = self.tables.sum_of[cell.index()].map(usize::from) else { continue };
            let head = self.tables.sums[sum].cells[0];
            if !heads.contains(head) {
                heads.insert(head);
                self.keep_to_sum(sum);
            }
        }
    }

    /// Leaves a cage's cells the digits of those combinations that the cage can still hold.
    #[inline(never)]
    fn keep_to_sum(&mut self, sum: usize) {
        let sum = &self.tables.sums[sum];
        let (mut held, mut offered) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in &sum.cells {
            held |= self.grid.get(cell).map_or(DigitSet::EMPTY, DigitSet::only);
            offered |= self.candidates[cell.index()];
        }
        let mut kept = DigitSet::EMPTY;
        for &combination in &sum.combinations {
            let has_a_digit = |cell: &Cell| {
                self.keys[cell.index()] == FILLED
                    || !(self.candidates[cell.index()] & combination).is_empty()
            };
            if combination - offered == held && sum.cells.iter().all(has_a_digit) {
                kept |= combination;
            }
        }
        for &cell in &sum.cells {
            let candidates = self.candidates[cell.index()];
            if !(candidates - kept).is_empty() {
                self.trail[self.changes] = Saved { key: self.keys[cell.index()], candidates };
                self.changes += 1;
                self.candidates[cell.index()] = candidates & kept;
                self.keys[cell.index()] = key(cell, candidates & kept);
            }
        }
    }
}

/// The unused part of the trail holds leftovers, and the rest follows from these.
impl PartialEq for Locks {
    fn eq(&self, other: &Self) -> bool {
        self.puzzle() == other.puzzle()
            && self.grid == other.grid
            && self.candidates == other.candidates
    }
}

impl Eq for Locks {}

fn key(cell: Cell, candidates: DigitSet) -> Key {
    candidates.len() as Key * ONE_CANDIDATE + cell.index() as Key
}

fn cell_of(key: Key) -> Cell {
    Cell::at(usize::from(key as u8))
}
