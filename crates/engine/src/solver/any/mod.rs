//! The solver for a [`Puzzle`] of any kind. A classic one goes to the vector solver.
//!
//! ```
//! use ninefold_engine::puzzle::{Boxes, Grid, Layout, Puzzle, Rule};
//! use ninefold_engine::solver::any::{Outcome, solve};
//!
//! let mut layout = Layout::new(Boxes::new(2, 2).unwrap());
//! let givens = Grid::from_line("123.3...........", layout.size()).unwrap();
//! let plain = Puzzle::new(layout.clone())?.with_givens(givens);
//! assert!(matches!(solve(&plain), Outcome::Multiple(..)));
//!
//! layout.rules.push(Rule::Diagonal);
//! let diagonal = Puzzle::new(layout)?.with_givens(givens);
//! assert!(matches!(solve(&diagonal), Outcome::Unique(_)));
//! # Ok::<(), ninefold_engine::puzzle::LayoutError>(())
//! ```

// `narrowing` strikes out the candidates that are plainly wrong, `encode` writes what is left as
// clauses, and `sat` searches those and learns from its conflicts.

mod encode;
mod narrowing;
mod renaming;
mod sat;

use crate::puzzle::{Candidate, Grid, Puzzle};
use narrowing::Candidates;

/// The work that takes about 10 ms in a browser: what [`solve_within`] may spend in one frame.
pub const FRAME_BUDGET: u64 = super::FRAME_BUDGET;

/// How many solutions a puzzle has, with the evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[expect(clippy::large_enum_variant, reason = "it is `Copy`, as the classic one is")]
pub enum Outcome {
    /// There is no solution. Givens that clash have none, nor has a layout with a fault.
    None,
    /// This is the only solution.
    Unique(Grid),
    /// These are two different solutions, and there may be more.
    Multiple(Grid, Grid),
}

impl From<super::Outcome> for Outcome {
    fn from(classic: super::Outcome) -> Self {
        match classic {
            super::Outcome::None => Self::None,
            super::Outcome::Unique(only) => Self::Unique(only.into()),
            super::Outcome::Multiple(one, other) => Self::Multiple(one.into(), other.into()),
        }
    }
}

/// Solves a puzzle and finds out whether the solution is the only one. A newspaper's puzzle takes a
/// millisecond or so, but no bound holds for every puzzle: [`solve_within`] sets one.
pub fn solve(puzzle: &Puzzle) -> Outcome {
    solve_within(puzzle, u64::MAX).unwrap_or(Outcome::None)
}

/// [`solve`], giving up with `None` once `budget` units of work are spent.
pub fn solve_within(puzzle: &Puzzle, budget: u64) -> Option<Outcome> {
    if let Some(grid) = puzzle.classic() {
        return super::solve_within(&grid, budget).map(Outcome::from);
    }
    outcome(puzzle, &mut { budget })
}

fn outcome(puzzle: &Puzzle, budget: &mut u64) -> Option<Outcome> {
    if let Some(named) = renaming::first_unit_named(puzzle) {
        let solution = search(&named, &[], 1, budget)?.pop();
        return Some(
            solution.map_or(Outcome::None, |it| Outcome::Multiple(it, renaming::twin(it))),
        );
    }
    Some(match search(puzzle, &[], 2, budget)?[..] {
        [] => Outcome::None,
        [only] => Outcome::Unique(only),
        [one, other, ..] => Outcome::Multiple(one, other),
    })
}

/// A budget that is enough for [`solve_within`] on this puzzle: what [`solve`] spends on it. The
/// figure is the same on every processor.
pub fn work(puzzle: &Puzzle) -> u64 {
    if let Some(grid) = puzzle.classic() {
        return super::work(&grid);
    }
    let mut budget = u64::MAX;
    outcome(puzzle, &mut budget);
    u64::MAX - budget
}

/// The number of solutions, or `limit` if there are more, unless `budget` runs out. What is spent is
/// taken from it.
pub(crate) fn count_up_to(puzzle: &Puzzle, limit: u64, budget: &mut u64) -> Option<u64> {
    each_solution(puzzle, &[], limit, budget, &mut |_| {})
}

/// Up to `limit` solutions that have none of the `banned` candidates, unless `budget` runs out.
/// What is spent is taken from it.
pub(crate) fn search(
    puzzle: &Puzzle,
    banned: &[Candidate],
    limit: usize,
    budget: &mut u64,
) -> Option<Vec<Grid>> {
    let mut found = Vec::new();
    each_solution(puzzle, banned, limit as u64, budget, &mut |grid| found.push(grid()))?;
    Some(found)
}

/// Tells `found` of up to `limit` solutions, each as a way to get its grid, and counts them.
fn each_solution(
    puzzle: &Puzzle,
    banned: &[Candidate],
    limit: u64,
    budget: &mut u64,
    found: &mut dyn FnMut(&dyn Fn() -> Grid),
) -> Option<u64> {
    *budget = budget.checked_sub(Candidates::work(puzzle))?;
    let is_faulty = puzzle.unfinished().is_some_and(|it| it.is_fault());
    let Some(candidates) = Candidates::new(puzzle, banned).filter(|_| !is_faulty) else {
        return Some(0);
    };
    let (formula, board) = encode::encode(puzzle, &candidates);
    let mut search = sat::Search::new(formula);
    let mut count = 0;
    let result = loop {
        if count == limit {
            break Some(count);
        }
        match search.next_solution(*budget) {
            Some(true) => found(&|| board.grid(&search)),
            Some(false) => break Some(count),
            None => break None,
        }
        count += 1;
    };
    *budget = budget.saturating_sub(search.work());
    result
}
