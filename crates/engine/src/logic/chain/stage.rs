//! The kinds of branching chain, by the inferences that each may draw.

use crate::logic::Technique;

/// One kind of branching chain.
pub struct Stage {
    pub(super) technique: Technique,
    /// The tenths by which it starts above its technique's base.
    pub(super) extra_tenths: usize,
    /// The cell rules. Without them a tree keeps to one digit.
    pub(super) cells: bool,
    /// False candidates are struck from a scratch grid, which later inferences read.
    pub(super) dynamic: bool,
    /// When nothing else follows, simple patterns on the scratch grid.
    pub(super) patterns: bool,
    /// When no pattern helps either, cycles and forcing chains on the scratch grid.
    pub(super) linear: bool,
    /// After those, the chains of the first of these stages that has any.
    pub(super) inner: &'static [&'static Stage],
}

impl Stage {
    /// Whether its chains may hold chains.
    pub(super) fn is_nested(&self) -> bool {
        self.technique == Technique::NestedChains
    }
}

pub const MULTIPLE: Stage = Stage {
    technique: Technique::MultipleChains,
    extra_tenths: 0,
    cells: true,
    dynamic: false,
    patterns: false,
    linear: false,
    inner: &[],
};

pub const DYNAMIC: Stage = Stage { technique: Technique::DynamicChains, dynamic: true, ..MULTIPLE };
pub const NISHIO: Stage = Stage { technique: Technique::Nishio, cells: false, ..DYNAMIC };
pub const PLUS: Stage = Stage { technique: Technique::DynamicPlus, patterns: true, ..DYNAMIC };

const NESTING: Stage = Stage { technique: Technique::NestedChains, ..PLUS };
const WITH_LINEAR: Stage = Stage { linear: true, ..NESTING };

/// The nested stages, in the order tried.
pub const NESTED: [Stage; 4] = [
    WITH_LINEAR,
    Stage { extra_tenths: 5, inner: &[&MULTIPLE], ..WITH_LINEAR },
    Stage { extra_tenths: 10, inner: &[&DYNAMIC], ..NESTING },
    Stage { extra_tenths: 15, inner: &[&DYNAMIC, &WITH_LINEAR], ..NESTING },
];
