//! The order in which techniques are tried. It defines the path, and with it the rating.

use super::chain::{branching, linear};
use super::pattern::{aligned, fish, grave, locked, single, subset, unique, wing};
use super::{Deduction, Position, Score, Technique as T};

type Finder = fn(&Position) -> Option<Deduction>;

/// Each finder, with the easiest technique that it can report.
const ORDER: [(T, Finder); 27] = [
    (T::FullHouse, single::full_house),
    (T::HiddenSingle, single::hidden),
    (T::DirectPointing, locked::direct),
    (T::DirectHiddenPair, subset::direct::<2>),
    (T::NakedSingle, single::naked),
    (T::DirectHiddenTriple, subset::direct::<3>),
    (T::Pointing, locked::first),
    (T::NakedPair, subset::first_naked::<2>),
    (T::XWing, fish::first::<2>),
    (T::HiddenPair, subset::first_hidden::<2>),
    (T::NakedTriple, subset::first_naked::<3>),
    (T::Swordfish, fish::first::<3>),
    (T::HiddenTriple, subset::first_hidden::<3>),
    (T::XyWing, wing::xy),
    (T::XyzWing, wing::xyz),
    (T::UniqueRectangle, unique::easiest),
    (T::NakedQuad, subset::first_naked::<4>),
    (T::Jellyfish, fish::first::<4>),
    (T::HiddenQuad, subset::first_hidden::<4>),
    (T::Bug, grave::first),
    (T::AlignedPair, aligned::pair),
    (T::XCycle, linear::easiest),
    (T::AlignedTriplet, aligned::triplet),
    (T::Nishio, branching::nishio),
    (T::MultipleChains, branching::multiple),
    (T::DynamicChains, branching::dynamic),
    (T::DynamicPlus, branching::dynamic_plus),
];

/// The next step of the path, unless it scores above `ceiling` or no technique finds one.
///
/// The position must belong to a puzzle with one solution and still allow that solution.
pub(crate) fn next_deduction(position: &Position, ceiling: Option<Score>) -> Option<Deduction> {
    let allowed = |score| ceiling.is_none_or(|ceiling| score <= ceiling);
    ORDER
        .iter()
        .take_while(|(easiest, _)| allowed(easiest.base()))
        .find_map(|(_, find)| find(position))
        .filter(|deduction| allowed(deduction.score))
}

/// The next steps of the deep path, which goes on with nested chains after the last finder.
///
/// Only nested chains come several at a time; `highest` is the highest score so far.
pub(super) fn next_deep_deductions(position: &Position, highest: Score) -> Vec<Deduction> {
    // Nested chains go on from the trees of that last finder, so they are looked for together.
    let [simpler @ .., _] = &ORDER;
    match simpler.iter().find_map(|(_, find)| find(position)) {
        Some(deduction) => vec![deduction],
        None => branching::plus_or_nested(position, highest),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_finders_ascend_so_that_a_ceiling_can_cut_them_off() {
        assert!(ORDER.is_sorted_by_key(|(easiest, _)| easiest.base()));
    }
}
