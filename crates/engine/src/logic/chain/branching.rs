//! Chains that branch: Nishio, multiple chains, and dynamic chains of every stage.

use super::forest::Forest;
use super::proof::{Proof, cases};
use super::shortlist::Shortlist;
use super::sieve::Sieve;
use super::tree::Tree;
use super::{Node, Shape, stage, strong};
use crate::grid::Candidate;
use crate::logic::scan::homes;
use crate::logic::{Deduction, Position, Score};

/// An assumption about one digit that contradicts itself.
pub fn nishio(position: &Position) -> Option<Deduction> {
    let mut shortlist = Shortlist::of_one();
    let mut tree = Tree::new(position);
    for assumption in position.all().flat_map(|it| [Node::on(it), Node::off(it)]) {
        tree.grow(assumption, &stage::NISHIO);
        shortlist.offer_contradiction(assumption, &tree);
    }
    Some(Forest::new(position, &stage::NISHIO).deduction(shortlist.finish().first()?))
}

/// Plain chains from every candidate of a cell, or every place in a unit, that agree.
pub fn multiple(position: &Position) -> Option<Deduction> {
    easiest(&mut Forest::new(position, &stage::MULTIPLE))
}

/// Chains that remember what they have ruled out.
pub fn dynamic(position: &Position) -> Option<Deduction> {
    easiest(&mut Forest::new(position, &stage::DYNAMIC))
}

/// Dynamic chains that may also use locked candidates, pairs and X-wings.
pub fn dynamic_plus(position: &Position) -> Option<Deduction> {
    easiest(&mut Forest::new(position, &stage::PLUS))
}

/// The easiest step of dynamic chains plus, or failing that, nested steps.
///
/// The first nested stage that finds anything gives its easiest step. After that come those of its
/// other steps that are too short to raise the rating, which is `highest` so far.
pub fn plus_or_nested(position: &Position, highest: Score) -> Vec<Deduction> {
    let mut forest = Forest::new(position, &stage::PLUS);
    if let Some(deduction) = easiest(&mut forest) {
        return vec![deduction];
    }
    for stage in &stage::NESTED {
        forest.turn_to(stage);
        if let [first, others @ ..] = &every(&mut forest, None)[..] {
            let highest = highest.max(stage.score(first.nodes));
            // A chain can grow as candidates go. One near the limit could then set the rating, so
            // it is left for a later search.
            let is_safe = |proof: &&Proof| stage.score(proof.nodes + proof.nodes / 5) <= highest;
            let taken = [first].into_iter().chain(others.iter().take_while(is_safe));
            return taken.map(|proof| forest.deduction(proof)).collect();
        }
    }
    Vec::new()
}

/// The step with the fewest nodes, then of the simplest shape, then the first found.
fn easiest(forest: &mut Forest) -> Option<Deduction> {
    let mut shortlist = Shortlist::of_one();
    search(forest, forest.stage.sieve(forest.position), &mut shortlist);
    Some(forest.deduction(shortlist.finish().first()?))
}

/// The easiest proof of each conclusion, easiest first. The sieve, if any, only saves time.
pub(super) fn every(forest: &mut Forest, sieve: Option<Box<Sieve>>) -> Vec<Proof> {
    let mut shortlist = Shortlist::of_every_conclusion();
    search(forest, sieve, &mut shortlist);
    shortlist.finish()
}

/// Offers every chain of the forest's stage.
fn search(forest: &mut Forest, mut sieve: Option<Box<Sieve>>, shortlist: &mut Shortlist) {
    let position = forest.position;
    for candidate in position.contested() {
        if sieve.as_ref().is_none_or(|sieve| sieve.refutes(candidate)) {
            let tree = forest.grow(Node::on(candidate));
            if let Some(sieve) = &mut sieve {
                sieve.cut_short(position, candidate, tree);
            }
        }
    }
    if forest.stage.dynamic {
        offer_by_candidate(forest, sieve.as_deref(), shortlist);
    }
    offer_by_cases(forest, sieve.as_deref(), shortlist);
}

/// Offers what is proved by supposing one candidate true, or false, or each in turn.
fn offer_by_candidate(forest: &mut Forest, sieve: Option<&Sieve>, shortlist: &mut Shortlist) {
    let position = forest.position;
    for candidate in position.contested() {
        let (on, off) = (Node::on(candidate), Node::off(candidate));
        if sieve.is_none_or(|sieve| sieve.refutes(candidate)) {
            shortlist.offer_contradiction(on, forest.tree(on));
        }
        // Each rival makes the candidate false, so all that follows from that follows from each
        // rival too. This rules most candidates out without growing a tree.
        let is_worth_denying = match sieve {
            // A stage with a sieve has no lemmas, so only strong links lead on from a false node.
            Some(sieve) => strong::all(position, candidate)
                .any(|rival| sieve.refutes(rival) || sieve.agree([candidate, rival].into_iter())),
            None => choices_of(candidate).all(|shape| could_agree(forest, shape)),
        };
        if is_worth_denying {
            shortlist.offer_contradiction(off, forest.grow(off));
            if position.candidates(candidate.cell).len() > 2 {
                forest.grow(on);
                shortlist.offer_agreement(Shape::Double, &[on, off], forest);
            }
        }
    }
}

/// Offers what follows from every candidate of a cell, or every place in a unit.
fn offer_by_cases(forest: &mut Forest, sieve: Option<&Sieve>, shortlist: &mut Shortlist) {
    let position = forest.position;
    // The scale's multiple chains skip cells with two candidates, even as a unit's first place.
    let fewest = if forest.stage.dynamic { 2 } else { 3 };
    let mut assumptions = Vec::new();
    let mut offer = |shape| {
        if sieve.is_none_or(|sieve| sieve.agree(cases(position, shape))) {
            assumptions.clear();
            assumptions.extend(cases(position, shape).map(Node::on));
            for &assumption in &assumptions {
                forest.grow(assumption);
            }
            shortlist.offer_agreement(shape, &assumptions, forest);
        }
    };
    for cell in position.empty().iter().filter(|&cell| position.candidates(cell).len() >= fewest) {
        for digit in position.candidates(cell).iter() {
            for (unit, own) in homes(cell) {
                if position.spots(unit)[digit.index()].iter().next() == own.single() {
                    offer(Shape::Unit(unit, digit));
                }
            }
        }
        offer(Shape::Cell(cell));
    }
}

/// A candidate's cell, and its digit in each of the cell's units.
fn choices_of(Candidate { cell, digit }: Candidate) -> impl Iterator<Item = Shape> {
    [Shape::Cell(cell)].into_iter().chain(cell.units().map(|unit| Shape::Unit(unit, digit)))
}

/// Whether some node follows in all the cases that do not contradict themselves.
fn could_agree(forest: &Forest, shape: Shape) -> bool {
    let trees = cases(forest.position, shape).map(|case| forest.tree(Node::on(case)));
    let mut possible = trees.filter(|tree| tree.contradiction().is_none());
    possible.next().is_none_or(|first| {
        first.facts().any(|fact| possible.clone().all(|tree| tree.find(fact.node).is_some()))
    })
}
