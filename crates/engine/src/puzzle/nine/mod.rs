//! Progress on a 9x9 grid, for callers that do not take a [`Puzzle`](super::Puzzle) yet.

mod checking;
mod progress;
mod text;

pub use checking::Mistake;
pub use progress::{Jotting, Notes, Progress};
