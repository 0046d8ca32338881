//! What the input hands to a command: a puzzle, or why there is none.

use std::fmt;

use ninefold_engine::format::any::Position;
use ninefold_engine::grid;
use ninefold_engine::puzzle::{CellSet, Progress, Puzzle};

/// One entry of the input. Large files are made of the first kind, so the others are boxed.
pub enum Item {
    /// The givens of a classic puzzle, and nothing more.
    Classic(grid::Grid),
    Entry(Box<Entry>),
    /// Not yet decoded: that is slow, so it is left to the thread that takes the item.
    Picture(Box<PictureFile>),
    Unreadable(Box<Unreadable>),
}

/// A puzzle of any kind, and what its text or picture tells besides.
#[derive(Clone)]
pub struct Entry {
    pub puzzle: Puzzle,
    pub place: Place,
    /// What a player has added, if anything.
    pub progress: Option<Box<Progress>>,
    /// The cells to compare with the picture.
    pub doubtful: CellSet,
}

/// Where an entry stands, for messages. Prints as `week.txt, line 4`.
#[derive(Clone, Default)]
pub struct Place {
    pub source: String,
    pub line: Option<usize>,
}

pub struct PictureFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// An entry that cannot be read.
pub struct Unreadable {
    /// Its source, line and cause.
    pub message: String,
    pub line: Option<usize>,
    /// Whether the whole input is at fault, so that there is no list to hold a place in.
    pub alone: bool,
}

impl Entry {
    pub fn new(puzzle: Puzzle, place: Place) -> Self {
        Self { puzzle, place, progress: None, doubtful: CellSet::EMPTY }
    }

    #[must_use]
    pub fn with_progress(self, progress: Progress) -> Self {
        Self { progress: (!progress.is_empty()).then(|| Box::new(progress)), ..self }
    }

    /// The puzzle with its progress, which may be empty.
    pub fn position(&self) -> Position {
        Position::new(self.puzzle.clone(), self.progress.as_deref().cloned().unwrap_or_default())
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.source)?;
        self.line.map_or(Ok(()), |line| write!(f, ", line {line}"))
    }
}
