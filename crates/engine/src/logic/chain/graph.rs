//! The strong and weak links between the candidates of a position.

use std::ops::Range;

use super::{Branch, Chain, Inference, Node, Reason, Shape, slot, strong};
use crate::grid::{Candidate, CellSet, DigitSet};
use crate::logic::scan::{peers_among, shared_units};
use crate::logic::{Position, Technique};

/// A kind of linear chain, by the links that it may use.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ChainKind {
    /// No cell rule, so the chain keeps to one digit.
    X,
    /// Only the cell rule makes a candidate true.
    Y,
    All,
}

impl ChainKind {
    pub fn cycle(self) -> Technique {
        [Technique::XCycle, Technique::YCycle, Technique::Cycle][self as usize]
    }

    pub fn chain(self) -> Option<Technique> {
        [Some(Technique::XChain), None, Some(Technique::ForcingChain)][self as usize]
    }

    /// Whether one of two candidates being true makes the other false.
    pub fn exclude(self, a: Candidate, b: Candidate) -> bool {
        if a.digit == b.digit {
            a.cell.peers().contains(b.cell)
        } else {
            a.cell == b.cell && self != Self::X
        }
    }
}

/// The number of a candidate that is not in the graph.
const ABSENT: u16 = u16::MAX;

/// The candidates, numbered in reading order, and their links in the order they are followed.
pub(super) struct Graph<'a> {
    pub position: &'a Position,
    pub kind: ChainKind,
    pub candidates: &'a [Candidate],
    /// For each candidate, where its strong and its weak links are in `targets`.
    links: Vec<[Range<usize>; 2]>,
    targets: Vec<usize>,
}

impl<'a> Graph<'a> {
    /// The links between these candidates, which are in reading order.
    pub fn new(position: &'a Position, kind: ChainKind, candidates: &'a [Candidate]) -> Self {
        let mut numbers = [ABSENT; 729];
        for (number, &candidate) in (0..).zip(candidates) {
            numbers[slot(candidate)] = number;
        }
        let number = |candidate| {
            let number = numbers[slot(candidate)];
            (number != ABSENT).then_some(usize::from(number))
        };
        let mut links = Vec::with_capacity(candidates.len());
        let mut targets = Vec::with_capacity(8 * candidates.len());
        let mut linked = [CellSet::EMPTY; 9];
        for &candidate in candidates {
            let from = targets.len();
            if kind != ChainKind::X {
                targets.extend(strong::in_cell(position, candidate).and_then(number));
            }
            if kind != ChainKind::Y {
                for other in strong::in_units(position, candidate).filter_map(number) {
                    if !targets[from..].contains(&other) {
                        targets.push(other);
                    }
                }
            }
            if targets.len() > from {
                linked[candidate.digit.index()].insert(candidate.cell);
            }
            links.push([from..targets.len(), 0..0]);
        }
        // A false candidate with no strong link leads nowhere, so no weak link goes to it.
        for (&Candidate { cell, digit }, links) in candidates.iter().zip(&mut links) {
            let from = targets.len();
            if kind != ChainKind::X {
                let others = (position.candidates(cell) - DigitSet::only(digit)).iter();
                let others = others.filter(|other| linked[other.index()].contains(cell));
                targets.extend(others.filter_map(|digit| number(Candidate { cell, digit })));
            }
            peers_among(cell, linked[digit.index()])
                .for_each(|peer| targets.extend(number(Candidate { cell: peer, digit })));
            links[1] = from..targets.len();
        }
        Self { position, kind, candidates, links, targets }
    }

    /// The candidates that are true if this one is false.
    pub fn strong(&self, number: usize) -> &[usize] {
        &self.targets[self.links[number][0].clone()]
    }

    /// The candidates that are false if this one is true.
    pub fn weak(&self, number: usize) -> &[usize] {
        &self.targets[self.links[number][1].clone()]
    }

    /// The evidence for a line of nodes, given last first.
    pub fn chain(&self, shape: Shape, backwards: impl Iterator<Item = (usize, bool)>) -> Chain {
        let mut nodes: Vec<_> =
            backwards.map(|(number, on)| Node { candidate: self.candidates[number], on }).collect();
        nodes.reverse();
        let inferences = nodes.iter().zip(&nodes[1..]).map(|(&from, &to)| {
            let Candidate { cell, digit } = to.candidate;
            let unit = shared_units(CellSet::only(cell) | CellSet::only(from.candidate.cell))
                .filter(|_| digit == from.candidate.digit)
                .find(|&unit| !to.on || self.position.spots(unit)[digit.index()].len() == 2);
            Inference {
                from,
                also: Vec::new(),
                to,
                reason: unit.map_or(Reason::Cell, Reason::Unit),
            }
        });
        Chain {
            shape,
            branches: vec![Branch { assumption: nodes[0], inferences: inferences.collect() }],
        }
    }
}
