//! The size of a board, and the shape of its boxes.

use std::fmt;

use super::{Cell, CellSet, DigitSet};
use crate::grid::serde_as;

/// How many cells a row has: 4 to 16. Prints as `9x9`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    /// The classic size.
    pub const NINE: Self = Self(9);

    /// The size with this many cells in a row, if it is 4 to 16.
    pub const fn new(side: usize) -> Option<Self> {
        if 4 <= side && side <= 16 { Some(Self(side as u8)) } else { None }
    }

    /// Every size, the smallest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (4..=16).map(Self)
    }

    /// The cells in a row, which is also the highest digit.
    #[inline]
    pub const fn side(self) -> usize {
        self.0 as usize
    }

    /// Every digit.
    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits(u16::MAX >> (16 - self.0))
    }

    /// What every unit adds up to: 45 at the classic size.
    pub const fn unit_sum(self) -> u16 {
        self.0 as u16 * (self.0 as u16 + 1) / 2
    }

    /// Every cell.
    pub fn cells(self) -> CellSet {
        block((0, 0), (self.side(), self.side()))
    }

    /// The cell in this row and column, both counted from 0, if it is on the board.
    pub fn cell_at(self, row: usize, column: usize) -> Option<Cell> {
        Cell::new(row, column).filter(|_| row.max(column) < self.side())
    }

    /// The cell this far down and to the right of another, if it is on the board.
    #[doc(hidden)]
    pub fn step(self, from: Cell, down: isize, right: isize) -> Option<Cell> {
        self.cell_at(from.row().wrapping_add_signed(down), from.column().wrapping_add_signed(right))
    }

    /// The cells above, left of, right of and below this one.
    #[doc(hidden)]
    pub fn neighbours(self, cell: Cell) -> CellSet {
        let steps = [(-1, 0), (0, -1), (0, 1), (1, 0)];
        steps.into_iter().filter_map(|(down, right)| self.step(cell, down, right)).collect()
    }

    /// The cell at this place in reading order, counted from 0, if there are that many.
    pub fn cell(self, position: usize) -> Option<Cell> {
        self.cell_at(position / self.side(), position % self.side())
    }

    /// The inverse of [`Self::cell`].
    pub const fn position(self, cell: Cell) -> usize {
        cell.row() * self.side() + cell.column()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}x{0}", self.side())
    }
}

serde_as!(Size, u8, |size: Size| size.0, |side| Size::new(usize::from(side)));

/// The cells of a rectangle.
#[inline(never)]
pub(super) fn block((top, left): (usize, usize), (rows, columns): (usize, usize)) -> CellSet {
    (0..rows * columns)
        .filter_map(|at| Cell::new(top + at / columns, left + at % columns))
        .collect()
}

/// The shape of a box, which gives the size too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Boxes {
    rows: u8,
    columns: u8,
}

impl Boxes {
    /// Three by three.
    pub const CLASSIC: Self = Self { rows: 3, columns: 3 };

    /// Boxes of at least two rows and two columns, and at most 16 cells.
    pub fn new(rows: usize, columns: usize) -> Option<Self> {
        Size::new(rows.checked_mul(columns)?)?;
        (rows.min(columns) >= 2).then_some(Self { rows: rows as u8, columns: columns as u8 })
    }

    /// The usual boxes of a size: as near to square as can be, and wide. A prime size has none.
    pub fn usual(size: Size) -> Option<Self> {
        let side = size.side();
        let rows = (2..=4).rev().find(|&rows| rows * rows <= side && side.is_multiple_of(rows))?;
        Self::new(rows, side / rows)
    }

    /// Tall for wide, and wide for tall.
    #[must_use]
    pub const fn turned(self) -> Self {
        Self { rows: self.columns, columns: self.rows }
    }

    /// The rows of one box.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The columns of one box.
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// The size of a board with such boxes.
    pub const fn size(self) -> Size {
        Size(self.rows * self.columns)
    }
}

serde_as!(Boxes, (u8, u8), |it: Boxes| (it.rows, it.columns), |(rows, columns): (u8, u8)| {
    Boxes::new(rows.into(), columns.into())
});
