//! The dialog in which a new puzzle's clues are drawn as a shape.

use ninefold_engine::grid::{Cell, CellSet};
use ninefold_engine::rating::Level;
use yew::prelude::*;

use super::generate::progress;
use crate::model::Action;
use crate::model::pattern::{Command, SHAPES, shape};
use crate::view::tag::tag;
use crate::view::widgets::{Ui, group, list};
use crate::view::words;

pub fn view(ui: Ui) -> Html {
    let (cells, chosen) = ui.model.pattern.drawn();
    let button = |label, command| ui.button(label, Action::Pattern(command));
    let ready = |(index, &(name, _)): (usize, &(&'static str, _))| {
        button(name, Command::Shape(index)).pressed(shape(index) == cells).html()
    };
    let level = |level: Option<Level>| {
        let name = level.map_or("Any", Level::name);
        (name.into(), level == chosen, Action::Pattern(Command::Level(level)))
    };
    let advice = match cells.len() {
        0 => ". Tap or drag to draw.",
        1..22 => ". Most shapes need 22 or more.",
        _ => ". Tap or drag to change them.",
    };
    let count = words::counted(cells.len() as u64, "clue") + advice;
    let count = tag("p")
        .with("class", "muted small centred")
        .with("aria-live", "polite")
        .child(count.into());
    let buttons = vec![
        button("Clear", Command::Clear).enabled(!cells.is_empty()).html(),
        button("Generate", Command::Start).primary().html(),
    ];
    let controls = [
        ui.segments("Shape", SHAPES.iter().enumerate().map(ready).collect()),
        ui.field("Level", [None].into_iter().chain(Level::all().map(Some)).map(level).collect()),
        progress(ui, 1, list(buttons)),
    ];
    let drawing = [grid(cells, ui.model.pattern.cursor), count.html()];
    group("stack drawn-clues", [group("stack", drawing), group("stack", controls)])
}

/// The focus stays on the grid, which names its cursor. `browser/pattern.rs` listens to it.
fn grid(cells: CellSet, cursor: usize) -> Html {
    let id = |index: usize| String::from("pattern") + &index.to_string();
    let square = |cell: Cell| {
        let name = format!("Row {}, column {}", cell.row() + 1, cell.column() + 1);
        tag("div")
            .with("role", "gridcell")
            .with("class", if cell.index() == cursor { "at" } else { "" })
            .with("aria-selected", if cells.contains(cell) { "true" } else { "false" })
            .with_text("aria-label", name)
            .with_text("id", id(cell.index()))
            .with_text("data-pattern", cell.index().to_string())
            .html()
    };
    let row = |row| {
        let squares = Cell::all().filter(|cell| cell.row() == row).map(square);
        tag("div").with("role", "row").children(squares.collect()).html()
    };
    tag("div")
        .with("class", "pattern")
        .with("role", "grid")
        .with("tabindex", "0")
        .with("aria-label", "Cells with a clue. Space adds or removes one")
        .with("aria-multiselectable", "true")
        .with_text("aria-activedescendant", id(cursor))
        .children((0..9).map(row).collect())
        .html()
}
