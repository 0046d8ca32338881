//! The path: every step from a position to the solution.

use super::deduction::Deduction;
use super::order::Rung;
use super::pattern::Pattern;
use super::plan::{self, Move};
use super::position::Position;
use super::{Explanation, short, trial, wording};
use crate::puzzle::Grid;

/// The steps that solve a puzzle, found as they are asked for.
///
/// Where no technique leads to a digit, trial and error gives one, so the path always fills the
/// grid.
pub(super) struct Path {
    position: Position,
    solution: Grid,
    ladder: Vec<Rung>,
    /// What is left of the latest plan.
    plan: std::vec::IntoIter<Move>,
}

/// A deduction and the position it was made in.
pub(super) struct Step {
    pub position: Position,
    pub rung: Rung,
    pub deduction: Deduction,
}

impl Path {
    pub fn new(position: Position, solution: Grid, ladder: Vec<Rung>) -> Self {
        Self { position, solution, ladder, plan: Vec::new().into_iter() }
    }

    fn next_move(&mut self) -> Option<Move> {
        let Self { position, ladder, .. } = self;
        let is_short = short::suits(position.puzzle());
        if let Some(single) = is_short.then(|| plan::single(position, ladder)).flatten() {
            return Some(single);
        }
        if self.plan.len() == 0 {
            let planner = if is_short { short::plan } else { plan::next_digit };
            self.plan = planner(position, ladder)?.into_iter();
        }
        self.plan.next()
    }

    fn trial(&self) -> Option<Move> {
        let tried = trial::most_helpful(&self.position, &self.ladder, &self.solution)?;
        Some(Move { rung: Rung::TRIAL, pattern: Pattern::Trial(tried) })
    }
}

impl Iterator for Path {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.position.empty().is_empty() {
            return None;
        }
        let step = Step::new(&self.position.clone(), self.next_move().or_else(|| self.trial())?)?;
        self.position.apply(&step.deduction.conclusion);
        Some(step)
    }
}

impl Step {
    /// The move in this position, if it shows anything there.
    pub fn new(position: &Position, Move { rung, pattern }: Move) -> Option<Self> {
        let conclusion = pattern.conclude(position)?;
        Some(Self {
            position: position.clone(),
            rung,
            deduction: Deduction { pattern, conclusion },
        })
    }

    /// The step in words, with all that is needed to draw it.
    pub fn explain(&self) -> Explanation {
        wording::explain(self)
    }
}
