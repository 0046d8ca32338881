//! Cells, sets of cells, and a digit in a cell.

use std::fmt;

use super::{Digit, Unit, UnitKind, serde_as, set::bit_set};

/// One of the 81 cells. Cells are ordered as one reads them, and print as `r4c6`, or with
/// `{:#}` as `row 4, column 6`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [a, b, c] = Cell::at(index).units();
        let shared = a.cells().0 | b.cells().0 | c.cells().0;
        peers[index] = CellSet(shared & !(1 << index));
        index += 1;
    }
    peers
};

impl Cell {
    /// The cell at this place in reading order, if it is below 81.
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < 81 { Some(Self(index as u8)) } else { None }
    }

    /// The cell in this row and column, both counted from 0, if they are below 9.
    #[inline]
    pub const fn from_row_column(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 { Some(Self::at(row * 9 + column)) } else { None }
    }

    /// [`Self::new`], for an index known to be below 81.
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// 0 to 80, in reading order.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// 0 to 8, from the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// 0 to 8, from the left.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// Its row and column from 1, as in a link: `46`.
    #[doc(hidden)]
    pub fn code(self) -> String {
        [self.row(), self.column()].map(|line| char::from(b'1' + line as u8)).iter().collect()
    }

    /// The inverse of [`Self::code`].
    #[doc(hidden)]
    pub fn from_code(code: &str) -> Option<Self> {
        let [row, column] = *code.as_bytes() else { return None };
        let line = |byte: u8| usize::from(byte.wrapping_sub(b'1'));
        Self::from_row_column(line(row), line(column))
    }

    /// The cell's box, row and column, in that order.
    #[inline]
    pub const fn units(self) -> [Unit; 3] {
        [
            Unit::at(UnitKind::Box, self.row() / 3 * 3 + self.column() / 3),
            Unit::at(UnitKind::Row, self.row()),
            Unit::at(UnitKind::Column, self.column()),
        ]
    }

    /// The 20 other cells that share a unit with this one.
    #[inline]
    pub fn peers(self) -> CellSet {
        PEERS[self.index()]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, column) = (self.row() + 1, self.column() + 1);
        if f.alternate() {
            write!(f, "row {row}, column {column}")
        } else {
            write!(f, "r{row}c{column}")
        }
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// A set of cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet(u128);

bit_set!(CellSet, Cell, u128, 81);

/// A digit in a cell, whether possible, placed or ruled out. Prints as `r4c6=7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.digit)
    }
}

serde_as!(Cell, u8, |cell: Cell| cell.0, |index| Cell::new(usize::from(index)));
serde_as!(CellSet, u128, CellSet::bits, |bits| Some(CellSet::from_bits(bits)));
