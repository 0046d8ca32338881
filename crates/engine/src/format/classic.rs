//! The reader for those who take classic puzzles alone.

use super::any::{self, Run};
use super::{Cause, Entry, Position, ReadError};

/// Reads a text of any length in constant memory, from chunks that may be cut anywhere.
///
/// A puzzle of another kind is an unreadable entry. [`any::Reader`] takes those too.
///
/// ```
/// use ninefold_engine::format::Reader;
///
/// let line = format!("{:.<81}\n", "4.21");
/// let mut reader = Reader::new();
/// let mut entries = Vec::new();
/// reader.push(line.as_bytes(), &mut entries);
/// reader.push(line[1..].as_bytes(), &mut entries);
/// reader.finish(&mut entries);
/// assert!(entries[0].is_ok());
/// assert_eq!(entries[1].clone().unwrap_err().to_string(), "Line 2: 80 cells, 81 needed");
/// ```
#[derive(Debug, Default)]
pub struct Reader(any::Reader);

impl Reader {
    /// A reader at the start of a text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the next bytes, and appends the entries that they complete.
    pub fn push(&mut self, chunk: &[u8], entries: &mut Vec<Entry>) {
        let mut runs = Vec::new();
        self.0.push(chunk, &mut runs);
        runs.into_iter().for_each(|run| append(run, entries));
    }

    /// Ends the text, and appends what was still open. A text with no entry gives one error.
    pub fn finish(self, entries: &mut Vec<Entry>) {
        let mut runs = Vec::new();
        self.0.finish(&mut runs);
        runs.into_iter().for_each(|run| append(run, entries));
    }
}

pub(super) fn append(run: Run, entries: &mut Vec<Entry>) {
    match run {
        Run::Classic(puzzles) => entries.extend(puzzles.into_iter().map(Ok)),
        Run::Other { position: Position { puzzle, .. }, line } => {
            let kind = || Cause::NotClassic(any::kind(&puzzle)).at(line);
            entries.push(puzzle.classic().ok_or_else(kind));
        }
        // The entry cannot be replaced: the caller may have taken it already. So if the addition
        // makes it another kind, an error follows it.
        Run::Again { position: Position { puzzle, .. }, line } => {
            let kind = || Err(Cause::NotClassic(any::kind(&puzzle)).at(line));
            entries.extend((!puzzle.is_classic()).then(kind));
        }
        Run::Unreadable(ReadError { cause: Cause::Question(question), line }) => {
            entries.push(Err(ReadError { cause: Cause::Variant(question.name), line }));
        }
        Run::Unreadable(error) => entries.push(Err(error)),
    }
}
