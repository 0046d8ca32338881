//! The path that goes on with nested chains, where the plain one turns to trial and error.

use std::collections::VecDeque;

use super::order::next_deep_deductions;
use super::{Position, Score, Step};
use crate::grid::Candidate;

#[cfg(test)]
mod tests;

/// The steps from a position, until the grid is full or even nested chains find nothing.
///
/// Sudoku Explainer searches again after each nested step. To save a third of the time, this path
/// also takes the search's other steps that are too short to matter for the rating.
///
/// Every step comes with its evidence, though `rate_deep` keeps only the hardest one's. Building it
/// takes 0.3% of the instructions (callgrind, on `tests/data/deep.txt`), so it is not put off.
pub(crate) struct DeepPath {
    position: Position,
    highest: Score,
    /// The steps that the last search found, each with the position that it was made in.
    waiting: VecDeque<Step>,
}

impl DeepPath {
    /// The position must belong to a puzzle with one solution and still allow that solution.
    pub fn new(position: Position) -> Self {
        Self { position, highest: Score::default(), waiting: VecDeque::new() }
    }

    /// The position after the steps so far.
    pub fn position(&self) -> &Position {
        &self.position
    }
}

impl Iterator for DeepPath {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.waiting.is_empty() && !self.position.empty().is_empty() {
            let step = |deduction| Step { position: self.position.clone(), deduction };
            self.waiting =
                next_deep_deductions(&self.position, self.highest).into_iter().map(step).collect();
        }
        let step = self.waiting.pop_front()?;
        self.position.apply(&step.deduction);
        self.highest = self.highest.max(step.deduction.score);

        // A placement can do the work of steps that wait behind it.
        let is_left = |it: &Candidate| self.position.candidates(it.cell).contains(it.digit);
        self.waiting.retain(|Step { deduction, .. }| {
            deduction.placement.iter().chain(&deduction.eliminations).any(is_left)
        });
        Some(step)
    }
}
