//! Solving as a person would: one deduction at a time, always by the easiest technique that helps.
//!
//! The techniques, their order and their scores are those of Nicolas Juillerat's Sudoku Explainer
//! 1.2.1. Scan orders settle ties and so decide the path: they are part of the definition.
//!
//! ```
//! use ninefold_engine::logic::Path;
//!
//! let givens =
//!     "5....49.2...539.6...3....7....6..58.2..8..3...6..57.9...2..........7....341......";
//! let step = Path::new(&givens.parse()?)?.next().unwrap().explain();
//! assert_eq!(step.title, "Hidden single");
//! assert_eq!(step.placement.unwrap().to_string(), "r1c4=7");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chain;
mod deduction;
mod deep_path;
mod explanation;
pub(crate) mod naming;
mod order;
mod path;
mod pattern;
mod position;
mod scan;
mod score;
mod spots;
mod step;
mod technique;
mod trial;
mod wording;

pub use deduction::Deduction;
pub use explanation::{Explanation, Link, Mark, State};
pub use path::{NotUnique, Path, Unsound};
pub use position::Position;
pub use score::{Score, ScoreError};
pub use step::Step;
pub use technique::{Technique, UnknownTechnique};

pub(crate) use deep_path::DeepPath;
pub(crate) use order::next_deduction;
pub(crate) use path::only_solution;
