//! The six levels: named stretches of the scale.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::logic::Score;

/// A named stretch of the scale. Prints in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Level {
    /// Up to 1.5: hidden singles.
    Easy,
    /// Up to 2.5: steps that need no notes.
    Medium,
    /// Up to 4.4: locked candidates, subsets, fish and wings.
    Hard,
    /// Up to 6.1: uniqueness and quads.
    Expert,
    /// Up to 7.5: chains.
    Master,
    /// Above 7.5: chains that branch, and beyond.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master, Self::Extreme]
            .into_iter()
    }

    /// The level that a rating lies in.
    pub fn of(score: Score) -> Self {
        Self::all().find(|level| level.scores().contains(&score)).unwrap_or(Self::Easy)
    }

    /// The ratings that lie in it.
    pub const fn scores(self) -> RangeInclusive<Score> {
        const fn tenths(lowest: u8, highest: u8) -> RangeInclusive<Score> {
            Score::from_tenths(lowest)..=Score::from_tenths(highest)
        }
        match self {
            Self::Easy => tenths(10, 15),
            Self::Medium => tenths(16, 25),
            Self::Hard => tenths(26, 44),
            Self::Expert => tenths(45, 61),
            Self::Master => tenths(62, 75),
            Self::Extreme => Score::from_tenths(76)..=Score::BEYOND,
        }
    }

    /// The name as a heading: `Hard`.
    pub const fn name(self) -> &'static str {
        ["Easy", "Medium", "Hard", "Expert", "Master", "Extreme"][self as usize]
    }

    /// The name for a link or a command: `hard`.
    pub const fn slug(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "master", "extreme"][self as usize]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.slug())
    }
}

/// The text names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a level: choose easy, medium, hard, expert, master or extreme")]
pub struct UnknownLevel(String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        Self::all()
            .find(|level| level.slug().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| UnknownLevel(text.to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_level_ends_where_the_next_begins() {
        let level = |score: &str| Level::of(score.parse().unwrap());
        assert!(
            ["1.5", "2.5", "4.4", "6.1", "7.5", "9.5+"].map(level).into_iter().eq(Level::all())
        );
        assert!(["0.0", "1.6", "2.6", "4.5", "6.2", "7.6"].map(level).into_iter().eq(Level::all()));
    }

    #[test]
    fn names_read_back() {
        assert!(Level::all().all(|level| level.name().parse() == Ok(level)));
        assert!("fiendish".parse::<Level>().is_err());
    }
}
