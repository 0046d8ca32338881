//! The rating of the hardest puzzles, which goes on with nested chains where [`rate`](super::rate) stops.

use super::{Rater, Rating};
use crate::grid::Grid;
use crate::logic::{NotUnique, Position, Score, Step, nested_steps, next_deduction, only_solution};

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

/// Rates a puzzle on the whole scale.
pub fn rate_deep(givens: &Grid, mut tell: impl FnMut(Headway)) -> Result<DeepRating, NotUnique> {
    only_solution(givens)?;
    let mut position = Position::new(givens);
    let mut rater = Rater::new(&position);
    let (mut hardest, mut steps) = (None, 0);
    while !rater.unsolved.is_empty() {
        let found = match next_deduction(&position, None) {
            Some(deduction) => vec![deduction],
            None => nested_steps(&position, rater.er),
        };
        if found.is_empty() {
            return Ok(DeepRating { rating: rater.finish(), hardest: None });
        }
        let before = position.clone();
        for deduction in found {
            position.apply(&deduction);
            let is_hardest = deduction.score > rater.er;
            rater.add(deduction.technique, deduction.score, deduction.placement.is_some());
            if is_hardest {
                hardest = Some(Step { position: before.clone(), deduction });
            }
            steps += 1;
        }
        rater.unsolved = position.empty();
        tell(Headway { at_least: rater.er, steps, candidates: position.all().count() });
    }
    Ok(DeepRating { rating: rater.finish(), hardest })
}
