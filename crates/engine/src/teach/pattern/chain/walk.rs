//! A breadth-first walk along the links of a graph.

use super::Strong;
use super::graph::Graph;
use super::nodes::Nodes;

/// What follows from one supposition, a strong link at a time.
pub struct Walk<'a> {
    graph: &'a Graph,
    shown_false: Nodes,
    shown_true: Nodes,
    /// Every inference so far. A node is false at an even depth, and true at an odd one.
    visits: Vec<Visit>,
    /// Where the latest depth starts in `visits`.
    latest: usize,
    has_false_ends: bool,
}

#[derive(Clone, Copy)]
struct Visit {
    node: usize,
    /// The visit that it follows from.
    after: Option<usize>,
}

impl<'a> Walk<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let none = Nodes::none(graph.groups.len());
        let (shown_false, shown_true) = (none.clone(), none);
        Self { graph, shown_false, shown_true, visits: Vec::new(), latest: 0, has_false_ends: true }
    }

    /// Starts again, supposing that these nodes are false.
    pub fn suppose_false(&mut self, nodes: impl Iterator<Item = usize>) {
        self.forget();
        self.visits.clear();
        for node in nodes {
            self.shown_false.insert(node);
            self.visits.push(Visit { node, after: None });
        }
        (self.latest, self.has_false_ends) = (0, true);
    }

    /// Lets the walk reach again, by a longer way, what it has reached.
    pub fn forget(&mut self) {
        self.shown_false.clear();
        self.shown_true.clear();
    }

    /// Goes on by one strong link. Returns the visit and the node of each that this makes true.
    pub fn advance(&mut self) -> impl Iterator<Item = (usize, usize)> + use<> {
        if !std::mem::take(&mut self.has_false_ends) {
            for at in self.take_latest() {
                let weak = &self.graph.weak[self.visits[at].node];
                let visit = |node| self.visits.push(Visit { node, after: Some(at) });
                self.shown_false.absorb(weak, visit);
            }
        }
        for at in self.take_latest() {
            for &(node, _) in &self.graph.strong[self.visits[at].node] {
                // The shortest way back to the start may retrace its steps, so every way is told.
                if !self.shown_true.contains(node) || node == self.visits[0].node {
                    self.shown_true.insert(node);
                    self.visits.push(Visit { node, after: Some(at) });
                }
            }
        }
        let made_true = (self.latest..self.visits.len()).map(|at| (at, self.visits[at].node));
        made_true.collect::<Vec<_>>().into_iter()
    }

    pub fn is_over(&self) -> bool {
        self.latest == self.visits.len()
    }

    fn take_latest(&mut self) -> std::ops::Range<usize> {
        std::mem::replace(&mut self.latest, self.visits.len())..self.visits.len()
    }

    /// The links that led to a visit, unless they pass a node twice. Only the ends may be one.
    pub fn trace(&self, last: usize) -> Option<Vec<Strong>> {
        let visits = std::iter::successors(Some(last), |&at| self.visits[at].after);
        let mut nodes: Vec<usize> = visits.map(|at| self.visits[at].node).collect();
        nodes.reverse();
        let repeats =
            |at: usize| nodes[usize::from(at + 1 == nodes.len())..at].contains(&nodes[at]);
        if (1..nodes.len()).any(repeats) {
            return None;
        }
        let Graph { groups, strong, .. } = self.graph;
        let link = |pair: &[usize]| {
            let &(_, within) = strong[pair[0]].iter().find(|(to, _)| *to == pair[1])?;
            Some(Strong { from: groups[pair[0]], to: groups[pair[1]], within })
        };
        nodes.chunks_exact(2).map(link).collect()
    }
}
