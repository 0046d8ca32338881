//! One step of a path, and what can be shown of it.

use super::chain::Reason;
use super::deduction::Evidence;
use super::{Deduction, Explanation, Position, wording};
use crate::grid::{CellSet, DigitSet};

/// A deduction and the position it was made in.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The position before the step.
    pub position: Position,
    /// What follows in it.
    pub deduction: Deduction,
}

impl Step {
    /// The step in words, with all that is needed to draw it.
    pub fn explain(&self) -> Explanation {
        wording::explain(&self.position, &self.deduction)
    }

    /// The inner chain behind one of the [explanation's](Self::explain) links, if it has one.
    ///
    /// Its position is this one, less the candidates that the link needs to be false.
    pub fn inner(&self, link: usize) -> Option<Self> {
        let Evidence::Chain(chain) = &self.deduction.evidence else { return None };
        let inference = chain.branches.iter().flat_map(|branch| &branch.inferences).nth(link)?;
        let Reason::Inner(deduction) = &inference.reason else { return None };
        let mut position = self.position.clone();
        position.eliminate(inference.from.candidate);
        inference.also.iter().for_each(|&candidate| position.eliminate(candidate));
        Some(Self { position, deduction: Deduction::clone(deduction) })
    }

    /// For a step that rests on uniqueness, the cells and digits that would have two solutions.
    pub(crate) fn deadly(&self) -> Option<(CellSet, DigitSet)> {
        match self.deduction.evidence {
            Evidence::Loop { cells, pair, .. } => Some((cells, pair)),
            Evidence::Grave { .. } => {
                Some((self.position.empty(), self.position.all().map(|it| it.digit).collect()))
            }
            _ => None,
        }
    }
}
