//! Chains: assume that a candidate is true or false, and follow what that forces.
//!
//! A true candidate makes the others of its cell false (the cell rule), and its digit false in its
//! peers. A false one makes true the last candidate of its cell (the cell rule again) or the last
//! place for its digit in a unit.
//!
//! `linear` finds single lines of such links. For chains that branch, a `tree` holds all that
//! follows from one assumption, a `forest` the trees of a position, and `branching` compares them.
//! Where a tree stalls it may use a `lemma`, which in a nested `stage` is itself a chain.

pub(super) mod branching;
mod forest;
mod graph;
mod lemma;
pub(super) mod linear;
mod numbers;
mod outline;
mod proof;
mod shortlist;
mod sieve;
mod stage;
mod strong;
mod tree;

#[cfg(test)]
mod tests;

use super::deduction::Evidence;
use super::{Deduction, Position, Technique};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Unit};

/// The statement that a candidate is true (on) or false (off).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Node {
    pub candidate: Candidate,
    pub on: bool,
}

impl Node {
    fn on(candidate: Candidate) -> Self {
        Self { candidate, on: true }
    }

    fn off(candidate: Candidate) -> Self {
        Self { candidate, on: false }
    }

    fn opposite(self) -> Self {
        Self { on: !self.on, ..self }
    }

    /// The candidates that it takes from its cell.
    fn struck(self, position: &Position) -> impl Iterator<Item = Candidate> + use<> {
        let Candidate { cell, digit } = self.candidate;
        let digits = if self.on { !DigitSet::only(digit) } else { DigitSet::only(digit) };
        (position.candidates(cell) & digits).iter().map(move |digit| Candidate { cell, digit })
    }
}

/// The evidence for a step that chains found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Chain {
    pub shape: Shape,
    pub branches: Vec<Branch>,
}

/// Why the branches prove the conclusion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// The one branch returns to its assumption, so it also holds with every node reversed.
    Cycle,
    /// The one branch ends in the opposite of its assumption.
    Reversal,
    /// The one branch makes this candidate both true and false.
    Contradiction(Candidate),
    /// The conclusion follows whether a candidate is true or false.
    Double,
    /// It follows from each candidate of the cell.
    Cell(Cell),
    /// It follows from each place of the digit in the unit.
    Unit(Unit, Digit),
}

impl Shape {
    /// The cells and digits among which its cases lie, if it has cases.
    fn area(self) -> (CellSet, DigitSet) {
        match self {
            Self::Cell(cell) => (CellSet::only(cell), DigitSet::ALL),
            Self::Unit(unit, digit) => (unit.cells(), DigitSet::only(digit)),
            _ => (CellSet::EMPTY, DigitSet::EMPTY),
        }
    }
}

/// An assumption and its consequences, each after those that it rests on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Branch {
    pub assumption: Node,
    pub inferences: Vec<Inference>,
}

/// One consequence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Inference {
    pub from: Node,
    /// Further false candidates that it needs.
    pub also: Vec<Candidate>,
    pub to: Node,
    pub reason: Reason,
}

/// The rule behind an inference.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// A cell holds exactly one digit.
    Cell,
    /// This unit holds the digit exactly once.
    Unit(Unit),
    /// This pattern appears once the false candidates are gone.
    Pattern(Box<Deduction>),
    /// This chain holds once the false candidates are gone.
    Inner(Box<Deduction>),
}

/// A candidate's index in a table of all 729.
fn slot(candidate: Candidate) -> usize {
    candidate.cell.index() * 9 + candidate.digit.index()
}

/// The tenths that a chain of this many nodes adds to its technique's base.
fn length_tenths(nodes: usize) -> usize {
    let limits = (1..).flat_map(|power| [2_usize << power, 3 << power]); // 4, 6, 8, 12, 16, 24...
    limits.take_while(|limit| nodes > limit + 2).count()
}

/// The step that makes `conclusion` so, at its technique's base.
fn conclude(technique: Technique, conclusion: Node, chain: Chain) -> Deduction {
    let mut found = Deduction::placing(technique, conclusion.candidate, Evidence::Chain(chain));
    if !conclusion.on {
        found.eliminations.extend(found.placement.take());
    }
    found
}
