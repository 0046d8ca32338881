//! The digits on a board of any size.

use std::fmt;

use super::{Candidate, Cell, CellSet, Digit, Size};
use crate::grid::{self, serde_as};

/// Givens, a position or a solution. It holds whatever was typed, so its digits may clash.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid([u8; Cell::COUNT]);

impl Grid {
    /// The grid with no digits.
    pub const EMPTY: Self = Self([0; Cell::COUNT]);

    /// The inverse of [`Self::line`]. A blank may also be `0`.
    pub fn from_line(line: &str, size: Size) -> Option<Self> {
        let mut grid = Self::EMPTY;
        for (position, symbol) in line.bytes().enumerate() {
            let digit = match symbol {
                b'.' | b'0' => None,
                _ => Some(Digit::from_char(symbol.into()).filter(|it| it.index() < size.side())?),
            };
            grid.set(size.cell(position)?, digit);
        }
        (line.len() == size.side() * size.side()).then_some(grid)
    }

    /// A character for each cell in reading order: `.`, `1` to `9`, then `A` to `G`.
    pub fn line(&self, size: Size) -> String {
        self.line_with(size, '.')
    }

    /// [`Self::line`] with zeros for blanks, as in a link: chat programs cut trailing dots off one.
    #[doc(hidden)]
    pub fn code(&self, size: Size) -> String {
        self.line_with(size, '0')
    }

    fn line_with(&self, size: Size, blank: char) -> String {
        size.cells().iter().map(|cell| self.get(cell).map_or(blank, Digit::to_char)).collect()
    }

    /// The digit in a cell.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Fills or empties a cell.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::value);
    }

    /// A copy with one cell filled or emptied.
    #[inline]
    #[must_use]
    pub fn with(mut self, cell: Cell, digit: Option<Digit>) -> Self {
        self.set(cell, digit);
        self
    }

    /// The filled cells with their digits, in reading order.
    pub fn entries(&self) -> impl Iterator<Item = Candidate> + Clone + '_ {
        let entry = |cell| self.get(cell).map(|digit| Candidate { cell, digit });
        (0..Cell::COUNT).map(Cell::at).filter_map(entry)
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.differences(&Self::EMPTY)
    }

    /// The cells that hold this digit.
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        self.entries().filter(|entry| entry.digit == digit).map(|entry| entry.cell).collect()
    }

    /// The cells in which the two differ.
    #[inline(never)]
    pub fn differences(&self, other: &Self) -> CellSet {
        (0..Cell::COUNT).filter(|&index| self.0[index] != other.0[index]).map(Cell::at).collect()
    }

    /// The classic grid, if every digit is 9 at most and lies within 9x9.
    pub fn classic(&self) -> Option<grid::Grid> {
        let mut classic = grid::Grid::EMPTY;
        for Candidate { cell, digit } in self.entries() {
            classic.set(cell.classic()?, Some(digit.classic()?));
        }
        Some(classic)
    }

    /// The least size that holds it.
    fn extent(&self) -> Size {
        let reach = |it: Candidate| it.cell.row().max(it.cell.column()).max(it.digit.index()) + 1;
        Size::new(self.entries().map(reach).fold(4, usize::max)).unwrap_or(Size::NINE)
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl From<grid::Grid> for Grid {
    fn from(classic: grid::Grid) -> Self {
        let mut grid = Self::EMPTY;
        for (row, values) in grid.0.chunks_mut(16).zip(classic.values().chunks(9)) {
            row[..9].copy_from_slice(values);
        }
        grid
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.line(self.extent()))
    }
}

serde_as!(Grid, String, |grid: Grid| grid.line(grid.extent()), |line: String| {
    Size::all().find_map(|size| Grid::from_line(&line, size))
});
