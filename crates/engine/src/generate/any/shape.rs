//! The geometry of a set of cells, for drawing regions and cages.

use crate::puzzle::CellSet;

/// The measures of a set of cells.
pub(super) struct Shape {
    pub cells: usize,
    /// How many rows it reaches into.
    pub rows: usize,
    /// How many columns it reaches into.
    pub columns: usize,
    /// The length of its outline.
    pub outline: usize,
    /// The sum of each cell's squared distance from the centre, rounded down.
    pub spread: usize,
    /// The cells that are in no square of four members: arms and necks.
    pub thin: usize,
}

impl Shape {
    pub fn of(set: CellSet) -> Self {
        let cells = set.len();
        let (mut rows, mut columns, mut down, mut across, mut squares) = (0u16, 0u16, 0, 0, 0);
        for cell in set.iter() {
            rows |= 1 << cell.row();
            columns |= 1 << cell.column();
            down += cell.row();
            across += cell.column();
            squares += cell.row().pow(2) + cell.column().pow(2);
        }
        let [up, left, right, below] = set.beside();
        let thick = [left, right].into_iter().fold(CellSet::EMPTY, |thick, beside| {
            let pairs = set & beside;
            let [up, .., below] = pairs.beside();
            thick | (pairs & (up | below))
        });
        Self {
            cells,
            rows: rows.count_ones() as usize,
            columns: columns.count_ones() as usize,
            outline: [up, left, right, below].iter().map(|&moved| (set - moved).len()).sum(),
            spread: (squares * cells - down * down - across * across) / cells.max(1),
            thin: (set - thick).len(),
        }
    }
}
