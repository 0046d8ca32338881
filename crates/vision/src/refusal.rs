//! Why a picture gave no reading.

use std::fmt;

/// Why a picture gave no reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// No grid was found.
    NoGrid,
    /// The grid runs out of the picture.
    CutOff,
    /// The grid has this many cells a side.
    OtherSize(usize),
    /// The grid has too few digits to be a puzzle.
    TooFewDigits,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoGrid => write!(f, "no Sudoku grid was found in the picture"),
            Self::CutOff => write!(f, "part of the grid is outside the picture"),
            Self::OtherSize(side) => {
                write!(f, "the grid is {side}x{side}, and only 9x9 is read from a picture")
            }
            Self::TooFewDigits => write!(f, "the grid has too few digits to be a puzzle"),
        }
    }
}

impl std::error::Error for Refusal {}
