//! Puzzles from arguments, files and standard input, read as they are needed.

mod origin;
mod queue;
#[cfg(test)]
mod tests;
mod text;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Cursor, ErrorKind, IsTerminal, Read, Write};
use std::path::Path;

use ninefold_engine::format::any::Run;

use self::origin::Origin;
use self::queue::Queue;
use self::text::{Bytes, Text};
use crate::batches::Batches;
use crate::item::{Item, PictureFile};
use crate::picture::{self, Kind};

/// What a subcommand asks of its input.
#[derive(Clone, Copy)]
pub struct Reading {
    /// Whether a puzzle is taken as it is written, whatever rule its title names.
    pub ignores_titles: bool,
    /// Whether the output depends on a player's progress, so that its loss is worth a warning.
    pub uses_progress: bool,
}

pub struct Input {
    sources: std::iter::Enumerate<std::vec::IntoIter<OsString>>,
    uses_progress: bool,
    /// The source that was opened last, and its text until that has ended.
    origin: Origin,
    text: Option<Text>,
    queue: Queue,
}

impl Input {
    pub fn new(mut sources: Vec<OsString>, reading: Reading) -> Self {
        if sources.is_empty() {
            sources.push("-".into());
        }
        Self {
            origin: Origin { is_among_others: sources.len() > 1, ..Origin::default() },
            sources: sources.into_iter().enumerate(),
            uses_progress: reading.uses_progress,
            text: None,
            queue: Queue::new(reading.ignores_titles),
        }
    }

    fn open(&mut self, index: usize, source: OsString) -> io::Result<()> {
        let path = Path::new(&source);
        self.origin.argument = None;
        if source == "-" {
            self.origin.name = "standard input".into();
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                writeln!(io::stderr(), "Type or paste a puzzle, then press {end}.")?;
            }
            self.begin(Bytes::stdin()?)
        } else if path.try_exists().unwrap_or_else(|e| e.kind() == ErrorKind::PermissionDenied) {
            self.origin.name = path.display().to_string();
            self.begin(Bytes::File(File::open(path)?))
        } else {
            self.origin.name = format!("argument {}", index + 1);
            self.origin.argument = Some(source.to_string_lossy().into_owned());
            self.begin_text(&[], Bytes::Memory(Cursor::new(source.into_encoded_bytes())));
            Ok(())
        }
    }

    /// Takes a picture whole, and anything else as a text to be read in chunks.
    fn begin(&mut self, mut rest: Bytes) -> io::Result<()> {
        let mut bytes = Vec::new();
        if rest.by_ref().take(picture::HEAD as u64).read_to_end(&mut bytes)? < picture::HEAD {
            // A terminal would wait for a second Ctrl-D.
            rest = Bytes::Memory(Cursor::default());
        }
        let Some(kind) = Kind::of(&bytes) else {
            self.begin_text(&bytes, rest);
            return Ok(());
        };
        if let Kind::Readable(_) = kind {
            // With the head, a file that fills this is over the limit.
            rest.take(picture::MOST_BYTES as u64).read_to_end(&mut bytes)?;
        }
        let file = PictureFile { name: self.origin.name.clone(), bytes };
        self.queue.add_whole(Item::Picture(Box::new(file)));
        Ok(())
    }

    fn begin_text(&mut self, head: &[u8], rest: Bytes) {
        let mut runs = Vec::new();
        self.text = Some(Text::new(head, rest, &mut runs));
        self.enqueue(runs);
    }

    /// Reads one more chunk, unless an answer would have to wait for it.
    fn read_on(&mut self, mut text: Text) -> io::Result<()> {
        if self.queue.is_holding() && !text.is_within_paste() && text.would_block() {
            self.text = Some(text);
            self.queue.release();
            return Ok(());
        }
        let mut runs = Vec::new();
        self.text = text.read(&mut runs)?;
        self.enqueue(runs);
        if self.text.is_none() {
            self.queue.release();
        }
        Ok(())
    }

    fn enqueue(&mut self, runs: Vec<Run>) {
        for run in runs {
            self.queue.add(run, &self.origin);
        }
        let late = self.queue.take_late_progress();
        for place in late.iter().filter(|_| self.uses_progress) {
            // It is no entry, so it has no place among the answers. A lost warning costs none.
            let _ = writeln!(
                io::stderr(),
                "ninefold: {place}: this adds progress to the puzzle above, which was answered \
                 without it; put both in a file, or end the input right after them"
            );
        }
    }
}

impl Batches for Input {
    type Item = Item;

    /// A batch never spans two sources, so a thread holds one picture at a time.
    fn fill(&mut self, batch: &mut Vec<Item>, most: usize) {
        while self.queue.ready() == 0 {
            let outcome = if let Some(text) = self.text.take() {
                self.read_on(text)
            } else if let Some((index, source)) = self.sources.next() {
                self.open(index, source)
            } else {
                return;
            };
            if let Err(error) = outcome {
                let message = format!("{}: {error}", self.origin.name);
                self.queue.add_whole(self.origin.failure(message, None));
            }
        }
        self.queue.take(batch, most);
    }
}
