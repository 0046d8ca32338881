//! The path that goes on with nested chains, where the plain one turns to trial and error.

use std::collections::VecDeque;

use super::chain::nested;
use super::{Deduction, Position, Score, Step, next_deduction};
use crate::grid::Candidate;

/// The steps from a position, until the grid is full or even nested chains find nothing.
///
/// A search for nested chains is dear, so every step that it finds is taken, unless that would raise
/// the rating by more than its easiest does. Sudoku Explainer takes the easiest alone.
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

    fn search(&self) -> Vec<Deduction> {
        match next_deduction(&self.position, None) {
            Some(deduction) => vec![deduction],
            None => nested::easiest(&self.position, self.highest),
        }
    }
}

impl Iterator for DeepPath {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.waiting.is_empty() && !self.position.empty().is_empty() {
            let step = |deduction| Step { position: self.position.clone(), deduction };
            self.waiting = self.search().into_iter().map(step).collect();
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
