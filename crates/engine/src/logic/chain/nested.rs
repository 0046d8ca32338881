//! Nested chains: dynamic chains that use other chains as links.

use super::branching;
use super::forest::Forest;
use super::stage::NESTED;
use crate::logic::{Deduction, Position, Score};

/// Steps of the first nested stage that has any, easiest first: the easiest, and all others that
/// score no more than it or than `allowed`.
///
/// No simpler technique may apply in the position.
pub fn easiest(position: &Position, allowed: Score) -> Vec<Deduction> {
    let mut forest = Forest::new(position, &NESTED[0]);
    for stage in &NESTED {
        forest.turn_to(stage);
        let proofs = branching::every(&mut forest, None);
        if let Some(first) = proofs.first() {
            let allowed = allowed.max(stage.score(first.nodes));
            let taken = proofs.iter().take_while(|proof| stage.score(proof.nodes) <= allowed);
            return taken.map(|proof| forest.deduction(proof)).collect();
        }
    }
    Vec::new()
}
