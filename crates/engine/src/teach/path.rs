//! The path: every step from a position to the solution.

use super::deduction::Deduction;
use super::order::Rung;
use super::pattern::Pattern;
use super::plan::{self, Move};
use super::position::Position;
use super::technique::Technique;
use super::{Explanation, trial, wording};
use crate::puzzle::Grid;

/// The steps that solve a puzzle, found a digit at a time as they are asked for.
///
/// Where no technique leads to a digit, trial and error gives one, so the path always fills the
/// grid.
pub struct Path {
    position: Position,
    solution: Grid,
    ladder: Vec<Rung>,
    /// The rest of the way to the next digit.
    plan: std::vec::IntoIter<Move>,
}

/// A deduction and the position it was made in.
pub struct Step {
    pub(super) position: Position,
    pub(super) technique: Technique,
    pub(super) effort: u8,
    pub(super) deduction: Deduction,
}

impl Path {
    pub fn new(position: Position, solution: Grid, ladder: Vec<Rung>) -> Self {
        Self { position, solution, ladder, plan: Vec::new().into_iter() }
    }

    fn next_move(&mut self) -> Option<Move> {
        if self.plan.len() == 0 {
            self.plan = plan::next_digit(&self.position, &self.ladder)?.into_iter();
        }
        self.plan.next()
    }
}

impl Iterator for Path {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.position.empty().is_empty() {
            return None;
        }
        let (technique, effort, pattern) = match self.next_move() {
            Some(Move { rung, pattern }) => (rung.technique, rung.effort, pattern),
            None => {
                let tried = trial::most_helpful(&self.position, &self.ladder, &self.solution)?;
                (Technique::Trial, u8::MAX, Pattern::Trial(tried))
            }
        };
        let position = self.position.clone();
        let conclusion = pattern.conclude(&position)?;
        self.position.apply(&conclusion);
        Some(Step { position, technique, effort, deduction: Deduction { pattern, conclusion } })
    }
}

impl Step {
    /// The step in words, with all that is needed to draw it.
    pub fn explain(&self) -> Explanation {
        wording::explain(self)
    }
}
