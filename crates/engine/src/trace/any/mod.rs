//! The watchable search for a [`Puzzle`](crate::puzzle::Puzzle) of any kind.
//!
//! ```
//! use ninefold_engine::puzzle::{Boxes, Layout, Puzzle};
//! use ninefold_engine::trace::{Ending, Method, any::Search};
//!
//! let puzzle = Puzzle::new(Layout::new(Boxes::new(2, 2).unwrap()))?;
//! let mut search = Search::new(&puzzle, Method::Constrained);
//! let first = search.next().unwrap();
//! assert_eq!(first.words(&puzzle), "Row 1, column 1 can hold 1, 2, 3 or 4. Trying 1.");
//!
//! search.by_ref().for_each(drop);
//! assert_eq!(search.ending(), Some(Ending::Solved));
//! # Ok::<(), ninefold_engine::puzzle::LayoutError>(())
//! ```

mod choice;
mod locks;
mod replay;
mod search;
mod step;
mod survey;
mod tables;

pub(crate) use choice::Choice;
pub(crate) use locks::Locks;
pub use replay::Replay;
pub(super) use search::Checkpoint;
pub use search::Search;
pub use step::Step;
pub(super) use step::list;
pub use survey::Survey;
