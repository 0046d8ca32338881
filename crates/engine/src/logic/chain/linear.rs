//! Cycles and forcing chains: a single line of inferences on the unchanged grid.

use super::graph::{ChainKind, Graph};
use super::{Shape, conclude, length_tenths};
use crate::grid::{Candidate, CellSet, Digit};
use crate::logic::deduction::Evidence;
use crate::logic::{Deduction, Position, Technique};

/// The cycle or chain with the lowest score, then the fewest nodes, then the simplest kind.
pub fn easiest(position: &Position) -> Option<Deduction> {
    let mut best = BestLinear { keeps_all: false, found: Vec::new() };
    search(position, &position.all().collect::<Vec<_>>(), &mut best);
    best.found.pop().map(|(_, deduction)| deduction)
}

/// The cycles and chains that keep to these candidates, easiest first.
pub(super) fn every(position: &Position, among: &[Candidate]) -> Vec<Deduction> {
    let mut best = BestLinear { keeps_all: true, found: Vec::new() };
    search(position, among, &mut best);
    best.found.sort_by_key(|(rank, _)| *rank);
    best.found.into_iter().map(|(_, deduction)| deduction).collect()
}

fn search(position: &Position, among: &[Candidate], best: &mut BestLinear) {
    for kind in [ChainKind::X, ChainKind::Y, ChainKind::All] {
        if !best.admits(kind.cycle(), 4, kind) {
            continue;
        }
        let graph = Graph::new(position, kind, among);
        let mut finder = ChainFinder { graph: &graph, best, queue: Vec::new(), seen: Vec::new() };
        for start in 0..among.len() {
            let linked = !graph.strong(start).is_empty();
            if linked || kind.chain().is_some() {
                finder.assume_on(start);
            }
            if linked {
                finder.assume_off(start);
            }
        }
    }
}

/// The steps so far, each with its score in tenths, its length and its kind.
struct BestLinear {
    /// Otherwise a step must beat the last.
    keeps_all: bool,
    found: Vec<((usize, usize, ChainKind), Deduction)>,
}

impl BestLinear {
    fn rank(technique: Technique, nodes: usize, kind: ChainKind) -> (usize, usize, ChainKind) {
        (usize::from(technique.base().tenths()) + length_tenths(nodes), nodes, kind)
    }

    fn admits(&self, technique: Technique, nodes: usize, kind: ChainKind) -> bool {
        self.keeps_all
            || self.found.last().is_none_or(|(rank, _)| Self::rank(technique, nodes, kind) < *rank)
    }

    /// The most nodes with which this technique would still be the best.
    fn longest(&self, technique: Technique, kind: ChainKind) -> usize {
        match self.found.last().filter(|_| !self.keeps_all) {
            None => usize::MAX,
            Some(_) => (2..)
                .step_by(2)
                .take_while(|&nodes| self.admits(technique, nodes, kind))
                .last()
                .unwrap_or(0),
        }
    }
}

/// A true candidate that the search has reached.
#[derive(Clone, Copy)]
struct Reached {
    number: usize,
    /// The false candidate that made it true.
    through: Option<usize>,
    /// The place in the queue of the true candidate that made that one false.
    parent: Option<usize>,
    /// The nodes from the assumption to here, both included.
    nodes: usize,
}

/// Breadth-first searches on one graph.
struct ChainFinder<'a> {
    graph: &'a Graph<'a>,
    best: &'a mut BestLinear,
    queue: Vec<Reached>,
    /// For each candidate, whether it was reached as false, and as true.
    seen: Vec<[bool; 2]>,
}

