//! What can be asked of the generator.

use std::fmt;
use std::ops::RangeInclusive;

use super::Symmetry;
use crate::logic::{Score, Technique};
use crate::rating::{Level, Rating};

/// A request for puzzles. Prints as a noun: `minimal hard puzzle with mirror symmetry`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Order {
    /// How hard.
    pub target: Target,
    /// The symmetry of the givens.
    pub symmetry: Symmetry,
    /// Whether every single given must be needed for the solution to be unique.
    pub minimal: bool,
}

/// How hard a puzzle should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Target {
    /// Its rating lies in this level.
    Level(Level),
    /// Its rating lies between these two, both included.
    Range(Score, Score),
    /// It needs this technique and nothing harder.
    Technique(Technique),
    /// Any puzzle with one solution will do.
    Unrated,
}

/// Why no puzzle can meet an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum OrderError {
    /// The range is the wrong way round.
    #[error("the rating range {0} to {1} is empty: put the lower rating first")]
    Reversed(Score, Score),
    /// The range lies in a gap of the scale, or off its ends.
    #[error("no generated puzzle rates from {0} to {1}: the nearest rating is {2}")]
    Gap(Score, Score, Score),
    /// The technique is never the hardest in a generated puzzle.
    #[error("{0} is never the hardest step of a generated puzzle: ask for {1} instead")]
    NeverHardest(Technique, Technique),
}

/// Whether a plain order for this technique is met within its budget, and in a few seconds.
pub fn can_practise(technique: Technique) -> bool {
    use Technique::{DynamicPlus, HiddenQuad, TrialAndError};
    stand_in(technique).is_none() && !matches!(technique, HiddenQuad | DynamicPlus | TrialAndError)
}

/// What to ask for in place of a technique that is never the hardest.
fn stand_in(technique: Technique) -> Option<Technique> {
    match technique {
        // Full houses alone solve only grids with a handful of empty cells.
        Technique::FullHouse => Some(Technique::HiddenSingle),
        // Where it applies, so does a direct pointing or a hidden single.
        Technique::DirectClaiming => Some(Technique::DirectPointing),
        // The generator rates as `rate` does, which stops before nested chains.
        Technique::NestedChains => Some(Technique::TrialAndError),
        _ => None,
    }
}

impl Order {
    /// The plain order: rotational symmetry, and spare givens allowed.
    pub fn new(target: Target) -> Self {
        Self { target, symmetry: Symmetry::default(), minimal: false }
    }

    /// The same order with this symmetry.
    #[must_use]
    pub fn with_symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// The same order with spare givens forbidden, or allowed.
    #[must_use]
    pub fn with_minimal(self, minimal: bool) -> Self {
        Self { minimal, ..self }
    }

    pub(super) fn check(self) -> Result<(), OrderError> {
        match self.target {
            Target::Range(low, high) if low > high => Err(OrderError::Reversed(low, high)),
            Target::Range(low, high) => {
                let distance = |score: &Score| {
                    score
                        .tenths()
                        .abs_diff(low.tenths())
                        .min(score.tenths().abs_diff(high.tenths()))
                };
                if ratings().any(|score| (low..=high).contains(&score)) {
                    return Ok(());
                }
                Err(OrderError::Gap(low, high, ratings().min_by_key(distance).unwrap_or_default()))
            }
            Target::Technique(asked) => {
                stand_in(asked).map_or(Ok(()), |other| Err(OrderError::NeverHardest(asked, other)))
            }
            Target::Level(_) | Target::Unrated => Ok(()),
        }
    }
}

/// The ratings that a generated puzzle can have, lowest first.
pub fn ratings() -> impl Iterator<Item = Score> {
    let possible = |score: &Score| {
        let mut techniques = Technique::all().filter(|&technique| stand_in(technique).is_none());
        // A hidden single scores 1.2 or 1.5, and nothing between.
        !matches!(score.tenths(), 13 | 14)
            && techniques.any(|technique| technique.scores().contains(score))
    };
    Score::all().filter(possible)
}

impl Target {
    /// The ratings that can meet it, unless it is unrated.
    pub(super) fn scores(self) -> Option<RangeInclusive<Score>> {
        match self {
            Self::Level(level) => Some(level.scores()),
            Self::Range(low, high) => Some(low..=high),
            Self::Technique(technique) => Some(technique.scores()),
            Self::Unrated => None,
        }
    }

    pub(super) fn accepts(self, rating: &Rating) -> bool {
        match self {
            Self::Technique(technique) => rating.hardest == technique,
            _ => self.scores().is_none_or(|scores| scores.contains(&rating.er)),
        }
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.minimal { "minimal " } else { "" })?;
        match self.target {
            Target::Level(level) => write!(f, "{level} puzzle"),
            Target::Range(low, high) if low == high => write!(f, "puzzle rated {low}"),
            Target::Range(low, high) => write!(f, "puzzle rated {low} to {high}"),
            Target::Technique(technique) => write!(f, "\"{technique}\" puzzle"),
            Target::Unrated => f.write_str("puzzle"),
        }?;
        match self.symmetry {
            Symmetry::None => Ok(()),
            symmetry => write!(f, " with {symmetry} symmetry"),
        }
    }
}
