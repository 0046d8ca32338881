//! Points on the difficulty scale.

use std::fmt;
use std::str::FromStr;

/// A point on the Sudoku Explainer scale, in tenths. Prints as `4.2`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Score(u8);

impl Score {
    /// The score of a step that no technique finds. It prints as the lower bound `9.5+` and sorts
    /// above every other score.
    pub const BEYOND: Self = Self(u8::MAX);

    /// The score `tenths / 10`.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self(tenths)
    }

    /// Ten times the score, or times its lower bound for [`Self::BEYOND`].
    pub const fn tenths(self) -> u8 {
        if self.0 == Self::BEYOND.0 { 95 } else { self.0 }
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
        match read {
            Some(tenths @ ..=200) => Ok(Self(tenths as u8)),
            _ => Err(ScoreError(text.to_owned())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_score_reads_back() {
        for score in (0..=200).map(Score).chain([Score::BEYOND]) {
            assert_eq!(score.to_string().parse(), Ok(score));
        }
        assert_eq!("7".parse(), Ok(Score(70)));
        assert_eq!(Score::BEYOND.to_string(), "9.5+");
    }

    #[test]
    fn other_text_is_refused() {
        for text in ["", "4.25", "-1", "4,2", "25.5", "4.2+", "é", "."] {
            assert!(text.parse::<Score>().is_err(), "{text}");
        }
    }
}
