//! The symmetries that a puzzle's givens can have.

use std::fmt;
use std::str::FromStr;

use crate::grid::{Cell, CellSet};
use crate::puzzle::{self, Size};

/// How the pattern of givens maps onto itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Symmetry {
    /// By a half turn, as in most newspapers.
    #[default]
    Rotational,
    /// Left to right.
    Mirror,
    /// Across the diagonal from top left to bottom right.
    Diagonal,
    /// It need not.
    None,
}

impl Symmetry {
    /// Every symmetry, the default first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        [Self::Rotational, Self::Mirror, Self::Diagonal, Self::None].into_iter()
    }

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        ["rotational", "mirror", "diagonal", "none"][self as usize]
    }

    /// Where it takes a row and a column, on a board with this side.
    fn reflect(self, side: usize, row: usize, column: usize) -> (usize, usize) {
        let last = side - 1;
        match self {
            Self::Rotational => (last - row, last - column),
            Self::Mirror => (row, last - column),
            Self::Diagonal => (column, row),
            Self::None => (row, column),
        }
    }

    /// Where it takes a cell of a board of this size.
    pub(super) fn image(self, size: Size, cell: puzzle::Cell) -> puzzle::Cell {
        let (row, column) = self.reflect(size.side(), cell.row(), cell.column());
        size.cell_at(row, column).unwrap_or(cell)
    }

    /// Where it takes these cells.
    pub(super) fn images(self, size: Size, cells: puzzle::CellSet) -> puzzle::CellSet {
        cells.iter().map(|cell| self.image(size, cell)).collect()
    }

    /// A classic cell and its image, which are given together or not at all.
    pub(super) fn orbit(self, cell: Cell) -> CellSet {
        let (row, column) = self.reflect(9, cell.row(), cell.column());
        CellSet::only(cell) | CellSet::only(Cell::at(row * 9 + column))
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text names no symmetry.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a symmetry: choose rotational, mirror, diagonal or none")]
pub struct UnknownSymmetry(String);

impl FromStr for Symmetry {
    type Err = UnknownSymmetry;

    fn from_str(text: &str) -> Result<Self, UnknownSymmetry> {
        let named = |symmetry: &Self| symmetry.name().eq_ignore_ascii_case(text.trim());
        Self::all().find(named).ok_or_else(|| UnknownSymmetry(text.to_owned()))
    }
}
