//! Difficulty: the score of the hardest step on the path that always takes the first technique
//! that applies.
//!
//! ```
//! use ninefold_engine::logic::Technique;
//! use ninefold_engine::rating::{Level, rate};
//!
//! let givens =
//!     "5....49.2...539.6...3....7....6..58.2..8..3...6..57.9...2..........7....341......";
//! let rating = rate(&givens.parse()?)?;
//! assert_eq!((rating.level, rating.hardest), (Level::Hard, Technique::HiddenPair));
//! assert_eq!(rating.to_string(), "Hard 3.4 · Hidden pair");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`rate`] stops at `9.5+`, and [`rate_deep`] goes on. [`any`] gives a level to every kind.

pub mod any;
mod deep;
mod level;
mod rater;

use std::fmt;

pub use deep::{DeepRating, Headway, rate_deep};
pub use level::{Level, UnknownLevel};

use crate::grid::{CellSet, Grid};
use crate::logic::{NotUnique, Score, Technique, only_solution};
use rater::Rater;

/// How hard a puzzle is. Prints as `Hard 4.2 · XY-wing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Rating {
    /// The rating itself: the highest score on the path.
    pub er: Score,
    /// The highest score up to and including the first placement.
    pub ep: Score,
    /// The score of the first step.
    pub ed: Score,
    /// The level that `er` lies in.
    pub level: Level,
    /// The technique of the first step that scores `er`.
    pub hardest: Technique,
}

/// Rates a puzzle. A full grid needs no step and rates 0.0.
pub fn rate(givens: &Grid) -> Result<Rating, NotUnique> {
    only_solution(givens)?;
    Ok(Rater::follow(givens, None).finish())
}

/// The path needs a step above the ceiling, so the puzzle has no rating up to it.
pub(crate) struct Stopped {
    /// The cells that were still empty.
    pub unsolved: CellSet,
}

/// Rates a puzzle that is known to have one solution, without looking for steps above `ceiling`.
pub(crate) fn rate_up_to(givens: &Grid, ceiling: Score) -> Result<Rating, Stopped> {
    let rater = Rater::follow(givens, Some(ceiling));
    let allows_trial = Technique::TrialAndError.base() <= ceiling;
    if rater.unsolved.is_empty() || allows_trial {
        Ok(rater.finish())
    } else {
        Err(Stopped { unsolved: rater.unsolved })
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} · {}", self.level.name(), self.er, self.hardest)
    }
}
