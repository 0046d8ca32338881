//! Units: the boxes, rows and columns, each of which holds every digit once.

use std::fmt;

use super::{CellSet, serde_as};

/// The three kinds of unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UnitKind {
    /// Three by three cells.
    Box,
    /// Nine cells across.
    Row,
    /// Nine cells down.
    Column,
}

/// A box, row or column. Prints as `row 4`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Unit(u8);

const CELLS: [CellSet; 27] = {
    const BOX: u128 = 0o007_007_007;
    const ROW: u128 = 0o777;
    const COLUMN: u128 = 0o001_001_001_001_001_001_001_001_001;
    let mut cells = [CellSet::EMPTY; 27];
    let mut position = 0;
    while position < 9 {
        cells[position] = CellSet::from_bits(BOX << (position / 3 * 27 + position % 3 * 3));
        cells[9 + position] = CellSet::from_bits(ROW << (position * 9));
        cells[18 + position] = CellSet::from_bits(COLUMN << position);
        position += 1;
    }
    cells
};

impl Unit {
    /// The unit of this kind, for a position known to be below 9.
    #[inline]
    pub(crate) const fn at(kind: UnitKind, position: usize) -> Self {
        debug_assert!(position < 9);
        Self(kind as u8 * 9 + position as u8)
    }

    /// The boxes, then the rows, then the columns.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    /// 0 to 26, in the order of [`Self::all`], for tables.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Box, row or column.
    #[inline]
    pub const fn kind(self) -> UnitKind {
        match self.0 / 9 {
            0 => UnitKind::Box,
            1 => UnitKind::Row,
            _ => UnitKind::Column,
        }
    }

    /// 0 to 8 among the units of its kind, in reading order.
    #[inline]
    pub const fn position(self) -> usize {
        self.index() % 9
    }

    /// Its nine cells.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind() {
            UnitKind::Box => "box",
            UnitKind::Row => "row",
            UnitKind::Column => "column",
        };
        write!(f, "{kind} {}", self.position() + 1)
    }
}

impl fmt::Debug for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

serde_as!(Unit, u8, |unit: Unit| unit.0, |index| (index < 27).then_some(Unit(index)));
