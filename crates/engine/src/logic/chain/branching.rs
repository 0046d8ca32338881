//! Chains that branch: Nishio, multiple chains, and dynamic chains with and without patterns.

use super::tree::{Allowed, Fact, Tree};
use super::{Chain, Node, Shape, conclude, slot};
use crate::grid::{Candidate, CellSet, DigitSet};
use crate::logic::{Deduction, Position, Technique};

/// An assumption about one digit that contradicts itself.
pub fn nishio(position: &Position) -> Option<Deduction> {
    let allowed = Allowed { cells: false, dynamic: true, patterns: false };
    let mut best = BestBranching { technique: Technique::Nishio, found: None };
    let mut tree = Tree::new(position);
    for assumption in position.all().flat_map(|it| [Node::on(it), Node::off(it)]) {
        tree.grow(assumption, allowed);
        best.offer_contradiction(assumption, &tree);
    }
    best.finish()
}

/// Plain chains from every candidate of a cell, or every place in a unit, that agree.
pub fn multiple(position: &Position) -> Option<Deduction> {
    easiest(
        position,
        Technique::MultipleChains,
        Allowed { cells: true, dynamic: false, patterns: false },
    )
}

/// Chains that remember what they have ruled out.
pub fn dynamic(position: &Position) -> Option<Deduction> {
    easiest(
        position,
        Technique::DynamicChains,
        Allowed { cells: true, dynamic: true, patterns: false },
    )
}

/// Dynamic chains that may also use locked candidates, pairs and X-wings.
pub fn dynamic_plus(position: &Position) -> Option<Deduction> {
    easiest(
        position,
        Technique::DynamicPlus,
        Allowed { cells: true, dynamic: true, patterns: true },
    )
}

/// The step with the fewest nodes, then of the simplest shape, then the first found.
fn easiest(position: &Position, technique: Technique, allowed: Allowed) -> Option<Deduction> {
    let mut best = BestBranching { technique, found: None };
    let mut numbers = [0_u16; 729];
    let mut if_true = Vec::with_capacity(position.all().count());
    let mut if_false = Tree::new(position);
    for (number, candidate) in (0..).zip(position.all()) {
        let (on, off) = (Node::on(candidate), Node::off(candidate));
        numbers[slot(candidate)] = number;
        let tree = if_true.push_mut(Tree::new(position));
        tree.grow(on, allowed);
        if allowed.dynamic {
            if_false.grow(off, allowed);
            best.offer_contradiction(on, tree);
            best.offer_contradiction(off, &if_false);
            if position.candidates(candidate.cell).len() > 2 {
                best.offer_agreement(Shape::Double, &[(on, tree), (off, &if_false)]);
            }
        }
    }
    let mut cases = Vec::new();
    let mut offer = |shape, cells, digits| {
        let case = |it: Candidate| (Node::on(it), &if_true[usize::from(numbers[slot(it)])]);
        cases.clear();
        cases.extend(position.within(cells, digits).map(case));
        best.offer_agreement(shape, &cases);
    };
    // The scale's multiple chains skip cells with two candidates, even as a unit's first place.
    let fewest = if allowed.dynamic { 2 } else { 3 };
    for cell in position.empty().iter().filter(|&cell| position.candidates(cell).len() >= fewest) {
        for digit in position.candidates(cell).iter() {
            for unit in cell.units() {
                if (position.places(digit) & unit.cells()).first() == Some(cell) {
                    offer(Shape::Unit(unit, digit), unit.cells(), DigitSet::only(digit));
                }
            }
        }
        offer(Shape::Cell(cell), CellSet::only(cell), DigitSet::ALL);
    }
    best.finish()
}

/// The best step so far.
struct BestBranching {
    technique: Technique,
    /// Its nodes, its conclusion and its evidence.
    found: Option<(usize, Node, Chain)>,
}

impl BestBranching {
    /// Whether a step of this shape and size would be better.
    fn admits(&self, shape: Shape, nodes: usize) -> bool {
        let rank = |shape| match shape {
            Shape::Double => 0,
            Shape::Cell(_) => 1,
            Shape::Unit(..) => 2,
            _ => 3,
        };
        self.found.as_ref().is_none_or(|best| (nodes, rank(shape)) < (best.0, rank(best.2.shape)))
    }

    fn offer_contradiction(&mut self, assumption: Node, tree: &Tree) {
        let Some(ends @ [known, new]) = tree.contradiction() else { return };
        let shape = Shape::Contradiction(new.node.candidate);
        if !self.admits(shape, usize::from(known.depth + new.depth)) {
            return;
        }
        let nodes = tree.size(known) + tree.size(new);
        if self.admits(shape, nodes) {
            let branches = vec![tree.branch(assumption, &ends)];
            self.found = Some((nodes, assumption.opposite(), Chain { shape, branches }));
        }
    }

    /// Offers each node that follows in every one of the cases.
    fn offer_agreement(&mut self, shape: Shape, cases: &[(Node, &Tree)]) {
        let Some(((_, first), others)) = cases.split_first() else { return };
        for &Fact { node, depth, .. } in first.facts() {
            let depths =
                others.iter().try_fold(depth, |sum, (_, tree)| Some(sum + tree.find(node)?.depth));
            if !depths.is_some_and(|least| self.admits(shape, least.into())) {
                continue;
            }
            let ends = || {
                cases
                    .iter()
                    .filter_map(|&(assumption, tree)| Some((assumption, tree, tree.find(node)?)))
            };
            let nodes = ends().map(|(_, tree, end)| tree.size(end)).sum();
            if self.admits(shape, nodes) {
                let branches =
                    ends().map(|(assumption, tree, end)| tree.branch(assumption, &[end])).collect();
                self.found = Some((nodes, node, Chain { shape, branches }));
            }
        }
    }

    fn finish(self) -> Option<Deduction> {
        self.found
            .map(|(nodes, conclusion, chain)| conclude(self.technique, conclusion, nodes, chain))
    }
}
