//! The path: every step from a position to the solution.

use super::deduction::{Conclusion, Deduction};
use super::order::Rung;
use super::pattern::Pattern;
use super::plan::{self, Move};
use super::position::Position;
use super::{Explanation, Family, short, trial, wording};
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
    /// Whether it is worth trying to plan the rest whole.
    may_plan_whole: bool,
}

/// A deduction and the position it was made in.
pub(super) struct Step {
    pub position: Position,
    pub rung: Rung,
    pub deduction: Deduction,
}

impl Path {
    pub fn new(position: Position, solution: Grid, ladder: Vec<Rung>) -> Self {
        let may_plan_whole = short::suits(position.puzzle());
        Self { position, solution, ladder, plan: Vec::new().into_iter(), may_plan_whole }
    }

    /// The steps as far as the first such one.
    pub fn until(self, is_last: impl Fn(&Step) -> bool) -> Vec<Step> {
        let mut steps = Vec::new();
        for step in self {
            steps.push(step);
            if steps.last().is_some_and(&is_last) {
                break;
            }
        }
        steps
    }

    fn next_step(&mut self) -> Option<Step> {
        if let Some(single) = plan::single(&self.position, &self.ladder) {
            return Step::new(&self.position, single);
        }
        self.planned().or_else(|| {
            self.plan = self.new_plan()?.into_iter();
            self.planned()
        })
    }

    /// A plan may end with a single that has been taken since.
    fn planned(&mut self) -> Option<Step> {
        self.plan.find_map(|planned| Step::new(&self.position, planned))
    }

    /// To the solution if that can be planned whole, and else to the next digit.
    fn new_plan(&mut self) -> Option<Vec<Move>> {
        let Self { position, ladder, solution, .. } = &*self;
        if let Some(whole) = self.may_plan_whole.then(|| short::plan(position, ladder)).flatten() {
            return Some(whole);
        }
        let plan = plan::next_digit(position, ladder).or_else(|| {
            let tried = trial::most_helpful(position, ladder, solution)?;
            Some(vec![Move { rung: Rung::TRIAL, pattern: Pattern::Trial(tried) }])
        })?;
        // Only branching can bring the solution within reach of the other techniques.
        let branches = plan.iter().any(|it| it.rung.family >= Family::Branching);
        self.may_plan_whole = branches && short::suits(position.puzzle());
        Some(plan)
    }
}

impl Iterator for Path {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.position.empty().is_empty() {
            return None;
        }
        let step = self.next_step()?;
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

    /// Every step of a rung that is open in this position.
    pub fn all(position: &Position, rung: Rung) -> impl Iterator<Item = Self> {
        let deductions = rung.all(position, position.puzzle().cells()).into_iter();
        deductions.map(move |deduction| Self { position: position.clone(), rung, deduction })
    }

    pub fn places(&self) -> bool {
        matches!(self.deduction.conclusion, Conclusion::Place(_))
    }

    /// The step in words, with all that is needed to draw it.
    pub fn explain(&self) -> Explanation {
        wording::explain(self)
    }
}
