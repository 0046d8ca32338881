//! The easiest branching chains of those offered so far. Of two equals, the first stays.

use super::forest::Forest;
use super::proof::{Proof, Rank};
use super::tree::{Fact, Tree, size};
use super::{Node, Shape, slot};

pub(super) struct Shortlist {
    /// The rank to beat: one for all, or one for each conclusion.
    bars: Vec<Rank>,
    /// Each proof that lowered a bar.
    proofs: Vec<Proof>,
}

impl Shortlist {
    /// Keeps the easiest chain of all.
    pub fn of_one() -> Self {
        Self { bars: vec![Rank::MAX], proofs: Vec::new() }
    }

    /// Keeps the easiest chain for each conclusion.
    pub fn of_every_conclusion() -> Self {
        Self { bars: vec![Rank::MAX; 2 * 729], proofs: Vec::new() }
    }

    fn bar(&mut self, Node { candidate, on }: Node) -> &mut Rank {
        let index = if self.bars.len() == 1 { 0 } else { 2 * slot(candidate) + usize::from(on) };
        &mut self.bars[index]
    }

    /// Keeps a proof if it is easier than the best so far. It comes with a lower bound as its
    /// `nodes`, and `count` is asked for the true number only if that bound is low enough.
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

    pub fn offer_contradiction(&mut self, start: Node, tree: &Tree) {
        let Some(ends @ [known, new]) = tree.contradiction() else { return };
        let shape = Shape::Contradiction(new.node.candidate);
        let nodes = usize::from(known.depth + new.depth);
        let proof = Proof { shape, start, conclusion: start.opposite(), nodes };
        self.offer(proof, || size(ends.map(|end| (tree, end))));
    }

    /// Offers each node that follows from every one of the assumptions.
    pub fn offer_agreement(&mut self, shape: Shape, assumptions: &[Node], forest: &Forest) {
        let Some((&start, others)) = assumptions.split_first() else { return };
        let others: Vec<_> = others.iter().map(|&other| forest.tree(other)).collect();
        let first = forest.tree(start);
        for &Fact { node: conclusion, depth, .. } in first.facts() {
            let add = |sum, other: &&Tree| Some(sum + other.find(conclusion)?.depth);
            if let Some(depths) = others.iter().try_fold(depth, add) {
                let trees = [first].into_iter().chain(others.iter().copied());
                let ends = trees.filter_map(|tree| Some((tree, tree.find(conclusion)?)));
                self.offer(Proof { shape, start, conclusion, nodes: depths.into() }, || size(ends));
            }
        }
    }

    /// The proofs that were not beaten, easiest first.
    pub fn finish(mut self) -> Vec<Proof> {
        let mut proofs = std::mem::take(&mut self.proofs);
        proofs.retain(|proof| proof.rank() == *self.bar(proof.conclusion));
        proofs.sort_by_key(Proof::rank);
        proofs
    }
}
