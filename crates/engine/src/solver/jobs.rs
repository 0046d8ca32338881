//! Finding and counting solutions: when to guess quickly, when carefully, and when to start again.

use super::Outcome;
use super::board::Board;
use super::search::{Search, Stop};
use super::vector::{Job, Vector};
use super::weights::Weights;
use crate::grid::{Candidate, Grid};

/// The work after which quick guesses are taken to have stalled. The hardest puzzles need half.
const PATIENCE: u64 = 6000;

/// The work of the first careful search: enough to fill an empty grid. Each next one gets a quarter
/// more, so one of them finishes.
const FIRST_SPAN: u64 = 1500;

/// Looks for one solution, or for two.
#[derive(Clone, Copy)]
pub(super) struct Find<'a> {
    pub grid: &'a Grid,
    pub banned: Option<Candidate>,
    /// Whether to stop at the first solution, and call it unique.
    pub first_only: bool,
    pub budget: u64,
}

impl Job for Find<'_> {
    /// The outcome, unless the budget ran out, and the work done.
    type Output = (Option<Outcome>, u64);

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
) -> Option<Outcome> {
    let mut search = Search::new();
    search.restart(root);
    let mut weights = None;
    let mut first = None;
    let mut limit = PATIENCE;
    let mut span = FIRST_SPAN;
    loop {
        match search.advance(weights.as_mut(), work, limit.min(budget)) {
            Stop::Solution(board) => {
                let solution = board.solution();
                match first {
                    None if first_only => return Some(Outcome::Unique(solution)),
                    // After a restart the first solution may turn up again.
                    Some(first) if first != solution => {
                        return Some(Outcome::Multiple(first, solution));
                    }
                    _ => first = Some(solution),
                }
            }
            Stop::Exhausted => return Some(first.map_or(Outcome::None, Outcome::Unique)),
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
pub(super) struct Count<'a> {
    pub grid: &'a Grid,
    pub limit: u64,
}

impl Job for Count<'_> {
    /// The count and the work done.
    type Output = (u64, u64);

    #[inline(never)]
    fn run<V: Vector>(self) -> Self::Output {
        V::enable(
            #[inline(always)]
            || {
                let mut search = Search::new();
                search.restart(&Board::<V>::new(self.grid));
                let (mut count, mut work) = (0, 0);
                while count < self.limit {
                    let limit = work + PATIENCE;
                    match search.advance(None, &mut work, limit) {
                        Stop::Solution(_) => count += 1,
                        Stop::Exhausted => break,
                        // A restart would count solutions twice. Instead, drop the barren branches
                        // down to the first that has a solution.
                        Stop::Paused => {
                            while let Some(branch) = search.pop() {
                                if find(&branch.0, true, &mut work, u64::MAX) != Some(Outcome::None)
                                {
                                    search.push(branch);
                                    break;
                                }
                            }
                        }
                    }
                }
                (count, work)
            },
        )
    }
}
