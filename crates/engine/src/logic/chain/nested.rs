//! Nested chains: dynamic chains that use other chains as links.

use super::branching::{self, Proof};
use super::forest::Forest;
use super::stage::NESTED;
use crate::logic::{Deduction, Position, Score};

/// The easiest step of the first nested stage that has one, and all others that score no more than it or than `reached`.
pub(crate) fn nested_steps(position: &Position, reached: Score) -> Vec<Deduction> {
    for stage in &NESTED {
        let mut forest = Forest::new(position, stage);
        let proofs = branching::every(&mut forest, None);
        let base = usize::from(stage.technique.base().tenths()) + stage.extra_tenths;
        let tenths = |proof: &Proof| base + proof.length_tenths();
        let Some(first) = proofs.first() else { continue };
        let limit = tenths(first).max(reached.tenths().into());
        let taken = proofs.iter().take_while(|proof| tenths(proof) <= limit);
        return taken.map(|proof| forest.deduction(proof)).collect();
    }
    Vec::new()
}
