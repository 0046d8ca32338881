//! The rating of the hardest puzzles: nested chains go on where the plain rating stops.

use super::{Rater, Rating};
use crate::grid::Grid;
use crate::logic::{DeepPath, NotUnique, Position, Score, Step, only_solution};

/// A rating that goes past `9.5+`, with the step that sets it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DeepRating {
    /// The same as [`rate`](super::rate) gives, unless that is `9.5+`.
    pub rating: Rating,
    /// The first step that scores the rating. A full grid has none, nor has a puzzle that even
    /// nested chains cannot finish.
    pub hardest: Option<Step>,
}

/// How far [`rate_deep`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Headway {
    /// The highest score so far.
    pub at_least: Score,
    /// The steps taken.
    pub steps: usize,
    /// The candidates left on the board.
    pub candidates: usize,
}

/// Rates a puzzle on the whole scale, and tells of its headway after each step.
///
/// The hardest puzzles take a second or so.
///
/// ```
/// use ninefold_engine::rating::{rate, rate_deep};
///
/// let givens =
///     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
///         .parse()?;
/// assert_eq!(rate(&givens)?.er.to_string(), "9.5+");
/// assert_eq!(rate_deep(&givens, |_| {})?.rating.to_string(), "Extreme 10.7 · Nested chains");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rate_deep(givens: &Grid, mut tell: impl FnMut(Headway)) -> Result<DeepRating, NotUnique> {
    only_solution(givens)?;
    let mut path = DeepPath::new(Position::new(givens));
    let mut rater = Rater::new(path.position());
    let (mut hardest, mut steps) = (None, 0);
    while let Some(step) = path.next() {
        let highest = rater.er;
        rater.take(&step.deduction, path.position());
        if rater.er > highest {
            hardest = Some(step);
        }
        steps += 1;
        tell(Headway { at_least: rater.er, steps, candidates: path.position().all().count() });
    }
    let hardest = hardest.filter(|_| rater.unsolved.is_empty());
    Ok(DeepRating { rating: rater.finish(), hardest })
}
