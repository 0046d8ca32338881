//! Difficulty: the score of the hardest step on the path that always takes the first technique
//! that applies.

mod level;

use std::fmt;

pub use level::{Level, UnknownLevel};

use crate::grid::{CellSet, Grid};
use crate::logic::{NotUnique, Position, Score, Technique, next_deduction, only_solution};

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
///
/// ```
/// use ninefold_engine::rating::rate;
///
/// let givens =
///     "5....49.2...539.6...3....7....6..58.2..8..3...6..57.9...2..........7....341......";
/// assert_eq!(rate(&givens.parse()?)?.to_string(), "Hard 3.4 · Hidden pair");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rate(givens: &Grid) -> Result<Rating, NotUnique> {
    only_solution(givens)?;
    Ok(rate_up_to(givens, Score::BEYOND).0)
}

/// Rates a puzzle that is known to have one solution. A step above `ceiling` is not looked for: it
/// counts as trial and error, and ends the path. Also returns the cells left empty then.
pub(crate) fn rate_up_to(givens: &Grid, ceiling: Score) -> (Rating, CellSet) {
    let mut position = Position::new(givens);
    let mut stuck = false;
    let rating = Rating::of(std::iter::from_fn(|| {
        if stuck || position.empty().is_empty() {
            return None;
        }
        let Some(step) = next_deduction(&position, ceiling) else {
            stuck = true;
            return Some((Technique::TrialAndError, Score::BEYOND, true));
        };
        position.apply(&step);
        Some((step.technique, step.score, step.placement.is_some()))
    }));
    (rating, position.empty())
}

impl Rating {
    /// The rating of a path, from each step's technique, its score and whether it places a digit.
    fn of(steps: impl IntoIterator<Item = (Technique, Score, bool)>) -> Self {
        let (mut er, mut hardest) = (Score::default(), Technique::FullHouse);
        let (mut ep, mut ed) = (None, None);
        for (technique, score, places) in steps {
            if score > er {
                (er, hardest) = (score, technique);
            }
            ed = ed.or(Some(score));
            ep = ep.or(places.then_some(er));
        }
        Self { er, ep: ep.unwrap_or(er), ed: ed.unwrap_or(er), level: Level::of(er), hardest }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} · {}", self.level.name(), self.er, self.hardest)
    }
}
