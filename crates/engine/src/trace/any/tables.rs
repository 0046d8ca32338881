//! A layout as the lists that a placement walks.

use crate::puzzle::{Cell, CellSet, DigitSet, Puzzle};

#[derive(Debug)]
pub(super) struct Tables {
    pub puzzle: Puzzle,
    /// By [`Cell::index`].
    pub peers: Vec<Vec<Cell>>,
    /// In the order of [`Puzzle::units`].
    pub units: Vec<Vec<Cell>>,
    /// The cages that have a sum.
    pub sums: Vec<Sum>,
    /// The place in `sums` of each cell's cage.
    pub sum_of: [Option<u8>; Cell::COUNT],
    /// See [`Search::cost`](super::Search::cost).
    pub cost: u64,
}

/// A cage, and the sets of digits that make its sum.
#[derive(Debug)]
pub(super) struct Sum {
    pub cells: Vec<Cell>,
    pub combinations: Vec<DigitSet>,
}

impl Tables {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (mut peers, mut units, mut sums) = (Vec::new(), Vec::new(), Vec::new());
        for index in 0..Cell::COUNT {
            peers.push(listed(puzzle.peers(Cell::at(index))));
        }
        for unit in puzzle.units() {
            units.push(listed(unit.cells()));
        }
        let mut sum_of = [None; Cell::COUNT];
        for cage in puzzle.cages() {
            let Some(sum) = cage.sum else { continue };
            let cells = listed(cage.cells);
            let combinations = puzzle.size().digits().combinations(cells.len(), sum.into());
            cells.iter().for_each(|cell| sum_of[cell.index()] = Some(sums.len() as u8));
            sums.push(Sum { cells, combinations });
        }
        let cost = cost(puzzle, &sums);
        Self { puzzle: puzzle.clone(), peers, units, sums, sum_of, cost }
    }
}

#[inline(never)]
fn listed(cells: CellSet) -> Vec<Cell> {
    cells.iter().collect()
}

/// Fitted to timings of the three methods on puzzles of each kind.
fn cost(puzzle: &Puzzle, sums: &[Sum]) -> u64 {
    let combinations: usize = sums.iter().map(|sum| sum.combinations.len()).sum();
    let cost = puzzle.cells().len() / 64 + sums.len() / 12 + combinations / 100;
    cost.clamp(1, 16).next_power_of_two() as u64
}
