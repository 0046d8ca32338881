//! What a chain may use when nothing more follows link by link: a pattern or an inner chain, which
//! holds on the scratch grid because of what the chain has struck from it.

use std::convert::Infallible;
use std::ops::ControlFlow;
use std::rc::Rc;

use super::branching::{self, Proof};
use super::forest::Forest;
use super::sieve::Sieve;
use super::stage::Stage;
use super::{Inference, Node, Reason, Shape, linear, slot};
use crate::grid::{Candidate, CellSet, DigitSet};
use crate::logic::deduction::{Evidence, cells_in};
use crate::logic::pattern::{fish, locked, subset};
use crate::logic::{Deduction, Position};

/// A pattern or an inner chain.
pub(super) struct Lemma {
    /// The candidates that it rules out.
    pub struck: Vec<Candidate>,
    pub outline: Outline,
    argument: Argument,
}

enum Argument {
    Pattern(Deduction),
    Linear(Deduction),
    /// Few inner chains are ever shown, so their trees are grown again when one is.
    Branching(Rc<Position>, &'static Stage, Proof),
}

/// What the outer chain must know of a lemma.
#[derive(Clone, Default)]
pub(super) struct Outline {
    /// The nodes of an inner chain. A pattern has none.
    pub nodes: usize,
    /// A hash of those nodes, by which a chain that several branches use is counted once.
    pub fingerprint: u64,
    /// For each digit, the cells in which the lemma may count on its absence.
    pub looks_at: [CellSet; 9],
}

impl Outline {
    pub fn look_at(&mut self, cells: CellSet, digits: DigitSet) {
        digits.iter().for_each(|digit| self.looks_at[digit.index()] |= cells);
    }

    pub fn include(&mut self, other: &Self) {
        self.looks_at.iter_mut().zip(other.looks_at).for_each(|(own, other)| *own |= other);
    }

    pub fn add_node(&mut self, Node { candidate, on }: Node) {
        let code = 2 * slot(candidate) as u64 + u64::from(on) + 1;
        self.fingerprint = (self.fingerprint ^ code).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.fingerprint ^= self.fingerprint >> 32;
    }

