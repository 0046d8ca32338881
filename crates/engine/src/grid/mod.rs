//! The nouns of the classic 9x9: digits, cells, units, sets of them, and the grid.
//!
//! ```
//! use ninefold_engine::grid::{Cell, Digit, Grid};
//!
//! let grid: Grid = format!("{:.<81}", ".1234567").parse()?;
//! let corner = Cell::from_row_column(0, 0).unwrap();
//! assert!(grid.candidates(corner).iter().map(Digit::value).eq([8, 9]));
//!
//! let mistyped = grid.with(corner, Digit::new(7));
//! assert_eq!(mistyped.clashes()[0].to_string(), "Two 7s in row 1");
//! # Ok::<(), ninefold_engine::grid::LineError>(())
//! ```
//!
//! [`puzzle`](crate::puzzle) has the same nouns for every size and kind.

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
