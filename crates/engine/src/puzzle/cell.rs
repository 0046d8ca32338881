//! Cells of a board up to 16x16, sets of them, and a digit in a cell.

use std::{fmt, ops};

use super::Digit;
use crate::grid::{self, serde_as};

/// A row and a column, which mean the same at every size. Cells are ordered as one reads them, and
/// print as `r4c12`, or with `{:#}` as `row 4, column 12`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// The length of a table that [`Self::index`] looks into.
    pub const COUNT: usize = 256;

    /// The cell in this row and column, both counted from 0, if they are below 16.
    /// [`Size::cell_at`](super::Size::cell_at) keeps to a board.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < 16 && column < 16 { Some(Self::at(row * 16 + column)) } else { None }
    }

    /// The inverse of [`Self::index`].
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// For tables. It has gaps below 16x16: [`Size::position`](super::Size::position) has none.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// From 0, at the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.index() / 16
    }

    /// From 0, at the left.
    #[inline]
    pub const fn column(self) -> usize {
        self.index() % 16
    }

    /// Its row and column from 1, as in a link: `46`, or `4C` for r4c12.
    #[doc(hidden)]
    pub fn code(self) -> String {
        [self.row(), self.column()].map(|line| Digit::at(line).to_char()).iter().collect()
    }

    /// The inverse of [`Self::code`].
    #[doc(hidden)]
    pub fn from_code(code: &str) -> Option<Self> {
        let [row, column] = *code.as_bytes() else { return None };
        let line = |byte: u8| Digit::from_char(byte.into()).map(Digit::index);
        Self::new(line(row)?, line(column)?)
    }

    /// The classic cell, if it lies within 9x9.
    pub const fn classic(self) -> Option<grid::Cell> {
        grid::Cell::from_row_column(self.row(), self.column())
    }
}

impl From<grid::Cell> for Cell {
    fn from(cell: grid::Cell) -> Self {
        Self::at(cell.row() * 16 + cell.column())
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

/// A set of cells. [`Size::cells`](super::Size::cells) has them all.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct CellSet([u64; 4]);

impl CellSet {
    /// The set with no members.
    pub const EMPTY: Self = Self([0; 4]);

    /// The set of one member.
    #[inline]
    pub fn only(cell: Cell) -> Self {
        let mut set = Self::EMPTY;
        set.insert(cell);
        set
    }

    /// How many members there are.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there is no member.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    /// Whether `cell` is a member.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 != 0
    }

    /// Whether every member is one of `other` too.
    #[inline]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// Whether some member is one of `other` too.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Adds a member.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    /// Drops a member, if it is there.
    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    /// The first member in reading order.
    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The member, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<Cell> {
        let mut cells = self.iter();
        cells.next().filter(|_| cells.next().is_none())
    }

    /// The set moved one cell up, left, right and down. What leaves 16x16 is dropped.
    #[inline]
    pub(crate) fn beside(self) -> [Self; 4] {
        const LEFT_COLUMN: u64 = 0x0001_0001_0001_0001;
        let [a, b, c, d] = self.0;
        [
            Self([a >> 16 | b << 48, b >> 16 | c << 48, c >> 16 | d << 48, d >> 16]),
            Self(self.0.map(|word| (word & !LEFT_COLUMN) >> 1)),
            Self(self.0.map(|word| word << 1 & !LEFT_COLUMN)),
            Self([a << 16, b << 16 | a >> 48, c << 16 | b >> 48, d << 16 | c >> 48]),
        ]
    }

    /// The cells outside the set that share an edge with a member. Some may be off the board.
    pub(crate) fn around(self) -> Self {
        self.beside().into_iter().fold(Self::EMPTY, |all, moved| all | moved) - self
    }

    /// The members that can be reached from the first by steps across edges.
    pub(crate) fn first_piece(self) -> Self {
        let mut piece: Self = self.first().into_iter().collect();
        loop {
            let further = piece | (piece.around() & self);
            if further == piece {
                return piece;
            }
            piece = further;
        }
    }

    /// Whether each member can be reached from any other by steps across edges.
    pub fn is_connected(self) -> bool {
        self.first_piece() == self
    }

    /// The members, in reading order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        Members { rest: self, word: 0 }
    }

    /// The members that lie within 9x9.
    pub(crate) fn classic(self) -> grid::CellSet {
        let row = |row: usize| u128::from(self.0[row / 4] >> (row % 4 * 16) & 0o777) << (row * 9);
        grid::CellSet::from_bits((0..9).map(row).sum())
    }
}

#[derive(Clone)]
struct Members {
    rest: CellSet,
    word: usize,
}

impl Iterator for Members {
    type Item = Cell;

    // A page has loops over cells everywhere, and no room for a copy in each.
    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline)]
    fn next(&mut self) -> Option<Cell> {
        loop {
            let bits = self.rest.0.get_mut(self.word)?;
            if *bits != 0 {
                let lowest = bits.trailing_zeros() as usize;
                *bits &= *bits - 1;
                return Some(Cell::at(self.word * 64 + lowest));
            }
            self.word += 1;
        }
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl From<grid::CellSet> for CellSet {
    fn from(cells: grid::CellSet) -> Self {
        cells.iter().map(Cell::from).collect()
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

macro_rules! operator {
    ($op:ident::$run:ident, $assign:ident::$update:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl ops::$assign for CellSet {
            #[inline]
            fn $update(&mut self, other: Self) {
                for word in 0..4 {
                    let ($a, $b) = (self.0[word], other.0[word]);
                    self.0[word] = $bits;
                }
            }
        }

        impl ops::$op for CellSet {
            type Output = Self;
            #[inline]
            fn $run(mut self, other: Self) -> Self {
                ops::$assign::$update(&mut self, other);
                self
            }
        }
    };
}

operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

/// A digit in a cell, whether possible, placed or ruled out. Prints as `r4c6=7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl Candidate {
    /// The classic candidate, if there is one.
    pub(crate) fn classic(self) -> Option<grid::Candidate> {
        Some(grid::Candidate { cell: self.cell.classic()?, digit: self.digit.classic()? })
    }
}

impl From<grid::Candidate> for Candidate {
    fn from(grid::Candidate { cell, digit }: grid::Candidate) -> Self {
        Self { cell: cell.into(), digit: digit.into() }
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.cell, self.digit)
    }
}

serde_as!(Cell, u8, |cell: Cell| cell.0, |index| Some(Cell(index)));
