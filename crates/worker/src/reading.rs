//! Reads a text into what the page shows: one puzzle, a list, or why there is none.
//!
//! The engine's `read_positions` would hold a whole position for each of 120,000 entries, so this
//! packs the entries as a [`Reader`] hands them out.

use ninefold_engine::format::any::{Question, Reader, Run};
use ninefold_engine::format::{self, Cause, MAX_BYTES, MAX_ERRORS, ReadError};
use ninefold_engine::link::Link;
use ninefold_engine::puzzle::{Puzzle, Rule};

use crate::MOST_SHOWN_BYTES;
use crate::found::{Collection, Fault};
use crate::reply::{Answer, Failure};

const CHUNK_BYTES: usize = 1 << 16;

pub fn read(bytes: &[u8]) -> Result<Answer, Failure> {
    let text = (bytes.len() <= MOST_SHOWN_BYTES).then(|| format::decode(bytes));
    let collection = match collect(bytes) {
        Ok(collection) => collection,
        Err(error) => {
            let text = text.filter(|_| !matches!(error.cause, Cause::NotText(_)));
            return Err(Failure::Unreadable { fault: fault(&error), text });
        }
    };
    match collection.entry(0) {
        Some(Ok(mut found)) if collection.count() == 1 => {
            *found.link = Link::in_text(text.as_deref().unwrap_or_default(), found.link.puzzle);
            // The reader may have taken the progress from that same link.
            if found.link.progress.is_some() {
                found.progress = Box::default();
            }
            let text = text.filter(|_| found.title.is_some());
            Ok(Answer::Read { found, text })
        }
        _ => Ok(Answer::Listed(collection)),
    }
}

/// The entries, if there is a puzzle among them.
fn collect(bytes: &[u8]) -> Result<Collection, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(Cause::TooLarge.into());
    }
    let (mut reader, mut runs, mut packer) = (Reader::new(), Vec::new(), Packer::default());
    for chunk in bytes.chunks(CHUNK_BYTES) {
        reader.push(chunk, &mut runs);
        runs.drain(..).for_each(|run| packer.take(run));
        if packer.collection.fault_count() > MAX_ERRORS {
            return Err(Cause::TooManyErrors.into());
        }
    }
    reader.finish(&mut runs);
    runs.into_iter().for_each(|run| packer.take(run));
    packer.finish()
}

#[derive(Default)]
struct Packer {
    collection: Collection,
    /// The latest entry, which waits because the text may go on to tell more of it.
    latest: Option<Run>,
    first_error: Option<ReadError>,
}

impl Packer {
    fn take(&mut self, run: Run) {
        let mut earlier = self.latest.take();
        if matches!(run, Run::Again { .. }) {
            match &mut earlier {
                Some(Run::Classic(puzzles)) => drop(puzzles.pop()),
                _ => earlier = None,
            }
        }
        earlier.into_iter().for_each(|earlier| self.pack(earlier));
        self.latest = Some(run);
    }

    fn pack(&mut self, run: Run) {
        let collection = &mut self.collection;
        match run {
            Run::Classic(puzzles) => {
                for givens in puzzles {
                    collection.set_title(None);
                    collection.add(&givens.into(), None);
                }
            }
            Run::Other { position, .. } | Run::Again { position, .. } => {
                collection.set_title(None);
                collection.add(&position.puzzle, Some(&position.progress));
            }
            Run::Unreadable(ReadError { cause: Cause::Question(question), .. }) => {
                let Question { name, mut rules, position, .. } = *question;
                if !can_have(&position.puzzle, &rules) {
                    rules.clear();
                }
                collection.set_title(Some((name, rules)));
                collection.add(&position.puzzle, Some(&position.progress));
            }
            Run::Unreadable(error) => {
                collection.add_fault(fault(&error));
                self.first_error.get_or_insert(error);
            }
        }
    }

    fn finish(mut self) -> Result<Collection, ReadError> {
        self.latest.take().into_iter().for_each(|run| self.pack(run));
        if self.collection.fault_count() < self.collection.count() {
            return Ok(self.collection);
        }
        Err(self.first_error.unwrap_or(Cause::NoPuzzle.into()))
    }
}

/// A jigsaw of a prime size has no room for windows, say.
fn can_have(puzzle: &Puzzle, rules: &[Rule]) -> bool {
    let mut layout = puzzle.layout().clone();
    layout.rules.extend(rules);
    Puzzle::new(layout).is_ok()
}

fn fault(error: &ReadError) -> Fault {
    Fault { line: error.line, cause: error.cause.to_string() }
}
