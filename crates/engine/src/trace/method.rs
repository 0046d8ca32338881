//! The ways to choose where the search goes next. All else is common to them.

use std::fmt;
use std::str::FromStr;

use super::locks::Locks;
use crate::grid::{Cell, DigitSet, Unit};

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

/// A cell and the digits to try in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Choice {
    pub cell: Cell,
    pub options: DigitSet,
    /// The unit in which this is the one spot for the one option.
    pub unit: Option<Unit>,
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

    /// One line on what it does.
    pub const fn description(self) -> &'static str {
        match self {
            Self::Reading => "Takes the next empty cell, left to right and top to bottom.",
            Self::Constrained => "Takes the cell with the fewest digits left to try.",
            Self::Singles => "Also places a digit that has one spot left in a row, column or box.",
        }
    }

    /// Nothing when the grid is full.
    pub(super) fn choose(self, locks: &Locks) -> Option<Choice> {
        let cell = match self {
            Self::Reading => Cell::all().find(|&cell| locks.is_empty(cell))?,
            Self::Constrained | Self::Singles => locks.tightest()?,
        };
        let plain = Choice { cell, options: locks.candidates(cell), unit: None };
        if self == Self::Singles && plain.options.len() > 1 {
            return Some(Unit::all().find_map(|unit| hidden_single(locks, unit)).unwrap_or(plain));
        }
        Some(plain)
    }
}

fn hidden_single(locks: &Locks, unit: Unit) -> Option<Choice> {
    let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for cell in unit.cells().iter() {
        twice |= once & locks.candidates(cell);
        once |= locks.candidates(cell);
    }
    let digit = (once - twice).first()?;
    let cell = unit.cells().iter().find(|&cell| locks.candidates(cell).contains(digit))?;
    Some(Choice { cell, options: DigitSet::only(digit), unit: Some(unit) })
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
