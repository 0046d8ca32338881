//! Reaching any moment of a search from the checkpoint before it.

use super::{Checkpoint, Search};
use crate::puzzle::Puzzle;
use crate::trace::{Ending, Method, Report};

/// A search that can go to any position, backwards too.
///
/// Position N is the board after N placements. A search with no solution has one position more:
/// its last retreat, back to the givens.
#[derive(Clone, Debug)]
pub struct Replay {
    start: Search,
    search: Search,
    /// Entry `i` is the search after `i + 1` strides.
    checkpoints: Vec<Checkpoint>,
}

impl Replay {
    /// A replay at position 0.
    pub fn new(puzzle: &Puzzle, method: Method) -> Self {
        let start = Search::new(puzzle, method);
        Self { search: start.clone(), start, checkpoints: Vec::new() }
    }

    /// The search as it stands at the current position.
    pub fn search(&self) -> &Search {
        &self.search
    }

    /// The current position.
    pub fn position(&self) -> u64 {
        let gave_up = self.search.ending() == Some(Ending::NoSolution);
        self.search.counters().placements + u64::from(gave_up && self.start.ending().is_none())
    }

    /// Moves towards `target`, and says whether it has arrived. The end of the search counts as
    /// arrival. It makes at most `budget` placements, divided by their [cost](Search::cost).
    pub fn seek(&mut self, target: u64, budget: u64) -> bool {
        let (stride, budget) = (self.start.stride(), budget.div_ceil(self.start.cost()));
        // The checkpoint lies strictly before the target, whose retreats are then replayed too.
        let usable = (target.saturating_sub(1) / stride).min(self.checkpoints.len() as u64);
        if target < self.position() || usable * stride > self.position() {
            self.search = self.start.clone();
            if let Some(checkpoint) = self.checkpoints[..usable as usize].last() {
                self.search.restore(checkpoint);
            }
        }
        for _ in 0..target.saturating_sub(self.position()).min(budget) {
            if !self.search.advance() {
                break;
            }
            if self.search.counters().placements == (self.checkpoints.len() as u64 + 1) * stride {
                self.checkpoints.push(self.search.checkpoint());
            }
        }
        self.position() == target || self.search.ending().is_some()
    }

    /// Takes the checkpoints from a survey of the same puzzle and method. Reports come in order.
    pub fn learn(&mut self, report: &Report) {
        if let Some(known) = self.checkpoints.len().checked_sub(report.first_checkpoint) {
            self.checkpoints.extend(report.checkpoints.iter().skip(known).cloned());
        }
    }
}
