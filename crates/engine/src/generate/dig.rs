//! Drawing a full grid, and taking givens away from it.
//!
//! The solver is only ever asked whether a solution exists, so which one it finds changes nothing.

use super::Symmetry;
use crate::grid::{Candidate, Cell, CellSet, DigitSet, Grid};
use crate::random::Random;
use crate::solver::solve_without;

/// A random solved grid.
pub(super) fn full_grid(random: &mut Random) -> Grid {
    fn fill(grid: &mut Grid, used: &mut [DigitSet; 27], index: usize, random: &mut Random) -> bool {
        let Some(cell) = Cell::new(index) else { return true };
        let units = cell.units();
        let mut open = units.iter().fold(DigitSet::ALL, |open, unit| open - used[unit.index()]);
        while let Some(digit) = open.single().or_else(|| random.pick(open.iter())) {
            open.remove(digit);
            grid.set(cell, Some(digit));
            units.iter().for_each(|unit| used[unit.index()].insert(digit));
            if fill(grid, used, index + 1, random) {
                return true;
            }
            units.iter().for_each(|unit| used[unit.index()].remove(digit));
        }
        false
    }
    let mut grid = Grid::EMPTY;
    // The search is exhaustive and starts from nothing, so it succeeds.
    fill(&mut grid, &mut [DigitSet::EMPTY; 27], 0, random);
    grid
}

/// Takes away, in random order, each orbit of givens that the solution is unique without, as long
/// as `fewest` givens remain.
pub(super) fn dig(solution: &Grid, symmetry: Symmetry, fewest: usize, random: &mut Random) -> Grid {
    let lead = |cell: Cell| Some(symmetry.orbit(cell)).filter(|orbit| orbit.first() == Some(cell));
    let mut orbits: Vec<CellSet> = Cell::all().filter_map(lead).collect();
    random.shuffle(&mut orbits);
    let (mut givens, mut count) = (*solution, 81);
    for orbit in orbits {
        if count >= fewest + orbit.len()
            && let Some(fewer) = orbit.iter().try_fold(givens, without_spare)
        {
            (givens, count) = (fewer, count - orbit.len());
        }
    }
    givens
}

/// Whether a unique puzzle stays unique without one of its givens.
pub(super) fn has_spare_given(givens: &Grid) -> bool {
    givens.filled().iter().any(|cell| without_spare(*givens, cell).is_some())
}

/// A unique puzzle without its given in `cell`, if it is still unique.
fn without_spare(givens: Grid, cell: Cell) -> Option<Grid> {
    let given = Candidate { cell, digit: givens.get(cell)? };
    let fewer = givens.with(cell, None);
    // While the grid is nearly full, most givens come straight back as naked singles.
    let forced =
        fewer.candidates(cell).single().is_some() || solve_without(&fewer, given).is_none();
    forced.then_some(fewer)
}
