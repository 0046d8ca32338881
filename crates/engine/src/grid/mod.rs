//! The nouns of Sudoku: digits, cells, units, sets of them, and the grid.

mod board;
mod cell;
mod checked;
mod digit;
mod set;
mod unit;

pub use board::{Clash, Grid, LineError};
pub use cell::{Candidate, Cell, CellSet};
pub use digit::{Digit, DigitSet};
pub use unit::{Unit, UnitKind};

pub(crate) use checked::serde_as;
pub(crate) use set::bit_set;
