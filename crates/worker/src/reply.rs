//! What a worker tells the page.

use ninefold_engine::diagnose::Estimate;
use ninefold_engine::diagnose::any::Repair;
use ninefold_engine::generate::any::Made;
use ninefold_engine::logic::Score;
use ninefold_engine::puzzle::{CellSet, Grid, Progress, Puzzle};
use ninefold_engine::rating::any::Difficulty;
use ninefold_engine::solver::any::Outcome;
use ninefold_engine::teach::{Explanation, Technique};
use ninefold_engine::trace::{Method, Report};
use serde::{Deserialize, Serialize};

use crate::booklet::Figure;
use crate::deep::Hardest;
use crate::found::{Collection, Fault, Found};

/// What a worker posts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// It has loaded and can take a request.
    Ready,
    /// Its job goes on.
    News(News),
    /// Its job is over, and it can take another.
    Done(Result<Answer, Failure>),
}

/// What a long job has found so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum News {
    /// The highest score that a deep rating has met, once that is above 9.5.
    AtLeast(Score),
    /// How far a count has come.
    Counting(Counting),
    /// How far one method's survey has come.
    Report(Method, Box<Report>),
    /// A step of an explanation, with its index.
    Step(usize, Box<Explanation>),
    /// How many moves a technique has, if it has any.
    Moves(Technique, usize),
    /// How much of the generator's budget is spent, in percent.
    Searching(u32),
    /// A figure of a booklet, with its index.
    Figure(usize, Box<Figure>),
}

/// The result of a job.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// How many solutions there are.
    Solved(Box<Outcome>),
    /// How hard the puzzle is.
    Rated(Difficulty),
    /// How hard on the whole scale, and the step that makes it so, unless none can be found.
    RatedDeeply(Difficulty, Option<Box<Hardest>>),
    /// What is wrong with it.
    Diagnosed(Diagnosis),
    /// The givens, with clues added.
    Pinned(Box<Grid>),
    /// The count, as far as it was taken.
    Counted(Counting),
    /// Every report has been told.
    Surveyed,
    /// Every step has been told.
    Explained {
        /// After the rating's path, the hardest technique of the short path from the clues.
        short_hardest: Option<Technique>,
    },
    /// The steps to the next digit.
    Hinted(Vec<Explanation>),
    /// Every technique's moves have been counted.
    MovesListed,
    /// The steps that answer a question.
    Steps(Vec<Explanation>),
    /// The exercise, if the technique has one.
    Exercise(Option<Box<Exercise>>),
    /// What each technique is, simplest first.
    Described(Vec<String>),
    /// The one puzzle of a text.
    Read {
        /// The puzzle.
        found: Found,
        /// The text, if its title raises a question and it is not too long to show.
        text: Option<String>,
    },
    /// The puzzles of a text that holds several.
    Listed(Collection),
    /// The board as text.
    Written(String),
    /// The link as a QR code, unless it is too long for one.
    Encoded(Option<QrCode>),
    /// The puzzle that was ordered.
    Generated(Box<Made>),
    /// Every figure has been told.
    Figured,
    /// The level in words.
    Level(String),
}

/// Why a job has no result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Failure {
    /// The text holds no puzzle.
    Unreadable {
        /// The cause and the place.
        fault: Fault,
        /// The text, unless it is too long to show or is not text.
        text: Option<String>,
    },
    /// No puzzle can meet the order, and why not. The code to word that stays out of the first load.
    Impossible(String),
    /// No puzzle that meets the order turned up within the budget.
    OutOfBudget,
    /// The job does not fit what it was given, such as a rating of clues that clash.
    Unfit,
    /// The worker did not load, or died. This one comes from the page.
    WorkerLost,
}

/// What is wrong with a puzzle that has no single solution.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Diagnosis {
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

/// A position in which one technique is the next move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// What has been done in it.
    pub progress: Progress,
    /// Its solution.
    pub solution: Grid,
    /// Steps of the technique, which between them make every placement and strike that it can.
    pub steps: Vec<Explanation>,
}

/// How far a count of solutions has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Counting {
    /// The solutions counted so far.
    pub found: u64,
    /// Whether there is no other.
    pub is_exact: bool,
    /// The estimated total, until the count is exact. Some puzzles give no sound one.
    pub estimate: Option<Estimate>,
}

/// A QR code, ready to draw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct QrCode {
    /// The side, in modules, with the quiet margin.
    pub size: u32,
    /// SVG path data for the dark modules.
    pub path: String,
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
