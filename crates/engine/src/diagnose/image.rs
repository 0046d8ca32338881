//! Where the symmetries of published puzzles take a cell.

use crate::grid::Cell;

pub(crate) fn half_turn(cell: Cell) -> Cell {
    Cell::at(80 - cell.index())
}

/// Left to right.
pub(crate) fn mirror(cell: Cell) -> Cell {
    Cell::at(cell.row() * 9 + 8 - cell.column())
}

/// Across the diagonal from top left to bottom right.
pub(crate) fn diagonal(cell: Cell) -> Cell {
    Cell::at(cell.column() * 9 + cell.row())
}
