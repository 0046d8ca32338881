//! Depth-first search that can stop at each solution, or at a work limit, and go on.

use std::mem::MaybeUninit;

use super::board::{Board, only_box};
use super::guess::{self, Guess};
use super::vector::Vector;
use super::weights::{Fields, Rule, Weights};

// The work of each step that is not a sweep, in sweeps that would take as long.
const QUICK_GUESS: u64 = 2;
const COUNT_TRIADS: u64 = 1;
const BLAME: u64 = 2;
const CAREFUL_GUESS: u64 = 20;

/// Why the search stopped.
pub(super) enum Stop<V> {
    Solution(Board<V>),
    /// No branch is left.
    Exhausted,
    /// The work limit is reached.
    Paused,
}

/// A part of the search that is still to be done, and the rule whose guess made it.
type Branch<V> = (Board<V>, Rule);

/// The branches that are still to be searched, the next one last.
pub(super) struct Search<V> {
    /// The first `depth` are written. Each but the last stems from a guess that is in force and
    /// has filled a cell, so 82 are enough.
    branches: [MaybeUninit<Branch<V>>; 82],
    depth: usize,
}

impl<V: Vector> Search<V> {
    /// A search with nothing to do.
    #[inline(always)]
    pub fn new() -> Self {
        Self { branches: [const { MaybeUninit::uninit() }; 82], depth: 0 }
    }

    /// Drops all branches and starts from `board`.
    #[inline(always)]
    pub fn restart(&mut self, board: &Board<V>) {
        self.depth = 0;
        self.push((*board, 0));
    }

    #[inline(always)]
    pub fn push(&mut self, branch: Branch<V>) {
        self.branches[self.depth].write(branch);
        self.depth += 1;
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Branch<V>> {
        self.depth = self.depth.checked_sub(1)?;
        // SAFETY: `push` has written every branch below the old depth. Clearing them all first
        // would take longer than solving an easy puzzle.
        Some(unsafe { self.branches[self.depth].assume_init() })
    }

    /// Searches on until there is a reason to stop. With `weights`, guesses are careful.
    #[inline(never)]
    pub fn advance(
        &mut self,
        mut weights: Option<&mut Weights>,
        work: &mut u64,
        limit: u64,
    ) -> Stop<V> {
        V::enable(
            #[inline(always)]
            || {
                while let Some(branch) = self.pop() {
                    if let Some(stop) = self.descend(branch, weights.as_deref_mut(), work, limit) {
                        return stop;
                    }
                }
                Stop::Exhausted
            },
        )
    }

    /// Guesses its way down one branch, and stacks the other side of each guess. Returns `None` at
    /// a dead end.
    #[inline(always)]
    fn descend(
        &mut self,
        (mut board, mut rule): Branch<V>,
        weights: Option<&mut Weights>,
        work: &mut u64,
        limit: u64,
    ) -> Option<Stop<V>> {
        while *work < limit {
            if !board.settle(work) {
                if let Some(weights) = weights {
                    *work += BLAME;
                    weights.blame(rule, &fields(&board));
                }
                return None;
            }
            let guess = if let Some(weights) = &weights {
                *work += COUNT_TRIADS;
                if board.count_triads() {
                    continue;
                }
                *work += CAREFUL_GUESS;
                let Some(choice) = weights.choose(&fields(&board)) else {
                    return Some(Stop::Solution(board));
                };
                rule = choice.rule;
                Guess {
                    spot: choice.spot,
                    digit: V::splat(choice.digit).and(only_box(choice.box_)),
                }
            } else {
                *work += QUICK_GUESS;
                let Some(guess) = guess::choose(&board) else {
                    return Some(Stop::Solution(board));
                };
                guess
            };
            let (cells, digit) = (board.0[guess.spot], guess.digit);
            let mut other = board;
            other.narrow(guess.spot, cells.without(digit));
            self.push((other, rule));
            board.narrow(guess.spot, cells.and(digit.or(digit.if_zero())));
        }
        self.push((board, rule));
        Some(Stop::Paused)
    }
}

#[inline(always)]
fn fields<V: Vector>(board: &Board<V>) -> Fields {
    let mut fields = [[0; 9]; 9];
    for (fields, cells) in fields.iter_mut().zip(&board.0) {
        *fields = cells.fields();
    }
    fields
}
