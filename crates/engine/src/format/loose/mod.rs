//! Plain text.

use super::glyph::to_grid;
pub(super) use super::line::is_cells;
use super::{Cause, Position, line};

/// The puzzle in a word that is meant as one: a run of cells of any size, with no spaces.
pub(super) fn word(cells: &str) -> Result<Position, Cause> {
    to_grid(&line::glyphs(cells)).map(Position::from)
}
