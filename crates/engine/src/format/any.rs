//! Reads and writes a [`Puzzle`] of any kind.

use super::{Format, ReadError};
use crate::puzzle::Puzzle;

pub use super::picture::picture;

/// One item of a text: a puzzle, or why it cannot be read.
pub type Entry = Result<Puzzle, ReadError>;

/// Reads every puzzle in a text, file or link. The list holds at least one puzzle.
pub fn read(bytes: &[u8]) -> Result<Vec<Entry>, ReadError> {
    Ok(super::read(bytes)?.into_iter().map(|entry| entry.map(Puzzle::from)).collect())
}

/// The puzzle in a format, ending in a newline, unless the format would drop a rule.
pub fn write(puzzle: &Puzzle, format: Format) -> Option<String> {
    puzzle.classic().map(|givens| super::write(&givens, format))
}

impl Format {
    /// Whether it can be written without dropping a rule.
    pub fn holds(self, puzzle: &Puzzle) -> bool {
        matches!(self, Self::Json | Self::Svg) || puzzle.is_classic()
    }
}
