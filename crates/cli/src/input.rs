//! Puzzles from arguments, files and standard input, read as they are needed.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Cursor, ErrorKind, IsTerminal, Read, Write};
use std::path::Path;

use ninefold_engine::format::{Cause, Entry, ReadError, Reader};
use ninefold_engine::grid::Grid;

use crate::batches::Batches;

const CHUNK: usize = 1 << 16;

/// An entry that cannot be read.
pub struct Unreadable {
    /// Its source, line and cause.
    pub message: String,
    pub line: Option<usize>,
    /// Whether the whole input is at fault, so that there is no list to hold a place in.
    pub alone: bool,
}

pub type Item = Result<Grid, Box<Unreadable>>;

pub struct Input {
    sources: std::iter::Enumerate<std::vec::IntoIter<OsString>>,
    several: bool,
    current: Option<Source>,
    /// What the last chunk held, and the name and kind of the source that it came from.
    entries: std::vec::IntoIter<Entry>,
    name: String,
    argument: Option<String>,
    buffer: Vec<u8>,
}

struct Source {
    bytes: Box<dyn Read + Send>,
    reader: Reader,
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
            entries: Vec::new().into_iter(),
            name: String::new(),
            argument: None,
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
            Box::new(Cursor::new(source.into_encoded_bytes()))
        };
        self.current = Some(Source { bytes, reader: Reader::new() });
        Ok(())
    }

    /// Reads one more chunk, or opens the next source. Returns whether there was either.
    fn advance(&mut self) -> io::Result<bool> {
        let Some(mut source) = self.current.take() else {
            let Some((index, source)) = self.sources.next() else { return Ok(false) };
            return self.open(index, source).map(|()| true);
        };
        let mut entries = Vec::with_capacity(CHUNK / 81);
        match source.bytes.read(&mut self.buffer) {
            Ok(0) => source.reader.finish(&mut entries),
            Ok(length) => {
                source.reader.push(&self.buffer[..length], &mut entries);
                self.current = Some(source);
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => self.current = Some(source),
            Err(error) => return Err(error),
        }
        self.entries = entries.into_iter();
        Ok(true)
    }

    fn unreadable(&self, &ReadError { line, ref cause, .. }: &ReadError) -> Box<Unreadable> {
        let (message, line) = match (&self.argument, line) {
            (Some(text), _) if is_file_name(text, cause) => {
                let start: String = text.chars().take(200).collect();
                (format!("{start:?}: no such file, and no puzzle found in it"), None)
            }
            (_, Some(number)) => (format!("{}, line {number}: {cause}", self.name), line),
            (_, None) => (format!("{}: {cause}", self.name), None),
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
        while self.entries.len() == 0 {
            match self.advance() {
                Ok(true) => {}
                Ok(false) => return,
                Err(error) => {
                    let message = format!("{}: {error}", self.name);
                    let alone = !self.several;
                    return batch.push(Err(Box::new(Unreadable { message, line: None, alone })));
                }
            }
        }
        let count = most.min(self.entries.len());
        batch.extend(self.entries.as_slice()[..count].iter().map(|entry| match entry {
            Ok(grid) => Ok(*grid),
            Err(error) => Err(self.unreadable(error)),
        }));
        self.entries.nth(count - 1);
    }
}
