//! Wings: a pivot and two cells it sees, with three digits among them.

use crate::grid::{CellSet, DigitSet};
use crate::logic::deduction::Evidence;
use crate::logic::scan::peers_among;
use crate::logic::{Deduction, Position, Technique};

/// A pivot xy with wings xz and yz.
pub fn xy(position: &Position) -> Option<Deduction> {
    let (pairs, _) = position.pairs_and_triples();
    first(position, Technique::XyWing, pairs, pairs)
}

/// A pivot xyz with wings xz and yz.
pub fn xyz(position: &Position) -> Option<Deduction> {
    let (pairs, triples) = position.pairs_and_triples();
    first(position, Technique::XyzWing, triples, pairs)
}

fn first(
    position: &Position,
    technique: Technique,
    pivots: CellSet,
    pairs: CellSet,
) -> Option<Deduction> {
    pivots.iter().find_map(|pivot| {
        let held = position.candidates(pivot);
        let wings = peers_among(pivot, pairs);
        wings.clone().find_map(|one| {
            wings.clone().find_map(|other| {
                let (xz, yz) = (position.candidates(one), position.candidates(other));
                let digit = (xz & yz).single()?;
                let z = DigitSet::only(digit);
                if held | z != xz | yz {
                    return None;
                }
                let mut seeing = one.peers() & other.peers();
                if held.contains(digit) {
                    seeing &= pivot.peers();
                }
                let evidence = || Evidence::Wing { pivot, wings: [one, other], digit };
                Deduction::striking(technique, position.within(seeing, z), evidence)
            })
        })
    })
}
