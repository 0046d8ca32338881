//! How hard a puzzle is.

use std::fmt;

use ninefold_engine::grid::Grid;
use ninefold_engine::logic::{NotUnique, Score};
use ninefold_engine::puzzle::Puzzle;
use ninefold_engine::rating::any::Difficulty;
use ninefold_engine::rating::{self, Rating};
use serde_json::{Value, json};

use crate::notation;

/// A rating of any kind of puzzle.
pub enum Rated {
    /// Sudoku Explainer's numbers, which are for classic puzzles only.
    Classic(Rating),
    /// A level and a technique.
    Other(Difficulty),
}

impl Rated {
    /// Rates a puzzle. The caller chooses how far a classic one's rating goes.
    pub fn of(
        puzzle: &Puzzle,
        rate_classic: impl FnOnce(&Grid) -> Result<Rating, NotUnique>,
    ) -> Result<Self, NotUnique> {
        match puzzle.classic() {
            Some(givens) => rate_classic(&givens).map(Self::Classic),
            None => rating::any::rate(puzzle).map(Self::Other),
        }
    }

    /// The record of `rate`.
    pub fn record(&self, puzzle: &Puzzle) -> Value {
        let (rating, level, hardest) = match self {
            Self::Classic(rating) => (Some(rating), rating.level, rating.hardest.slug()),
            Self::Other(other) => (None, other.level, other.technique.clone()),
        };
        json!({
            "puzzle": notation::value(puzzle),
            "verdict": "unique",
            "er": rating.and_then(|rating| number(rating.er)),
            "ep": rating.and_then(|rating| number(rating.ep)),
            "ed": rating.and_then(|rating| number(rating.ed)),
            "lower_bound": rating.is_some_and(|rating| rating.er == Score::BEYOND),
            "level": level.slug(),
            "hardest": hardest,
        })
    }
}

impl fmt::Display for Rated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Classic(rating) => rating.fmt(f),
            Self::Other(difficulty) => difficulty.fmt(f),
        }
    }
}

/// `none` or `multiple`.
pub fn verdict(why: NotUnique) -> &'static str {
    if why == NotUnique::NoSolution { "none" } else { "multiple" }
}

/// The record of `rate` for a puzzle that has no rating.
pub fn unfit_record(puzzle: &Puzzle, why: NotUnique) -> Value {
    json!({ "puzzle": notation::value(puzzle), "verdict": verdict(why) })
}

/// A score as a JSON number: the lower bound `9.5+` is 9.5.
pub(crate) fn number(score: Score) -> Option<f64> {
    score.to_string().trim_end_matches('+').parse().ok()
}
