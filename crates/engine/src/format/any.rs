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

use super::{Format, ReadError, whole};
use crate::grid;
use crate::puzzle::{DigitSet, Puzzle};

pub use super::position::Position;
pub use super::reader::Reader;
pub use super::title::Question;
pub use super::write::svg::picture;

/// One item of a text: a puzzle, or why it cannot be read.
pub type Entry = Result<Puzzle, ReadError>;

/// Neighbouring entries, as a [`Reader`] hands them out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Run {
    /// The givens of one or more classic puzzles. Large files are made of these, so they share one
    /// list.
    Classic(Vec<grid::Grid>),
    /// A puzzle that is not classic, or that comes with progress.
    Other {
        /// The puzzle and the progress.
        position: Position,
        /// The line on which it begins, counted from 1.
        line: usize,
    },
    /// The last entry once more, with what the text went on to tell of it: pencil marks under a
    /// line, say, or a jigsaw's regions. It takes that entry's place, and is no entry of its own.
    Again {
        /// All that is known of it now.
        position: Position,
        /// The line on which the addition begins.
        line: usize,
    },
    /// An entry that cannot be read.
    Unreadable(ReadError),
}

impl Run {
    /// Adds it to the entries so far, each in the form that `keep` gives it.
    #[doc(hidden)]
    pub fn add_to<T>(self, entries: &mut Vec<Result<T, ReadError>>, keep: fn(Position) -> T)
    where
        T: From<grid::Grid>,
    {
        match self {
            Self::Classic(puzzles) => entries.extend(puzzles.into_iter().map(|it| Ok(it.into()))),
            Self::Other { position, .. } => entries.push(Ok(keep(position))),
            Self::Again { position, .. } => {
                entries.pop();
                entries.push(Ok(keep(position)));
            }
            Self::Unreadable(error) => entries.push(Err(error)),
        }
    }
}

/// Reads every puzzle in a text, file or link, as [`format::read`](super::read) does classic ones.
pub fn read(bytes: &[u8]) -> Result<Vec<Entry>, ReadError> {
    whole::read(bytes, |run, entries| run.add_to(entries, |position| position.puzzle))
}

/// Like [`read`], with a player's progress wherever the form holds some.
///
/// Both functions may return a list with no `Ok` entry, if its puzzles are all inside
/// [`Question`]s.
pub fn read_positions(bytes: &[u8]) -> Result<Vec<Result<Position, ReadError>>, ReadError> {
    whole::read(bytes, |run, entries| run.add_to(entries, |position| position))
}

/// The puzzle in a format, ending in a newline, unless the format would drop a rule.
pub fn write(puzzle: &Puzzle, format: Format) -> Option<String> {
    write_position(&puzzle.clone().into(), format)
}

/// Like [`write()`], with as much of the progress as the format holds.
pub fn write_position(position: &Position, format: Format) -> Option<String> {
    super::write::position(position, format)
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
