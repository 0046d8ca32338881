//! The puzzle on the board, its undo history, and what is known about it.

use ninefold_engine::grid::{Clash, Grid};
use ninefold_engine::rating::Rating;
use ninefold_engine::solver::{self, Outcome};
use ninefold_worker::{Diagnosis, Request};

use super::history::History;
use super::{Effect, Job};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Verdict {
    #[default]
    Empty,
    /// The first clash.
    Clash(Clash),
    /// The page's budget ran out, and the worker has the job.
    Pending,
    /// That job was cancelled.
    Unknown,
    Solved(Outcome),
}

#[derive(Default)]
pub struct Document {
    pub history: History<Grid>,
    pub verdict: Verdict,
    pub rating: Option<Rating>,
    pub diagnosis: Option<Diagnosis>,
}

impl Document {
    pub fn givens(&self) -> &Grid {
        self.history.present()
    }

    /// The solution, if there is exactly one.
    pub fn solution(&self) -> Option<&Grid> {
        match &self.verdict {
            Verdict::Solved(Outcome::Unique(solution)) => Some(solution),
            _ => None,
        }
    }

    /// Forgets what was known, and works the verdict out afresh within `budget`.
    pub fn examine(&mut self, budget: u64, effects: &mut Vec<Effect>) {
        let givens = self.givens();
        let verdict = if *givens == Grid::EMPTY {
            Verdict::Empty
        } else if let Some(&clash) = givens.clashes().first() {
            Verdict::Clash(clash)
        } else {
            solver::solve_within(givens, budget).map_or(Verdict::Pending, Verdict::Solved)
        };
        self.conclude(verdict, effects);
    }

    /// Takes a verdict, and asks the worker for whatever follows from it.
    pub fn conclude(&mut self, verdict: Verdict, effects: &mut Vec<Effect>) {
        let givens = *self.givens();
        let request = match verdict {
            Verdict::Empty | Verdict::Unknown => None,
            Verdict::Pending => Some(Request::Solve(givens)),
            // A full grid has no steps to rate.
            Verdict::Solved(Outcome::Unique(solution)) => {
                (solution != givens).then_some(Request::Rate(givens))
            }
            Verdict::Clash(_) | Verdict::Solved(_) => Some(Request::Diagnose(givens)),
        };
        effects.push(match request {
            Some(request) => Effect::Start(Job::Examine, request),
            None => Effect::Cancel(Job::Examine),
        });
        (self.verdict, self.rating, self.diagnosis) = (verdict, None, None);
    }
}
