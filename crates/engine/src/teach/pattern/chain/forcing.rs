//! Forcing chains: one candidate of a choice is true, and a chain from each rules out the same.

use super::graph::{Graph, Reach};
use super::nodes::Nodes;
use super::walk::Walk;
use super::{Chain, Strong};
use crate::puzzle::Candidate;
use crate::teach::deduction::{Conclusion, Flow, Scan};
use crate::teach::pattern::Pattern;
use crate::teach::pattern::choice::Choice;
use crate::teach::pattern::group::Group;
use crate::teach::position::Position;

/// A choice of two makes a plain chain.
const BRANCHES: std::ops::RangeInclusive<usize> = 3..=4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forcing {
    pub choice: Choice,
    /// One for each of its candidates, in their order.
    pub branches: Vec<Branch>,
}

/// A candidate that is supposed true, and rules out the start of a chain. That may have no links.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    pub supposed: Candidate,
    pub chain: Chain,
}

impl Branch {
    /// The last group that it makes true.
    pub fn end(&self) -> Group {
        self.chain.0.last().map_or(self.supposed.into(), |link| link.to)
    }

    fn holds(&self, position: &Position) -> bool {
        let is_joined = |link: &Strong| Group::from(self.supposed).rules_out(position, link.from);
        self.chain.0.first().is_none_or(is_joined) && self.chain.holds(position)
    }
}

impl Forcing {
    fn holds(&self, position: &Position) -> bool {
        self.choice.candidates(position).eq(self.branches.iter().map(|branch| branch.supposed))
            && self.branches.iter().all(|branch| branch.holds(position))
    }

    pub fn conclude(&self, position: &Position) -> Option<Conclusion> {
        let branches = &self.branches;
        let first = branches.first().filter(|_| self.holds(position))?;
        let is_false = |&rival: &Candidate| {
            branches.iter().all(|branch| branch.end().sees(position, rival.into()))
        };
        Conclusion::strike(first.end().rivals(position).filter(is_false))
    }
}

/// How soon a supposed candidate rules out another.
#[derive(Clone, Copy)]
struct Way {
    strong_links: usize,
    /// The visit of the walk that does so, unless the candidate does itself.
    visit: Option<usize>,
}

/// For each candidate, the shortest forcing chains against it with at most so many links each.
pub fn find(scan: &mut Scan, most_links: usize) -> Flow {
    let position = scan.position;
    let graph = Graph::new(position, Reach::Groups);
    let index = |candidate: Candidate| graph.candidates.binary_search(&candidate).ok();
    let mut walk = Walk::new(&graph);
    let ways_of =
        |walk: &mut Walk, supposed| ways(position, &graph, walk, supposed, most_links / 2);
    let table: Vec<_> = (0..graph.candidates.len()).map(|it| ways_of(&mut walk, it)).collect();

    let mut shortest: Vec<Option<(usize, Choice)>> = vec![None; graph.candidates.len()];
    for choice in Choice::all(position) {
        let options: Vec<usize> = choice.candidates(position).filter_map(index).collect();
        if !BRANCHES.contains(&options.len()) {
            continue;
        }
        for (victim, shortest) in shortest.iter_mut().enumerate() {
            let lengths = options.iter().map(|&it| Some(table[it][victim]?.strong_links));
            let length = lengths.sum::<Option<usize>>().map(|links| links + options.len());
            if let Some(length) = length.filter(|&it| shortest.is_none_or(|(known, _)| it < known))
            {
                *shortest = Some((length, choice));
            }
        }
    }

    let found = shortest.iter().enumerate().filter_map(|(victim, it)| Some(((*it)?, victim)));
    let mut found: Vec<_> = found.collect();
    found.sort_by_key(|&((length, _), _)| length);
    for ((_, choice), victim) in found {
        let branch = |supposed: Candidate| {
            let way = ways_of(&mut walk, index(supposed)?)[victim]?;
            let links = way.visit.map_or(Some(Vec::new()), |visit| walk.trace(visit))?;
            Some(Branch { supposed, chain: Chain(links) })
        };
        if let Some(branches) = choice.candidates(position).map(branch).collect() {
            scan.offer(Pattern::Forcing(Forcing { choice, branches }))?;
        }
    }
    Flow::Continue(())
}

/// For each candidate, the shortest way in which the supposed one rules it out.
fn ways(
    position: &Position,
    graph: &Graph,
    walk: &mut Walk,
    supposed: usize,
    most_strong_links: usize,
) -> Vec<Option<Way>> {
    let mut ways = vec![None; graph.candidates.len()];
    let mut ruled_out = Nodes::none(ways.len());
    // A branch that refutes its own start is a plain chain.
    ruled_out.insert(supposed);
    let rivals = Group::from(graph.candidates[supposed]).rivals(position);
    for rival in rivals.filter_map(|rival| graph.candidates.binary_search(&rival).ok()) {
        ruled_out.insert(rival);
        ways[rival] = Some(Way { strong_links: 0, visit: None });
    }
    walk.suppose_false(graph.rival_nodes[supposed].iter());
    for strong_links in 1..=most_strong_links {
        for (visit, node) in walk.advance() {
            let way = Some(Way { strong_links, visit: Some(visit) });
            ruled_out.absorb(&graph.rivals[node], |rival| ways[rival] = way);
        }
    }
    ways
}
