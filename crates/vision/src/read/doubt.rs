//! The cells that the picture leaves unclear, which a person should check.

use ninefold_engine::grid::{Cell, CellSet, Digit, Grid};

use super::costs::Costs;
use super::glyph::Glyph;

/// A meaning that costs less than this above the chosen one is worth a person's look.
pub const DOUBT: f32 = 2.2;

/// Where to look first when the clues make no puzzle: at those that clash, and the unsure cells.
pub fn suspects(givens: &Grid, costs: &[Costs; 81]) -> CellSet {
    let margin = |cell: &Cell| {
        let mut costs = costs[cell.index()];
        costs.sort_unstable_by(f32::total_cmp);
        costs[1] - costs[0]
    };
    let unsure: CellSet = Cell::all().filter(|cell| margin(cell) < DOUBT).collect();
    givens.clashes().iter().fold(unsure, |cells, clash| cells | clash.cells)
}

/// Whether a cell with no clue might hold something other than `read`.
pub fn is_unclear(glyph: &Glyph, read: Option<Digit>, answer: Option<Digit>) -> bool {
    let cost = |digit: Option<Digit>| glyph.costs[digit.map_or(0, |it| usize::from(it.value()))];
    let is_close = |other: Option<Digit>| other != read && cost(other) < cost(read) + DOUBT;
    match (read, answer) {
        // That it fits the solution speaks for the digit, but it may still be a note.
        (Some(_), Some(_)) if read == answer => is_close(None),
        // A mistake stays as written. But handwriting is misread more often than it is wrong.
        (Some(_), Some(_)) if glyph.hand > 0.0 => true,
        _ => is_close(None) || Digit::all().map(Some).any(is_close),
    }
}
