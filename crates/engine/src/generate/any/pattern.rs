//! The cells that a puzzle's givens must fill, and what rules such a shape out.

use std::str::FromStr;

use super::{Kind, Order};
use crate::puzzle::{CellSet, Size};

/// Where the givens stand. Parses from a board's cells in reading order, with `x` for a given and
/// `.` for a blank. White space is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    size: Size,
    pub(super) cells: CellSet,
}

/// Why a text is no pattern, or why no puzzle can have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PatternError {
    /// The text holds this character.
    #[error("{0:?} cannot be in a pattern: write x for a clue and . for a blank")]
    Symbol(char),
    /// The text has this many cells, and no board has.
    #[error("a pattern of {0} cells fits no board: 9x9 needs 81")]
    Length(usize),
    /// The pattern and the order differ in size.
    #[error("the pattern is {pattern} and the puzzle {order}: ask for the same size")]
    Size {
        /// The pattern's.
        pattern: Size,
        /// The order's.
        order: Size,
    },
    /// The order is for a killer, or for minimal givens.
    #[error("a pattern cannot be ordered for a killer, or minimal: leave out one or the other")]
    Unsupported,
    /// Every cell is a given.
    #[error("the pattern leaves nothing to solve: take some clues away")]
    Full,
    /// There are too few givens.
    #[error("one solution needs at least {fewest} clues, and the pattern has {clues}: add some")]
    TooFew {
        /// How many there are.
        clues: usize,
        /// How many any puzzle of the kind has.
        fewest: usize,
    },
    /// These rows, counted from 1, are empty and cross the same boxes.
    #[error("rows {0} and {1} are empty, so a solution could swap them: put a clue in one")]
    EmptyRows(usize, usize),
    /// These columns, counted from 1, are empty and cross the same boxes.
    #[error("columns {0} and {1} are empty, so a solution could swap them: put a clue in one")]
    EmptyColumns(usize, usize),
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
        if let Some(stray) = symbols.clone().find(|symbol| !matches!(symbol, 'x' | 'X' | '.')) {
            return Err(PatternError::Symbol(stray));
        }
        let length = symbols.clone().count();
        let size = Size::all().find(|size| size.side().pow(2) == length);
        let size = size.ok_or(PatternError::Length(length))?;
        let givens = size.cells().iter().zip(symbols).filter(|&(_, symbol)| symbol != '.');
        Ok(Self { size, cells: givens.map(|(cell, _)| cell).collect() })
    }
}

impl Pattern {
    /// Refuses what is certain to fail. Much that passes has no puzzle either.
    pub(super) fn check(self, order: Order) -> Result<(), PatternError> {
        let (clues, fewest) = (self.cells.len(), fewest_givens(order));
        if self.size != order.size {
            return Err(PatternError::Size { pattern: self.size, order: order.size });
        }
        if order.kinds.contains(Kind::Killer) || order.base.minimal {
            return Err(PatternError::Unsupported);
        }
        if self.cells == self.size.cells() {
            return Err(PatternError::Full);
        }
        if clues < fewest {
            return Err(PatternError::TooFew { clues, fewest });
        }
        // Any further rule may tell two empty lines apart.
        let Some(boxes) = order.boxes().filter(|_| order.kinds.is_empty()) else { return Ok(()) };
        let has_row = |row| self.cells.iter().any(|cell| cell.row() == row);
        let has_column = |column| self.cells.iter().any(|cell| cell.column() == column);
        if let Some((one, other)) = empty_pair(self.size, boxes.rows(), has_row) {
            return Err(PatternError::EmptyRows(one + 1, other + 1));
        }
        match empty_pair(self.size, boxes.columns(), has_column) {
            Some((one, other)) => Err(PatternError::EmptyColumns(one + 1, other + 1)),
            None => Ok(()),
        }
    }
}

/// The plain sizes whose minimum was proved by exhaustive search have it. In any other puzzle, two
/// digits that are never given could be swapped.
fn fewest_givens(order: Order) -> usize {
    match (order.size.side(), order.kinds.is_empty()) {
        (4, true) => 4,
        (6, true) => 8,
        (9, true) => 17,
        (side, _) => side - 1,
    }
}

/// Two lines with no given, among the `band` lines that cross the same boxes.
fn empty_pair(
    size: Size,
    band: usize,
    has_given: impl Fn(usize) -> bool,
) -> Option<(usize, usize)> {
    (0..size.side()).step_by(band).find_map(|first| {
        let mut empty = (first..first + band).filter(|&line| !has_given(line));
        empty.next().zip(empty.next())
    })
}
