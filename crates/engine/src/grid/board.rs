//! The grid: 81 cells, each empty or holding a digit.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Candidate, Cell, CellSet, Digit, DigitSet, Unit, UnitKind, serde_as};

/// A puzzle, a position or a solution. It holds whatever was typed, so its digits may clash.
///
/// It prints as 81 characters with `.` for a blank, and parses from that line with `.` or `0`.
/// [`format`](crate::format) reads every other form.
///
/// ```
/// use ninefold_engine::grid::Grid;
///
/// let grid: Grid = format!("{:.<81}", "7..7").parse()?;
/// assert_eq!(grid.filled().len(), 2);
/// assert_eq!(grid.clashes()[0].to_string(), "Two 7s in row 1");
/// # Ok::<(), ninefold_engine::grid::LineError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid([u8; 81]);

impl Grid {
    /// The grid with no digits.
    pub const EMPTY: Self = Self([0; 81]);

    /// The grid with these values in reading order, 0 for a blank, if none is above 9.
    #[inline]
    pub fn from_values(values: [u8; 81]) -> Option<Self> {
        // A fold with no early exit compiles to vector instructions.
        (values.iter().fold(0, |highest, &value| value.max(highest)) <= 9).then_some(Self(values))
    }

    /// [`Self::from_values`], for values known to be 9 at most.
    #[inline]
    pub(crate) fn of(values: [u8; 81]) -> Self {
        debug_assert!(Self::from_values(values).is_some());
        Self(values)
    }

    /// The values in reading order, 0 for a blank.
    #[inline]
    pub const fn values(&self) -> &[u8; 81] {
        &self.0
    }

    /// The 81 digits with zeros for blanks, as in a link: chat programs cut trailing dots off one.
    #[doc(hidden)]
    pub fn code(&self) -> String {
        self.0.iter().map(|&value| char::from(b'0' + value)).collect()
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
    pub fn entries(&self) -> impl Iterator<Item = Candidate> + '_ {
        Cell::all().filter_map(|cell| self.get(cell).map(|digit| Candidate { cell, digit }))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.entries().map(|entry| entry.cell).collect()
    }

    /// The cells that hold this digit.
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell) == Some(digit)).collect()
    }

    /// The digits that no peer of the cell holds.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        !cell.peers().iter().filter_map(|peer| self.get(peer)).collect::<DigitSet>()
    }

    /// Every digit that a unit holds more than once: rows first, then columns, then boxes.
    pub fn clashes(&self) -> Vec<Clash> {
        let places: [CellSet; 9] = std::array::from_fn(|index| self.cells_with(Digit::at(index)));
        let mut clashes = Vec::new();
        for kind in [UnitKind::Row, UnitKind::Column, UnitKind::Box] {
            for unit in (0..9).map(|position| Unit::at(kind, position)) {
                for digit in Digit::all() {
                    let cells = places[digit.index()] & unit.cells();
                    if cells.len() > 1 {
                        clashes.push(Clash { unit, digit, cells });
                    }
                }
            }
        }
        clashes
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |value: u8| if value == 0 { '.' } else { char::from(b'0' + value) };
        self.0.iter().try_for_each(|&value| f.write_char(symbol(value)))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why a line is not a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    /// The line has this many characters.
    #[error("{0} cells, 81 needed")]
    Length(usize),
    /// This cell holds neither a digit nor a blank.
    #[error("\"{found}\" at {cell:#} is not a digit")]
    Symbol {
        /// Where.
        cell: Cell,
        /// What stands there.
        found: char,
    },
}

impl FromStr for Grid {
    type Err = LineError;

    fn from_str(line: &str) -> Result<Self, LineError> {
        let length = line.chars().count();
        if length != 81 {
            return Err(LineError::Length(length));
        }
        let mut grid = Self::EMPTY;
        for (cell, found) in Cell::all().zip(line.chars()) {
            match found {
                '.' | '0' => {}
                '1'..='9' => grid.0[cell.index()] = found as u8 - b'0',
                _ => return Err(LineError::Symbol { cell, found }),
            }
        }
        Ok(grid)
    }
}

/// A digit that stands more than once in a unit. Prints as `Two 7s in row 4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Clash {
    /// The unit that holds the digit too often.
    pub unit: Unit,
    /// The repeated digit.
    pub digit: Digit,
    /// Where it stands in that unit.
    pub cells: CellSet,
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const COUNTS: [&str; 8] = ["Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"];
        let count = COUNTS[self.cells.len().clamp(2, 9) - 2];
        write!(f, "{count} {}s in {}", self.digit, self.unit)
    }
}

serde_as!(Grid, String, |grid: Grid| grid.to_string(), |line: String| line.parse().ok());

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_round_trips_and_reads_zeros() {
        let line = format!("{:.<80}9", "1.3");
        assert_eq!(line.replace('.', "0").parse::<Grid>().unwrap().to_string(), line);
    }

    #[test]
    fn a_bad_line_names_the_cause_and_the_place() {
        let error = |line: String| line.parse::<Grid>().unwrap_err().to_string();
        assert_eq!(error("0".repeat(57)), "57 cells, 81 needed");
        assert_eq!(
            error(format!("{:.<81}", "..........é")),
            "\"é\" at row 2, column 2 is not a digit"
        );
    }

    #[test]
    fn peers_are_the_cells_that_share_a_unit() {
        for (a, b) in Cell::all().flat_map(|a| Cell::all().map(move |b| (a, b))) {
            let same_box = (a.row() / 3, a.column() / 3) == (b.row() / 3, b.column() / 3);
            let shared = a.row() == b.row() || a.column() == b.column() || same_box;
            assert_eq!(a.peers().contains(b), shared && a != b, "{a} and {b}");
        }
    }

    #[test]
    fn a_clash_is_reported_for_each_unit_that_holds_it() {
        let grid: Grid = format!("{:.<81}", "11......1").parse().unwrap();
        let clashes: Vec<_> = grid.clashes().iter().map(Clash::to_string).collect();
        assert_eq!(clashes, ["Three 1s in row 1", "Two 1s in box 1"]);
    }
}
