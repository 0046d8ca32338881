//! The jobs that can outlast a frame, and the messages that carry them to a worker and back.
//!
//! [`run`] is plain Rust, so tests call it directly. The page links only the messages.

mod jobs;
mod messages;

pub use jobs::run;
pub use messages::{
    Collection, Count, Diagnosis, Export, Fix, MOST_SHOWN_BYTES, QrCode, Reply, Request, Response,
    SURVEY_LIMIT,
};
