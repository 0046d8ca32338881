//! What a person has made of a puzzle: their digits and their notes.
//!
//! ```
//! use ninefold_engine::grid::{Cell, Digit, Grid};
//! use ninefold_engine::logic::{Path, Position};
//! use ninefold_engine::puzzle::Progress;
//!
//! let givens: Grid =
//!     "4.21...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.".parse()?;
//! let mut progress = Progress::default();
//! progress[Cell::new(1).unwrap()].digit = Digit::new(5);
//!
//! let position = Position::with_notes(&progress.board(&givens), &progress.candidates(&givens));
//! assert_eq!(Path::resume(&givens, position)?.count(), 55);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checking;
mod progress;
mod text;

pub use checking::Mistake;
pub use progress::{Jotting, Notes, Progress};
