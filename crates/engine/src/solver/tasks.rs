//! Finding and counting solutions: when to guess quickly, when carefully, and when to start again.

use super::Outcome;
use super::board::Board;
use super::search::{Backtracker, Stop};
use super::vector::{Task, Vector};
use super::weights::Weights;
use crate::grid::{Candidate, Grid};

/// The work after which quick guesses are taken to have stalled. Hard puzzles stay below it.
const PATIENCE: u64 = 6000;

/// The work of the first careful search: about what fills an empty grid. Each next one gets a quarter
/// more, so one of them finishes.
const FIRST_SPAN: u64 = 3200;

/// The solutions that a search found. `One` is the only one if the search went on for a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Solutions {
    None,
    One(Grid),
    Two(Grid, Grid),
}

impl Solutions {
    /// What a search has shown that went on for a second solution.
    #[inline(always)]
    pub fn outcome(self) -> Outcome {
        match self {
            Self::None => Outcome::None,
            Self::One(only) => Outcome::Unique(only),
            Self::Two(one, other) => Outcome::Multiple(one, other),
        }
    }
}

/// Looks for one solution, or for two.
#[derive(Clone, Copy)]
pub(super) struct Find<'a> {
    pub grid: &'a Grid,
    pub banned: Option<Candidate>,
    /// Whether to stop at the first solution.
    pub first_only: bool,
    pub budget: u64,
}

impl Task for Find<'_> {
    /// The solutions, unless the budget ran out, and the work done.
    type Output = (Option<Solutions>, u64);

    #[inline(never)]
    fn run<V: Vector>(self) -> Self::Output {
        V::enable(
            #[inline(always)]
            || {
                let mut root = Board::<V>::new(self.grid);
                if let Some(banned) = self.banned {
                    root.ban(banned);
                }
                let mut work = 0;
                (find(&root, self.first_only, &mut work, self.budget), work)
            },
        )
    }
}

#[inline(always)]
fn find<V: Vector>(
    root: &Board<V>,
    first_only: bool,
    work: &mut u64,
    budget: u64,
) -> Option<Solutions> {
    let mut search = Backtracker::new();
    search.restart(root);
    let mut weights = None;
    let mut first = None;
    let mut limit = PATIENCE;
    let mut span = FIRST_SPAN;
    loop {
        match search.advance(weights.as_mut(), work, limit.min(budget)) {
            Stop::Solution => {
                let solution = search.board()?.solution();
                search.drop_branch();
                match first {
                    None if first_only => return Some(Solutions::One(solution)),
                    // After a restart the first solution may turn up again.
                    Some(first) if first != solution => {
                        return Some(Solutions::Two(first, solution));
                    }
                    _ => first = Some(solution),
                }
            }
            Stop::Exhausted => return Some(first.map_or(Solutions::None, Solutions::One)),
            Stop::Paused if *work >= budget => return None,
            Stop::Paused => {
                weights.get_or_insert_with(Weights::new).fade();
                search.restart(root);
                limit = *work + span;
                span += span / 4;
            }
        }
    }
}

/// Counts solutions up to a limit.
#[derive(Clone, Copy)]
pub(super) struct CountUpTo<'a> {
    pub grid: &'a Grid,
    pub limit: u64,
}

impl Task for CountUpTo<'_> {
    /// The count and the work done.
    type Output = (u64, u64);

    #[inline(never)]
    fn run<V: Vector>(self) -> Self::Output {
        V::enable(
            #[inline(always)]
            || {
                let mut work = 0;
                (count(&Board::<V>::new(self.grid), self.limit, &mut work), work)
            },
        )
    }
}

#[inline(always)]
fn count<V: Vector>(root: &Board<V>, limit: u64, work: &mut u64) -> u64 {
    let mut search = Backtracker::new();
    search.restart(root);
    let mut count = 0;
    while count < limit {
        match search.advance(None, work, *work + PATIENCE) {
            Stop::Solution => {
                count += 1;
                search.drop_branch();
            }
            Stop::Exhausted => break,
            // A restart would count solutions twice. Instead, drop branches until one has a
            // solution, which `find` tells without stalling.
            Stop::Paused => {
                while let Some(board) = search.board() {
                    let mut spent = 0;
                    let found = find(board, true, &mut spent, u64::MAX);
                    *work += spent;
                    if found != Some(Solutions::None) {
                        break;
                    }
                    search.drop_branch();
                }
            }
        }
    }
    count
}
