//! What the readers of the forms report, and [`choose`](super::choose) makes entries of.

use super::title::Variant;
use super::{Cause, Position, ReadError};
use crate::grid;
use crate::puzzle::{CellSet, Progress, Size};

/// Something in a text. Finds come in the order of the text.
#[derive(Debug)]
pub(super) enum Find {
    /// A whole grid. It may be a new puzzle, or show a neighbouring one again.
    Grid(Sighting),
    /// A map of a jigsaw's regions.
    Map(Box<Map>),
    /// A player's work on the puzzle before it, and its line.
    Work(Box<Progress>, usize),
    /// Something that was surely meant as a puzzle, and cannot be read.
    Fault(ReadError),
    /// A few cells, or a link with no puzzle. It is an entry only in a list.
    Scrap(ReadError),
    /// A line of words, and its number.
    Prose(Prose, usize),
    /// The name of a variant, and its line.
    Name(Variant, usize),
    /// An empty line.
    Gap,
}

/// A whole grid, and the evidence of what it is to the text.
#[derive(Clone, Debug)]
pub(super) struct Sighting {
    pub(super) content: Content,
    pub(super) form: Form,
    pub(super) line: usize,
}

/// What a grid holds.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Content {
    /// Only classic givens. Large files are made of these, so they stay small.
    Classic(grid::Grid),
    Other(Box<Position>),
}

/// How a grid was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// In one line with no name before it, as in a list.
    Line,
    /// As a link, a code, or an element of a program's file.
    Link,
    /// In rows, or under a name.
    Rows,
    /// In rows, with pencil marks.
    Marks,
    /// As JSON that states all its rules, so that no title or neighbour has a say in it.
    Object {
        /// Whether it has one line to itself, as in a list.
        is_listed: bool,
    },
}

/// A square in which each symbol marks one connected region.
#[derive(Debug)]
pub(super) struct Map {
    pub(super) size: Size,
    pub(super) regions: Vec<CellSet>,
    pub(super) line: usize,
    /// What it is if no puzzle stands beside it.
    pub(super) alone: Find,
}

/// The kinds of line that hold no cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Prose {
    /// A comment, a frame's rule or the names of columns, which even a plain list may have.
    Remark,
    /// "Puzzle 2", which goes on under the title of those before it.
    Number,
    /// A title, a `Name: value` line or a tag.
    Heading,
    /// It begins with a capital or ends with a stop.
    Sentence,
    Other,
}

/// What an exact form makes of some lines: finds of its own, and text for the next reader.
pub(super) enum Piece<'a> {
    Text(usize, &'a str),
    Find(Find),
}

impl Find {
    /// A grid, or else a fault.
    pub(super) fn of(read: Result<impl Into<Content>, Cause>, form: Form, line: usize) -> Self {
        match read {
            Ok(content) => Self::Grid(Sighting { content: content.into(), form, line }),
            Err(cause) => Self::Fault(cause.at(line)),
        }
    }
}

impl From<grid::Grid> for Content {
    fn from(givens: grid::Grid) -> Self {
        Self::Classic(givens)
    }
}

impl From<Position> for Content {
    fn from(position: Position) -> Self {
        match position.puzzle.classic().filter(|_| position.progress.is_empty()) {
            Some(givens) => Self::Classic(givens),
            None => Self::Other(Box::new(position)),
        }
    }
}

impl From<Content> for Position {
    fn from(content: Content) -> Self {
        match content {
            Content::Classic(givens) => givens.into(),
            Content::Other(position) => *position,
        }
    }
}

impl Content {
    /// The givens, at any size.
    pub(super) fn givens(&self) -> crate::puzzle::Grid {
        match self {
            Self::Classic(givens) => (*givens).into(),
            Self::Other(position) => *position.puzzle.givens(),
        }
    }

    pub(super) fn size(&self) -> Size {
        match self {
            Self::Classic(_) => Size::NINE,
            Self::Other(position) => position.puzzle.size(),
        }
    }

    /// Whether every cell has a given.
    pub(super) fn is_full(&self) -> bool {
        match self {
            Self::Classic(givens) => !givens.values().contains(&0),
            Self::Other(position) => position.puzzle.givens().filled() == position.puzzle.cells(),
        }
    }

    /// Whether no given breaks a rule.
    pub(super) fn is_sound(&self) -> bool {
        match self {
            Self::Classic(givens) => givens.clashes().is_empty(),
            Self::Other(position) => position.puzzle.clashes(position.puzzle.givens()).is_empty(),
        }
    }
}
