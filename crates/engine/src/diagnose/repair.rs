//! The typo finder of [`any`] in the nouns of a classic grid.

use std::fmt;

use super::any;
use crate::grid::{Candidate, Cell, CellSet, Digit, Grid};
use crate::puzzle::Puzzle;

/// One mistake in copying a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Slip {
    /// A given has the wrong digit.
    WrongDigit {
        /// Where.
        cell: Cell,
        /// The digit that stands there.
        typed: Digit,
        /// The digit that should.
        meant: Digit,
    },
    /// A given stands one cell from its place.
    Moved {
        /// Its digit.
        digit: Digit,
        /// Where it stands.
        from: Cell,
        /// Where it should.
        to: Cell,
    },
    /// This given is missing.
    LeftOut(Candidate),
    /// This given should not be there.
    Extra(Candidate),
}

impl Slip {
    /// The name of its kind, for programs: `wrong-digit`, `moved`, `left-out` or `extra`.
    pub fn slug(self) -> &'static str {
        any::Slip::from(self).slug()
    }
}

/// A slip, and the puzzle without it. Prints as `Row 1, column 3: 2, not 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Repair {
    /// What may have gone wrong.
    pub slip: Slip,
    /// The mended puzzle, which has exactly one solution.
    pub puzzle: Grid,
}

impl Repair {
    /// The one or two cells that change.
    pub fn cells(&self) -> CellSet {
        any::Repair::from(*self).cells().classic()
    }
}

impl fmt::Display for Repair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let repair = any::Repair::from(*self);
        f.write_str(&repair.words(&repair.puzzle))
    }
}

/// Every repair of one slip that leaves exactly one solution, the likeliest first.
///
/// The list is empty for a puzzle that has one solution already. Its givens may clash.
pub fn repairs(grid: &Grid) -> Vec<Repair> {
    any::repairs(&Puzzle::from(*grid)).iter().filter_map(classic).collect()
}

fn classic(repair: &any::Repair) -> Option<Repair> {
    let slip = match repair.slip {
        any::Slip::WrongDigit { cell, typed, meant } => Slip::WrongDigit {
            cell: cell.classic()?,
            typed: typed.classic()?,
            meant: meant.classic()?,
        },
        any::Slip::Moved { digit, from, to } => {
            Slip::Moved { digit: digit.classic()?, from: from.classic()?, to: to.classic()? }
        }
        any::Slip::LeftOut(given) => Slip::LeftOut(given.classic()?),
        any::Slip::Extra(given) => Slip::Extra(given.classic()?),
        _ => return None,
    };
    Some(Repair { slip, puzzle: repair.puzzle.classic()? })
}
