//! The strong and weak links of a position.

use super::nodes::Nodes;
use super::{Strong, Within};
use crate::puzzle::{Candidate, Cell, CellSet, Digit, Unit};
use crate::teach::pattern::almost;
use crate::teach::pattern::group::Group;
use crate::teach::position::Position;

/// The links that a kind of chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Those between the candidates of one digit.
    OneDigit,
    /// Strong links in cells, and weak ones between cells.
    Pairs,
    /// Strong links in almost locked sets, and weak ones between sets.
    Sets,
    /// Any between candidates.
    Candidates,
    /// Those, and any between the groups that lie where two units cross.
    Groups,
    /// Those, and strong links in almost locked sets of a few cells.
    GroupsAndSets,
}

/// A larger set is hard to see in the middle of a chain, and there are very many.
const MOST_CELLS_IN_A_CHAIN: usize = 5;

/// The other end of each of a node's strong links.
type Partners = Vec<(usize, Within)>;

/// Its nodes are the groups that have a strong link, since no other can be in a chain.
pub struct Graph {
    pub groups: Vec<Group>,
    pub strong: Vec<Partners>,
    pub weak: Vec<Nodes>,
    /// Every candidate of the position, in reading order.
    pub candidates: Vec<Candidate>,
    /// For each node, the indices of the candidates that it rules out.
    pub rivals: Vec<Nodes>,
    /// For each candidate, the nodes that it rules out.
    pub rival_nodes: Vec<Nodes>,
}

impl Graph {
    pub fn new(position: &Position, reach: Reach) -> Self {
        let (groups, by_digit, strong) = number(strong_links(position, reach));
        let digits = position.puzzle().size().digits();
        let candidates: Vec<Candidate> = position.within(position.empty(), digits).collect();
        let mut first_of_cell = [0; Cell::COUNT];
        candidates
            .iter()
            .enumerate()
            .rev()
            .for_each(|(at, it)| first_of_cell[it.cell.index()] = at);
        let index = |Candidate { cell, digit }: Candidate| {
            let lower = position.candidates(cell).iter().take_while(|&other| other != digit);
            first_of_cell[cell.index()] + lower.count()
        };

        let mut rivals = vec![Nodes::none(candidates.len()); groups.len()];
        let mut rival_nodes = vec![Nodes::none(groups.len()); candidates.len()];
        let mut weak = vec![Nodes::none(groups.len()); groups.len()];
        for (node, group) in groups.iter().enumerate() {
            for rival in group.rivals(position).map(index) {
                rivals[node].insert(rival);
                rival_nodes[rival].insert(node);
            }
            let seeing = position.seeing_all(group.cells);
            let seen = by_digit[group.digit.index()].iter();
            let seen = seen.filter(|&&other| groups[other].cells.is_within(seeing));
            seen.for_each(|&other| weak[node].insert(other));
        }
        if matches!(reach, Reach::Candidates | Reach::Groups | Reach::GroupsAndSets) {
            for (node, group) in groups.iter().enumerate() {
                group.lone().into_iter().for_each(|it| weak[node].add(&rival_nodes[index(it)]));
                for rival in group.rivals_by_sum(position) {
                    let mut same = by_digit[rival.digit.index()].iter().copied();
                    let other = same.find(|&other| groups[other] == rival.into());
                    other.into_iter().for_each(|other| weak[node].insert(other));
                }
            }
        }
        Self { groups, strong, weak, candidates, rivals, rival_nodes }
    }

    pub fn is_weak(&self, one: usize, other: usize) -> bool {
        self.weak[one].contains(other)
    }
}

/// Gives each group an index. Returns the groups, their indices by digit, and their links.
fn number(links: Vec<Strong>) -> (Vec<Group>, [Vec<usize>; 16], Vec<Partners>) {
    let mut groups: Vec<Group> = Vec::new();
    let mut by_digit: [Vec<usize>; 16] = Default::default();
    let mut strong: Vec<Partners> = Vec::new();
    for link in links {
        let [from, to] = [link.from, link.to].map(|group| {
            let known = &mut by_digit[group.digit.index()];
            known.iter().copied().find(|&node| groups[node] == group).unwrap_or_else(|| {
                known.push(groups.len());
                groups.push(group);
                strong.push(Vec::new());
                groups.len() - 1
            })
        });
        if strong[from].iter().all(|&(known, _)| known != to) {
            strong[from].push((to, link.within));
            strong[to].push((from, link.within));
        }
    }
    (groups, by_digit, strong)
}

/// The plainest first, since a walk keeps the first way that it finds.
fn strong_links(position: &Position, reach: Reach) -> Vec<Strong> {
    let most_cells = match reach {
        Reach::OneDigit => 0,
        Reach::Pairs | Reach::Candidates | Reach::Groups => 1,
        Reach::GroupsAndSets => MOST_CELLS_IN_A_CHAIN,
        Reach::Sets => usize::MAX,
    };
    let mut links = Vec::new();
    for set in almost::all(position, most_cells) {
        let group = |digit| Group::within(position, set.cells, digit);
        for (index, one) in set.digits.iter().enumerate() {
            let within = Within::Cells(set.cells);
            let link = |other| Strong { from: group(one), to: group(other), within };
            links.extend(set.digits.iter().skip(index + 1).map(link));
        }
    }
    if !matches!(reach, Reach::Pairs | Reach::Sets) {
        let has_groups = matches!(reach, Reach::Groups | Reach::GroupsAndSets);
        for digit in position.puzzle().size().digits().iter() {
            let in_units = in_units(position, digit, has_groups).into_iter();
            links.extend(in_units.map(|link| Strong { within: Within::AnyUnit, ..link }));
        }
    }
    links.sort_by_key(|link| link.weight());
    links
}

/// The strong links between one digit's places, each in one direction.
pub fn in_units(position: &Position, digit: Digit, has_groups: bool) -> Vec<Strong> {
    let mut links = Vec::new();
    let units = position.puzzle().units();
    // Lines first, which are easier to see than boxes.
    for &unit in units.iter().rev() {
        let places = position.places(digit) & unit.cells();
        let mut link = |from: CellSet, to: CellSet| {
            let [from, to] = [from, to].map(|cells| Group { digit, cells });
            links.push(Strong { from, to, within: Within::Unit(unit) });
        };
        match (places.len(), places.first().map(CellSet::only)) {
            (2, Some(first)) => link(first, places - first),
            (3.., _) if has_groups => halves(places, unit, units, link),
            _ => {}
        }
    }
    links
}

/// Tells each way to part a unit's places into two, of which each lies in another unit.
fn halves(places: CellSet, unit: Unit, units: &[Unit], mut tell: impl FnMut(CellSet, CellSet)) {
    let crossings = units.iter().filter(|&&other| other != unit).map(|it| it.cells() & places);
    let parts: Vec<CellSet> = crossings.filter(|part| !part.is_empty()).collect();
    for &part in parts.iter().filter(|&&part| part.len() > 1 && part != places) {
        if parts.iter().any(|&other| (places - part).is_within(other)) {
            tell(part, places - part);
        }
    }
}
