//! Depth-first search that can stop at each solution, or at a work limit, and go on.

use std::mem::MaybeUninit;

use super::board::{Board, only_box, singles};
use super::guess::{self, Guess};
use super::vector::Vector;
use super::weights::{Fields, RawCandidate, Weights};

// The work of each step that is not a sweep, in sweeps that take as long in a browser.
const QUICK_GUESS: u64 = 2;
const COUNT_TRIADS: u64 = 1;

/// Why the search stopped.
pub(super) enum Stop {
    /// The current branch is a solution, and [`Backtracker::drop_branch`] moves on from it. Or a
    /// count has reached its limit.
    Solution,
    /// No branch is left.
    Exhausted,
    /// The work limit is reached.
    Paused,
}

/// A part of the search that is still to be done.
struct PendingBranch<V> {
    board: Board<V>,
    /// The last careful guess on the way here.
    cause: RawCandidate,
    /// How many solutions each one here stands for, in a count.
    copies: u64,
}

/// A stack of the branches that are still to be searched. Boards are changed where they lie:
/// copying them in and out took a quarter of an easy puzzle's time.
pub(super) struct Backtracker<V> {
    /// The first `depth` are written. Branch `n` has at least `n` cells filled, so there is room.
    branches: [MaybeUninit<PendingBranch<V>>; 82],
    depth: usize,
}

impl<V: Vector> Backtracker<V> {
    /// A search with nothing to do.
    #[inline(always)]
    pub fn new() -> Self {
        Self { branches: [const { MaybeUninit::uninit() }; 82], depth: 0 }
    }

    /// Drops all branches and starts from `board`.
    #[inline(always)]
    pub fn restart(&mut self, board: &Board<V>) {
        self.depth = 0;
        self.push(PendingBranch { board: *board, cause: RawCandidate::default(), copies: 1 });
    }

    /// The board of the current branch.
    #[inline(always)]
    pub fn board(&mut self) -> Option<&Board<V>> {
        Some(&self.top()?.board)
    }

    /// Gives up the current branch.
    #[inline(always)]
    pub fn drop_branch(&mut self) {
        self.depth = self.depth.saturating_sub(1);
    }

    #[inline(always)]
    fn push(&mut self, branch: PendingBranch<V>) -> &mut PendingBranch<V> {
        let slot = &mut self.branches[self.depth];
        self.depth += 1;
        slot.write(branch)
    }

    #[inline(always)]
    fn top(&mut self) -> Option<&mut PendingBranch<V>> {
        let slot = self.branches.get_mut(self.depth.wrapping_sub(1))?;
        // SAFETY: `push` has written every branch below `depth`. Clearing them all beforehand would
        // take as long as solving an easy puzzle.
        Some(unsafe { slot.assume_init_mut() })
    }

    /// Searches on until there is a reason to stop. With `weights`, guesses are careful.
    #[inline(never)]
    pub fn advance(
        &mut self,
        mut weights: Option<&mut (dyn Weights + 'static)>,
        work: &mut u64,
        limit: u64,
    ) -> Stop {
        V::enable(
            #[inline(always)]
            || loop {
                if let Some(stop) = self.step(weights.as_deref_mut(), work, limit) {
                    return stop;
                }
            },
        )
    }

    /// Settles the current branch, then drops it or splits it.
    #[inline(always)]
    fn step(
        &mut self,
        weights: Option<&mut (dyn Weights + 'static)>,
        work: &mut u64,
        limit: u64,
    ) -> Option<Stop> {
        let Some(PendingBranch { board, cause, .. }) = self.top() else {
            return Some(Stop::Exhausted);
        };
        if *work >= limit {
            return Some(Stop::Paused);
        }
        if !board.settle(work) {
            if let Some(weights) = weights {
                weights.blame(*cause, &fields(board), work);
            }
            self.drop_branch();
            return None;
        }

        let guess = if let Some(weights) = weights {
            *work += COUNT_TRIADS;
            if board.count_triads() {
                return None;
            }
            let Some(choice) = weights.choose(&fields(board), work) else {
                return Some(Stop::Solution);
            };
            *cause = choice;
            let (spot, box_) = (usize::from(choice.cell / 9), usize::from(choice.cell % 9));
            Guess { spot, digit: V::splat(1 << choice.digit).and(only_box(box_)) }
        } else {
            *work += QUICK_GUESS;
            let Some(guess) = guess::choose(board) else { return Some(Stop::Solution) };
            guess
        };
        self.split(guess);
        None
    }

    /// Adds solutions to `count` until it is `enough`, which gives [`Stop::Solution`]. It pauses
    /// after `patience` units of work with no solution.
    #[inline(never)]
    pub fn count(&mut self, count: &mut u64, enough: u64, work: &mut u64, patience: u64) -> Stop {
        V::enable(
            #[inline(always)]
            || {
                let mut limit = *work + patience;
                while *count < enough {
                    let Some(branch) = self.top() else { return Stop::Exhausted };
                    if *work >= limit {
                        return Stop::Paused;
                    }
                    if !branch.board.settle(work) {
                        self.drop_branch();
                        continue;
                    }
                    *work += QUICK_GUESS;
                    match guess::choose(&branch.board) {
                        // The solutions in which the guess is true are the twins of the others.
                        Some(guess) if branch.board.has_only_pairs() => {
                            branch.copies *= 2;
                            self.split(guess);
                            self.drop_branch();
                        }
                        Some(guess) => self.split(guess),
                        None => {
                            *count = count.saturating_add(branch.copies);
                            limit = *work + patience;
                            self.drop_branch();
                        }
                    }
                }
                Stop::Solution
            },
        )
    }

    /// Makes the guess false in the current branch, and true in a new one.
    #[inline(always)]
    fn split(&mut self, Guess { spot, digit }: Guess<V>) {
        let Some(PendingBranch { board, cause, copies }) = self.top() else { return };
        // Taking what the guess fills out of its box at once saves each branch a sweep.
        let cells = board.0[spot];
        let (if_true, if_false) = (cells.and(digit.or(digit.if_zero())), cells.without(digit));
        let guessed = PendingBranch { board: board.without(digit), cause: *cause, copies: *copies };
        *board = board.without(singles(if_false));
        board.0[spot] = if_false;
        self.push(guessed).board.0[spot] = if_true;
    }
}

/// Inlined, its shuffles would be hoisted into the sweep.
#[inline(never)]
fn fields<V: Vector>(board: &Board<V>) -> Fields {
    let mut fields = [0; 81];
    for (fields, cells) in fields.as_chunks_mut().0.iter_mut().zip(&board.0) {
        *fields = cells.fields();
    }
    fields
}
