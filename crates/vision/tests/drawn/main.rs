//! The public API, on pictures that the tests draw.
//!
//! A test that fails leaves its last picture in `target/tmp/failures`.

mod classic;
mod corners;
mod doubts;
mod draw;
mod odd_pictures;
mod other_puzzles;
mod progress;
mod several;
mod shot;
