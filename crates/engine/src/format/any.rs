//! Reads and writes a [`Puzzle`] of any kind.
//!
//! ```
//! use ninefold_engine::format::Format;
//! use ninefold_engine::format::any::{read, write};
//!
//! let text = r#"{"size":4,"box":[2,2],"givens":"1..............4","rules":["diagonal"]}"#;
//! let puzzle = read(text.as_bytes())?.remove(0)?;
//! assert_eq!(write(&puzzle, Format::Json).unwrap().trim_end(), text);
//! assert_eq!(write(&puzzle, Format::Line), None);
//! # Ok::<(), ninefold_engine::format::ReadError>(())
//! ```

use super::{Format, ReadError, json};
use crate::grid;
use crate::puzzle::{DigitSet, Puzzle};

pub use super::picture::picture;
pub use super::reader::Reader;

/// One item of a text: a puzzle, or why it cannot be read.
pub type Entry = Result<Puzzle, ReadError>;

/// Neighbouring entries, as a [`Reader`] hands them out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Run {
    /// The givens of one classic puzzle or more. Large files are made of these, so they lie flat.
    Classic(Vec<grid::Grid>),
    /// A puzzle that is not classic.
    Other {
        /// The puzzle.
        puzzle: Box<Puzzle>,
        /// The line on which it begins, counted from 1.
        line: usize,
    },
    /// An entry that cannot be read.
    Unreadable(ReadError),
}

impl Run {
    /// Its entries, one by one.
    #[doc(hidden)]
    pub fn into_entries(self) -> Vec<Entry> {
        match self {
            Self::Classic(puzzles) => puzzles.into_iter().map(|givens| Ok(givens.into())).collect(),
            Self::Other { puzzle, .. } => vec![Ok(*puzzle)],
            Self::Unreadable(error) => vec![Err(error)],
        }
    }
}

/// Reads every puzzle in a text, file or link, as [`format::read`](super::read) does classic ones.
pub fn read(bytes: &[u8]) -> Result<Vec<Entry>, ReadError> {
    super::read_with(bytes, |run, entries| entries.append(&mut run.into_entries()))
}

/// The puzzle in a format, ending in a newline, unless the format would drop a rule.
pub fn write(puzzle: &Puzzle, format: Format) -> Option<String> {
    match (puzzle.classic(), format) {
        (Some(givens), _) => Some(super::write(&givens, format)),
        (None, Format::Json) => Some(json::write(puzzle)),
        (None, Format::Svg) => Some(picture(puzzle, puzzle.givens())),
        (None, _) => None,
    }
}

/// Its size and what it has besides boxes, for a message: `6x6`, or `9x9 diagonal killer`.
#[doc(hidden)]
pub fn kind(puzzle: &Puzzle) -> String {
    let (layout, size) = (puzzle.layout(), puzzle.size());
    let is_parity = |&(_, digits): &(_, DigitSet)| {
        digits == size.digits() & DigitSet::ODD || digits == size.digits() & DigitSet::EVEN
    };
    let restricted =
        if layout.restricted.iter().all(is_parity) { "odd/even" } else { "pencil-mark" };
    let parts = [
        (!layout.restricted.is_empty(), restricted),
        (layout.boxes().is_none(), "jigsaw"),
        (!layout.cages.is_empty(), "killer"),
    ];
    let rules = layout.rules.iter().map(|rule| rule.name());
    let names = rules.chain(parts.into_iter().filter_map(|(has, name)| has.then_some(name)));
    names.fold(size.to_string(), |kind, name| kind + " " + name)
}

impl Format {
    /// Whether it can be written without dropping a rule.
    pub fn holds(self, puzzle: &Puzzle) -> bool {
        matches!(self, Self::Json | Self::Svg) || puzzle.is_classic()
    }
}
