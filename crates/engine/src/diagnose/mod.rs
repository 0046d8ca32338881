//! Says what is wrong with a puzzle that has no single solution.
//!
//! ```
//! use ninefold_engine::diagnose::{contradiction, repairs};
//!
//! // The 3 in the first row should be a 2.
//! let typed = "4.31...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.";
//! let typed = typed.parse()?;
//! assert!(contradiction(&typed).is_some());
//! let likely: Vec<String> = repairs(&typed).iter().take(5).map(ToString::to_string).collect();
//! assert!(likely.contains(&"Row 1, column 3: 2, not 3".to_owned()));
//! # Ok::<(), ninefold_engine::grid::LineError>(())
//! ```
//!
//! Clashes need no search: [`Grid::clashes`](crate::grid::Grid::clashes) lists them.

pub mod any;
mod classic;
mod count;
mod estimate;
mod repair;

pub use classic::{Counter, certain, contradiction, givens_to_add, solutions, still_entering};
pub use count::Count;
pub use estimate::{Estimate, estimate};
pub use repair::{Repair, Slip, repairs};

/// No puzzle with fewer givens has exactly one solution (McGuire, Tugemann and Civario, 2012).
pub const MIN_GIVENS: usize = 17;
