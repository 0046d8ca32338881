//! What is known about the givens: the verdict, and then their rating or their diagnosis.

use ninefold_engine::grid::{Clash, Grid};
use ninefold_engine::puzzle::nine::Progress;
use ninefold_engine::rating::Rating;
use ninefold_engine::solver::{self, Outcome};
use ninefold_worker::{Diagnosis, Request};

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
pub struct Findings {
    pub verdict: Verdict,
    pub rating: Option<Rating>,
    pub diagnosis: Option<Diagnosis>,
}

impl Findings {
    /// Works the verdict out, if that can be done within `budget`.
    pub fn within(givens: &Grid, budget: u64) -> Self {
        let verdict = if *givens == Grid::EMPTY {
            Verdict::Empty
        } else if let Some(&clash) = givens.clashes().first() {
            Verdict::Clash(clash)
        } else {
            solver::solve_within(givens, budget).map_or(Verdict::Pending, Verdict::Solved)
        };
        Self { verdict, rating: None, diagnosis: None }
    }

    /// The solution, if there is exactly one.
    pub fn solution(&self) -> Option<&Grid> {
        match &self.verdict {
            Verdict::Solved(Outcome::Unique(solution)) => Some(solution),
            _ => None,
        }
    }

    pub fn has_several(&self) -> bool {
        matches!(self.verdict, Verdict::Solved(Outcome::Multiple(..)))
    }

    /// The solutions at hand: the solver's one or two, then any more that the diagnosis found.
    pub fn solutions(&self) -> Vec<Grid> {
        match self.verdict {
            Verdict::Solved(Outcome::Unique(solution)) => vec![solution],
            Verdict::Solved(Outcome::Multiple(first, second)) => {
                let found = self.diagnosis.iter().flat_map(|diagnosis| &diagnosis.solutions);
                let more = found.copied().filter(|&other| other != first && other != second);
                [first, second].into_iter().chain(more).collect()
            }
            _ => Vec::new(),
        }
    }

    /// What is still to be found out.
    pub fn request(&self, givens: &Grid, progress: &Progress) -> Option<Request> {
        match &self.verdict {
            Verdict::Empty | Verdict::Unknown => None,
            Verdict::Pending => Some(Request::Solve(*givens)),
            // A full grid has no steps to rate.
            Verdict::Solved(Outcome::Unique(solution)) => {
                (self.rating.is_none() && solution != givens).then_some(Request::Rate(*givens))
            }
            Verdict::Clash(_) | Verdict::Solved(_) if self.diagnosis.is_some() => None,
            Verdict::Clash(_) | Verdict::Solved(_) => {
                Some(Request::Diagnose { givens: *givens, own: progress.digits() })
            }
        }
    }
}
