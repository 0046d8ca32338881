//! The cells of each unit and the units of each cell, in the orders in which the scale scans them.

use super::spots::Spots;
use crate::grid::{Cell, CellSet, Unit, UnitKind};

struct UnitTable {
    /// For each unit, its cells.
    cells: [[Cell; 9]; 27],
    /// For each cell, its box, row and column, with its own spot in each.
    homes: [[(Unit, Spots); 3]; 81],
}

static UNIT_TABLE: UnitTable = {
    let mut cells = [[Cell::at(0); 9]; 27];
    let mut homes = [[(Unit::at(UnitKind::Box, 0), Spots::EMPTY); 3]; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::at(index);
        let spots = [cell.row() % 3 * 3 + cell.column() % 3, cell.column(), cell.row()];
        let mut kind = 0;
        while kind < 3 {
            let unit = cell.units()[kind];
            cells[unit.index()][spots[kind]] = cell;
            homes[index][kind] = (unit, Spots::only(spots[kind]));
            kind += 1;
        }
        index += 1;
    }
    UnitTable { cells, homes }
};

/// A unit's cells in reading order.
pub(super) fn cells_of(unit: Unit) -> &'static [Cell; 9] {
    &UNIT_TABLE.cells[unit.index()]
}

/// A cell's box, row and column, each with the cell's own spot in it.
pub(super) fn homes(cell: Cell) -> [(Unit, Spots); 3] {
    UNIT_TABLE.homes[cell.index()]
}

/// The boxes, then the columns, then the rows: the order in which the scale scans units.
pub(super) static SCAN: [Unit; 27] = {
    let mut units = [Unit::at(UnitKind::Box, 0); 27];
    let mut index = 0;
    while index < 27 {
        let kind = [UnitKind::Box, UnitKind::Column, UnitKind::Row][index / 9];
        units[index] = Unit::at(kind, index % 9);
        index += 1;
    }
    units
};

/// The peers of a cell that are among `cells`: those of its box, then its row, then its column.
pub(super) fn peers_among(cell: Cell, cells: CellSet) -> impl Iterator<Item = Cell> + Clone {
    let peers = cell.peers() & cells;
    let [in_box, in_row, in_column] = homes(cell).map(|(unit, _)| peers & unit.cells());
    in_box.iter().chain((in_row - in_box).iter()).chain((in_column - in_box).iter())
}

/// The cells that see all of `cells`.
pub(super) fn seeing_all(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |seeing, cell| seeing & cell.peers())
}

/// The units that hold all of `cells`: box, row, column.
pub(super) fn shared_units(cells: CellSet) -> impl Iterator<Item = Unit> {
    let units = cells.first().into_iter().flat_map(Cell::units);
    units.filter(move |unit| (cells - unit.cells()).is_empty())
}
