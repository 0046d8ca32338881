//! The compact board, for a puzzle whose only lines are those round its boxes.

use ninefold_engine::puzzle::Boxes;

use super::Board;

pub(super) fn draw(board: &Board, boxes: Boxes) -> String {
    let (size, width) = (boxes.size(), board.symbol_width());
    let rule = |[left, middle, right]: [&str; 3]| {
        let stretch = "─".repeat(boxes.columns() * (width + 1) + 1);
        format!("{left}{}{right}\n", vec![stretch; size.side() / boxes.columns()].join(middle))
    };
    let mut text = rule(["┌", "┬", "┐"]);
    for cell in size.cells().iter() {
        if cell.column() == 0 && cell.row() > 0 && cell.row().is_multiple_of(boxes.rows()) {
            text += &rule(["├", "┼", "┤"]);
        }
        if cell.column().is_multiple_of(boxes.columns()) {
            text += "│ ";
        }
        text += &board.cell(cell, width);
        if cell.column() + 1 == size.side() {
            text += "│\n";
        }
    }
    text + &rule(["└", "┴", "┘"])
}
