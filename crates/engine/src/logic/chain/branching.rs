//! Chains that branch: Nishio, multiple chains, and dynamic chains of every stage.

use super::forest::Forest;
use super::sieve::Sieve;
use super::stage::{self, Stage};
use super::tree::{Fact, Tree, size};
use super::{Node, Shape, length_tenths, slot};
use crate::grid::{Candidate, CellSet, DigitSet};
use crate::logic::spots::{cells_of, homes};
use crate::logic::{Deduction, Position};

/// An assumption about one digit that contradicts itself.
pub fn nishio(position: &Position) -> Option<Deduction> {
    let mut shortlist = Shortlist::of_one();
    let mut tree = Tree::new(position);
    for assumption in position.all().flat_map(|it| [Node::on(it), Node::off(it)]) {
        tree.grow(assumption, &stage::NISHIO);
        shortlist.offer_contradiction(assumption, &tree);
    }
    Some(Forest::new(position, &stage::NISHIO).deduction(shortlist.proofs.last()?))
}

/// Plain chains from every candidate of a cell, or every place in a unit, that agree.
pub fn multiple(position: &Position) -> Option<Deduction> {
    easiest(position, &stage::MULTIPLE)
}

/// Chains that remember what they have ruled out.
pub fn dynamic(position: &Position) -> Option<Deduction> {
    easiest(position, &stage::DYNAMIC)
}

/// Dynamic chains that may also use locked candidates, pairs and X-wings.
pub fn dynamic_plus(position: &Position) -> Option<Deduction> {
    easiest(position, &stage::PLUS)
}

/// The step with the fewest nodes, then of the simplest shape, then the first found.
fn easiest(position: &Position, stage: &'static Stage) -> Option<Deduction> {
    let mut forest = Forest::new(position, stage);
    let mut shortlist = Shortlist::of_one();
    search(&mut forest, None, &mut shortlist);
    Some(forest.deduction(shortlist.proofs.last()?))
}

/// The easiest proof of each conclusion, easiest first. The sieve, if any, only saves time.
pub(super) fn every(forest: &mut Forest, sieve: Option<Box<Sieve>>) -> Vec<Proof> {
    let mut shortlist = Shortlist::of_every_conclusion();
    search(forest, sieve, &mut shortlist);
    shortlist.finish()
}

/// A chain that has been found, without its links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Proof {
    pub shape: Shape,
    /// The first assumption.
    start: Node,
    pub conclusion: Node,
    pub nodes: usize,
}

impl Proof {
    pub fn assumptions(&self, position: &Position) -> Vec<Node> {
        match self.shape {
            Shape::Double => vec![self.start, self.start.opposite()],
            Shape::Cell(_) | Shape::Unit(..) => cases(position, self.shape).map(Node::on).collect(),
            _ => vec![self.start],
        }
    }

    pub fn length_tenths(&self) -> usize {
        length_tenths(self.nodes)
    }

    fn rank(&self) -> Rank {
        rank(self.shape, self.nodes)
    }
}

/// The candidates of a cell or the places in a unit, one of which is true.
fn cases(position: &Position, shape: Shape) -> impl Iterator<Item = Candidate> + Clone {
    let (cells, digits) = match shape {
        Shape::Cell(cell) => (CellSet::only(cell), position.candidates(cell)),
        Shape::Unit(unit, digit) => (unit.cells() & position.places(digit), DigitSet::only(digit)),
        _ => (CellSet::EMPTY, DigitSet::EMPTY),
    };
    cells.iter().flat_map(move |cell| digits.iter().map(move |digit| Candidate { cell, digit }))
}

/// Offers every chain of the forest's stage.
fn search(forest: &mut Forest, mut sieve: Option<Box<Sieve>>, shortlist: &mut Shortlist) {
    let (position, stage) = (forest.position, forest.stage);
    // A scratch grid leaves a true candidate alone in its cell.
    let open = || position.all().filter(|it| position.candidates(it.cell).single().is_none());
    for candidate in open() {
        match &mut sieve {
            None => {
                forest.grow(Node::on(candidate));
            }
            Some(sieve) if sieve.refutes(candidate) => {
                sieve.cut_short(position, candidate, forest.grow(Node::on(candidate)));
            }
            Some(_) => {}
        }
    }
    let sieve = sieve.as_deref();
    for candidate in open().filter(|_| stage.dynamic) {
        let (on, off) = (Node::on(candidate), Node::off(candidate));
        if sieve.is_none_or(|sieve| sieve.refutes(candidate)) {
            shortlist.offer_contradiction(on, forest.tree(on));
        }
        if is_worth_denying(forest, sieve, candidate) {
            shortlist.offer_contradiction(off, forest.grow(off));
            if position.candidates(candidate.cell).len() > 2 {
                forest.grow(on);
                shortlist.offer_agreement(Shape::Double, &[on, off], forest);
            }
        }
    }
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
    // The scale's multiple chains skip cells with two candidates, even as a unit's first place.
    let fewest = if stage.dynamic { 2 } else { 3 };
    for cell in position.empty().iter().filter(|&cell| position.candidates(cell).len() >= fewest) {
        for digit in position.candidates(cell).iter() {
            for (unit, own) in homes(cell) {
                if position.spots(unit)[digit.index()].iter().next() == own.iter().next() {
                    offer(Shape::Unit(unit, digit));
                }
            }
        }
        offer(Shape::Cell(cell));
    }
}

