//! Depth-first search that can stop at each solution, or at a work limit, and go on.

use std::mem::MaybeUninit;

use super::board::{Board, only_box};
use super::guess::{self, Guess};
use super::vector::Vector;
use super::weights::{Fields, Rule, Weights};

/// The work of a quick and of a careful guess, in sweeps that would take as long.
const QUICK_GUESS: u64 = 2;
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
    /// The first `depth` are written. Each has more cells filled than the one before.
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
                while let Some((mut board, mut rule)) = self.pop() {
                    loop {
                        if *work >= limit {
                            self.push((board, rule));
                            return Stop::Paused;
                        }
                        if !board.settle(work) {
                            if let Some(weights) = &mut weights {
                                weights.blame(rule, &fields(&board));
                            }
                            break;
                        }
                        let guess = match &weights {
                            None => {
                                *work += QUICK_GUESS;
                                guess::choose(&board)
                            }
                            Some(weights) => {
                                *work += CAREFUL_GUESS;
                                weights.choose(&fields(&board)).map(
                                    #[inline(always)]
                                    |(chosen, spot, box_, digit)| {
                                        rule = chosen;
                                        Guess { spot, digit: V::splat(digit).and(only_box(box_)) }
                                    },
                                )
                            }
                        };
                        let Some(Guess { spot, digit }) = guess else {
                            return Stop::Solution(board);
                        };
                        let cells = board.0[spot];
                        let mut other = board;
                        other.narrow(spot, cells.without(digit));
                        self.push((other, rule));
                        board.narrow(spot, cells.and(digit.or(digit.if_zero())));
                    }
                }
                Stop::Exhausted
            },
        )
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
