//! Chains of almost locked sets. They show the same of every digit that the first and the last set
//! share, and not only of the one that the chain was found by.

use super::{Chain, Strong, Within};
use crate::puzzle::{CellSet, Digit, DigitSet};
use crate::teach::Set;
use crate::teach::deduction::{Conclusion, Flow, Scan};
use crate::teach::house::House;
use crate::teach::pattern::group::Group;
use crate::teach::pattern::{Pattern, almost};
use crate::teach::position::Position;

/// A set, with the candidates that each of its digits would rule out.
pub struct Seen {
    pub set: Set,
    pub rivals: [CellSet; 16],
}

impl Seen {
    pub fn all(position: &Position) -> Vec<Self> {
        let seen = |set: Set| {
            let mut rivals = [CellSet::EMPTY; 16];
            for digit in set.digits.iter() {
                let places = position.places(digit);
                rivals[digit.index()] = position.seeing_all(set.cells & places) & places;
            }
            Self { set, rivals }
        };
        almost::all(position, usize::MAX).into_iter().map(seen).collect()
    }
}

/// ALS-XZ: two sets, and a digit that only one of them can have.
pub fn pairs(scan: &mut Scan) -> Flow {
    let position = scan.position;
    let sets = Seen::all(position);
    // Two lone cells would be a naked pair.
    for (index, other) in sets.iter().enumerate().filter(|(_, it)| it.set.cells.len() > 1) {
        for one in &sets[..index] {
            let shared = one.set.digits & other.set.digits;
            if shared.len() < 2 {
                continue;
            }
            let is_restricted = |digit: &Digit| {
                (other.set.cells & position.places(*digit)).is_within(one.rivals[digit.index()])
            };
            let mut restricted = shared.iter().filter(is_restricted);
            let Some(joint) = restricted.next() else { continue };
            // In one house, the two are a naked subset.
            if House::around(position.puzzle(), one.set.cells | other.set.cells).next().is_some() {
                continue;
            }
            let has_victim = |digit: &Digit| {
                *digit != joint && one.rivals[digit.index()].meets(other.rivals[digit.index()])
            };
            if let Some(end) = restricted.next().or_else(|| shared.iter().find(has_victim)) {
                let [first, last] = [one, other].map(|it| link(position, it.set.cells, end, joint));
                scan.offer(Pattern::Sets(Chain(vec![first, last.reversed()])))?;
            }
        }
    }
    Flow::Continue(())
}

pub fn link(position: &Position, cells: CellSet, from: Digit, to: Digit) -> Strong {
    let [from, to] = [from, to].map(|digit| Group::within(position, cells, digit));
    Strong { from, to, within: Within::Cells(cells) }
}

/// The same chain, once for each digit that it can start and end with.
pub fn variants(chain: &Chain, position: &Position) -> Vec<Chain> {
    let [first, .., last] = chain.0[..] else { return Vec::new() };
    let (Some(one), Some(other)) = (first.cells(), last.cells()) else {
        return Vec::new();
    };
    let joints: DigitSet = [first.to.digit, last.from.digit].into_iter().collect();
    let ends = (position.candidates_in(one) & position.candidates_in(other)) - joints;
    let variant = |end: Digit| {
        let mut links = chain.0.clone();
        links[0] = link(position, one, end, first.to.digit);
        links[chain.0.len() - 1] = link(position, other, last.from.digit, end);
        Chain(links)
    };
    ends.iter().map(variant).collect()
}

pub fn conclude(chain: &Chain, position: &Position) -> Option<Conclusion> {
    let variants = chain.holds(position).then(|| variants(chain, position))?;
    Conclusion::strike(variants.iter().flat_map(|variant| variant.victims(position)))
}
