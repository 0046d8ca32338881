//! The watchable search: plain backtracking, one placement at a time.
//!
//! A [`Search`] is an iterator with an explicit stack. Runs reach hundreds of millions of
//! placements, so nothing here lists them: a [`Replay`] reaches any of them from a checkpoint, a
//! [`Survey`] runs ahead to find the checkpoints and the total, and a [`Pacer`] says how many are
//! due. These are for classic grids, and wrap those in [`any`].
//!
//! ```
//! use ninefold_engine::trace::{Ending, Method, Search};
//!
//! let puzzle =
//!     "4.21...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.".parse()?;
//! let mut search = Search::new(&puzzle, Method::Constrained);
//! let first = search.next().unwrap();
//! assert_eq!(search.grid().get(first.placed.cell), Some(first.placed.digit));
//!
//! search.by_ref().for_each(drop);
//! assert_eq!(search.ending(), Some(Ending::Solved));
//! # Ok::<(), ninefold_engine::grid::LineError>(())
//! ```

pub mod any;
mod classic;
mod method;
mod pacer;
mod report;

pub use classic::{Replay, Search, Step, Survey};
pub use method::{Method, UnknownMethod};
pub use pacer::Pacer;
pub use report::{Counters, DepthRange, Ending, Outlook, Report};
