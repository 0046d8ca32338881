//! Puzzles from arguments, files and standard input, read as they are needed.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Cursor, ErrorKind, IsTerminal, Read, Write};
use std::path::Path;

use ninefold_engine::format::any::{Reader, Run};
use ninefold_engine::format::{Cause, ReadError};
use ninefold_engine::grid::Grid;
use ninefold_engine::link::Link;
use ninefold_engine::puzzle::Puzzle;

use crate::batches::Batches;
use crate::item::{Entry, Item, PictureFile, Place, Unreadable};
use crate::picture::{self, Kind};

const CHUNK: usize = 1 << 16;

pub struct Input {
    sources: std::iter::Enumerate<std::vec::IntoIter<OsString>>,
    several: bool,
    current: Option<Source>,
    /// What was read last, text or a picture, and the name and kind of the source that it came from.
    runs: std::vec::IntoIter<Run>,
    picture: Option<PictureFile>,
    name: String,
    argument: Option<String>,
    /// What is left of the run of classic puzzles that is being handed out.
    classic: std::vec::IntoIter<Grid>,
    buffer: Vec<u8>,
}

struct Source {
    bytes: Box<dyn Read + Send>,
    reader: Reader,
}

impl Source {
    fn new(bytes: impl Read + Send + 'static) -> Self {
        Self { bytes: Box::new(bytes), reader: Reader::new() }
    }
}

impl Input {
    pub fn new(mut sources: Vec<OsString>) -> Self {
        if sources.is_empty() {
            sources.push("-".into());
        }
        Self {
            several: sources.len() > 1,
            sources: sources.into_iter().enumerate(),
            current: None,
            runs: Vec::new().into_iter(),
            picture: None,
            name: String::new(),
            argument: None,
            classic: Vec::new().into_iter(),
            buffer: vec![0; CHUNK],
        }
    }

    fn open(&mut self, index: usize, source: OsString) -> io::Result<()> {
        let path = Path::new(&source);
        self.argument = None;
        let bytes: Box<dyn Read + Send> = if source == "-" {
            self.name = "standard input".into();
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                writeln!(io::stderr(), "Type or paste a puzzle, then press {end}.")?;
            }
            Box::new(io::stdin())
        } else if path.try_exists().unwrap_or_else(|e| e.kind() == ErrorKind::PermissionDenied) {
            self.name = path.display().to_string();
            Box::new(File::open(path)?)
        } else {
            self.name = format!("argument {}", index + 1);
            self.argument = Some(source.to_string_lossy().into_owned());
            self.current = Some(Source::new(Cursor::new(source.into_encoded_bytes())));
            return Ok(());
        };
        self.begin(bytes)
    }

    /// Takes a picture whole, and anything else as a text to be read in chunks.
    fn begin(&mut self, mut rest: Box<dyn Read + Send>) -> io::Result<()> {
        let mut bytes = Vec::new();
        if rest.by_ref().take(picture::HEAD as u64).read_to_end(&mut bytes)? < picture::HEAD {
            // A terminal would wait for a second Ctrl-D.
            rest = Box::new(io::empty());
        }
        let Some(kind) = Kind::of(&bytes) else {
            self.current = Some(Source::new(Cursor::new(bytes).chain(rest)));
            return Ok(());
        };
        if let Kind::Readable(_) = kind {
            // With the head, a file that fills this is over the limit.
            rest.take(picture::MOST_BYTES as u64).read_to_end(&mut bytes)?;
        }
        self.picture = Some(PictureFile { name: self.name.clone(), bytes });
        Ok(())
    }

    /// Reads one more chunk, or opens the next source. Returns whether there was either.
    fn advance(&mut self) -> io::Result<bool> {
        let Some(mut source) = self.current.take() else {
            let Some((index, source)) = self.sources.next() else { return Ok(false) };
            return self.open(index, source).map(|()| true);
        };
        let mut runs = Vec::new();
        match source.bytes.read(&mut self.buffer) {
            Ok(0) => source.reader.finish(&mut runs),
            Ok(length) => {
                source.reader.push(&self.buffer[..length], &mut runs);
                self.current = Some(source);
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => self.current = Some(source),
            Err(error) => return Err(error),
        }
        self.runs = runs.into_iter();
        Ok(true)
    }

    fn place(&self, line: Option<usize>) -> Place {
        Place { source: self.name.clone(), line }
    }

    /// The puzzle, with the progress of its link if that was given as an argument.
    fn entry(&self, puzzle: Puzzle, line: Option<usize>) -> Item {
        let link = self.argument.as_ref().map(|text| Link::in_text(text, puzzle.clone()));
        let entry = Entry::new(puzzle, self.place(line));
        Item::Entry(Box::new(match link.and_then(|link| link.progress?.ok()) {
            Some(progress) => entry.with_progress(progress),
            None => entry,
        }))
    }

    fn take_classic(&mut self, batch: &mut Vec<Item>, most: usize) {
        let count = most.min(self.classic.len());
        let puzzles = self.classic.as_slice()[..count].iter();
        if self.argument.is_some() {
            batch.extend(puzzles.map(|&givens| self.entry(givens.into(), None)));
        } else {
            batch.extend(puzzles.map(|&givens| Item::Classic(givens)));
        }
        self.classic.nth(count - 1);
    }

    fn unreadable(&self, &ReadError { line, ref cause, .. }: &ReadError) -> Box<Unreadable> {
        let (message, line) = match (&self.argument, line) {
            (Some(text), _) if is_file_name(text, cause) => {
                let start: String = text.chars().take(200).collect();
                (format!("{start:?}: no such file, and no puzzle found in it"), None)
            }
            _ => (format!("{}: {cause}", self.place(line)), line),
        };
        Box::new(Unreadable { message, line, alone: line.is_none() && !self.several })
    }
}

fn is_file_name(text: &str, cause: &Cause) -> bool {
    *cause == Cause::NoPuzzle
        || matches!(cause, Cause::Cells(..20))
            && text.contains(char::is_alphabetic)
            && !text.contains('?')
}

impl Batches for Input {
    type Item = Item;

    fn fill(&mut self, batch: &mut Vec<Item>, most: usize) {
        while self.classic.len() == 0 && self.runs.len() == 0 {
            // A batch of its own, so that a thread holds one picture at a time.
            if let Some(file) = self.picture.take() {
                return batch.push(Item::Picture(Box::new(file)));
            }
            match self.advance() {
                Ok(true) => {}
                Ok(false) => return,
                Err(error) => {
                    let message = format!("{}: {error}", self.name);
                    let entry = Unreadable { message, line: None, alone: !self.several };
                    return batch.push(Item::Unreadable(Box::new(entry)));
                }
            }
        }
        while batch.len() < most {
            if self.classic.len() > 0 {
                self.take_classic(batch, most - batch.len());
                continue;
            }
            match self.runs.next() {
                Some(Run::Classic(puzzles)) => self.classic = puzzles.into_iter(),
                Some(Run::Other { position, line }) => {
                    batch.push(self.entry(position.puzzle, Some(line)));
                }
                Some(Run::Again { .. }) => {}
                Some(Run::Unreadable(error)) => {
                    batch.push(Item::Unreadable(self.unreadable(&error)));
                }
                None => return,
            }
        }
    }
}
