//! Draws a grid on a terminal.

use console::Style;
use ninefold_engine::grid::{Cell, CellSet, Grid};

/// The lines that a drawn grid takes.
pub const HEIGHT: usize = 13;

/// The givens in bold and the other digits of `position` in colour.
///
/// A marked cell is followed by `*`, so that it shows without colour too.
pub fn draw(givens: &Grid, position: &Grid, marked: CellSet) -> String {
    let mut board = String::from("┌───────┬───────┬───────┐\n");
    for cell in Cell::all() {
        if cell.column().is_multiple_of(3) {
            board += "│ ";
        }
        let (symbol, mut style) = match (givens.get(cell), position.get(cell)) {
            (Some(digit), _) => (digit.to_string(), Style::new().bold()),
            (None, Some(digit)) => (digit.to_string(), Style::new().cyan()),
            (None, None) => ("·".to_owned(), Style::new().dim()),
        };
        if marked.contains(cell) {
            style = style.yellow();
        }
        board += &style.apply_to(symbol).to_string();
        board += if marked.contains(cell) { "*" } else { " " };
        board += match (cell.row(), cell.column()) {
            (2 | 5, 8) => "│\n├───────┼───────┼───────┤\n",
            (_, 8) => "│\n",
            _ => "",
        };
    }
    board + "└───────┴───────┴───────┘\n"
}

/// The givens alone.
pub fn plain(givens: &Grid) -> String {
    draw(givens, givens, CellSet::EMPTY)
}
