//! On a board with no given, sum or restricted cell, digits are only names. A search that did not
//! know it would show again for every renaming that a jigsaw or a mix of rules has no solution.

use crate::puzzle::{Digit, Grid, Puzzle};

/// Such a board with the digits in order in one unit, which has a solution if the board has.
pub(super) fn first_unit_named(puzzle: &Puzzle) -> Option<Puzzle> {
    let has_sum = puzzle.cages().iter().any(|cage| cage.sum.is_some());
    if has_sum || *puzzle.givens() != Grid::EMPTY || !puzzle.layout().restricted.is_empty() {
        return None;
    }
    let mut givens = Grid::EMPTY;
    for (index, cell) in puzzle.units().first()?.cells().iter().enumerate() {
        givens.set(cell, Some(Digit::at(index)));
    }
    Some(puzzle.with_givens(givens))
}

/// Another solution of such a board: this one with 1 and 2 exchanged.
pub(super) fn twin(solution: Grid) -> Grid {
    let mut twin = solution;
    for entry in solution.entries().filter(|entry| entry.digit.index() < 2) {
        twin.set(entry.cell, Some(Digit::at(1 - entry.digit.index())));
    }
    twin
}
