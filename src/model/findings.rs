//! What is known about the puzzle: the verdict, and then its rating or its diagnosis.

use ninefold_engine::puzzle::{Clash, Grid, Progress, Puzzle, Regions, Unfinished};
use ninefold_engine::rating::any::Difficulty;
use ninefold_engine::solver::{self, any::Outcome};
use ninefold_worker::{Diagnosis, Request};

use super::deep::Deep;
use crate::late;

#[derive(Clone, Debug, Default, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "there is only one, and it is mostly solved")]
pub enum Verdict {
    /// Nothing has been entered but the kind.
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
    pub unfinished: Option<Unfinished>,
    pub rating: Option<Difficulty>,
    /// Whether the plain rating is 9.5+. The deep one then takes its place.
    pub is_beyond: bool,
    pub deep: Deep,
    pub diagnosis: Option<Diagnosis>,
}

impl Findings {
    /// Works the verdict out, if that can be done within `budget`.
    pub fn within(puzzle: &Puzzle, budget: u64) -> Self {
        let verdict = if is_blank(puzzle) {
            Verdict::Empty
        } else if let Some(&clash) = puzzle.clashes(puzzle.givens()).first() {
            Verdict::Clash(clash)
        } else {
            solve_within(puzzle, budget).map_or(Verdict::Pending, Verdict::Solved)
        };
        Self {
            verdict,
            unfinished: puzzle.unfinished(),
            rating: None,
            is_beyond: false,
            deep: Deep::Unknown,
            diagnosis: None,
        }
    }

    /// The solution, if there is exactly one.
    pub fn solution(&self) -> Option<&Grid> {
        match &self.verdict {
            Verdict::Solved(Outcome::Unique(solution)) => Some(solution),
            _ => None,
        }
    }

    pub fn is_unchecked(&self) -> bool {
        matches!(self.verdict, Verdict::Pending | Verdict::Unknown)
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
    pub fn request(&self, puzzle: &Puzzle, progress: &Progress) -> Option<Request> {
        match &self.verdict {
            Verdict::Empty | Verdict::Unknown => None,
            Verdict::Pending => Some(Request::Solve(puzzle.clone())),
            // A full grid has no steps to rate.
            Verdict::Solved(Outcome::Unique(solution)) => (self.rating.is_none()
                && solution != puzzle.givens())
            .then_some(Request::Rate(puzzle.clone())),
            Verdict::Clash(_) | Verdict::Solved(_) if self.diagnosis.is_some() => None,
            Verdict::Clash(_) | Verdict::Solved(_) => {
                Some(Request::Diagnose { puzzle: puzzle.clone(), own: progress.digits().into() })
            }
        }
    }
}

/// The one way by which the page's own thread solves a puzzle.
pub fn solve_within(puzzle: &Puzzle, budget: u64) -> Option<Outcome> {
    match puzzle.classic() {
        Some(grid) => solver::solve_within(&grid, budget).map(Outcome::from),
        None => late::run(|| solver::any::solve_within(puzzle, budget))?,
    }
}

/// Whether it has a size and rules, and nothing more.
pub fn is_blank(puzzle: &Puzzle) -> bool {
    let layout = puzzle.layout();
    let has_regions = matches!(&layout.regions, Regions::Jigsaw(_, drawn) if !drawn.is_empty());
    let is_drawn_on = has_regions || !layout.cages.is_empty() || !layout.restricted.is_empty();
    *puzzle.givens() == Grid::EMPTY && !is_drawn_on
}
