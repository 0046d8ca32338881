//! Reads and writes puzzles in the forms people hold them in.
//!
//! ```
//! use ninefold_engine::format::{Format, read, write};
//!
//! let mail = "Can you do this one?
//! > 4.2 1.. .8.
//! > ... ... 2.5
//! > .1. ... ...
//! > ... .8. 67.9
//! > 96. .4. .5.
//! > ..5 .27 ...
//! > .76 ... 5..
//! > .4. ... .2.
//! > ... .1. .6.";
//! let error = read(mail.as_bytes()).unwrap_err();
//! assert_eq!(error.to_string(), "Line 5: row 4 has 10 cells, 9 needed");
//!
//! let entries = read(mail.replace("... .8. 67.9", "..8 .67 ..9").as_bytes())?;
//! let puzzle = entries[0].clone()?;
//! assert!(write(&puzzle, Format::Csv).starts_with("4,,2,1,,,,8,\n"));
//! # Ok::<(), ninefold_engine::format::ReadError>(())
//! ```
//!
//! Text passes through three stages, and none of them holds more than a bounded piece of it. The
//! first cuts it into lines. The second reports the grids, faults and prose in those lines, trying
//! the forms that have a definition before plain text. The third chooses the entries among them.
//!
//! The functions here are for classic puzzles, and those in [`any`] for every kind.

pub mod any;
mod choose;
mod classic;
mod clean;
mod decode;
mod error;
mod exact;
mod find;
mod finder;
mod listed;
mod loose;
mod position;
mod reader;
mod title;
mod whole;
mod write;

pub use classic::Reader;
pub use decode::decode;
pub use error::{Cause, ReadError};
pub use write::{Format, picture, write};

pub(crate) use exact::link::{parameters, queries_of};

use self::position::Position;
use crate::grid::Grid;

/// The most bytes that [`read`] takes: 10 MB. A [`Reader`] takes any number.
pub const MAX_BYTES: usize = 10 << 20;
/// The most bytes in one line: 4 MB.
pub const MAX_LINE: usize = 4 << 20;
/// How deep brackets may nest.
pub const MAX_NESTING: usize = 32;
/// The most bytes that a compressed link may unpack to: 1 MB, and 100 times its own length.
pub const MAX_UNPACKED: usize = 1 << 20;
/// The most unreadable entries that [`read`] lists.
pub const MAX_ERRORS: usize = 10_000;

/// The parameters under which a link may carry its puzzle, Ninefold's own first.
pub const LINK_PARAMETERS: &[&str] = &["p", "bd", "puzzle", "load", "puzzleid", "s", "q"];

/// The parameter for a puzzle that is not classic. It is not `p`, so that an older build finds no
/// puzzle in the link, and does not solve it as a classic one.
#[doc(hidden)]
pub const KIND_PARAMETER: &str = "k";

/// One item of a text: a puzzle's givens, or why they cannot be read.
pub type Entry = Result<Grid, ReadError>;

/// The grid, if the text is beyond doubt one line of 81 cells, so that no reader is needed.
///
/// A line that has zeros for blanks and ends in a dot is left to the reader: the dot may be a full
/// stop after a line that is a cell short.
#[doc(hidden)]
pub fn plain_line(text: &str) -> Option<Grid> {
    text.parse().ok().filter(|_| !(text.ends_with('.') && text.contains('0')))
}

/// Reads every puzzle in a text, file or link, in any of the encodings that [`decode`] knows.
///
/// The list holds at least one puzzle. If there is none, the error says what was wrong with the
/// first thing that looked like one. A puzzle that is not classic is an unreadable entry.
pub fn read(bytes: &[u8]) -> Result<Vec<Entry>, ReadError> {
    whole::read(bytes, classic::append)
}
