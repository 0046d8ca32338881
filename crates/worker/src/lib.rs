//! The jobs that can outlast a frame, and the messages that carry them to a worker and back.
//!
//! [`run`] is plain Rust, so tests call it directly. The page links only the messages.

mod jobs;
mod messages;

pub use jobs::run;
pub use messages::{
    Collection, Counting, Diagnosis, MOST_SHOWN_BYTES, QrCode, Repair, Reply, Request, Response,
    SURVEY_LIMIT,
};
