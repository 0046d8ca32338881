//! Drives the built site in a real browser, for the tests in `tests/page`, the benchmark and the
//! README's pictures.

pub mod browser;
pub mod drawing;
pub mod input;
pub mod page;
pub mod picture;
pub mod puzzles;
pub mod site;
pub mod wait;

use std::path::Path;

/// The root of the checkout.
pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}
