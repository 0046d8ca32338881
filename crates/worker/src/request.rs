//! What the page asks of a worker.

use std::sync::Arc;

use ninefold_engine::format::Format;
use ninefold_engine::generate::any::Order;
use ninefold_engine::link::Path;
use ninefold_engine::puzzle::{Candidate, Grid, Progress, Puzzle};
use ninefold_engine::rating::Level;
use ninefold_engine::teach::{Technique, Techniques};
use ninefold_engine::trace::Method;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A job, with all that it needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Solve with no budget.
    Solve(Puzzle),
    /// Rate a puzzle that has one solution.
    Rate(Puzzle),
    /// Rate a classic puzzle past 9.5+, and explain its hardest step.
    RateDeeply(Puzzle),
    /// Say what is wrong with a puzzle that has no solution, or several.
    Diagnose {
        /// The puzzle.
        puzzle: Puzzle,
        /// The player's own digits, which tell one repair from another.
        own: Box<Grid>,
    },
    /// Add clues until one solution is left.
    Pin {
        /// The puzzle.
        puzzle: Puzzle,
        /// The solution to leave.
        solution: Box<Grid>,
    },
    /// Count the solutions.
    Count(Puzzle),
    /// Run these searches ahead of their viewer.
    Survey(Puzzle, Vec<Method>),
    /// Explain every step from the givens and this progress, which must have no mistake.
    Explain(Puzzle, Box<Progress>, Path),
    /// Find the steps to the next digit.
    Hint(Box<Standpoint>),
    /// Count each technique's moves.
    ListMoves(Box<Standpoint>),
    /// Find the steps that answer a question.
    Ask(Box<Standpoint>, Question),
    /// Make an exercise in a technique, from a seed.
    Exercise(Technique, u32),
    /// Say what each technique is.
    Describe,
    /// Read text or a file.
    Read(Bytes),
    /// Write out a board.
    Write {
        /// Its layout, and the digits that a picture shows in bold.
        puzzle: Puzzle,
        /// All the digits.
        board: Box<Grid>,
        /// How to write them.
        format: Format,
    },
    /// Write out a puzzle with as much of this progress as the format holds.
    WritePosition(Puzzle, Box<Progress>, Format),
    /// Encode a link as a QR code.
    QrCode(String),
    /// Make a puzzle.
    Generate {
        /// What kind.
        order: Order,
        /// Where to start.
        seed: u64,
    },
    /// Make a classic puzzle whose clues fill a pattern.
    Pattern {
        /// The pattern, with `x` for a clue and `.` for a blank.
        cells: String,
        /// How hard, if that matters.
        level: Option<Level>,
        /// Where to start.
        seed: u64,
    },
    /// Make the figures of the booklet that has this link.
    Booklet(String),
    /// Say in a few words how hard a puzzle is, or why that cannot be said.
    Level(Puzzle),
}

/// A position to look for steps in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standpoint {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// What has been added to it, which must have no mistake.
    pub progress: Progress,
    /// The techniques to do without.
    pub off: Techniques,
}

/// What can be asked about a position.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// This page of a technique's moves, counted from 0.
    Moves(Technique, usize),
    /// Why this candidate is not true.
    WhyNot(Candidate),
}

/// The kind of a request. At most one of each kind runs at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Job(std::mem::Discriminant<Request>);

impl Request {
    /// Its kind.
    pub fn job(&self) -> Job {
        Job(std::mem::discriminant(self))
    }

    /// Encodes it for `postMessage`.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    /// The inverse of [`Self::to_bytes`].
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

/// A text or a file. It may be megabytes long, so copies share it and compare at once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bytes(Arc<Vec<u8>>);

impl From<Vec<u8>> for Bytes {
    fn from(bytes: Vec<u8>) -> Self {
        Self(Arc::new(bytes))
    }
}

impl std::ops::Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self)
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        serde_bytes::deserialize::<Vec<u8>, D>(source).map(Self::from)
    }
}
