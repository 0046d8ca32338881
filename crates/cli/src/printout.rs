//! What a command has to say about some puzzles, gathered so that it can be written in one piece.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::ops::AddAssign;

use ninefold_engine::grid::Grid;
use ninefold_report::notation::names;
use serde_json::json;

use crate::item::{Entry, Item, PictureFile, Place, Unreadable};
use crate::picture::{self, Found};

/// Who reads the output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Terminal,
    Pipe,
    Json,
}

impl Style {
    pub fn new(json: bool) -> Self {
        match (json, io::stdout().is_terminal()) {
            (true, _) => Self::Json,
            (false, true) => Self::Terminal,
            (false, false) => Self::Pipe,
        }
    }
}

/// The exit status. The worst one counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    NoSolution = 1,
    Failed = 2,
}

/// How many puzzles there were, and how many of them were not sound.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub puzzles: u64,
    pub multiple: u64,
    pub unsolvable: u64,
    pub failed: u64,
}

impl AddAssign for Tally {
    fn add_assign(&mut self, more: Self) {
        self.puzzles += more.puzzles;
        self.multiple += more.multiple;
        self.unsolvable += more.unsolvable;
        self.failed += more.failed;
    }
}

pub struct Printout {
    pub style: Style,
    output: Vec<u8>,
    notes: String,
    first: u64,
    tally: Tally,
    /// How much output there was when the command gave up.
    cut: Option<usize>,
}

impl Printout {
    /// A printout for `count` items, from the one with index `first` on.
    pub fn new(style: Style, first: u64, count: usize) -> Self {
        let (output, notes) = (Vec::with_capacity(96 * count), String::new());
        Self { style, output, notes, first, tally: Tally::default(), cut: None }
    }

    /// Moves here all that is in the printout of the next items. That one goes on from its end.
    pub fn append(&mut self, next: &mut Self) {
        self.cut = self.cut.or(next.cut.take().map(|cut| self.output.len() + cut));
        self.output.append(&mut next.output);
        self.notes.push_str(&next.notes);
        next.notes.clear();
        next.first = next.index();
        self.tally += std::mem::take(&mut next.tally);
    }

    /// All that it holds. It goes on from there, empty.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self::new(self.style, self.index(), 0))
    }

    /// The index of its first item.
    pub fn first(&self) -> u64 {
        self.first
    }

    /// The index of the current item.
    pub fn index(&self) -> u64 {
        self.first + self.tally.puzzles
    }

    pub fn next_item(&mut self) {
        self.tally.puzzles += 1;
    }

    #[inline]
    pub fn text(&mut self, text: &str) {
        self.output.extend_from_slice(text.as_bytes());
    }

    pub fn line(&mut self, line: impl Display) {
        // Writing to a vector cannot fail.
        let _ = writeln!(self.output, "{line}");
    }

    /// A grid as 81 characters, faster than through `Display`: large files are made of these.
    #[inline]
    pub fn grid(&mut self, grid: &Grid) {
        let mut line = *grid.values();
        line.iter_mut().for_each(|value| *value = if *value == 0 { b'.' } else { b'0' + *value });
        self.output.extend_from_slice(&line);
    }

    /// An empty line between the outputs of two puzzles, where each takes several lines.
    pub fn separate(&mut self) {
        if self.index() > 0 && self.style != Style::Json {
            self.text("\n");
        }
    }

    /// A line for standard error.
    pub fn note(&mut self, note: impl Display) {
        self.notes += &format!("ninefold: {note}\n");
    }

    pub fn multiple(&mut self) {
        self.tally.multiple += 1;
    }

    pub fn unsolvable(&mut self) {
        self.tally.unsolvable += 1;
    }

    /// Counts the entry as failed, for an output that shows that in its own way.
    pub fn fail(&mut self, reason: impl Display) {
        self.tally.failed += 1;
        self.note(reason);
    }

    /// Ends the whole run here, with this reason.
    pub fn give_up(&mut self, reason: impl Display) {
        if self.cut.is_none() {
            self.cut = Some(self.output.len());
            self.fail(reason);
        }
    }

    /// The item's puzzle, with a warning if it is in doubt. An unreadable item is reported instead.
    pub fn readable<'a>(&mut self, item: &'a Item) -> Option<Cow<'a, Entry>> {
        let entry = self.readable_without_warning(item)?;
        if !entry.doubtful.is_empty() {
            let (place, cells) = (&entry.place, names(entry.doubtful.iter()).join(" "));
            self.note(format_args!(
                "{place}: doubtful cells, to compare with the picture: {cells}"
            ));
        }
        Some(entry)
    }

    /// For an output that names the doubtful cells itself.
    pub fn readable_without_warning<'a>(&mut self, item: &'a Item) -> Option<Cow<'a, Entry>> {
        match item {
            Item::Classic(givens) => {
                Some(Cow::Owned(Entry::new((*givens).into(), Place::default())))
            }
            Item::Entry(entry) => Some(Cow::Borrowed(entry)),
            Item::Picture(file) => self.entry_in(file).map(Cow::Owned),
            Item::Unreadable(entry) => {
                self.unreadable(entry);
                None
            }
        }
    }

    fn entry_in(&mut self, file: &PictureFile) -> Option<Entry> {
        let place = Place { source: file.name.clone(), line: None };
        match picture::read(file) {
            Ok(Found { reading, grids }) => {
                if grids > 1 {
                    self.note(format_args!(
                        "{place}: the picture has {grids} grids, and the likeliest was read; \
                         crop it to choose another"
                    ));
                }
                let entry = Entry::new(reading.givens.into(), place);
                let doubtful = reading.doubtful.into();
                Some(Entry { doubtful, ..entry.with_progress(reading.progress()) })
            }
            Err(fault) => {
                self.refuse(&place, fault);
                None
            }
        }
    }

    /// Gives an entry no answer. Its place in the output is held, even if it is the only one.
    pub fn refuse(&mut self, place: &Place, reason: impl Display) {
        let message = format!("{place}: {reason}");
        self.unreadable(&Unreadable { message, line: place.line, alone: false });
    }

    fn unreadable(&mut self, entry: &Unreadable) {
        self.fail(&entry.message);
        match self.style {
            Style::Json => self.line(json!({ "error": entry.message, "line": entry.line })),
            Style::Pipe if !entry.alone => self.text("- error\n"),
            _ => {}
        }
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn has_notes(&self) -> bool {
        !self.notes.is_empty()
    }

    pub fn is_last(&self) -> bool {
        self.cut.is_some()
    }

    pub fn status(&self) -> Status {
        match self.tally {
            Tally { failed: 1.., .. } => Status::Failed,
            Tally { unsolvable: 1.., .. } => Status::NoSolution,
            _ => Status::Done,
        }
    }

    pub fn write(&self) -> io::Result<()> {
        let mut stdout = io::stdout().lock();
        stdout.write_all(&self.output[..self.cut.unwrap_or(self.output.len())])?;
        stdout.flush()?;
        // A lost note must not cost the answers; the exit status still tells.
        let _ = io::stderr().write_all(self.notes.as_bytes());
        Ok(())
    }

    /// Writes what there is so far, for output that is too long to gather.
    pub fn flush(&mut self) -> io::Result<()> {
        self.write()?;
        self.output.clear();
        self.notes.clear();
        Ok(())
    }
}
