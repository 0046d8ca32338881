//! The mistakes that people make in copying a puzzle, and the words for mending one.

use crate::diagnose;
use crate::english::article;
use crate::puzzle::{Candidate, Cell, CellSet, Digit, Puzzle, Rule};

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
    /// A cage has the wrong sum.
    WrongSum(WrongSum),
    /// Two have: they are swapped, or off by as much in opposite directions.
    TwoSums(WrongSum, WrongSum),
    /// The first cell belongs in the cage of the second, which is next to it.
    WrongCage(Cell, Cell),
    /// The boxes are wide and should be tall, or the other way round.
    TurnedBoxes,
    /// This rule is off and should be on, or the other way round.
    WrongRule(Rule),
}

/// A sum that is not the printed one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct WrongSum {
    /// The first cell of the cage.
    pub head: Cell,
    /// The sum that it has.
    pub typed: u8,
    /// The sum that it should have.
    pub meant: u8,
}

impl Slip {
    /// The name of its kind, for programs: `wrong-digit`, `moved`, `left-out`, `extra`, `wrong-sum`,
    /// `two-sums`, `wrong-cage`, `turned-boxes` or `wrong-rule`.
    pub fn slug(self) -> &'static str {
        match self {
            Self::WrongDigit { .. } => "wrong-digit",
            Self::Moved { .. } => "moved",
            Self::LeftOut(_) => "left-out",
            Self::Extra(_) => "extra",
            Self::WrongSum(_) => "wrong-sum",
            Self::TwoSums(..) => "two-sums",
            Self::WrongCage(..) => "wrong-cage",
            Self::TurnedBoxes => "turned-boxes",
            Self::WrongRule(_) => "wrong-rule",
        }
    }
}

impl From<diagnose::Slip> for Slip {
    fn from(classic: diagnose::Slip) -> Self {
        match classic {
            diagnose::Slip::WrongDigit { cell, typed, meant } => {
                Self::WrongDigit { cell: cell.into(), typed: typed.into(), meant: meant.into() }
            }
            diagnose::Slip::Moved { digit, from, to } => {
                Self::Moved { digit: digit.into(), from: from.into(), to: to.into() }
            }
            diagnose::Slip::LeftOut(given) => Self::LeftOut(given.into()),
            diagnose::Slip::Extra(given) => Self::Extra(given.into()),
        }
    }
}

/// A slip, and the puzzle without it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Repair {
    /// What may have gone wrong.
    pub slip: Slip,
    /// The mended puzzle, which has exactly one solution.
    pub puzzle: Puzzle,
}

impl Repair {
    /// The cells that change, or those of the cages whose sums do. Boxes and rules have none.
    pub fn cells(&self) -> CellSet {
        let cage = |sum: WrongSum| self.puzzle.cage_of(sum.head).map(|cage| cage.cells);
        match self.slip {
            Slip::WrongDigit { cell, .. } | Slip::WrongCage(cell, _) => CellSet::only(cell),
            Slip::Moved { from, to, .. } => CellSet::only(from) | CellSet::only(to),
            Slip::LeftOut(given) | Slip::Extra(given) => CellSet::only(given.cell),
            Slip::WrongSum(sum) => cage(sum).unwrap_or_default(),
            Slip::TwoSums(a, b) => cage(a).unwrap_or_default() | cage(b).unwrap_or_default(),
            Slip::TurnedBoxes | Slip::WrongRule(_) => CellSet::EMPTY,
        }
    }

    /// What to change in `puzzle`, the one that was typed: `Row 1, column 3: 2, not 3`.
    pub fn words(&self, puzzle: &Puzzle) -> String {
        let symbol = |digit| puzzle.symbol(digit);
        let sum = |it: WrongSum| format!("at {:#}: {}, not {}", it.head, it.meant, it.typed);
        let (cell, change) = match self.slip {
            Slip::WrongDigit { cell, typed, meant } => {
                (cell, format!("{}, not {}", symbol(meant), symbol(typed)))
            }
            Slip::Moved { digit, from, to } => {
                let way = ["up", "down", "left", "right"][direction(from, to)];
                (from, format!("move the {} one cell {way}", symbol(digit)))
            }
            Slip::LeftOut(Candidate { cell, digit }) => {
                let symbol = symbol(digit);
                (cell, format!("add {} {symbol}", article(symbol)))
            }
            Slip::Extra(given) => (given.cell, format!("remove the {}", symbol(given.digit))),
            Slip::WrongCage(cell, to) => {
                let way = ["above", "below", "to its left", "to its right"][direction(cell, to)];
                (cell, format!("put it in the cage {way}"))
            }
            Slip::WrongSum(only) => return format!("Cage {}", sum(only)),
            Slip::TwoSums(one, other) => return format!("Cage {}; and {}", sum(one), sum(other)),
            Slip::TurnedBoxes => {
                let is_wide = puzzle.layout().boxes().is_some_and(|it| it.rows() < it.columns());
                return format!("Make the boxes {}", if is_wide { "tall" } else { "wide" });
            }
            Slip::WrongRule(rule) => {
                let state = if puzzle.has(rule) { "off" } else { "on" };
                return format!("Switch {state} the {} rule", rule.name());
            }
        };
        format!("Row {}, column {}: {change}", cell.row() + 1, cell.column() + 1)
    }
}

impl From<diagnose::Repair> for Repair {
    fn from(classic: diagnose::Repair) -> Self {
        Self { slip: classic.slip.into(), puzzle: classic.puzzle.into() }
    }
}

/// Up, down, left or right, as 0 to 3.
fn direction(from: Cell, to: Cell) -> usize {
    2 * usize::from(to.row() == from.row()) + usize::from(to > from)
}
