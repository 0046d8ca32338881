//! Finds givens that cannot all be right.

use crate::grid::{Cell, CellSet, Grid};
use crate::solver::any_solution;

/// Givens that have no solution together, but have one as soon as any of them is dropped.
///
/// So at least one of them is wrong. `None` if the grid has a solution.
///
/// ```
/// use ninefold_engine::diagnose::contradiction;
///
/// // Row 1 needs a 9 in its last cell, but that column has one. The 5 below plays no part.
/// let grid = format!("{:.<80}9", "12345678.5").parse()?;
/// assert_eq!(contradiction(&grid).map(|cells| cells.len()), Some(9));
/// # Ok::<(), ninefold_engine::grid::LineError>(())
/// ```
pub fn contradiction(grid: &Grid) -> Option<CellSet> {
    if let Some(clash) = grid.clashes().first() {
        return Some(clash.cells.iter().take(2).collect());
    }
    if any_solution(grid).is_some() {
        return None;
    }
    // The order of dropping decides which set is left, and a smaller one is easier to check.
    let sets = [irreducible(*grid, Cell::all()), irreducible(*grid, Cell::all().rev())];
    sets.into_iter().min_by_key(|cells| cells.len())
}

fn irreducible(mut grid: Grid, order: impl Iterator<Item = Cell>) -> CellSet {
    for cell in order {
        if grid.get(cell).is_some() && any_solution(&grid.with(cell, None)).is_none() {
            grid.set(cell, None);
        }
    }
    grid.filled()
}
