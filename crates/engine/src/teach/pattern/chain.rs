//! Chains: if one candidate is false, strong and weak links by turns make another true. So one of
//! the two is true, and a candidate that would rule out both is false.

use std::ops::RangeInclusive;

use super::Pattern;
use super::ways::rest;
use crate::puzzle::{Cage, Candidate, Cell, CellSet, Digit, DigitSet, Unit};
use crate::teach::deduction::{Conclusion, Flow, Scan};
use crate::teach::position::Position;

/// Candidates that are false and true by turns: the first false, and the last true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain(pub Vec<Candidate>);

/// Why one of two candidates must be true.
#[derive(Clone, Copy)]
pub enum Strong {
    /// They are their cell's only candidates.
    Cell,
    /// They are the digit's only places in this unit.
    Unit(Unit),
}

pub fn strong(position: &Position, one: Candidate, other: Candidate) -> Option<Strong> {
    if one.cell == other.cell {
        return (position.candidates(one.cell).len() == 2).then_some(Strong::Cell);
    }
    let both: CellSet = [one.cell, other.cell].into_iter().collect();
    let mut units = position.puzzle().units().iter();
    units.find(|unit| unit.cells() & position.places(one.digit) == both).copied().map(Strong::Unit)
}

/// If the cell is one of the last two in a cage: that cage, the other cell, and their sum.
pub fn partner(position: &Position, cell: Cell) -> Option<(Cage, Cell, u16)> {
    let cage = position.puzzle().cage_of(cell)?;
    let (cells, sum) = rest(position, cage)?;
    Some((*cage, (cells - CellSet::only(cell)).single()?, sum))
}

/// A set of candidates, as each digit's cells.
type Candidates = [CellSet; 16];

/// The candidates that are false if this one is true.
fn rivals(position: &Position, Candidate { cell, digit }: Candidate) -> Candidates {
    let mut rivals = [CellSet::EMPTY; 16];
    position.candidates(cell).iter().for_each(|other| rivals[other.index()].insert(cell));
    rivals[digit.index()] = position.puzzle().peers(cell) & position.places(digit);
    if let Some((_, partner, sum)) = partner(position, cell) {
        let misses = |other: &Digit| u16::from(digit.value() + other.value()) != sum;
        let wrong = position.candidates(partner).iter().filter(misses);
        wrong.for_each(|other| rivals[other.index()].insert(partner));
    }
    rivals
}

fn members(set: Candidates) -> impl Iterator<Item = Candidate> {
    (0..16).flat_map(move |index| {
        set[index].iter().map(move |cell| Candidate { cell, digit: Digit::at(index) })
    })
}

/// The candidates that have a strong link, which alone can be in a chain, and their links.
struct Graph {
    nodes: Vec<Candidate>,
    rivals: Vec<Candidates>,
    strong: Vec<Vec<usize>>,
    weak: Vec<Vec<usize>>,
}

impl Graph {
    fn new(position: &Position) -> Self {
        let mut pairs: Vec<Vec<Candidate>> = Vec::new();
        let digits = position.puzzle().size().digits();
        let mut add = |cells: CellSet, digits: DigitSet| {
            if position.within(cells, digits).count() == 2 {
                pairs.push(position.within(cells, digits).collect());
            }
        };
        position.empty().iter().for_each(|cell| add(CellSet::only(cell), digits));
        for unit in position.puzzle().units() {
            for digit in digits.iter() {
                add(unit.cells() & position.places(digit), DigitSet::only(digit));
            }
        }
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
        let rivals: Vec<_> = nodes.iter().map(|&node| rivals(position, node)).collect();
        let weak = rivals.iter().map(|&set| members(set).filter_map(index).collect()).collect();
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
                for &end in frontier.iter().filter(|&&end| end > start && self.share(start, end)) {
                    if let Some(chain) = self.trace(&before, end, length) {
                        scan.offer(Pattern::Chain(chain))?;
                    }
                }
            }
        }
        Flow::Continue(())
    }

    /// Whether two nodes have a rival in common.
    fn share(&self, one: usize, other: usize) -> bool {
        self.rivals[one].iter().zip(self.rivals[other]).any(|(one, other)| one.meets(other))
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
        let holds = nodes.iter().all(|&node| position.has(node))
            && nodes.chunks_exact(2).all(|pair| strong(position, pair[0], pair[1]).is_some());
        if !holds {
            return None;
        }
        let (first, last) = (rivals(position, *nodes.first()?), rivals(position, *nodes.last()?));
        Conclusion::strike(members(std::array::from_fn(|digit| first[digit] & last[digit])))
    }
}
