//! The fast answer: no solution, one, or several.
//!
//! ```
//! use ninefold_engine::solver::{Outcome, solve};
//!
//! let givens = "4.21...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.";
//! let Outcome::Unique(solution) = solve(&givens.parse()?) else { panic!("not a proper puzzle") };
//! assert!(solution.to_string().starts_with("452179683"));
//!
//! let mistyped = givens.replacen('2', "3", 1);
//! assert_eq!(solve(&mistyped.parse()?), Outcome::None);
//! # Ok::<(), ninefold_engine::grid::LineError>(())
//! ```
//!
//! The same call gives the same solutions for the same [`work`] on every processor, with vector
//! instructions or without. The functions here are for classic puzzles, and those in [`any`] for
//! every kind.

// From the bottom up: `vector` hides the processor, `board` infers, `guess` and `weights` choose
// guesses, `search` backtracks, and `tasks` restarts a search that stalls.

pub mod any;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod back_ends;
mod board;
mod guess;
#[cfg(test)]
mod reference;
mod search;
mod tasks;
#[cfg(test)]
mod tests;
mod vector;
mod weights;

use crate::grid::{Candidate, Grid};
use tasks::{CountUpTo, Find, Solutions};

/// The work that takes about 10 ms in a browser: what [`solve_within`] may spend in one frame.
///
/// No grid is known that needs even a quarter of it.
pub const FRAME_BUDGET: u64 = 200_000;

/// How many solutions a grid has, with the evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outcome {
    /// There is no solution. Givens that clash have none.
    None,
    /// This is the only solution.
    Unique(Grid),
    /// These are two different solutions, and there may be more.
    Multiple(Grid, Grid),
}

/// Solves a grid and finds out whether the solution is the only one.
///
/// ```
/// use ninefold_engine::grid::Grid;
/// use ninefold_engine::solver::{Outcome, solve};
///
/// let puzzle: Grid =
///     ".358..26.47.....9.8......1..2...4......28......8.........97..423...6.1.7........3".parse()?;
/// assert!(matches!(solve(&puzzle), Outcome::Unique(solution) if solution.filled().len() == 81));
/// assert!(matches!(solve(&Grid::EMPTY), Outcome::Multiple(one, other) if one != other));
/// # Ok::<(), ninefold_engine::grid::LineError>(())
/// ```
#[inline(never)]
pub fn solve(grid: &Grid) -> Outcome {
    // No search can spend so large a budget, so there is always an outcome.
    solve_within(grid, u64::MAX).unwrap_or(Outcome::None)
}

/// [`solve`], giving up with `None` once `budget` units of [`work`] are spent.
///
/// ```
/// use ninefold_engine::grid::Grid;
/// use ninefold_engine::solver::{FRAME_BUDGET, solve, solve_within};
///
/// assert_eq!(solve_within(&Grid::EMPTY, FRAME_BUDGET), Some(solve(&Grid::EMPTY)));
/// assert_eq!(solve_within(&Grid::EMPTY, 10), None);
/// ```
#[inline(never)]
pub fn solve_within(grid: &Grid, budget: u64) -> Option<Outcome> {
    vector::run(Find { grid, banned: None, first_only: false, budget }).0.map(Solutions::outcome)
}

/// A budget that is enough for [`solve_within`] on this grid: what [`solve`] spends on it.
///
/// A unit is one pass of inference over the board, or as much time spent on choosing guesses.
/// The figure is the same on every processor.
///
/// ```
/// use ninefold_engine::grid::Grid;
/// use ninefold_engine::solver::{solve_within, work};
///
/// assert!(solve_within(&Grid::EMPTY, work(&Grid::EMPTY)).is_some());
/// ```
#[inline(never)]
pub fn work(grid: &Grid) -> u64 {
    vector::run(Find { grid, banned: None, first_only: false, budget: u64::MAX }).1
}

/// Any one solution that does not have this digit in this cell.
pub(crate) fn solve_without(grid: &Grid, banned: Candidate) -> Option<Grid> {
    first_solution(grid, Some(banned))
}

/// Any one solution.
pub(crate) fn any_solution(grid: &Grid) -> Option<Grid> {
    first_solution(grid, None)
}

fn first_solution(grid: &Grid, banned: Option<Candidate>) -> Option<Grid> {
    match vector::run(Find { grid, banned, first_only: true, budget: u64::MAX }).0? {
        Solutions::None => None,
        Solutions::One(solution) | Solutions::Two(solution, _) => Some(solution),
    }
}

/// The number of solutions, or `limit` if there are more.
pub(crate) fn count_up_to(grid: &Grid, limit: u64) -> u64 {
    vector::run(CountUpTo { grid, limit }).0
}
