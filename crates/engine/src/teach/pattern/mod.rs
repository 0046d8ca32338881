//! The patterns, one family to a file.
//!
//! Each has a finder, which only proposes, and a `conclude`, which checks the pattern against a
//! position and says what follows there. So a pattern found in one position can be tried in another
//! with the same digits, which is how a path drops the steps that it does not need.

pub mod cage;
pub mod chain;
pub mod choice;
pub mod fish;
pub mod forty_five;
pub mod leftovers;
pub mod locked;
pub mod narrowed;
pub mod net;
pub mod rivals;
pub mod single;
pub mod subset;
pub mod sum;
pub mod ways;

use super::deduction::Conclusion;
use super::position::Position;
use crate::puzzle::{Cage, Candidate, Cell, Digit, Unit};

/// The evidence for a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Pattern {
    /// The unit has one place for the digit.
    OnlyPlace(Unit, Digit),
    /// The cell has one candidate.
    OnlyCandidate(Cell),
    /// The cage has one empty cell.
    Remainder(Cage),
    /// The cage needs the digit, and has one place for it.
    Needed(Cage, Digit),
    /// The sets of digits that make up the cage's sum.
    Combinations(Cage),
    /// The ways in which those sets can be put into its cells.
    Arrangements(Cage),
    Narrowed(narrowed::Narrowed),
    Balance(forty_five::Balance),
    Leftovers(leftovers::Leftovers),
    /// The digit stands in one side of the leftovers, and has one place in the other.
    LeftoverDigit(leftovers::Leftovers, Digit),
    Locked(locked::Locked),
    Naked(subset::Naked),
    Hidden(subset::Hidden),
    Fish(fish::Fish),
    Chain(chain::Chain),
    Net(net::Net),
    /// The search that proved the solution unique has refuted the cell's other candidates.
    Trial(Candidate),
}

impl Pattern {
    /// What follows in this position, if the pattern holds there and shows something new.
    pub fn conclude(&self, position: &Position) -> Option<Conclusion> {
        match self {
            Self::OnlyPlace(unit, digit) => single::only_place(position, unit.cells(), *digit),
            Self::OnlyCandidate(cell) => single::only_candidate(position, *cell),
            Self::Remainder(cage) => cage::remainder(position, cage),
            Self::Needed(cage, digit) => cage::needed(position, cage, *digit),
            Self::Combinations(cage) => cage::combinations(position, cage),
            Self::Arrangements(cage) => cage::arrangements(position, cage),
            Self::Narrowed(narrowed) => narrowed.conclude(position),
            Self::Balance(balance) => balance.conclude(position),
            Self::Leftovers(leftovers) => leftovers.conclude(position),
            Self::LeftoverDigit(leftovers, digit) => leftovers.place(position, *digit),
            Self::Locked(locked) => locked.conclude(position),
            Self::Naked(naked) => naked.conclude(position),
            Self::Hidden(hidden) => hidden.conclude(position),
            Self::Fish(fish) => fish.conclude(position),
            Self::Chain(chain) => chain.conclude(position),
            Self::Net(net) => net.conclude(position),
            Self::Trial(candidate) => Some(Conclusion::Place(*candidate)),
        }
    }
}
