//! Says what is wrong with a [`Puzzle`](crate::puzzle::Puzzle) of any kind.
//!
//! ```
//! use ninefold_engine::diagnose::any::repairs;
//! use ninefold_engine::puzzle::{Boxes, Grid, Layout, Puzzle};
//!
//! let tall = Puzzle::new(Layout::new(Boxes::new(3, 2).unwrap()))?;
//! let givens = Grid::from_line(".32..5.......6..5..2..4.......4..21.", tall.size()).unwrap();
//! let typed = tall.with_givens(givens);
//! assert_eq!(repairs(&typed)[0].words(&typed), "Make the boxes wide");
//! # Ok::<(), ninefold_engine::puzzle::LayoutError>(())
//! ```
//!
//! Searches of other kinds can take seconds, so each function here has a budget, and claims only
//! what a search has shown within it. A classic puzzle needs none and gets whole answers.

mod budget;
mod contradiction;
mod count;
mod entering;
mod estimate;
mod finder;
mod likelihood;
mod mend;
mod several;
mod slip;
mod suspect;

pub use contradiction::contradiction;
pub use count::Counter;
pub use entering::still_entering;
pub use estimate::{estimate, estimate_aloud};
pub use finder::repairs;
pub use several::{Solutions, certain, givens_to_add, solutions};
pub use slip::{Repair, Slip, WrongSum};
