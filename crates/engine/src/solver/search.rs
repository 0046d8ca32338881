//! Depth-first search that can stop at each solution, or at a work limit, and go on.

use std::mem::MaybeUninit;

use super::board::{Board, only_box, singles};
use super::guess::{self, Guess};
use super::vector::Vector;
use super::weights::{Fields, RawCandidate, Weights};

// The work of each step that is not a sweep, in sweeps that take as long in a browser.
const QUICK_GUESS: u64 = 2;
const CAREFUL_GUESS: u64 = 50;
const COUNT_TRIADS: u64 = 1;
const BLAME: u64 = 8;

/// Why the search stopped.
pub(super) enum Stop {
    /// The current branch is a solution. [`Backtracker::drop_branch`] moves on from it.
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
        self.push(PendingBranch { board: *board, cause: RawCandidate::default() });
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
        mut weights: Option<&mut Weights>,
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
    fn step(&mut self, weights: Option<&mut Weights>, work: &mut u64, limit: u64) -> Option<Stop> {
        let Some(PendingBranch { board, cause }) = self.top() else { return Some(Stop::Exhausted) };
        if *work >= limit {
            return Some(Stop::Paused);
        }
        if !board.settle(work) {
            if let Some(weights) = weights {
                *work += BLAME;
                weights.blame(*cause, &fields(board));
            }
            self.drop_branch();
            return None;
        }

        let Guess { spot, digit } = if let Some(weights) = weights {
            *work += COUNT_TRIADS;
            if board.count_triads() {
                return None;
            }
            *work += CAREFUL_GUESS;
            let Some(choice) = weights.choose(&fields(board)) else { return Some(Stop::Solution) };
            *cause = choice;
            let (spot, box_) = (usize::from(choice.cell / 9), usize::from(choice.cell % 9));
            Guess { spot, digit: V::splat(1 << choice.digit).and(only_box(box_)) }
        } else {
            *work += QUICK_GUESS;
            let Some(guess) = guess::choose(board) else { return Some(Stop::Solution) };
            guess
        };

        // The guess is false in this branch and true in a new one. Taking what that fills out of
        // its box at once saves each of them a sweep.
        let cells = board.0[spot];
        let (if_true, if_false) = (cells.and(digit.or(digit.if_zero())), cells.without(digit));
        let guessed = PendingBranch { board: board.without(digit), cause: *cause };
        *board = board.without(singles(if_false));
        board.0[spot] = if_false;
        self.push(guessed).board.0[spot] = if_true;
        None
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
