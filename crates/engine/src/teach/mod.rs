//! Solving a puzzle of any kind as a person would: by no harder techniques than it needs, and with
//! only the steps that matter. A [`Tutor`] answers questions about one position.
//!
//! ```
//! use ninefold_engine::puzzle::{Boxes, Grid, Layout, Progress, Puzzle};
//! use ninefold_engine::teach::Tutor;
//!
//! let empty = Puzzle::new(Layout::new(Boxes::new(2, 2).unwrap()))?;
//! let puzzle = empty.with_givens(Grid::from_line("123.3...2..3.3.1", empty.size()).unwrap());
//! let hint = Tutor::new(&puzzle, &Progress::default()).unwrap().hint();
//! assert_eq!(
//!     hint[0].sentence,
//!     "Box 1 has one empty cell left and lacks only a 4. So row 2, column 2 is 4."
//! );
//! # Ok::<(), ninefold_engine::puzzle::LayoutError>(())
//! ```

mod deduction;
mod eureka;
mod exercise;
mod explanation;
mod grade;
mod house;
mod order;
mod path;
mod pattern;
mod plan;
mod position;
mod rated;
mod settle;
mod short;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;
mod trial;
mod tutor;
mod why_not;
mod wording;

pub use exercise::exercise;
pub use explanation::{COLOUR_NAMES, Explanation, Family, Link, Mark, Node, Set, State};
pub use rated::{progress_before, rating_path, rating_step};
pub use technique::{Technique, UnknownTechnique};
pub use techniques::Techniques;
pub use tutor::Tutor;

use path::Step;

pub(crate) use grade::{Grade, Stuck, grade_up_to};
