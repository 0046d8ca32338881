//! What a chain may use when nothing more follows link by link: a pattern or an inner chain, which
//! holds on the scratch grid because of what the chain has struck from it.

use std::convert::Infallible;
use std::ops::ControlFlow;
use std::rc::Rc;

use super::branching;
use super::forest::Forest;
use super::outline::Outline;
use super::proof::Proof;
use super::sieve::Sieve;
use super::stage::{LemmaKind, Stage};
use super::{Chain, Inference, Node, Reason, Shape, linear};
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
pub(super) fn first_kind(scratch: &Position, kinds: &[LemmaKind]) -> Vec<Lemma> {
    // Linear and multiple chains have the same links, so one sieve serves both.
    let mut spare_sieve = None;
    let mut lemmas = kinds.iter().map(|kind| match kind {
        LemmaKind::Patterns => patterns(scratch),
        LemmaKind::Linear => {
            spare_sieve = Sieve::new(scratch, false);
            linear_chains(scratch, spare_sieve.as_deref())
        }
        LemmaKind::Branching(stage) => {
            let spare = spare_sieve.take().filter(|_| !stage.dynamic);
            branching_chains(scratch, stage, spare.or_else(|| stage.sieve(scratch)))
        }
    });
    lemmas.find(|found| !found.is_empty()).unwrap_or_default()
}

/// Every instance of the first kind of pattern that has any.
fn patterns(scratch: &Position) -> Vec<Lemma> {
    let mut found = Vec::new();
    for kind in 0..4 {
        let keep = &mut |pattern: Deduction| {
            let mut outline = Outline::default();
            outline.look_at(must_be_absent(&pattern.evidence));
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
    let among = sieve.map_or_else(|| scratch.contested().collect(), |sieve| sieve.torn(scratch));
    if among.is_empty() {
        return Vec::new();
    }
    let mut left = scratch.clone();
    let lemma = |found: Deduction| {
        let placed = found.placement.map(Node::on);
        let conclusions = found.eliminations.iter().copied().map(Node::off).chain(placed);
        let struck = strike_new(&mut left, conclusions)?;
        let Evidence::Chain(chain) = &found.evidence else { return None };
        Some(Lemma { struck, outline: linear_outline(chain), argument: Argument::Linear(found) })
    };
    linear::every(scratch, &among).into_iter().filter_map(lemma).collect()
}

fn linear_outline(chain: &Chain) -> Outline {
    let inferences = &chain.branches[0].inferences;
    let is_cycle = chain.shape == Shape::Cycle;
    let mut outline = Outline::of_chain(inferences.len() + usize::from(!is_cycle));
    for Inference { to, reason, .. } in inferences {
        outline.add_node(*to);
        // Sudoku Explainer counts a cycle as needing the candidates around its weak links to be
        // gone too, as if they were strong.
        if to.on || is_cycle {
            outline.look_at(match reason {
                Reason::Unit(unit) => Shape::Unit(*unit, to.candidate.digit).area(),
                _ => Shape::Cell(to.candidate.cell).area(),
            });
        }
    }
    outline
}

/// The chains of a stage, easiest first.
fn branching_chains(
    scratch: &Position,
    stage: &'static Stage,
    sieve: Option<Box<Sieve>>,
) -> Vec<Lemma> {
    let mut forest = Forest::new(scratch, stage);
    let proofs = branching::every(&mut forest, sieve);
    if proofs.is_empty() {
        return Vec::new();
    }
    let shared = Rc::new(scratch.clone());
    let mut left = scratch.clone();
    let lemma = |proof: Proof| {
        let struck = strike_new(&mut left, [proof.conclusion])?;
        let argument = Argument::Branching(Rc::clone(&shared), stage, proof);
        Some(Lemma { struck, outline: forest.outline(&proof), argument })
    };
    proofs.into_iter().filter_map(lemma).collect()
}

/// Takes from `left` what these conclusions rule out, and gives it, unless that is nothing.
fn strike_new(
    left: &mut Position,
    conclusions: impl IntoIterator<Item = Node>,
) -> Option<Vec<Candidate>> {
    let struck: Vec<_> = conclusions.into_iter().flat_map(|node| node.struck(left)).collect();
    struck.iter().for_each(|&candidate| left.eliminate(candidate));
    (!struck.is_empty()).then_some(struck)
}
