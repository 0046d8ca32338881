//! Everything that follows from one assumption.

use std::ops::ControlFlow;

use super::lemma::{self, Lemma};
use super::outline::Outline;
use super::stage::{LemmaKind, Stage};
use super::{Branch, Inference, Node, Reason, Shape, slot};
use crate::grid::{Candidate, DigitSet, Unit};
use crate::logic::Position;
use crate::logic::scan::{cells_of, homes};

/// A node with its first derivation.
#[derive(Clone, Copy)]
pub(super) struct Fact {
    pub node: Node,
    /// The candidate whose fact was being followed.
    from: Candidate,
    origin: Origin,
    /// The nodes on the way here from the assumption: a lower bound on all that it depends on.
    pub depth: u16,
}

#[derive(Clone, Copy)]
enum Origin {
    Assumed,
    Cell,
    Unit(Unit),
    /// An index into [`Tree::lemmas`].
    Lemma(u16),
}

/// The facts that follow from an assumption, up to the first contradiction.
pub(super) struct Tree<'a> {
    position: &'a Position,
    /// The false facts and the true ones, each in the order found, which is also their queue.
    facts: [Vec<Fact>; 2],
    /// For each candidate, 0 or its fact's code: twice its index, plus 2, plus 1 if it is true.
    codes: [u16; 729],
    /// The lemmas used, each with the false candidates that it needs.
    lemmas: Vec<(Lemma, Vec<Candidate>)>,
    /// The fact that was the opposite of a known one.
    clash: Option<Fact>,
}

impl<'a> Tree<'a> {
    /// A tree to be [grown](Self::grow).
    pub fn new(position: &'a Position) -> Self {
        let facts = [Vec::with_capacity(96), Vec::with_capacity(32)];
        Self { position, facts, codes: [0; 729], lemmas: Vec::new(), clash: None }
    }

    /// Replaces the facts with those that follow from `assumption`.
    pub fn grow(&mut self, assumption: Node, stage: &Stage) {
        for fact in self.facts.iter_mut().flat_map(|facts| facts.drain(..)) {
            self.codes[slot(fact.node.candidate)] = 0;
        }
        self.lemmas.clear();
        let root = Fact {
            node: assumption,
            from: assumption.candidate,
            origin: Origin::Assumed,
            depth: 1,
        };
        let start = |tree: &mut Self| {
            tree.add(root)?;
            tree.spread(tree.position.clone(), [0, 0], stage)
        };
        self.clash = start(self).break_value();
    }

    /// Goes on from where it stalled, with a stage that has `further` kinds of lemma.
    pub fn deepen(&mut self, stage: &Stage, further: &[LemmaKind]) {
        let resume = |tree: &mut Self| {
            let (scratch, followed) = (tree.scratch(), tree.facts.each_ref().map(Vec::len));
            tree.apply_lemmas(&scratch, further)?;
            if tree.facts[0].len() == followed[0] {
                return ControlFlow::Continue(());
            }
            tree.spread(scratch, followed, stage)
        };
        if self.clash.is_none() {
            self.clash = resume(self).break_value();
        }
    }

    /// The position without the candidates that are false.
    pub fn scratch(&self) -> Position {
        let mut scratch = self.position.clone();
        self.facts[0].iter().for_each(|fact| scratch.eliminate(fact.node.candidate));
        scratch
    }

    /// Follows the facts that come after the first `followed` false and true ones.
    fn spread(
        &mut self,
        mut scratch: Position,
        followed: [usize; 2],
        stage: &Stage,
    ) -> ControlFlow<Fact> {
        let [mut next_off, mut next_on] = followed;
        loop {
            if let Some(&fact) = self.facts[1].get(next_on) {
                next_on += 1;
                self.follow::<true>(fact, &scratch, stage)?;
            } else if let Some(&fact) = self.facts[0].get(next_off) {
                next_off += 1;
                self.follow::<false>(fact, &scratch, stage)?;
                if stage.dynamic {
                    scratch.eliminate(fact.node.candidate);
                }
            } else {
                self.apply_lemmas(&scratch, stage.lemmas)?;
                if next_off == self.facts[0].len() {
                    return ControlFlow::Continue(());
                }
            }
        }
    }