impl ChainFinder<'_> {
    /// Looks for cycles through a true candidate, then for a chain that makes it false.
    fn assume_on(&mut self, start: usize) {
        let (graph, kind) = (self.graph, self.graph.kind);
        self.reset();
        self.seen[start][1] = true;
        self.queue.push(Reached { number: start, through: None, parent: None, nodes: 1 });
        let longest = self.best.longest(kind.cycle(), kind);
        let closers = graph.strong(start);
        let mut refuter = None;
        let mut at = 0;
        while let Some(&Reached { number, nodes, .. }) =
            self.queue.get(at).filter(|next| next.nodes < longest)
        {
            if refuter.is_none() && kind.exclude(graph.candidates[number], graph.candidates[start])
            {
                refuter = Some(at);
                // No cycle can return to a candidate without a strong link.
                if closers.is_empty() {
                    break;
                }
            }
            for &next in graph.weak(number) {
                if at > 0 && closers.contains(&next) {
                    self.offer_cycle(start, next, at);
                }
                self.rule_out(next, Some(at), nodes + 1);
            }
            at += 1;
        }
        if let Some(at) = refuter {
            self.offer_chain(at, Some(start));
        }
    }

    /// Looks for a chain from a false candidate that makes it true.
    fn assume_off(&mut self, start: usize) {
        let (graph, kind) = (self.graph, self.graph.kind);
        let Some(technique) = kind.chain() else { return };
        let longest = self.best.longest(technique, kind);
        self.reset();
        self.rule_out(start, None, 1);
        let mut at = 0;
        while let Some(&Reached { number, nodes, .. }) = self.queue.get(at) {
            if number == start {
                return self.offer_chain(at, None);
            }
            if nodes + 2 <= longest {
                graph
                    .weak(number)
                    .iter()
                    .for_each(|&next| self.rule_out(next, Some(at), nodes + 1));
            }
            at += 1;
        }
    }

    fn reset(&mut self) {
        self.queue.clear();
        self.seen.clear();
        self.seen.resize(self.graph.candidates.len(), [false; 2]);
    }

    /// Queues what becomes true when this candidate is first found false.
    #[inline]
    fn rule_out(&mut self, off: usize, parent: Option<usize>, nodes: usize) {
        if std::mem::replace(&mut self.seen[off][0], true) {
            return;
        }
        for &number in self.graph.strong(off) {
            if !std::mem::replace(&mut self.seen[number][1], true) {
                self.queue.push(Reached { number, through: Some(off), parent, nodes: nodes + 1 });
            }
        }
    }

    /// The nodes from a place in the queue back to the assumption.
    fn back_from(&self, at: usize) -> impl Iterator<Item = (usize, bool)> {
        std::iter::successors(Some(self.queue[at]), |reached| Some(self.queue[reached.parent?]))
            .flat_map(|reached| {
                [Some((reached.number, true)), reached.through.map(|off| (off, false))]
            })
            .flatten()
    }

    /// Offers the chain that ends at `at`, or one node later by making `refuted` false.
    fn offer_chain(&mut self, at: usize, refuted: Option<usize>) {
        let (graph, kind) = (self.graph, self.graph.kind);
        let nodes = self.queue[at].nodes + usize::from(refuted.is_some());
        let Some(technique) = kind.chain().filter(|&it| self.best.admits(it, nodes, kind)) else {
            return;
        };
        let last = refuted.map(|number| (number, false));
        let chain = graph.chain(Shape::Reversal, last.into_iter().chain(self.back_from(at)));
        let found = conclude(technique, chain.branches[0].assumption.opposite(), chain);
        self.best.found.push((
            BestLinear::rank(technique, nodes, kind),
            found.harder_by(length_tenths(nodes)),
        ));
    }

    /// Offers the cycle that runs to `at` and returns to `start` by making `closer` false.
    fn offer_cycle(&mut self, start: usize, closer: usize, at: usize) {
        let (graph, kind) = (self.graph, self.graph.kind);
        let nodes = self.queue[at].nodes + 1;
        if !self.best.admits(kind.cycle(), nodes, kind)
            || self.back_from(at).any(|node| node == (closer, false))
        {
            return;
        }
        let cycle = || [(start, true), (closer, false)].into_iter().chain(self.back_from(at));
        // Either all the true nodes hold or all the false ones are true, so nothing may see both.
        let mut seeing = [[CellSet::EMPTY; 2]; 9];
        let mut inside = CellSet::EMPTY;
        cycle().for_each(|(number, on)| {
            let Candidate { cell, digit } = graph.candidates[number];
            seeing[digit.index()][usize::from(on)] |= cell.peers();
            inside.insert(cell);
        });
        let struck = Digit::all().zip(seeing).flat_map(|(digit, [off, on])| {
            let cells = (off & on & graph.position.places(digit)) - inside;
            cells.iter().map(move |cell| Candidate { cell, digit })
        });
        let evidence = || Evidence::Chain(graph.chain(Shape::Cycle, cycle()));
        if let Some(mut found) = Deduction::striking(kind.cycle(), struck, evidence) {
            found.eliminations.sort_unstable();
            let rank = BestLinear::rank(kind.cycle(), nodes, kind);
            self.best.found.push((rank, found.harder_by(length_tenths(nodes))));
        }
    }
}
