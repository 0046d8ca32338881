//! Points on the difficulty scale.

use std::fmt;
use std::str::FromStr;

/// A point on the Sudoku Explainer scale, in tenths. Prints as `4.2`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(Point);

/// The order of the variants is the order of the scale.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Point {
    Tenths(u8),
    Beyond,
}

/// The highest number that is read as a score.
const MAX_TENTHS: u8 = 200;

/// What stands for [`Score::BEYOND`] where a caller gives or stores a score as one byte.
const BEYOND_AS_BYTE: u8 = 255;

impl Score {
    /// The score of a step that no technique finds. It prints as the lower bound `9.5+` and sorts
    /// above every other score.
    pub const BEYOND: Self = Self(Point::Beyond);

    /// The score `tenths / 10`, or [`Self::BEYOND`] for 255.
    pub const fn from_tenths(tenths: u8) -> Self {
        match tenths {
            BEYOND_AS_BYTE => Self::BEYOND,
            _ => Self(Point::Tenths(tenths)),
        }
    }

    /// Ten times the score, or times its lower bound for [`Self::BEYOND`].
    pub const fn tenths(self) -> u8 {
        match self.0 {
            Point::Tenths(tenths) => tenths,
            Point::Beyond => 95,
        }
    }

    /// This many tenths higher.
    pub(super) const fn raised(self, tenths: usize) -> Self {
        Self::from_tenths(self.tenths() + tenths as u8)
    }

    /// Every score that can be written, lowest first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..=MAX_TENTHS).map(Self::from_tenths).chain([Self::BEYOND])
    }
}

impl Default for Score {
    fn default() -> Self {
        Self::from_tenths(0)
    }
}

#[cfg(feature = "serde")]
mod stored {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{BEYOND_AS_BYTE, Point, Score};

    #[derive(Serialize, Deserialize)]
    #[serde(rename = "Score")]
    struct Byte(u8);

    impl Serialize for Score {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let byte = match self.0 {
                Point::Tenths(tenths) => tenths,
                Point::Beyond => BEYOND_AS_BYTE,
            };
            Byte(byte).serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Score {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            Byte::deserialize(deserializer).map(|Byte(byte)| Self::from_tenths(byte))
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bound = if *self == Self::BEYOND { "+" } else { "" };
        f.pad(&format!("{}.{}{bound}", self.tenths() / 10, self.tenths() % 10))
    }
}

impl fmt::Debug for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The text is not a score.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a rating: write a number up to 20 with at most one decimal, such as 4.2")]
pub struct ScoreError(String);

impl FromStr for Score {
    type Err = ScoreError;

    fn from_str(text: &str) -> Result<Self, ScoreError> {
        let digit = |byte: u8| byte.is_ascii_digit().then(|| u16::from(byte - b'0'));
        let tenths =
            |tens, ones, tenth| Some(digit(tens)? * 100 + digit(ones)? * 10 + digit(tenth)?);
        let read = match *text.trim().as_bytes() {
            [b'9', b'.', b'5', b'+'] => return Ok(Self::BEYOND),
            [ones] => tenths(b'0', ones, b'0'),
            [tens, ones] => tenths(tens, ones, b'0'),
            [ones, b'.', tenth] => tenths(b'0', ones, tenth),
            [tens, ones, b'.', tenth] => tenths(tens, ones, tenth),
            _ => None,
        };
        match read.and_then(|tenths| u8::try_from(tenths).ok()) {
            Some(tenths @ ..=MAX_TENTHS) => Ok(Self::from_tenths(tenths)),
            _ => Err(ScoreError(text.to_owned())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_score_reads_back() {
        for score in (0..=200).map(Score::from_tenths).chain([Score::BEYOND]) {
            assert_eq!(score.to_string().parse(), Ok(score));
        }
        assert_eq!("7".parse(), Ok(Score::from_tenths(70)));
        assert_eq!(Score::BEYOND.to_string(), "9.5+");
    }

    #[test]
    fn other_text_is_refused() {
        for text in ["", "4.25", "-1", "4,2", "25.5", "4.2+", "é", "."] {
            assert!(text.parse::<Score>().is_err(), "{text}");
        }
    }
}
