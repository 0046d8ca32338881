//! Explores a puzzle with several solutions.

use super::budget::{Budget, MS, Sample, Unknown};
use crate::puzzle::{Candidate, CellSet, Grid, Puzzle};
use crate::solver::any::{Outcome, search, solve};

/// The first solutions, at most `limit` of them. A higher limit only adds to the end of the list.
///
/// A list short of the limit is complete, so like [`solve`] this has no budget.
pub fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Grid> {
    if !puzzle.is_classic() && limit > 0 {
        return search(puzzle, &[], limit, &mut { u64::MAX }).unwrap_or_default();
    }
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
    let budget = &mut Budget::new(puzzle, 400 * MS, 100 * MS);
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
    let budget = &mut Budget::new(puzzle, 1_200 * MS, 10 * MS);
    loop {
        let open = match budget.sample(&puzzle.with_givens(givens), 2) {
            Ok(sample) if sample.is_complete => break,
            Ok(Sample { solutions, .. }) => {
                solutions.iter().fold(CellSet::EMPTY, |open, it| open | it.differences(solution))
            }
            Err(Unknown) => empty - givens.filled(),
        };
        // The least constrained cell tends to rule out the most.
        let freedom = |&cell: &_| puzzle.candidates(&givens, cell).len();
        let Some(cell) = open.iter().max_by_key(freedom) else { break };
        givens.set(cell, solution.get(cell));
    }
    let budget = &mut Budget::new(puzzle, 800 * MS, 20 * MS);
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
