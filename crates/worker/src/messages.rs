//! What the page and a worker say to each other. Both always come from one build.

use ninefold_engine::format::Format;
use ninefold_engine::generate::{Order, Puzzle};
use ninefold_engine::grid::{CellSet, DigitSet, Grid};
use ninefold_engine::logic::Explanation;
use ninefold_engine::rating::{Level, Rating};
use ninefold_engine::solver::Outcome;
use ninefold_engine::trace::{Method, Report};
use serde::{Deserialize, Serialize};

/// A survey gives up after this many placements.
pub const SURVEY_LIMIT: u64 = 200_000_000;

/// Unreadable text is handed back for mending up to this size; more would hang a text field.
pub const MOST_SHOWN_BYTES: usize = 100_000;

/// A job.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Solve with no budget.
    Solve(Grid),
    /// Rate a puzzle that has one solution.
    Rate(Grid),
    /// Say what is wrong with a puzzle that has not.
    Diagnose(Grid),
    /// Add clues to the givens (first) until only this solution (second) is left.
    Pin(Grid, Grid),
    /// Count the solutions.
    Count(Grid),
    /// Run these searches ahead of their viewer.
    Survey(Grid, Vec<Method>),
    /// Explain every step.
    Explain(Grid),
    /// Explain the next step from a sound position.
    Hint {
        /// The puzzle.
        givens: Grid,
        /// The givens and the player's digits.
        board: Grid,
        /// Each cell's candidates, in reading order.
        candidates: Vec<DigitSet>,
    },
    /// Read text or a file.
    Read(#[serde(with = "serde_bytes")] Vec<u8>),
    /// Write out a board (second). A picture tells its givens (first) from the rest.
    Write(Grid, Grid, Format),
    /// Encode a link as a QR code.
    QrCode(String),
    /// Make puzzles.
    Generate {
        /// What kind.
        order: Order,
        /// Where to start.
        seed: u64,
        /// How many.
        count: u8,
    },
    /// Make the puzzle of this year, month and day.
    Daily(Level, (i32, u8, u8)),
}

/// A result of a job, or a part of one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Response {
    /// For [`Request::Solve`].
    Outcome(Outcome),
    /// For [`Request::Rate`].
    Rating(Rating),
    /// For [`Request::Diagnose`].
    Diagnosis(Diagnosis),
    /// For [`Request::Pin`].
    Pinned(Grid),
    /// For [`Request::Count`], again and again as it goes.
    Count(Counting),
    /// For [`Request::Survey`], again and again as it goes.
    Report(Method, Report),
    /// For [`Request::Explain`]: a step and its index, as each is found.
    Step(usize, Explanation),
    /// For [`Request::Explain`], after the last step.
    Explained,
    /// For [`Request::Hint`].
    Hint(Explanation),
    /// For [`Request::Read`].
    Collection(Collection),
    /// For [`Request::Read`], when it fails.
    Unreadable {
        /// The cause and the place.
        problem: String,
        /// The text, unless it is too long to show.
        text: String,
    },
    /// For [`Request::Write`].
    Written(String),
    /// For [`Request::QrCode`].
    QrCode(QrCode),
    /// For generation: the share of the budget for one puzzle that is spent, in percent.
    Searching(u8),
    /// For generation: a puzzle and its index, as each is made.
    Puzzle(usize, Puzzle),
    /// For generation: why there is no puzzle.
    Refused(String),
}

/// What a worker posts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// It has loaded and can take a request.
    Ready,
    /// News of its job.
    Response(Box<Response>),
    /// Its job is over, and it can take another.
    Done,
}

/// What is wrong with a puzzle that has no single solution.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Diagnosis {
    /// Whether the person is plainly still entering clues, and should not be told of repairs.
    pub still_entering: bool,
    /// Clues that cannot all be right, and from which none can be dropped.
    pub contradiction: CellSet,
    /// The likeliest repairs, best first.
    pub repairs: Vec<Repair>,
    /// The first few solutions.
    pub solutions: Vec<Grid>,
    /// Whether those are all the solutions.
    pub complete: bool,
    /// The empty cells on which every solution agrees.
    pub certain: CellSet,
}

/// A repair, put into words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Repair {
    /// What to change.
    pub text: String,
    /// The puzzle after the change.
    pub puzzle: Grid,
}

/// How far a count of solutions has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Counting {
    /// The solutions counted so far.
    pub found: u64,
    /// The estimated total with its error, until the count is exact.
    pub estimate: Option<String>,
    /// Whether counting goes on.
    pub running: bool,
}

/// The entries of a text, a line each: 81 cells, or else why that entry cannot be read.
///
/// One string, because the page unpacks it in one copy however many entries there are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Collection {
    /// How many entries there are.
    pub count: usize,
    pub(crate) lines: String,
}

impl Collection {
    /// Up to `count` entries, beginning with the one at index `first`.
    pub fn entries(&self, first: usize, count: usize) -> Vec<Result<Grid, String>> {
        let lines = self.lines.split_terminator('\n').skip(first).take(count);
        lines.map(|line| line.parse().map_err(|_| line.to_owned())).collect()
    }
}

/// A QR code, ready to draw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QrCode {
    /// The side, in modules, with the quiet margin.
    pub size: u32,
    /// SVG path data for the dark modules.
    pub path: String,
}

impl Request {
    /// Encodes it for `postMessage`.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    /// The inverse of [`Self::to_bytes`].
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

impl Reply {
    /// Encodes it for `postMessage`.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).unwrap_or_default()
    }

    /// The inverse of [`Self::to_bytes`].
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}