/// Whether supposing the candidate false could prove anything.
///
/// Each of its rivals makes it false, so what follows from that follows from each of them too.
fn is_worth_denying(forest: &Forest, sieve: Option<&Sieve>, candidate: Candidate) -> bool {
    let (position, Candidate { cell, digit }) = (forest.position, candidate);
    if let Some(sieve) = sieve {
        // Without patterns, nothing at all follows unless one rival is left alone.
        let in_cell = (position.candidates(cell) - DigitSet::only(digit)).single();
        let in_units = homes(cell).into_iter().filter_map(|(unit, own)| {
            let spot = (position.spots(unit)[digit.index()] - own).single()?;
            Some(Candidate { cell: cells_of(unit)[spot], digit })
        });
        let mut alone = in_cell.map(|digit| Candidate { cell, digit }).into_iter().chain(in_units);
        return alone.any(|it| sieve.refutes(it) || sieve.agree([candidate, it].into_iter()));
    }
    let could_agree = |shape| {
        let trees = cases(position, shape).map(|case| forest.tree(Node::on(case)));
        let mut whole = trees.filter(|tree| tree.contradiction().is_none());
        whole.next().is_none_or(|first| {
            first.facts().any(|fact| whole.clone().all(|tree| tree.find(fact.node).is_some()))
        })
    };
    let mut choices = cell.units().into_iter().map(|unit| Shape::Unit(unit, digit));
    !forest.stage.is_nested() || (could_agree(Shape::Cell(cell)) && choices.all(could_agree))
}

/// Orders chains by their nodes, then by their shape.
type Rank = u32;

fn rank(shape: Shape, nodes: usize) -> Rank {
    let shape = match shape {
        Shape::Double => 0,
        Shape::Cell(_) => 1,
        Shape::Unit(..) => 2,
        _ => 3,
    };
    4 * nodes as Rank + shape
}

/// The best chains so far.
struct Shortlist {
    /// The rank to beat: one for all, or one for each conclusion.
    bars: Vec<Rank>,
    /// Each proof that lowered a bar.
    proofs: Vec<Proof>,
}

impl Shortlist {
    fn of_one() -> Self {
        Self { bars: vec![Rank::MAX], proofs: Vec::new() }
    }

    fn of_every_conclusion() -> Self {
        Self { bars: vec![Rank::MAX; 2 * 729], proofs: Vec::new() }
    }

    fn bar(&mut self, Node { candidate, on }: Node) -> &mut Rank {
        let index = if self.bars.len() == 1 { 0 } else { 2 * slot(candidate) + usize::from(on) };
        &mut self.bars[index]
    }

    /// Takes a proof if it is better. Its `nodes` are a lower bound, and `count` counts them.
    fn offer(&mut self, mut proof: Proof, count: impl FnOnce() -> usize) {
        let bar = self.bar(proof.conclusion);
        if proof.rank() < *bar {
            proof.nodes = count();
            if proof.rank() < *bar {
                *bar = proof.rank();
                self.proofs.push(proof);
            }
        }
    }

    fn offer_contradiction(&mut self, start: Node, tree: &Tree) {
        let Some(ends @ [known, new]) = tree.contradiction() else { return };
        let shape = Shape::Contradiction(new.node.candidate);
        let nodes = usize::from(known.depth + new.depth);
        let proof = Proof { shape, start, conclusion: start.opposite(), nodes };
        self.offer(proof, || size(ends.map(|end| (tree, end))));
    }

    /// Offers each node that follows from every one of the assumptions.
    fn offer_agreement(&mut self, shape: Shape, assumptions: &[Node], forest: &Forest) {
        let Some((&start, others)) = assumptions.split_first() else { return };
        for &Fact { node: conclusion, depth, .. } in forest.tree(start).facts() {
            let add = |sum, &other| Some(sum + forest.tree(other).find(conclusion)?.depth);
            if let Some(depths) = others.iter().try_fold(depth, add) {
                let trees = assumptions.iter().map(|&assumption| forest.tree(assumption));
                let ends = trees.filter_map(|tree| Some((tree, tree.find(conclusion)?)));
                self.offer(Proof { shape, start, conclusion, nodes: depths.into() }, || size(ends));
            }
        }
    }

    /// The proofs that were not beaten, easiest first.
    fn finish(mut self) -> Vec<Proof> {
        let mut proofs = std::mem::take(&mut self.proofs);
        proofs.retain(|proof| proof.rank() == *self.bar(proof.conclusion));
        proofs.sort_by_key(Proof::rank);
        proofs
    }
}
