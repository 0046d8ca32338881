//! The trees of one position, each grown when it is first needed.

use super::outline::Outline;
use super::proof::Proof;
use super::stage::Stage;
use super::tree::{Fact, Tree};
use super::{Chain, Node, Shape, conclude, slot};
use crate::logic::{Deduction, Position};

pub(super) struct Forest<'a> {
    pub position: &'a Position,
    pub stage: &'static Stage,
    trees: Vec<Tree<'a>>,
    /// For each candidate, supposed false and supposed true: 0, or 1 more than its tree's index.
    numbers: [[u16; 2]; 729],
}

impl<'a> Forest<'a> {
    pub fn new(position: &'a Position, stage: &'static Stage) -> Self {
        Self { position, stage, trees: Vec::new(), numbers: [[0; 2]; 729] }
    }

    /// Turns from one stage with lemmas to another. The trees are kept if it only adds to them.
    pub fn turn_to(&mut self, stage: &'static Stage) {
        if let Some(further) = stage.lemmas.strip_prefix(self.stage.lemmas) {
            self.trees.iter_mut().for_each(|tree| tree.deepen(stage, further));
            self.stage = stage;
        } else {
            *self = Self::new(self.position, stage);
        }
    }

    /// The tree of an assumption, which is grown if it is not there yet.
    pub fn grow(&mut self, assumption: Node) -> &Tree<'a> {
        let number = &mut self.numbers[slot(assumption.candidate)][usize::from(assumption.on)];
        if *number == 0 {
            self.trees.push_mut(Tree::new(self.position)).grow(assumption, self.stage);
            *number = self.trees.len() as u16;
        }
        self.tree(assumption)
    }

    /// The tree of an assumption that has been [grown](Self::grow).
    pub fn tree(&self, assumption: Node) -> &Tree<'a> {
        let number = self.numbers[slot(assumption.candidate)][usize::from(assumption.on)];
        &self.trees[usize::from(number) - 1]
    }

    /// For each case of a proof, its assumption, its tree and the facts that the proof ends in.
    fn cases(&self, proof: &Proof) -> impl Iterator<Item = (Node, &Tree<'a>, Vec<Fact>)> {
        proof.assumptions(self.position).into_iter().map(move |assumption| {
            let tree = self.tree(assumption);
            let ends = match proof.shape {
                Shape::Contradiction(_) => tree.contradiction().into_iter().flatten().collect(),
                _ => tree.find(proof.conclusion).into_iter().collect(),
            };
            (assumption, tree, ends)
        })
    }

    /// What an outer chain must know of a proof whose trees are here.
    pub fn outline(&self, proof: &Proof) -> Outline {
        let mut outline = Outline::of_chain(proof.nodes);
        outline.look_at(proof.shape.area());
        for (_, tree, ends) in self.cases(proof) {
            ends.into_iter().for_each(|end| tree.outline(end, &mut outline));
        }
        outline
    }

    /// A proof as a step, with all its evidence.
    pub fn deduction(&mut self, proof: &Proof) -> Deduction {
        for assumption in proof.assumptions(self.position) {
            self.grow(assumption);
        }
        let branch = |(assumption, tree, ends): (_, &Tree, Vec<_>)| tree.branch(assumption, &ends);
        let chain = Chain { shape: proof.shape, branches: self.cases(proof).map(branch).collect() };
        let found = conclude(self.stage.technique, proof.conclusion, chain);
        Deduction { score: self.stage.score(proof.nodes), ..found }
    }
}
