//! The jobs that can outlast a frame, and the messages that carry them to a worker and back.
//!
//! [`run`] is plain Rust, so tests call it directly. The page links only the messages, a booklet's
//! link and a level's words. Both ends always come from one build, so the encoding needs no version.

mod as_query;
pub mod booklet;
mod deep;
mod found;
mod jobs;
mod level;
mod qr;
mod reading;
mod reply;
mod request;
mod teaching;

pub use deep::{Hardest, Nest};
pub use found::{Collection, Fault, Found, Title};
pub use jobs::run;
pub use level::words as level_words;
pub use reply::{Answer, Counting, Diagnosis, Exercise, Failure, News, QrCode, Reply};
pub use request::{Bytes, Job, Question, Request, Standpoint};

/// A survey gives up after this many placements, where each has this cost.
pub const fn survey_limit(cost: u64) -> u64 {
    200_000_000 / cost
}

/// The moves of one technique come so many at a time.
pub const MOVES_A_PAGE: usize = 20;

/// Unreadable text is handed back for mending up to this size; more would hang a text field.
pub const MOST_SHOWN_BYTES: usize = 100_000;
