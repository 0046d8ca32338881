//! The kinds of branching chain, by the inferences that each may draw.

use self::LemmaKind::{Branching, Linear, Patterns};
use super::length_tenths;
use super::sieve::Sieve;
use crate::logic::{Position, Score, Technique};

/// One kind of branching chain.
#[derive(PartialEq, Eq)]
pub(super) struct Stage {
    pub technique: Technique,
    /// The tenths by which it starts above its technique's base.
    extra_tenths: usize,
    /// The cell rules. Without them a tree keeps to one digit.
    pub cells: bool,
    /// False candidates are struck from a scratch grid, which later inferences read.
    pub dynamic: bool,
    /// When nothing else follows, the lemmas of the first of these kinds that has any.
    pub lemmas: &'static [LemmaKind],
}

#[derive(PartialEq, Eq)]
pub(super) enum LemmaKind {
    /// Locked candidates, pairs and X-wings.
    Patterns,
    /// Cycles and forcing chains.
    Linear,
    Branching(&'static Stage),
}

impl Stage {
    /// The score of a chain with this many nodes.
    pub fn score(&self, nodes: usize) -> Score {
        self.technique.base().raised(self.extra_tenths + length_tenths(nodes))
    }

    /// A sieve for its chains. Lemmas are beyond a sieve.
    pub fn sieve(&self, position: &Position) -> Option<Box<Sieve>> {
        self.lemmas.is_empty().then(|| Sieve::new(position, self.dynamic))?
    }
}

pub(super) const MULTIPLE: Stage = Stage {
    technique: Technique::MultipleChains,
    extra_tenths: 0,
    cells: true,
    dynamic: false,
    lemmas: &[],
};

pub(super) const DYNAMIC: Stage =
    Stage { technique: Technique::DynamicChains, dynamic: true, ..MULTIPLE };
pub(super) const NISHIO: Stage = Stage { technique: Technique::Nishio, cells: false, ..DYNAMIC };
pub(super) const PLUS: Stage =
    Stage { technique: Technique::DynamicPlus, lemmas: &[Patterns], ..DYNAMIC };

/// The nested stages, in the order tried.
pub(super) const NESTED: [Stage; 4] = [
    WITH_LINEAR,
    nested(5, &[Patterns, Linear, Branching(&MULTIPLE)]),
    nested(10, &[Patterns, Branching(&DYNAMIC)]),
    nested(15, &[Patterns, Branching(&DYNAMIC), Branching(&WITH_LINEAR)]),
];

const WITH_LINEAR: Stage = nested(0, &[Patterns, Linear]);

const fn nested(extra_tenths: usize, lemmas: &'static [LemmaKind]) -> Stage {
    Stage { technique: Technique::NestedChains, extra_tenths, lemmas, ..DYNAMIC }
}
