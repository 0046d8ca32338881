//! Counts solutions exactly, in slices that a caller can report on and stop between.

use super::budget::MS;
use crate::diagnose::{Count, Estimate};
use crate::puzzle::{Grid, Puzzle};
use crate::solver;
use crate::trace::Method;
use crate::trace::any::{Choice, Locks};

/// The most solutions that one call of the vector solver counts.
const CLASSIC_BATCH: u64 = 1 << 13;
/// The same for the general solver, which takes longer over each.
const BATCH: u64 = 1 << 10;
/// The most work for one call. A part that needs more is split, so that every slice ends.
const BATCH_BUDGET: u64 = 300 * MS;
/// The same for a call that only looks whether a part has solutions enough to be split.
const GLANCE_BUDGET: u64 = 10 * MS;
/// What the whole search weighs, for progress.
const WHOLE: u64 = 1 << 50;

/// A count under way.
#[derive(Clone, Debug)]
pub struct Counter {
    puzzle: Puzzle,
    /// Grids whose solutions are not counted yet. No two share a solution.
    open: Vec<Part>,
    found: u64,
    limit: u64,
    done: u64,
    /// A part with fewer guesses than this likely has more solutions than a batch, and counting a
    /// batch of them would be wasted. So it gets only a glance: a search for two solutions.
    shallowest: u32,
    /// How many parts in a row had more solutions than a batch. Each raises `shallowest` by more,
    /// since a sparse 16x16 needs over a hundred guesses before a part fits.
    overfull: u32,
}

#[derive(Clone, Copy, Debug)]
struct Part {
    grid: Grid,
    guesses: u32,
    weight: u64,
}

impl Counter {
    /// Work for some tens of milliseconds.
    pub const SLICE: u32 = 30_000;

    /// A count that stops at `limit` solutions.
    pub fn new(puzzle: &Puzzle, limit: u64) -> Self {
        let open = vec![Part { grid: *puzzle.givens(), guesses: 0, weight: WHOLE }];
        Self { puzzle: puzzle.clone(), open, found: 0, limit, done: 0, shallowest: 0, overfull: 0 }
    }

    /// Counts about `work` more solutions of a classic puzzle, or goes on for as long with another.
    /// Gives the result once there is one.
    pub fn advance(&mut self, work: u32) -> Option<Count> {
        let full = if self.puzzle.is_classic() { CLASSIC_BATCH } else { BATCH };
        let mut spent = 0;
        while self.found < self.limit {
            if spent > u64::from(work) {
                return None;
            }
            let Some(part) = self.open.pop() else { return Some(Count::Exact(self.found)) };
            let wanted = self.limit - self.found;
            let is_glance = part.guesses < self.shallowest;
            let (batch, budget) = if is_glance { (2, GLANCE_BUDGET) } else { (full, BATCH_BUDGET) };
            let count = self.count(&part.grid, batch.min(wanted), budget, &mut spent);
            if let Some(count) = count.filter(|&count| count < batch || count == wanted) {
                self.found += count;
                self.done += part.weight;
                if !is_glance {
                    self.overfull = 0;
                }
                if (2..full / 8).contains(&count) {
                    self.shallowest = self.shallowest.saturating_sub(1);
                }
            } else {
                if !is_glance {
                    self.overfull += 1;
                    self.shallowest = part.guesses + self.overfull;
                }
                self.split(part);
            }
        }
        Some(Count::AtLeast(self.limit))
    }

    /// Adds its work to `spent`, in which a classic solution counts one: about a microsecond.
    fn count(&self, grid: &Grid, limit: u64, budget: u64, spent: &mut u64) -> Option<u64> {
        let part = self.puzzle.with_givens(*grid);
        if let Some(grid) = part.classic() {
            let count = solver::count_up_to(&grid, limit);
            *spent += count + 20;
            return Some(count);
        }
        let mut left = budget;
        let count = solver::any::count_up_to(&part, limit, &mut left);
        *spent += (budget - left) * 1_000 / MS + 20;
        count
    }

    /// Whether a count of about this many solutions would end within a minute or so. Use it in place
    /// of [`Estimate::is_countable`], which is for classic puzzles.
    #[doc(hidden)]
    pub fn can_reach(&self, estimate: &Estimate) -> bool {
        if self.puzzle.is_classic() { estimate.is_countable() } else { estimate.solutions <= 2e6 }
    }

    /// Replaces a part by one for each candidate of a cell, after filling the cells that have one.
    fn split(&mut self, part: Part) {
        let mut locks = Locks::new(&self.puzzle.with_givens(part.grid));
        let (choice, _) = Choice::after_forced(Method::Constrained, &mut locks);
        let grid = *locks.grid();
        let Some(Choice { cell, options, .. }) = choice else {
            return self.open.push(Part { grid, ..part });
        };
        self.open.extend(options.iter().map(|digit| Part {
            grid: grid.with(cell, Some(digit)),
            guesses: part.guesses + 1,
            weight: part.weight / options.len() as u64,
        }));
    }

    /// The solutions counted so far.
    pub fn found(&self) -> u64 {
        self.found
    }

    /// Roughly how far the count has come, in thousandths. It never goes back.
    pub fn progress(&self) -> u32 {
        let to_limit = u128::from(self.found) * 1000 / u128::from(self.limit.max(1));
        (self.done * 1000 / WHOLE).max(to_limit as u64) as u32
    }
}
