//! Finding and counting solutions: when to guess quickly, when carefully, and when to start again.

use super::Outcome;
use super::board::Board;
use super::search::{Backtracker, Stop};
use super::vector::{Task, Vector};
use super::weights::{CandidateWeights, CellWeights, Weights};
use crate::grid::{Candidate, Grid};

/// The work after which quick guesses are taken to have stalled. Hard puzzles stay below it.
const PATIENCE: u64 = 6000;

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
    let mut goal = Goal { first_only, first: None };
    match goal.pursue(&mut search, None, work, PATIENCE.min(budget)) {
        None => find_after_stall(root, goal, work, budget),
        found => found,
    }
}

/// Cell weights tell how many solutions there are. If that leaves a choice of which to give,
/// candidate weights make it.
#[cold]
fn find_after_stall<V: Vector>(
    root: &Board<V>,
    goal: Goal,
    work: &mut u64,
    budget: u64,
) -> Option<Solutions> {
    let found = goal.pursue_carefully(root, &mut CellWeights::new(), work, budget)?;
    let has_choice = match found {
        Solutions::None => false,
        Solutions::One(_) => goal.first_only,
        Solutions::Two(..) => true,
    };
    if !has_choice {
        return Some(found);
    }
    goal.pursue_carefully(root, &mut CandidateWeights::new(), work, budget)
}

/// How many solutions are wanted, and the one that is in hand.
#[derive(Clone, Copy)]
struct Goal {
    first_only: bool,
    first: Option<Grid>,
}

impl Goal {
    /// Searches on until the answer is known, or gives `None` when `work` reaches `limit`.
    #[inline(never)]
    fn pursue<V: Vector>(
        &mut self,
        search: &mut Backtracker<V>,
        mut weights: Option<&mut (dyn Weights + 'static)>,
        work: &mut u64,
        limit: u64,
    ) -> Option<Solutions> {
        loop {
            match search.advance(weights.as_deref_mut(), work, limit) {
                Stop::Solution => {}
                Stop::Exhausted => return Some(self.first.map_or(Solutions::None, Solutions::One)),
                Stop::Paused => return None,
            }
            let board = search.board()?;
            let solution = V::enable(
                #[inline(always)]
                || board.solution(),
            );
            search.drop_branch();
            match self.first {
                None if self.first_only => return Some(Solutions::One(solution)),
                // After a restart the first solution may turn up again.
                Some(first) if first != solution => return Some(Solutions::Two(first, solution)),
                _ => self.first = Some(solution),
            }
        }
    }

    /// Starts again and again with what `weights` has learned. Each search gets a quarter more work
    /// than the last, so one of them finishes.
    #[inline(never)]
    fn pursue_carefully<V: Vector>(
        mut self,
        root: &Board<V>,
        weights: &mut (dyn Weights + 'static),
        work: &mut u64,
        budget: u64,
    ) -> Option<Solutions> {
        let mut search = Backtracker::new();
        let mut span = weights.first_span();
        while *work < budget {
            search.restart(root);
            let limit = budget.min(*work + span);
            if let Some(found) = self.pursue(&mut search, Some(weights), work, limit) {
                return Some(found);
            }
            weights.fade();
            span += span / 4;
        }
        None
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
    while let Stop::Paused = search.count(&mut count, limit, work, PATIENCE) {
        // A restart would count solutions twice. Instead, drop branches until one has a solution,
        // which a careful search tells without stalling.
        while let Some(board) = search.board() {
            let any = Goal { first_only: true, first: None };
            let found = any.pursue_carefully(board, &mut CellWeights::new(), work, u64::MAX);
            if found != Some(Solutions::None) {
                break;
            }
            search.drop_branch();
        }
    }
    count.min(limit)
}
