//! Chains: if one group is false, strong and weak links by turns make another true. So one of the
//! two is true, and a candidate that both would rule out is false.

pub mod forcing;
mod graph;
pub mod named;
mod nodes;
pub mod remote;
pub mod search;
pub mod sets;
mod walk;

use super::almost;
use super::group::Group;
use crate::puzzle::{Candidate, CellSet, DigitSet, Unit};
use crate::teach::deduction::Conclusion;
use crate::teach::position::Position;

/// Two groups that cannot both be false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strong {
    pub from: Group,
    pub to: Group,
    pub within: Within,
}

/// Why a link is strong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Within {
    /// The two groups are all the places for their digit in this unit.
    Unit(Unit),
    /// The same, in whichever unit. Where a box and a line would both do, no step is needed to make
    /// the other one do too.
    AnyUnit,
    /// They are two digits of an almost locked set, which may be one cell with two candidates.
    Cells(CellSet),
}

/// Strong links, each joined to the next by a weak one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain(pub Vec<Strong>);

impl Strong {
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    /// The cell or the almost locked set in which it lies.
    pub fn cells(self) -> Option<CellSet> {
        match self.within {
            Within::Cells(cells) => Some(cells),
            Within::Unit(_) | Within::AnyUnit => None,
        }
    }

    /// The same, if that is several cells.
    pub fn set(self) -> Option<CellSet> {
        self.cells().filter(|cells| cells.len() > 1)
    }

    /// How many cells a reader must look at.
    pub fn weight(self) -> usize {
        self.set().unwrap_or(self.from.cells | self.to.cells).len()
    }

    /// The unit in which it holds: a line if there is a choice, as that is easier to see.
    pub fn unit(self, position: &Position) -> Option<Unit> {
        let both = Group { cells: self.from.cells | self.to.cells, ..self.from };
        let holds = |unit: &Unit| both == Group::within(position, unit.cells(), both.digit);
        match self.within {
            Within::Unit(unit) => Some(unit).filter(holds),
            Within::AnyUnit => position.puzzle().units().iter().rev().copied().find(holds),
            Within::Cells(_) => None,
        }
    }

    fn holds(self, position: &Position) -> bool {
        let Some(cells) = self.cells() else { return self.unit(position).is_some() };
        let is_whole = |end: Group| end == Group::within(position, cells, end.digit);
        almost::is_almost_locked(position, cells) && is_whole(self.from) && is_whole(self.to)
    }
}

impl Chain {
    pub fn ends(&self) -> Option<[Group; 2]> {
        Some([self.0.first()?.from, self.0.last()?.to])
    }

    /// Strong and weak, without the one that closes a loop.
    pub fn links(&self) -> usize {
        (2 * self.0.len()).saturating_sub(1)
    }

    pub fn weight(&self) -> usize {
        self.0.iter().map(|link| link.weight()).sum()
    }

    /// Whether the last group rules out the first.
    pub fn is_loop(&self, position: &Position) -> bool {
        let closes = |[first, last]: [Group; 2]| last.rules_out(position, first);
        self.0.len() > 1 && self.ends().is_some_and(closes)
    }

    pub fn holds(&self, position: &Position) -> bool {
        let is_open = |link: &Strong| link.from.is_open(position) && link.to.is_open(position);
        self.0.iter().all(|link| is_open(link) && link.holds(position))
            && self.0.windows(2).all(|pair| pair[0].to.rules_out(position, pair[1].from))
    }

    pub fn conclude(&self, position: &Position) -> Option<Conclusion> {
        Conclusion::strike(self.holds(position).then(|| self.victims(position))?)
    }

    /// For a chain that holds.
    fn victims(&self, position: &Position) -> Vec<Candidate> {
        let Some([first, last]) = self.ends() else { return Vec::new() };
        let mut victims: Vec<Candidate> = first.common_rivals(position, last).collect();
        if self.is_loop(position) {
            // A loop can be cut at any weak link, which makes the groups there its ends.
            for pair in self.0.windows(2) {
                victims.extend(pair[0].to.common_rivals(position, pair[1].from));
            }
            // Each set goes without one of its two linked digits, and so needs all its others.
            for link in &self.0 {
                let Some(cells) = link.set() else { continue };
                let linked: DigitSet = [link.from.digit, link.to.digit].into_iter().collect();
                for digit in (position.candidates_in(cells) - linked).iter() {
                    victims.extend(position.shut_out(cells, digit));
                }
            }
        }
        victims
    }
}
