//! Colouring: strong links part some candidates into two colours, of which one is all true and the
//! other all false.

use super::Pattern;
use super::choice::Choice;
use super::rivals::Rivals;
use crate::puzzle::{Candidate, Cell};
use crate::teach::deduction::{Conclusion, Flow, Scan};
use crate::teach::position::Position;

/// Candidates that strong links join.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cluster {
    pub colours: [Vec<Candidate>; 2],
    /// The links, each a choice between the two colours.
    pub links: Vec<Choice>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Colouring {
    /// What both colours rule out is false.
    Trap(Cluster),
    /// The first colour is false, since these two of it rule each other out.
    Clash(Cluster, [Candidate; 2]),
    /// The first colour is false, since it rules out every candidate of this cell.
    Emptied(Cluster, Cell),
    /// The two first colours rule each other out, so one of the two second colours is true.
    Bridge([Cluster; 2]),
    /// The first colour of the first is false, since it rules out both colours of the second.
    Squeeze([Cluster; 2]),
}

/// With one digit at a time.
pub fn simple(scan: &mut Scan) -> Flow {
    clusters(scan.position, false).into_iter().try_for_each(|cluster| alone(scan, cluster))
}

/// 3D Medusa: with the two candidates of a cell as a link too.
pub fn medusa(scan: &mut Scan) -> Flow {
    let has_cell = |it: &Cluster| it.links.iter().any(|link| matches!(link, Choice::Cell(_)));
    for cluster in clusters(scan.position, true).into_iter().filter(has_cell) {
        for cluster in [cluster.clone(), cluster.swapped()] {
            let rivals = rivals(scan.position, &cluster.colours[0]);
            let mut cells = scan.position.empty().iter();
            if let Some(cell) = cells.find(|&cell| cluster.empties(scan.position, &rivals, cell)) {
                scan.offer(Pattern::Colouring(Colouring::Emptied(cluster, cell)))?;
            }
        }
        alone(scan, cluster)?;
    }
    Flow::Continue(())
}

fn alone(scan: &mut Scan, cluster: Cluster) -> Flow {
    // One link alone is locked candidates.
    if cluster.links.len() < 2 {
        return Flow::Continue(());
    }
    for cluster in [cluster.clone(), cluster.swapped()] {
        if let Some(pair) = sighting(scan.position, &cluster.colours[0], &cluster.colours[0]) {
            scan.offer(Pattern::Colouring(Colouring::Clash(cluster, pair)))?;
        }
    }
    scan.offer(Pattern::Colouring(Colouring::Trap(cluster)))
}

/// With two clusters of one digit.
pub fn multiple(scan: &mut Scan) -> Flow {
    let position = scan.position;
    let clusters = clusters(position, false);
    let both_ways = clusters.iter().flat_map(|cluster| [cluster.clone(), cluster.swapped()]);
    let sides: Vec<Cluster> = both_ways.collect();
    let digit = |cluster: &Cluster| cluster.colours[0].first().map(|it| it.digit);
    for (at, one) in sides.iter().enumerate() {
        let others = sides.iter().enumerate().filter(|(it, _)| it / 2 != at / 2);
        for (other_at, other) in others.filter(|(_, other)| digit(one) == digit(other)) {
            if sighting(position, &one.colours[0], &other.colours[0]).is_none() {
                continue;
            }
            let both = || [one.clone(), other.clone()];
            if at < other_at {
                scan.offer(Pattern::Colouring(Colouring::Bridge(both())))?;
            }
            if other_at % 2 == 0 {
                scan.offer(Pattern::Colouring(Colouring::Squeeze(both())))?;
            }
        }
    }
    Flow::Continue(())
}

fn clusters(position: &Position, joins_digits: bool) -> Vec<Cluster> {
    let counts = |choice: &Choice| joins_digits || matches!(choice, Choice::Place(..));
    let with_pair = |choice: Choice| Some((choice, choice.pair(position)?));
    let mut unused: Vec<_> = Choice::all(position).filter(counts).filter_map(with_pair).collect();
    let mut clusters = Vec::new();
    while let Some(&(_, [first, _])) = unused.first() {
        let mut cluster = Cluster::default();
        let mut coloured = vec![(first, 0)];
        let mut next = 0;
        while let Some(&(candidate, colour)) = coloured.get(next) {
            cluster.colours[colour].push(candidate);
            for (link, pair) in unused.extract_if(.., |(_, pair)| pair.contains(&candidate)) {
                let other = if pair[0] == candidate { pair[1] } else { pair[0] };
                if coloured.iter().all(|it| it.0 != other) {
                    coloured.push((other, 1 - colour));
                    cluster.links.push(link);
                }
            }
            next += 1;
        }
        clusters.push(cluster);
    }
    clusters
}

/// One of each, which rule each other out.
pub fn sighting(
    position: &Position,
    ones: &[Candidate],
    others: &[Candidate],
) -> Option<[Candidate; 2]> {
    let clashes = |one: Candidate, other: Candidate| match one.digit == other.digit {
        true => position.puzzle().peers(one.cell).contains(other.cell),
        false => one.cell == other.cell,
    };
    let pairs = ones.iter().flat_map(|&one| others.iter().map(move |&other| [one, other]));
    pairs.into_iter().find(|&[one, other]| clashes(one, other))
}

fn rivals(position: &Position, colour: &[Candidate]) -> Rivals {
    Rivals::by_sight(position, colour.iter().copied())
}

impl Cluster {
    fn swapped(&self) -> Self {
        let [one, other] = self.colours.clone();
        Self { colours: [other, one], links: self.links.clone() }
    }

    fn holds(&self, position: &Position) -> bool {
        let holds =
            |link: &Choice| link.pair(position).is_some_and(|it| it.iter().all(|it| self.has(it)));
        self.links.iter().all(holds)
    }

    fn has(&self, candidate: &Candidate) -> bool {
        self.colours.iter().any(|colour| colour.contains(candidate))
    }

    /// Whether a cell with no colour would lose every candidate to these rivals.
    fn empties(&self, position: &Position, rivals: &Rivals, cell: Cell) -> bool {
        let is_lost = |it: Candidate| rivals.contains(it) && !self.has(&it);
        position.empty().contains(cell) && Choice::Cell(cell).candidates(position).all(is_lost)
    }
}

impl Colouring {
    pub fn clusters(&self) -> &[Cluster] {
        match self {
            Self::Trap(one) | Self::Clash(one, _) | Self::Emptied(one, _) => {
                std::slice::from_ref(one)
            }
            Self::Bridge(both) | Self::Squeeze(both) => both,
        }
    }

    pub fn conclude(&self, position: &Position) -> Option<Conclusion> {
        if !self.clusters().iter().all(|cluster| cluster.holds(position)) {
            return None;
        }
        let trapped = |one: &[Candidate], other: &[Candidate]| {
            let [one, other] = [one, other].map(|colour| rivals(position, colour));
            Conclusion::strike(one.iter().filter(|&it| other.contains(it)))
        };
        let first = &self.clusters().first()?.colours[0];
        let is_false = match self {
            Self::Trap(one) => return trapped(first, &one.colours[1]),
            Self::Bridge([one, other]) => return trapped(&one.colours[1], &other.colours[1]),
            Self::Clash(..) => true,
            Self::Emptied(one, cell) => one.empties(position, &rivals(position, first), *cell),
            Self::Squeeze([_, other]) => sighting(position, first, &other.colours[1]).is_some(),
        };
        Conclusion::strike(first.iter().copied().filter(|_| is_false))
    }
}
