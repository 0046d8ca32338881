//! The kinds of branching chain, by the inferences that each may draw.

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
    /// When nothing else follows, simple patterns on the scratch grid.
    pub patterns: bool,
    /// When no pattern helps either, cycles and forcing chains on the scratch grid.
    pub linear: bool,
    /// After those, the chains of the first of these stages that has any.
    pub inner: &'static [&'static Stage],
}

impl Stage {
    /// The score of a chain with this many nodes.
    pub fn score(&self, nodes: usize) -> Score {
        self.technique.base().raised(self.extra_tenths + length_tenths(nodes))
    }

    /// A sieve for its chains. Patterns are beyond a sieve.
    pub fn sieve(&self, position: &Position) -> Option<Box<Sieve>> {
        if self.patterns { None } else { Sieve::new(position, self.dynamic) }
    }

    /// Whether it tries all the lemmas of `other` first, so that its trees begin as those do.
    pub fn goes_on_from(&self, other: &Self) -> bool {
        self.patterns == other.patterns
            && self.linear == other.linear
            && self.inner.starts_with(other.inner)
    }
}

pub(super) const MULTIPLE: Stage = Stage {
    technique: Technique::MultipleChains,
    extra_tenths: 0,
    cells: true,
    dynamic: false,
    patterns: false,
    linear: false,
    inner: &[],
};

pub(super) const DYNAMIC: Stage =
    Stage { technique: Technique::DynamicChains, dynamic: true, ..MULTIPLE };
pub(super) const NISHIO: Stage = Stage { technique: Technique::Nishio, cells: false, ..DYNAMIC };
pub(super) const PLUS: Stage =
    Stage { technique: Technique::DynamicPlus, patterns: true, ..DYNAMIC };

const NESTING: Stage = Stage { technique: Technique::NestedChains, ..PLUS };
const WITH_LINEAR: Stage = Stage { linear: true, ..NESTING };

/// The nested stages, in the order tried.
pub(super) const NESTED: [Stage; 4] = [
    WITH_LINEAR,
    Stage { extra_tenths: 5, inner: &[&MULTIPLE], ..WITH_LINEAR },
    Stage { extra_tenths: 10, inner: &[&DYNAMIC], ..NESTING },
    Stage { extra_tenths: 15, inner: &[&DYNAMIC, &WITH_LINEAR], ..NESTING },
];
