//! The fast answer: no solution, one, or several.

mod search;

use crate::grid::{Candidate, Grid};

/// The work that takes about 10 ms in a browser: what [`solve_within`] may spend in one frame.
pub const FRAME_BUDGET: u64 = 100_000;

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
#[inline(never)]
pub fn solve(grid: &Grid) -> Outcome {
    solve_within(grid, u64::MAX).unwrap_or(Outcome::None)
}

/// [`solve`], giving up with `None` once `budget` units of work are spent.
#[inline(never)]
pub fn solve_within(grid: &Grid, budget: u64) -> Option<Outcome> {
    let (count, [first, second]) = search::run(grid, None, 2, budget)?;
    Some(match count {
        0 => Outcome::None,
        1 => Outcome::Unique(first),
        _ => Outcome::Multiple(first, second),
    })
}

/// Any one solution that does not have this digit in this cell.
#[allow(dead_code)]
pub(crate) fn solve_without(grid: &Grid, banned: Candidate) -> Option<Grid> {
    search::run(grid, Some(banned), 1, u64::MAX).filter(|found| found.0 > 0).map(|found| found.1[0])
}

/// Any one solution.
#[allow(dead_code)]
pub(crate) fn any_solution(grid: &Grid) -> Option<Grid> {
    search::run(grid, None, 1, u64::MAX).filter(|found| found.0 > 0).map(|found| found.1[0])
}

/// The number of solutions, or `limit` if there are more.
#[allow(dead_code)]
pub(crate) fn count_up_to(grid: &Grid, limit: u64) -> u64 {
    search::run(grid, None, limit, u64::MAX).map_or(0, |found| found.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs NINEFOLD_DATA"]
    fn every_reference_puzzle_gets_its_answer() {
        let folder = std::env::var("NINEFOLD_DATA").expect("NINEFOLD_DATA names the data folder");
        for set in ["easy", "conflict", "top1465", "multi", "unsolvable", "stalls"] {
            let read = |kind| std::fs::read_to_string(format!("{folder}/puzzles/{set}.{kind}"));
            for (puzzle, answer) in
                read("txt").unwrap().lines().zip(read("answers").unwrap().lines())
            {
                let found =
                    match solve_within(&puzzle.parse().unwrap(), FRAME_BUDGET).expect(puzzle) {
                        Outcome::None => "0 -".to_owned(),
                        Outcome::Unique(solution) => format!("1 {solution}"),
                        Outcome::Multiple(..) => "2 -".to_owned(),
                    };
                assert_eq!(found, answer, "{puzzle}");
            }
        }
    }
}
