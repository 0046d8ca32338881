//! The search for chains of any length.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::graph::Graph;
pub use super::graph::Reach;
use super::nodes::Nodes;
use super::walk::Walk;
use super::{Chain, Strong};
use crate::teach::deduction::{Flow, Scan};
use crate::teach::pattern::Pattern;
use crate::teach::position::Position;

/// Offers the chains with so many links, shortest first.
pub fn find(scan: &mut Scan, reach: Reach, links: RangeInclusive<usize>) -> Flow {
    let pattern = if reach == Reach::Sets { Pattern::Sets } else { Pattern::Chain };
    let chains = Search::new(scan.position, reach, links).run();
    chains.into_iter().try_for_each(|chain| scan.offer(pattern(chain)))
}

struct Search<'a> {
    position: &'a Position,
    reach: Reach,
    links: RangeInclusive<usize>,
    chains: Vec<Chain>,
    /// For some candidates, the index of the simplest open chain that rules out just those.
    simplest: HashMap<Nodes, usize>,
}

impl<'a> Search<'a> {
    fn new(position: &'a Position, reach: Reach, links: RangeInclusive<usize>) -> Self {
        Self { position, reach, links, chains: Vec::new(), simplest: HashMap::new() }
    }

    fn run(mut self) -> Vec<Chain> {
        let graph = Graph::new(self.position, self.reach);
        let mut walk = Walk::new(&graph);
        (0..graph.groups.len()).for_each(|start| self.walk_from(&graph, &mut walk, start));
        self.chains.sort_by_cached_key(|chain| (chain.links(), chain.weight()));
        self.chains
    }

    fn walk_from(&mut self, graph: &Graph, walk: &mut Walk, start: usize) {
        let mut useful_ends = Nodes::none(graph.groups.len());
        graph.rivals[start].iter().for_each(|rival| useful_ends.add(&graph.rival_nodes[rival]));
        let mut victims = Nodes::none(graph.candidates.len());
        let first = graph.groups[start];
        walk.suppose_false([start].into_iter());
        for links in (1..=*self.links.end()).step_by(2) {
            // A chain is met from both ends, and taken from the earlier.
            for (visit, end) in walk.advance().filter(|&(_, end)| end >= start) {
                let last = graph.groups[end];
                if !self.links.contains(&links)
                    || (self.has_like_ends() && first.digit != last.digit)
                {
                    continue;
                }
                if graph.is_weak(start, end) {
                    self.chains.extend(self.traced(walk, visit));
                } else if useful_ends.contains(end) {
                    victims.set_to_common(&graph.rivals[start], &graph.rivals[end]);
                    self.weigh(&victims, links, |search| search.traced(walk, visit));
                }
            }
            if walk.is_over() {
                break;
            }
        }
    }

    /// Keeps an open chain, unless one that is no longer and no heavier rules out the same.
    fn weigh(&mut self, victims: &Nodes, links: usize, trace: impl Fn(&Self) -> Option<Chain>) {
        let known = self.simplest.get(victims).copied();
        if known.is_some_and(|known| self.chains[known].links() < links) {
            return;
        }
        let Some(chain) = trace(self) else { return };
        let size = |chain: &Chain| (chain.links(), chain.weight());
        match known {
            Some(known) if size(&chain) < size(&self.chains[known]) => self.chains[known] = chain,
            Some(_) => {}
            None => {
                self.simplest.insert(victims.clone(), self.chains.len());
                self.chains.push(chain);
            }
        }
    }

    /// Whether the kind of chain is one that starts and ends with the same digit.
    fn has_like_ends(&self) -> bool {
        matches!(self.reach, Reach::OneDigit | Reach::Pairs | Reach::Sets)
    }

    /// The chain that led to a visit, if it needs this reach and no less, and uses no set twice.
    fn traced(&self, walk: &Walk, visit: usize) -> Option<Chain> {
        let links = walk.trace(visit)?;
        let is_own = match self.reach {
            Reach::Sets | Reach::GroupsAndSets => links.iter().any(|link| link.set().is_some()),
            Reach::Groups => links.iter().any(|link| link.weight() > 2),
            Reach::OneDigit | Reach::Pairs | Reach::Candidates => true,
        };
        let repeats = |(at, link): (usize, &Strong)| {
            link.cells().is_some()
                && links[..at].iter().any(|earlier| earlier.within == link.within)
        };
        (is_own && !links.iter().enumerate().any(repeats)).then_some(Chain(links))
    }
}
