//! Explores a puzzle with several solutions.

use super::budget::{Budget, MS, Unknown};
use crate::puzzle::{Candidate, CellSet, Grid, Puzzle};
use crate::solver::any::{Outcome, solve};

/// Some different solutions of a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solutions {
    /// Those that were found.
    pub grids: Vec<Grid>,
    /// Whether there is known to be no other.
    pub is_complete: bool,
}

/// The first solutions, at most `limit` of them, and fewer if the budget runs out.
pub fn solutions(puzzle: &Puzzle, limit: usize) -> Solutions {
    // One more shows whether there are others.
    let most = limit.saturating_add(1);
    let mut found = if puzzle.is_classic() {
        let grids = listed(puzzle, most);
        Solutions { is_complete: grids.len() < most, grids }
    } else {
        sampled(puzzle, most)
    };
    found.grids.truncate(limit);
    found
}

/// A search that runs out of budget gives nothing at all. So a few solutions are asked for first,
/// to fall back on.
fn sampled(puzzle: &Puzzle, most: usize) -> Solutions {
    let mut budget = Budget::new(puzzle, 200 * MS);
    let Ok(few) = budget.sample(puzzle, most.min(8)) else { return Solutions::default() };
    if few.is_complete { few } else { budget.sample(puzzle, most).unwrap_or(few) }
}

/// The vector solver gives two solutions at most, so the grid is split where they differ.
fn listed(puzzle: &Puzzle, limit: usize) -> Vec<Grid> {
    let mut found = Vec::new();
    let mut open = vec![*puzzle.givens()];
    // The solver takes every step, because a plain search can lose itself in a sparse grid.
    while let Some(grid) = open.pop().filter(|_| found.len() < limit) {
        match solve(&puzzle.with_givens(grid)) {
            Outcome::None => {}
            Outcome::Unique(solution) => found.push(solution),
            Outcome::Multiple(first, second) => {
                let Some(cell) = first.differences(&second).first() else { continue };
                let known = open.len();
                let digits = puzzle.candidates(&grid, cell).iter();
                open.extend(digits.map(|digit| grid.with(cell, Some(digit))));
                open[known..].reverse();
            }
        }
    }
    found
}

/// The digits on which all solutions agree, givens included. `None` if there is no solution.
///
/// A digit is left out if the budget is not enough to show that it is certain.
pub fn certain(puzzle: &Puzzle) -> Option<Grid> {
    let budget = &mut Budget::new(puzzle, 200 * MS).each(50 * MS);
    let mut known = *puzzle.givens();
    let Ok(solution) = budget.find(puzzle, None) else { return Some(known) };
    let solution = solution?;
    let mut open = puzzle.cells() - known.filled();
    while let Some(cell) = open.first() {
        open.remove(cell);
        let digit = solution.get(cell)?;
        match budget.find(&puzzle.with_givens(known), Some(Candidate { cell, digit })) {
            Ok(Some(other)) => open -= solution.differences(&other),
            Ok(None) => known.set(cell, Some(digit)),
            Err(Unknown) => {}
        }
    }
    Some(known)
}

/// Givens that leave `solution` as the only one. None could be spared, as far as the budget shows.
///
/// The list is empty if the puzzle is unique already, or `solution` is not one of its solutions.
pub fn givens_to_add(puzzle: &Puzzle, solution: &Grid) -> Vec<Candidate> {
    let mut givens = *puzzle.givens();
    let empty = puzzle.cells() - givens.filled();
    let fits = givens.differences(solution) == empty && solution.filled() == puzzle.cells();
    if !fits || !puzzle.clashes(solution).is_empty() {
        return Vec::new();
    }
    let budget = &mut Budget::new(puzzle, 600 * MS).each(10 * MS);
    loop {
        let open = match budget.sample(&puzzle.with_givens(givens), 2) {
            Ok(sample) if sample.is_complete => break,
            Ok(Solutions { grids, .. }) => {
                grids.iter().fold(CellSet::EMPTY, |open, it| open | it.differences(solution))
            }
            Err(Unknown) => empty - givens.filled(),
        };
        // The least constrained cell tends to rule out the most.
        let freedom = |&cell: &_| puzzle.candidates(&givens, cell).len();
        let Some(cell) = open.iter().max_by_key(freedom) else { break };
        givens.set(cell, solution.get(cell));
    }
    let budget = &mut Budget::new(puzzle, 500 * MS).each(10 * MS);
    let mut added: Vec<_> = givens.entries().filter(|new| empty.contains(new.cell)).collect();
    added.retain(|&given| {
        let rest = givens.with(given.cell, None);
        let spare = budget.find(&puzzle.with_givens(rest), Some(given)) == Ok(None);
        if spare {
            givens = rest;
        }
        !spare
    });
    added
}
