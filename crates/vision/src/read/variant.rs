//! Signs that a 9x9 grid has more rules than the classic ones.

use ninefold_engine::grid::Cell;

use super::glyph::Glyph;
use super::ink::Ink;
use crate::colour::Colour;

/// A sign that a grid is not a classic puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// It has cages.
    Killer,
    /// Its thick lines do not make boxes.
    Jigsaw,
    /// Its diagonals are drawn or shaded.
    Diagonal,
    /// Four windows are shaded.
    Windoku,
}

impl Variant {
    /// As in "This looks like a killer Sudoku".
    pub fn name(self) -> &'static str {
        match self {
            Self::Killer => "killer",
            Self::Jigsaw => "jigsaw",
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
        }
    }
}

/// What the cells show. A jigsaw shows in the lines.
pub fn in_cells(glyphs: &[Glyph], inks: &[Ink]) -> Option<Variant> {
    let crossed = Cell::all().filter(|&cell| is_diagonal(cell) && glyphs[cell.index()].crossed);
    if glyphs.iter().filter(|glyph| glyph.caged).count() >= 20 {
        Some(Variant::Killer)
    } else if crossed.count() >= 9 || is_shaded(inks, is_diagonal) {
        Some(Variant::Diagonal)
    } else {
        is_shaded(inks, is_in_window).then_some(Variant::Windoku)
    }
}

fn is_diagonal(cell: Cell) -> bool {
    cell.row() == cell.column() || cell.row() + cell.column() == 8
}

fn is_in_window(cell: Cell) -> bool {
    !cell.row().is_multiple_of(4) && !cell.column().is_multiple_of(4)
}

/// Whether the ground changes in one way nearly all along the edge of an area. Neighbours are
/// compared, since the light changes over a page.
fn is_shaded(inks: &[Ink], is_inside: fn(Cell) -> bool) -> bool {
    let touch = |a: Cell, b: Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
    let steps_out = |inside: Cell| {
        let outside = Cell::all().filter(move |&other| touch(inside, other) && !is_inside(other));
        outside.map(move |other| inks[other.index()].ground - inks[inside.index()].ground)
    };
    let steps: Vec<Colour> =
        Cell::all().filter(|&cell| is_inside(cell)).flat_map(steps_out).collect();
    let usual = Colour::median(&steps);
    let agreeing = steps.iter().filter(|step| step.dot(usual) > 0.4 * usual.dot(usual)).count();
    usual.length() > 8.0 && agreeing * 100 >= steps.len() * 85
}
