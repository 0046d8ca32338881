//! The patterns, one family to a file.
//!
//! Each has a finder, which only proposes, and a `conclude`, which checks the pattern against a
//! position and says what follows there. So a pattern found in one position can be tried in another,
//! which is how a path drops the steps that it does not need.
//! It may have more candidates there or fewer, so `conclude` checks all that its name promises too.

pub mod almost;
pub mod blossom;
pub mod cage;
pub mod chain;
pub mod choice;
pub mod colouring;
pub mod finned;
pub mod finned_mixed;
pub mod fish;
pub mod forty_five;
pub mod grave;
pub mod group;
pub mod leftovers;
pub mod locked;
pub mod narrowed;
pub mod net;
pub mod rectangle;
pub mod rivals;
pub mod single;
pub mod subset;
pub mod sue_de_coq;
pub mod sum;
pub mod ways;
pub mod wing;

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
    Finned(finned::Finned),
    Wing(wing::Wing),
    Rectangle(rectangle::Rectangle),
    /// Without these candidates the position would be a grave.
    Grave(group::Group),
    Colouring(colouring::Colouring),
    Chain(chain::Chain),
    /// A chain of cells that all have the same two candidates.
    RemotePair(chain::Chain),
    /// A chain whose strong links all lie in almost locked sets.
    Sets(chain::Chain),
    SueDeCoq(sue_de_coq::SueDeCoq),
    /// Forcing chains from a cell, each of which is one almost locked set.
    Blossom(chain::forcing::Forcing),
    Forcing(chain::forcing::Forcing),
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
            Self::Finned(finned) => finned.conclude(position),
            Self::Wing(wing) => wing.conclude(position),
            Self::Rectangle(rectangle) => rectangle.conclude(position),
            Self::Grave(extra) => grave::conclude(*extra, position),
            Self::Colouring(colouring) => colouring.conclude(position),
            Self::RemotePair(chain) => chain::remote::conclude(chain, position),
            Self::Sets(chain) => chain::sets::conclude(chain, position),
            Self::SueDeCoq(sue_de_coq) => sue_de_coq.conclude(position),
            Self::Blossom(forcing) => blossom::conclude(forcing, position),
            Self::Forcing(forcing) => forcing.conclude(position),
            Self::Net(net) => net.conclude(position),
            Self::Trial(tried) => position.has(*tried).then_some(Conclusion::Place(*tried)),
        }
    }
}
