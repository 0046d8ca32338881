//! The jobs that can outlast a frame, and the messages that carry them to a worker and back.
//!
//! [`run`] is plain Rust, so tests call it directly. The page links only the messages, a booklet's
//! link and a level's words. Both ends always come from one build, so the encoding needs no version.

mod as_query;
pub mod booklet;
mod deep;
mod diagnosing;
mod found;
mod generating;
mod jobs;
mod level;
mod qr;
mod reading;
mod reply;
mod request;
mod survey;
mod teaching;
mod writing;

pub use deep::{Hardest, Nest};
pub use found::{Collection, Fault, Found, Title};
pub use jobs::run;
pub use level::words as level_words;
pub use reply::{Answer, Counting, Diagnosis, Exercise, Failure, News, QrCode, Reply};
pub use request::{Bytes, Job, Question, Request, Standpoint};
pub use survey::survey_limit;

/// The moves of one technique come so many at a time.
pub const MOVES_A_PAGE: usize = 20;

/// Unreadable text is handed back for mending up to this size; more would hang a text field.
pub const MOST_SHOWN_BYTES: usize = 100_000;
