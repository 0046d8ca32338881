//! Depth-first search that branches where earlier branches failed.

use std::array::from_fn;

use crate::grid::{Candidate, Grid};

/// The candidates of each cell, in reading order.
type Board = [u16; 81];

fn cell_of(unit: usize, place: usize) -> usize {
    match unit / 9 {
        0 => unit * 9 + place,
        1 => place * 9 + unit % 9,
        _ => (unit % 9 / 3 * 3 + place / 3) * 9 + unit % 3 * 3 + place % 3,
    }
}

struct Search {
    units: [[u8; 9]; 27],
    weights: [u32; 27],
    solutions: [Grid; 2],
    count: u64,
    limit: u64,
    work: u64,
    restart: u64,
}

pub(super) fn run(
    grid: &Grid,
    banned: Option<Candidate>,
    limit: u64,
    budget: u64,
) -> Option<(u64, [Grid; 2])> {
    let mut board = grid.values().map(|value| if value == 0 { 511 } else { 1 << (value - 1) });
    if let Some(Candidate { cell, digit }) = banned {
        board[cell.index()] &= !(1 << digit.index());
    }
    let mut search = Search {
        units: from_fn(|unit| from_fn(|place| cell_of(unit, place) as u8)),
        weights: [1; 27],
        solutions: [Grid::EMPTY; 2],
        count: 0,
        limit,
        work: 0,
        restart: 0,
    };
    while search.work < budget {
        search.count = 0;
        search.restart = budget.min(search.work * 2 + 3000);
        if search.visit(board).is_some() {
            return Some((search.count, search.solutions));
        }
    }
    None
}

impl Search {
    /// Applies singles until nothing changes, or returns the unit that fails.
    fn settle(&mut self, board: &mut Board) -> Result<(), usize> {
        loop {
            self.work += 1;
            let before = *board;
            for (index, unit) in self.units.iter().enumerate() {
                let (mut once, mut twice, mut placed, mut clash) = (0, 0, 0, 0);
                for set in unit.map(|cell| board[usize::from(cell)]) {
                    twice |= once & set;
                    once |= set;
                    let single = if set & set.wrapping_sub(1) == 0 { set } else { 0 };
                    clash |= placed & single | u16::from(set == 0);
                    placed |= single;
                }
                if once != 511 || clash != 0 {
                    return Err(index);
                }
                for &cell in unit {
                    let set = &mut board[usize::from(cell)];
                    if *set & (*set - 1) != 0 {
                        *set &= if *set & !twice != 0 { !twice } else { !placed };
                    }
                }
            }
            if before == *board {
                return Ok(());
            }
        }
    }

    fn visit(&mut self, mut board: Board) -> Option<()> {
        while self.count < self.limit {
            if self.work >= self.restart {
                return None;
            }
            if let Err(unit) = self.settle(&mut board) {
                self.weights[unit] += 1;
                break;
            }
            let score = |&cell: &usize| {
                let units = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
                let weight: u64 = units.iter().map(|&unit| u64::from(self.weights[unit])).sum();
                weight * 2520 / u64::from(board[cell].count_ones())
            };
            let Some(cell) =
                (0..81).filter(|&cell| !board[cell].is_power_of_two()).max_by_key(score)
            else {
                self.solutions[self.count.min(1) as usize] =
                    Grid::of(board.map(|set| set.trailing_zeros() as u8 + 1));
                self.count += 1;
                break;
            };
            let mut guess = board;
            guess[cell] &= board[cell].wrapping_neg();
            board[cell] ^= guess[cell];
            self.visit(guess)?;
        }
        Some(())
    }
}
