//! Explores a puzzle with several solutions.

use crate::grid::{Candidate, Cell, CellSet, Grid};
use crate::solver::{Outcome, any_solution, solve, solve_without};

/// The first solutions, at most `limit` of them. A higher limit only adds to the end of the list.
///
/// ```
/// use ninefold_engine::diagnose::{certain, givens_to_add, solutions};
///
/// let grid = "4.21...8.......2.5.1..........8.67..96..4..5...5.27....76...5...4.....2.....1..6.";
/// let grid = grid.parse()?;
/// let both = solutions(&grid, 10);
/// assert_eq!(both.len(), 2);
/// assert!(certain(&grid).is_some_and(|certain| certain.filled().len() < 81));
/// assert_eq!(givens_to_add(&grid, &both[1]).len(), 1);
/// # Ok::<(), ninefold_engine::grid::LineError>(())
/// ```
pub fn solutions(grid: &Grid, limit: usize) -> Vec<Grid> {
    let mut found = Vec::new();
    let mut open = vec![*grid];
    // The solver takes every step, because a plain search can lose itself in a sparse grid.
    while let Some(grid) = open.pop().filter(|_| found.len() < limit) {
        match solve(&grid) {
            Outcome::None => {}
            Outcome::Unique(solution) => found.push(solution),
            Outcome::Multiple(first, second) => {
                let Some(cell) = differing(&first, &second).first() else { continue };
                let known = open.len();
                open.extend(grid.candidates(cell).iter().map(|digit| grid.with(cell, Some(digit))));
                open[known..].reverse();
            }
        }
    }
    found
}

/// The digits on which all solutions agree, givens included. `None` if there is no solution.
pub fn certain(grid: &Grid) -> Option<Grid> {
    let mut certain = any_solution(grid)?;
    let mut known = *grid;
    for cell in (!grid.filled()).iter() {
        let Some(digit) = certain.get(cell) else { continue };
        match solve_without(&known, Candidate { cell, digit }) {
            Some(other) => differing(&certain, &other).iter().for_each(|c| certain.set(c, None)),
            None => known.set(cell, Some(digit)),
        }
    }
    Some(certain)
}

/// Givens that leave `solution` as the only one, none of which could be spared.
///
/// The list is empty if the grid is unique already, or `solution` is not one of its solutions.
pub fn givens_to_add(grid: &Grid, solution: &Grid) -> Vec<Candidate> {
    let fits = differing(grid, solution) == !grid.filled() && solution.filled() == CellSet::ALL;
    if !fits || !solution.clashes().is_empty() {
        return Vec::new();
    }
    let mut puzzle = *grid;
    while let Outcome::Multiple(first, second) = solve(&puzzle) {
        // The least constrained cell tends to rule out the most.
        let open = differing(&first, solution) | differing(&second, solution);
        let Some(cell) = open.iter().max_by_key(|&cell| puzzle.candidates(cell).len()) else {
            break;
        };
        puzzle.set(cell, solution.get(cell));
    }
    let mut added: Vec<_> = puzzle.entries().filter(|new| grid.get(new.cell).is_none()).collect();
    added.retain(|&given| {
        let spare = solve_without(&puzzle.with(given.cell, None), given).is_none();
        if spare {
            puzzle.set(given.cell, None);
        }
        !spare
    });
    added
}

fn differing(a: &Grid, b: &Grid) -> CellSet {
    Cell::all().filter(|&cell| a.get(cell) != b.get(cell)).collect()
}
