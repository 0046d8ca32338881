//! What a technique finds: a pattern, and what follows from it.

use std::ops::ControlFlow;

use super::pattern::Pattern;
use super::position::Position;
use crate::puzzle::{Candidate, CellSet};

/// A pattern, and what it shows in some position.
#[derive(Clone, Debug)]
pub(super) struct Deduction {
    pub pattern: Pattern,
    pub conclusion: Conclusion,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Conclusion {
    Place(Candidate),
    /// At least one candidate, each once, in reading order.
    Strike(Vec<Candidate>),
}

impl Conclusion {
    /// Nothing, if there is nothing to strike.
    pub fn strike(candidates: impl IntoIterator<Item = Candidate>) -> Option<Self> {
        let mut struck: Vec<Candidate> = candidates.into_iter().collect();
        struck.sort_unstable();
        struck.dedup();
        (!struck.is_empty()).then_some(Self::Strike(struck))
    }
}

/// Whether a finder is to go on.
pub(super) type Flow = ControlFlow<()>;

/// One finder's look at a position.
pub(super) struct Scan<'a> {
    pub position: &'a Position,
    /// The cells that have changed since the finder's results were last applied. A pattern that
    /// rests on none of them has nothing new to show, and may be skipped.
    pub changed: CellSet,
    /// Is told of each deduction, and may stop the finder.
    pub report: &'a mut dyn FnMut(Deduction) -> Flow,
}

impl Scan<'_> {
    /// Reports a pattern, if it holds and shows something.
    pub fn offer(&mut self, pattern: Pattern) -> Flow {
        match pattern.conclude(self.position) {
            Some(conclusion) => (self.report)(Deduction { pattern, conclusion }),
            None => Flow::Continue(()),
        }
    }
}
