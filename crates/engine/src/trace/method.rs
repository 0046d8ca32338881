//! The ways to choose where the search goes next. All else is common to them.

use std::fmt;
use std::str::FromStr;

use super::any::list;
use crate::puzzle::Puzzle;

/// How a search chooses its next cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Method {
    /// The next empty cell in reading order.
    Reading,
    /// The empty cell with the fewest candidates, first in reading order on a tie.
    #[default]
    Constrained,
    /// As [`Self::Constrained`], but before a guess it places a digit that has one spot in a unit.
    Singles,
}

impl Method {
    /// Every method, from the plainest to the cleverest.
    pub const ALL: &[Self] = &[Self::Reading, Self::Constrained, Self::Singles];

    /// The name in links and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Reading => "reading",
            Self::Constrained => "constrained",
            Self::Singles => "singles",
        }
    }

    /// One line on what it does in a classic puzzle.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Reading => "Takes the next empty cell, left to right and top to bottom.",
            Self::Constrained => "Takes the cell with the fewest digits left to try.",
            Self::Singles => "Also places a digit that has one spot left in a row, column or box.",
        }
    }

    /// [`Self::description`], naming the units that this puzzle has.
    pub fn words(self, puzzle: &Puzzle) -> String {
        if self != Self::Singles {
            return self.description().into();
        }
        let mut kinds = vec!["row", "column"];
        for unit in puzzle.units() {
            if !kinds.contains(&unit.kind().name()) {
                kinds.push(unit.kind().name());
            }
        }
        format!("Also places a digit that has one spot left in a {}.", list(&kinds))
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A name that is no method's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the methods are reading, constrained and singles")]
pub struct UnknownMethod;

impl FromStr for Method {
    type Err = UnknownMethod;

    fn from_str(name: &str) -> Result<Self, UnknownMethod> {
        Self::ALL.iter().copied().find(|method| method.name() == name).ok_or(UnknownMethod)
    }
}
