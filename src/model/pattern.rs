//! Drawing where a new puzzle's clues go. All but the state is [late code](crate::late).

use ninefold_engine::grid::{Cell, CellSet};
use ninefold_engine::rating::Level;
use ninefold_worker::Request;

use super::Model;
use super::fields::Fields;

/// How its fragment begins.
pub const MARK: &str = "#pattern=";

/// Each has a name, and a row of bits for each row of cells.
#[rustfmt::skip]
pub const SHAPES: [(&str, [u16; 9]); 4] = [
    ("Heart", [
        0b011000110,
        0b100101001,
        0b100010001,
        0b100000001,
        0b100000001,
        0b110000011,
        0b011000110,
        0b001101100,
        0b000111000,
    ]),
    ("Smile", [
        0b001111100,
        0b010000010,
        0b100101001,
        0b100000001,
        0b101000101,
        0b100111001,
        0b100000001,
        0b010000010,
        0b001111100,
    ]),
    ("Tree", [
        0b000010000,
        0b000101000,
        0b001000100,
        0b011101110,
        0b001000100,
        0b010000010,
        0b111101111,
        0b000101000,
        0b001111100,
    ]),
    ("Gem", [
        0b000111000,
        0b001000100,
        0b010010010,
        0b100101001,
        0b101000101,
        0b100101001,
        0b010010010,
        0b001000100,
        0b000111000,
    ]),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Turns this cell on or off, and begins a stroke that does the same.
    Press(Cell),
    /// The stroke has come to this cell.
    Drag(Cell),
    /// Moves the cursor down and to the right.
    Step(i8, i8),
    /// Turns the cursor's cell on or off.
    Toggle,
    /// One of [`SHAPES`].
    Shape(usize),
    Clear,
    Level(Option<Level>),
    Start,
}

#[derive(Default)]
pub struct Pattern {
    /// The cells and the level as they stand in the address. Empty until something is chosen.
    pub(super) fragment: String,
    /// The index of the cell that keys act on, and at which the latest stroke ended.
    pub cursor: usize,
}

impl Pattern {
    /// The cells that get a clue, and the level if one is asked for.
    pub fn drawn(&self) -> (CellSet, Option<Level>) {
        let fields = Fields::read(self.fragment.get(1..).unwrap_or_default());
        let cells = match fields.get("pattern") {
            "" => shape(0),
            text => {
                Cell::all().zip(text.bytes()).filter(|it| it.1 == b'x').map(|it| it.0).collect()
            }
        };
        (cells, fields.level("level"))
    }
}

impl Model {
    pub(super) fn draw_pattern(&mut self, command: Command) {
        let Some(mut cursor) = Cell::new(self.pattern.cursor) else { return };
        let (mut cells, mut level) = self.pattern.drawn();
        let with = |cells: CellSet, these, on| if on { cells | these } else { cells - these };
        self.generate.stop();
        match command {
            Command::Press(cell) => {
                cells = with(cells, CellSet::only(cell), !cells.contains(cell));
                cursor = cell;
            }
            Command::Drag(cell) => {
                cells = with(cells, line(cursor, cell), cells.contains(cursor));
                cursor = cell;
            }
            Command::Step(down, right) => {
                let moved = |from: usize, by: i8| from.saturating_add_signed(by.into()).min(8);
                let (row, column) = (moved(cursor.row(), down), moved(cursor.column(), right));
                cursor = Cell::from_row_column(row, column).unwrap_or(cursor);
            }
            Command::Toggle => return self.draw_pattern(Command::Press(cursor)),
            Command::Shape(index) => cells = shape(index),
            Command::Clear => cells = CellSet::EMPTY,
            Command::Level(chosen) => level = chosen,
            Command::Start => {
                let seed = self.generate.next_seed();
                self.generate.start(Request::Pattern { cells: text(cells), level, seed });
            }
        }
        self.pattern.cursor = cursor.index();
        self.pattern.fragment =
            [MARK, &text(cells), "&level=", level.map_or("any", Level::slug)].concat();
    }
}

pub fn shape(index: usize) -> CellSet {
    let rows = SHAPES.get(index).map_or([0; 9], |shape| shape.1);
    Cell::all().filter(|cell| rows[cell.row()] >> (8 - cell.column()) & 1 == 1).collect()
}

fn text(cells: CellSet) -> String {
    Cell::all().map(|cell| if cells.contains(cell) { 'x' } else { '.' }).collect()
}

/// The cells from one to another, since a quick finger is not reported in each.
fn line(from: Cell, to: Cell) -> CellSet {
    let steps = from.row().abs_diff(to.row()).max(from.column().abs_diff(to.column())).max(1);
    let cell = |step: usize| {
        let along = |from, to| (from * (steps - step) + to * step + steps / 2) / steps;
        Cell::from_row_column(along(from.row(), to.row()), along(from.column(), to.column()))
    };
    (0..=steps).filter_map(cell).collect()
}
