//! A puzzle of any kind, and what a person has made of it.
//!
//! The nouns have the names of those in [`grid`](crate::grid), which are for the classic 9x9 alone
//! and turn into these with `into`. A [`Puzzle`] knows its size, so a cell or a set need not.
//!
//! ```
//! use ninefold_engine::puzzle::{Boxes, Cage, Cell, Grid, Layout, Puzzle};
//!
//! let mut layout = Layout::new(Boxes::new(2, 2).unwrap());
//! let cells = [(0, 0), (0, 1)].map(|(row, column)| Cell::new(row, column).unwrap());
//! layout.cages.push(Cage { sum: Some(4), cells: cells.into_iter().collect() });
//!
//! let puzzle = Puzzle::new(layout)?;
//! let board = Grid::from_line("12..............", puzzle.size()).unwrap();
//! let clash = puzzle.clashes(&board)[0];
//! assert_eq!(clash.words(&puzzle), "The cage at r1c1 adds up to 3, not 4");
//! # Ok::<(), ninefold_engine::puzzle::LayoutError>(())
//! ```

mod area;
mod cage;
mod cell;
mod checking;
mod clash;
mod code;
mod colour;
mod digit;
mod grid;
mod layout;
mod progress;
mod size;
mod text;
mod unfinished;
mod unit;
mod whole;

pub(crate) use area::Area;
pub use cage::Cage;
pub use cell::{Candidate, Cell, CellSet};
pub use checking::Mistake;
pub use clash::{Broken, Clash};
#[doc(hidden)]
pub use colour::{Colour, NoteColours};
pub use digit::{Digit, DigitSet, Symbols};
pub use grid::Grid;
pub use layout::{Layout, LayoutError, Regions, Rule};
pub use progress::{Jotting, Notes, Progress};
pub use size::{Boxes, Size};
pub use unfinished::Unfinished;
pub use unit::{Unit, UnitKind};
pub use whole::Puzzle;
