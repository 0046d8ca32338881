//! Chains: if one candidate is false, strong and weak links by turns make another true. So one of
//! the two is true, and a candidate that would rule out both is false.

use std::ops::RangeInclusive;

use super::Pattern;
use super::choice::Choice;
use super::rivals::Rivals;
use crate::puzzle::Candidate;
use crate::teach::deduction::{Conclusion, Flow, Scan};
use crate::teach::position::Position;

/// Candidates that are false and true by turns: the first false, and the last true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain(pub Vec<Candidate>);

/// The candidates that have a strong link, which alone can be in a chain, and their links.
struct Graph {
    nodes: Vec<Candidate>,
    rivals: Vec<Rivals>,
    strong: Vec<Vec<usize>>,
    weak: Vec<Vec<usize>>,
}

impl Graph {
    fn new(position: &Position) -> Self {
        let choices = Choice::all(position).filter(|it| it.candidates(position).count() == 2);
        let pairs: Vec<Vec<Candidate>> =
            choices.map(|it| it.candidates(position).collect()).collect();
        let mut nodes = pairs.concat();
        nodes.sort_unstable();
        nodes.dedup();
        let index = |candidate: Candidate| nodes.binary_search(&candidate).ok();
        let mut strong = vec![Vec::new(); nodes.len()];
        for pair in &pairs {
            if let (Some(one), Some(other)) = (index(pair[0]), index(pair[1])) {
                strong[one].push(other);
                strong[other].push(one);
            }
        }
        let rivals: Vec<_> = nodes.iter().map(|&node| Rivals::of(position, node)).collect();
        let weak = rivals.iter().map(|rivals| rivals.iter().filter_map(index).collect()).collect();
        Self { nodes, rivals, strong, weak }
    }

    /// Offers the shortest chain from `start` to each later node, breadth first.
    fn follow(&self, scan: &mut Scan, start: usize, links: &RangeInclusive<usize>) -> Flow {
        // For each node that has been shown false, and each shown true, the one before it.
        let mut before = [vec![None; self.nodes.len()], vec![None; self.nodes.len()]];
        before[0][start] = Some(start);
        let mut frontier = vec![start];
        for length in 1..=*links.end() {
            let is_strong = length % 2 == 1;
            let edges = if is_strong { &self.strong } else { &self.weak };
            for from in std::mem::take(&mut frontier) {
                for &to in &edges[from] {
                    if before[length % 2][to].is_none() {
                        before[length % 2][to] = Some(from);
                        frontier.push(to);
                    }
                }
            }
            if is_strong && links.contains(&length) {
                let has_victim = |end: usize| self.rivals[start].meets(&self.rivals[end]);
                for &end in frontier.iter().filter(|&&end| end > start && has_victim(end)) {
                    if let Some(chain) = self.trace(&before, end, length) {
                        scan.offer(Pattern::Chain(chain))?;
                    }
                }
            }
        }
        Flow::Continue(())
    }

    /// The chain that reached `end`, unless it passes a candidate twice.
    fn trace(&self, before: &[Vec<Option<usize>>; 2], end: usize, length: usize) -> Option<Chain> {
        let (mut node, mut chain) = (end, Vec::new());
        for place in (0..=length).rev() {
            if chain.contains(&self.nodes[node]) {
                return None;
            }
            chain.push(self.nodes[node]);
            node = before[place % 2][node]?;
        }
        chain.reverse();
        Some(Chain(chain))
    }
}

/// The chains with so many links.
pub fn find(scan: &mut Scan, links: RangeInclusive<usize>) -> Flow {
    let graph = Graph::new(scan.position);
    (0..graph.nodes.len()).try_for_each(|start| graph.follow(scan, start, &links))
}

impl Chain {
    pub fn conclude(&self, position: &Position) -> Option<Conclusion> {
        let Self(nodes) = self;
        let is_strong = |pair: &[Candidate]| Choice::between(position, pair[0], pair[1]).is_some();
        if !nodes.chunks_exact(2).all(is_strong) {
            return None;
        }
        let [first, last] = [nodes.first()?, nodes.last()?].map(|&end| Rivals::of(position, end));
        Conclusion::strike(first.iter().filter(|&rival| last.contains(rival)))
    }
}