    /// Draws the consequences of a fact: a true one rules out all its rivals in its cell or a
    /// unit, and a false one makes a lone rival true.
    #[inline]
    fn follow<const ON: bool>(
        &mut self,
        fact: Fact,
        scratch: &Position,
        stage: &Stage,
    ) -> ControlFlow<Fact> {
        let from @ Candidate { cell, digit } = fact.node.candidate;
        let next = |candidate, origin| Fact {
            node: Node { candidate, on: !ON },
            from,
            origin,
            depth: fact.depth + 1,
        };
        let rivals = scratch.candidates(cell) - DigitSet::only(digit);
        if stage.cells && (ON || rivals.single().is_some()) {
            for digit in rivals.iter() {
                self.add(next(Candidate { cell, digit }, Origin::Cell))?;
            }
        }
        for (unit, own) in homes(cell) {
            let rivals = scratch.spots(unit)[digit.index()] - own;
            if ON || rivals.len() == 1 {
                for spot in rivals.iter() {
                    self.add(next(
                        Candidate { cell: cells_of(unit)[spot], digit },
                        Origin::Unit(unit),
                    ))?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Adds the eliminations of every lemma of the first kind that has any.
    fn apply_lemmas(&mut self, scratch: &Position, kinds: &[LemmaKind]) -> ControlFlow<Fact> {
        for lemma in lemma::first_kind(scratch, kinds) {
            let needs = lemma.outline.needs(self.position, scratch);
            let known = needs.iter().filter_map(|&candidate| self.find(Node::off(candidate)));
            let Some(deepest) = known.max_by_key(|fact| fact.depth) else { continue };
            let origin = Origin::Lemma(self.lemmas.len() as u16);
            let struck = lemma.struck.clone();
            self.lemmas.push((lemma, needs));
            for node in struck.into_iter().map(Node::off) {
                self.add(Fact {
                    node,
                    from: deepest.node.candidate,
                    origin,
                    depth: deepest.depth + 1,
                })?;
            }
        }
        ControlFlow::Continue(())
    }

    /// Records a fact if it is new, or breaks off with it if its opposite is known.
    #[inline]
    fn add(&mut self, fact: Fact) -> ControlFlow<Fact> {
        let code = &mut self.codes[slot(fact.node.candidate)];
        let on = u16::from(fact.node.on);
        if *code == 0 {
            let facts = &mut self.facts[usize::from(on)];
            facts.push(fact);
            *code = 2 * facts.len() as u16 + on;
        } else if *code & 1 != on {
            return ControlFlow::Break(fact);
        }
        ControlFlow::Continue(())
    }

    /// The true facts, then the false ones, each in the order found.
    pub fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.facts[1].iter().chain(&self.facts[0])
    }

    /// The fact about this node, if it follows.
    #[inline]
    pub fn find(&self, node: Node) -> Option<Fact> {
        let code = usize::from(self.codes[slot(node.candidate)]);
        (code != 0 && code & 1 == usize::from(node.on)).then(|| self.facts[code & 1][code / 2 - 1])
    }

    /// The known fact and the new one that contradict each other.
    pub fn contradiction(&self) -> Option<[Fact; 2]> {
        let clash = self.clash?;
        Some([self.find(clash.node.opposite())?, clash])
    }

    /// Visits the facts that this one follows from directly.
    fn each_parent(&self, fact: Fact, mut visit: impl FnMut(Fact)) {
        let Candidate { cell, digit } = fact.node.candidate;
        let mut parent = |node| self.find(node).map(&mut visit).unwrap_or_default();
        match fact.origin {
            Origin::Assumed => {}
            Origin::Lemma(index) => {
                self.lemmas[usize::from(index)].1.iter().for_each(|&need| parent(Node::off(need)));
            }
            _ if !fact.node.on => parent(Node::on(fact.from)),
            Origin::Cell => (self.position.candidates(cell) - DigitSet::only(digit))
                .iter()
                .for_each(|digit| parent(Node::off(Candidate { cell, digit }))),
            Origin::Unit(unit) => (self.position.spots(unit)[digit.index()].iter())
                .map(|spot| cells_of(unit)[spot])
                .filter(|&other| other != cell)
                .for_each(|cell| parent(Node::off(Candidate { cell, digit }))),
        }
    }

    /// Visits what `fact` depends on, unless `seen` has it, and then `fact`.
    fn walk(&self, fact: Fact, seen: &mut [u16; 81], visit: &mut impl FnMut(Fact)) {
        self.each_parent(fact, |parent| {
            let Candidate { cell, digit } = parent.node.candidate;
            if seen[cell.index()] & 1 << digit.index() == 0 {
                seen[cell.index()] |= 1 << digit.index();
                self.walk(parent, seen, visit);
            }
        });
        visit(fact);
    }

    /// Adds what a fact depends on to the outline of an inner chain.
    pub fn outline(&self, fact: Fact, outline: &mut Outline) {
        self.walk(fact, &mut [0; 81], &mut |Fact { node, origin, .. }| {
            let Candidate { cell, digit } = node.candidate;
            outline.add_node(node);
            match origin {
                Origin::Cell if node.on => outline.look_at(Shape::Cell(cell).area()),
                Origin::Unit(unit) if node.on => outline.look_at(Shape::Unit(unit, digit).area()),
                Origin::Lemma(index) => outline.include(&self.lemmas[usize::from(index)].0.outline),
                _ => {}
            }
        });
    }

    /// The inferences that lead to these facts, each once.
    pub fn branch(&self, assumption: Node, ends: &[Fact]) -> Branch {
        let mut inferences: Vec<Inference> = Vec::new();
        let mut seen = [0; 81];
        for &end in ends {
            self.walk(end, &mut seen, &mut |fact| {
                if !inferences.iter().any(|known| known.to == fact.node) {
                    inferences.extend(self.inference(fact));
                }
            });
        }
        Branch { assumption, inferences }
    }

    fn inference(&self, fact: Fact) -> Option<Inference> {
        let (reason, on) = match fact.origin {
            Origin::Assumed => return None,
            Origin::Cell => (Reason::Cell, !fact.node.on),
            Origin::Unit(unit) => (Reason::Unit(unit), !fact.node.on),
            Origin::Lemma(index) => (self.lemmas[usize::from(index)].0.reason(), false),
        };
        let mut also = Vec::new();
        self.each_parent(fact, |parent| also.push(parent.node.candidate));
        also.retain(|&candidate| candidate != fact.from);
        Some(Inference { from: Node { candidate: fact.from, on }, also, to: fact.node, reason })
    }
}

/// The nodes that each fact depends on, itself included, and those of each distinct inner chain.
pub(super) fn size<'a>(ends: impl IntoIterator<Item = (&'a Tree<'a>, Fact)>) -> usize {
    let mut nodes = 0;
    let mut counted = Vec::new();
    for (tree, end) in ends {
        tree.walk(end, &mut [0; 81], &mut |fact| {
            nodes += 1;
            if let Origin::Lemma(index) = fact.origin
                && let inner = &tree.lemmas[usize::from(index)].0.outline
                && inner.nodes > 0
                && !counted.contains(&inner.fingerprint)
            {
                counted.push(inner.fingerprint);
                nodes += inner.nodes;
            }
        });
    }
    nodes
}