    /// The candidates that the lemma needs to have gone from `position`, in reading order.
    pub fn needs(&self, position: &Position, scratch: &Position) -> Vec<Candidate> {
        let mut needs = Vec::new();
        for (digit, cells) in DigitSet::ALL.iter().zip(self.looks_at) {
            let gone = (cells & position.places(digit)) - scratch.places(digit);
            needs.extend(gone.iter().map(|cell| Candidate { cell, digit }));
        }
        needs.sort_unstable();
        needs
    }
}

impl Lemma {
    /// The lemma as the reason for a link.
    pub fn reason(&self) -> Reason {
        match &self.argument {
            Argument::Pattern(pattern) => Reason::Pattern(Box::new(pattern.clone())),
            Argument::Linear(chain) => Reason::Inner(Box::new(chain.clone())),
            Argument::Branching(scratch, stage, proof) => {
                Reason::Inner(Box::new(Forest::new(scratch, stage).deduction(proof)))
            }
        }
    }
}

/// The lemmas of the first kind that has any, in the order in which they are used.
pub(super) fn first_kind(scratch: &Position, stage: &Stage) -> Vec<Lemma> {
    let mut found = patterns(scratch);
    let mut static_sieve = None;
    if found.is_empty() && stage.linear {
        static_sieve = Sieve::new(scratch, false);
        found = linear_chains(scratch, static_sieve.as_deref());
    }
    for &inner in stage.inner {
        if found.is_empty() {
            let sieve = match inner {
                Stage { patterns: true, .. } => None,
                Stage { dynamic: true, .. } => Sieve::new(scratch, true),
                _ => static_sieve.take(),
            };
            found = branching_chains(scratch, inner, sieve);
        }
    }
    found
}

/// Every instance of the first kind of pattern that has any.
fn patterns(scratch: &Position) -> Vec<Lemma> {
    let mut found = Vec::new();
    for kind in 0..4 {
        let keep = &mut |pattern: Deduction| {
            let (cells, digits) = must_be_absent(&pattern.evidence);
            let mut outline = Outline::default();
            outline.look_at(cells, digits);
            let struck = pattern.eliminations.clone();
            found.push(Lemma { struck, outline, argument: Argument::Pattern(pattern) });
            ControlFlow::<Infallible>::Continue(())
        };
        let ControlFlow::Continue(()) = match kind {
            0 => locked::each(scratch, keep),
            1 => subset::each_hidden::<2, _>(scratch, keep),
            2 => subset::each_naked::<2, _>(scratch, keep),
            _ => fish::each::<2, _>(scratch, keep),
        };
        if !found.is_empty() {
            break;
        }
    }
    found
}

/// The cells, and the digits that they must not have, for a pattern to hold.
fn must_be_absent(evidence: &Evidence) -> (CellSet, DigitSet) {
    match evidence {
        Evidence::Locked { digit, base, cover, .. } => {
            (base.cells() - cover.cells(), DigitSet::only(*digit))
        }
        Evidence::Naked(subset) => (subset.cells, !subset.digits),
        Evidence::Hidden(subset) => (subset.unit.cells() - subset.cells, subset.digits),
        Evidence::Fish { digit, bases, covers } => {
            (cells_in(bases) - cells_in(covers), DigitSet::only(*digit))
        }
        _ => (CellSet::EMPTY, DigitSet::EMPTY),
    }
}

/// The cycles and forcing chains, easiest first.
fn linear_chains(scratch: &Position, sieve: Option<&Sieve>) -> Vec<Lemma> {
    if sieve.is_some_and(|sieve| !sieve.refutes_any()) {
        return Vec::new();
    }
    let promising = |start| sieve.is_none_or(|sieve| sieve.follows_from_refuted(start));
    let lemma = |found: Deduction| {
        let Evidence::Chain(chain) = &found.evidence else { return None };
        let inferences = &chain.branches[0].inferences;
        let is_cycle = chain.shape == Shape::Cycle;
        let nodes = inferences.len() + usize::from(!is_cycle);
        let mut outline = Outline { nodes, ..Outline::default() };
        for Inference { to, reason, .. } in inferences {
            outline.add_node(*to);
            // The scale takes a cycle to need its weak links to be strong too.
            if to.on || is_cycle {
                let Candidate { cell, digit } = to.candidate;
                match reason {
                    Reason::Unit(unit) => outline.look_at(unit.cells(), DigitSet::only(digit)),
                    _ => outline.look_at(CellSet::only(cell), DigitSet::ALL),
                }
            }
        }
        let displaced = found.placement.into_iter().flat_map(|it| Node::on(it).struck(scratch));
        let struck = found.eliminations.iter().copied().chain(displaced).collect();
        Some(Lemma { struck, outline, argument: Argument::Linear(found) })
    };
    linear::every(scratch, promising).into_iter().filter_map(lemma).collect()
}

/// The shortest chain for each conclusion, shortest first.
fn branching_chains(
    scratch: &Position,
    stage: &'static Stage,
    sieve: Option<Box<Sieve>>,
) -> Vec<Lemma> {
    let mut forest = Forest::new(scratch, stage);
    let proofs = branching::every(&mut forest, sieve);
    let mut shared = None;
    let mut left = scratch.clone();
    let lemma = |proof: Proof| {
        let struck: Vec<_> = proof.conclusion.struck(&left).collect();
        struck.iter().for_each(|&candidate| left.eliminate(candidate));
        (!struck.is_empty()).then(|| {
            let scratch = Rc::clone(shared.get_or_insert_with(|| Rc::new(scratch.clone())));
            let argument = Argument::Branching(scratch, stage, proof);
            Lemma { struck, outline: forest.outline(&proof), argument }
        })
    };
    proofs.into_iter().filter_map(lemma).collect()
}
