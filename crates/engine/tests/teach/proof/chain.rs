//! Chains, loops and branches, link by link.

use ninefold_engine::puzzle::{Candidate, Cell, CellSet, Digit};
use ninefold_engine::solver::any::{Outcome, solve};
use ninefold_engine::teach::{Explanation, Link, Node, Set, State};

use super::board::{each, union};
use super::sets::is_almost_locked;
use super::{Board, Verdict, need, strikes};

/// What is known under one supposition.
pub struct Case<'a> {
    board: &'a Board<'a>,
    /// The cells of the cages that the step shows, whose sums may rule a candidate out.
    caged: CellSet,
    /// Each digit is in one of its cells.
    truths: Vec<(CellSet, Digit)>,
    falsehoods: Vec<Candidate>,
}

impl<'a> Case<'a> {
    pub fn new(board: &'a Board<'a>, step: &Explanation) -> Self {
        Self { board, caged: union(step.cages.clone()), truths: Vec::new(), falsehoods: Vec::new() }
    }

    fn of(board: &'a Board<'a>, step: &Explanation, nodes: impl IntoIterator<Item = Node>) -> Self {
        let mut case = Self::new(board, step);
        nodes.into_iter().for_each(|node| case.learn(node));
        case
    }

    pub fn take(&mut self, Candidate { cell, digit }: Candidate, is_true: bool) {
        let state = if is_true { State::On } else { State::Off };
        self.learn(Node { cells: CellSet::only(cell), digit, state });
    }

    fn learn(&mut self, node: Node) {
        match node.state {
            State::On => self.truths.push((node.cells, node.digit)),
            _ => self.falsehoods.extend(node.candidates()),
        }
    }

    fn knows(&self, node: Node) -> bool {
        match node.state {
            State::On => {
                self.truths.iter().any(|it| it.0.is_within(node.cells) && it.1 == node.digit)
            }
            _ => node.candidates().all(|it| self.falsehoods.contains(&it)),
        }
    }

    /// A set that has lost one digit holds all its others.
    fn lock(&mut self, sets: &[Set]) {
        let board = self.board;
        for &Set { cells, digits } in sets {
            let node = |digit, state| Node { cells: board.places(cells, digit), digit, state };
            let lost: Vec<Digit> =
                digits.iter().filter(|&it| self.knows(node(it, State::Off))).collect();
            for digit in digits.iter().filter(|digit| lost.iter().any(|lost| lost != digit)) {
                self.learn(node(digit, State::On));
            }
        }
    }

    fn rules_out(&self, candidate: Candidate) -> bool {
        let excludes = |&(cells, digit): &(CellSet, Digit)| {
            each(cells, digit).all(|it| match self.caged.contains(it.cell) {
                true => self.board.exclude(it, candidate),
                false => self.board.are_rivals(it, candidate),
            })
        };
        self.falsehoods.contains(&candidate) || self.truths.iter().any(excludes)
    }

    /// The cells of each contradiction: a truth that is ruled out, or a cell or a unit left with
    /// nothing by the falsehoods.
    pub fn clash(&self) -> CellSet {
        let (board, mut clash) = (self.board, CellSet::EMPTY);
        for &(cells, digit) in &self.truths {
            if each(cells, digit).all(|it| self.rules_out(it)) {
                clash |= cells;
            }
        }
        let is_false = |it: Candidate| self.falsehoods.contains(&it);
        for &Candidate { cell, digit } in &self.falsehoods {
            if board.within(CellSet::only(cell)).all(is_false) {
                clash.insert(cell);
            }
            for (unit, _) in board.homes(cell, digit).filter(|it| each(it.1, digit).all(is_false)) {
                clash |= unit.cells();
            }
        }
        clash
    }

    /// Whether all that is ruled out leaves one of these cells with no candidate.
    pub fn empties_one_of(&self, cells: CellSet) -> bool {
        let mut cells = (cells & self.board.empty).iter().map(CellSet::only);
        cells.any(|cell| self.board.within(cell).all(|it| self.rules_out(it)))
    }

    /// The step's result holds in each of the cases.
    pub fn agree(cases: &[&Self], step: &Explanation) -> Verdict {
        if let Some(placed @ Candidate { cell, digit }) = step.placement {
            let holds = |case: &&Self| case.truths.contains(&(CellSet::only(cell), digit));
            need(cases.iter().all(holds), &format!("a proof of {placed}"))?;
        }
        step.eliminations.iter().try_for_each(|&it| {
            need(cases.iter().all(|case| case.rules_out(it)), &format!("a proof against {it}"))
        })
    }
}

/// The branches leave out no case, and each gives the result or is a contradiction.
pub fn prove(board: &Board, step: &Explanation) -> Verdict {
    let (suppositions, mut cases): (Vec<Node>, Vec<Case>) =
        follow_all(board, step)?.into_iter().unzip();
    match suppositions[..] {
        [] => return Err("wanted a branch".into()),
        [_] if is_loop(step) => return Case::agree(&halves(board, step).each_ref(), step),
        [_] => {}
        _ => need(cover_all(board, step, &suppositions), "a branch for each case")?,
    }
    let other =
        (suppositions.len() == 1).then(|| Case::of(board, step, [opposite(suppositions[0])]));
    if !step.clash.is_empty() {
        let found = cases.iter().fold(CellSet::EMPTY, |all, case| all | case.clash());
        need(step.clash.is_within(found), "a clash where the contradiction is")?;
    }
    // A contradiction counts only if the step shows it.
    cases.retain(|case| !case.clash().meets(step.clash));
    Case::agree(&cases.iter().chain(&other).collect::<Vec<_>>(), step)
}

/// What a chain's two ends both rule out is struck. In a loop that goes for the ends of each weak
/// link, and each set takes the digits that do not link it.
pub fn strikes_all(board: &Board, step: &Explanation) -> Verdict {
    let (Some(first), Some(last), None) = (step.links.first(), step.links.last(), step.placement)
    else {
        return Ok(());
    };
    let mut ends = vec![[first.from, last.to]];
    if is_loop(step) {
        ends = step.links.iter().filter(|link| !link.strong).map(|it| [it.from, it.to]).collect();
        for set in &step.sets {
            let inside = step.links.iter().filter(|link| link.strong && lies_in(board, set, link));
            for link in inside {
                let others =
                    set.digits.iter().filter(|it| ![link.from.digit, link.to.digit].contains(it));
                strikes(
                    step,
                    others.flat_map(|it| board.victims(board.places(set.cells, it), it)),
                )?;
            }
        }
    }
    let is_victim = |&struck: &Candidate| {
        let excludes = |end: &Node| end.candidates().all(|it| board.are_rivals(it, struck));
        ends.iter().any(|pair| pair.iter().all(excludes))
    };
    strikes(step, board.within(board.empty).filter(is_victim))
}

/// Among cells with the same two candidates each link holds both ways, as in a loop.
pub fn remote_pair(board: &Board, step: &Explanation) -> Verdict {
    follow_all(board, step)?;
    let cases = halves(board, step);
    Case::agree(&cases.each_ref(), step)?;
    strikes(
        step,
        board.within(board.empty).filter(|&it| cases.iter().all(|case| case.rules_out(it))),
    )
}

/// Only a search proves trial and error, but the links that it shows must hold.
pub fn trial(board: &Board, step: &Explanation) -> Verdict {
    let placed = step.placement.ok_or("wanted a digit")?;
    let wrong: Vec<Candidate> =
        board.within(CellSet::only(placed.cell)).filter(|&it| it != placed).collect();
    let supposed = follow_all(board, step)?.into_iter().flat_map(|(node, _)| node.candidates());
    need(supposed.eq(wrong.iter().copied()), "a branch for each wrong candidate")?;
    wrong.iter().try_for_each(|it| {
        let tried = board.puzzle.with_givens(board.grid.with(it.cell, Some(it.digit)));
        need(solve(&tried) == Outcome::None, &format!("no solution with {it}"))
    })
}

/// Each branch's supposition, and all that its links show.
pub fn follow_all<'a>(board: &'a Board, step: &Explanation) -> Verdict<Vec<(Node, Case<'a>)>> {
    step.sets.iter().try_for_each(|set| is_almost_locked(board, set))?;
    let branches = step.links.iter().map(|link| usize::from(link.branch));
    let has_all = branches.clone().all(|branch| branch < step.branches.len());
    need(has_all && branches.is_sorted(), "a supposition for each branch")?;
    let follow = |(words, branch): (&String, u8)| {
        let links = step.links.iter().filter(|link| link.branch == branch);
        let (said, drawn) = (supposition(board, words), links.clone().next().map(|link| link.from));
        need(said.zip(drawn).is_none_or(|(a, b)| a == b), "links that start from the supposition")?;
        let supposed = drawn.or(said).ok_or("wanted a supposition that can be read")?;
        let mut case = Case::of(board, step, [supposed]);
        for link in links {
            let is_known = link.also.iter().all(|it| case.falsehoods.contains(it));
            need(is_known && case.knows(link.from), "links that rest on earlier ones")?;
            need(holds(board, &step.sets, link), &format!("a sound link: {}", link.sentence))?;
            case.learn(link.to);
        }
        Ok((supposed, case))
    };
    step.branches.iter().zip(0..).map(follow).collect()
}

fn holds(board: &Board, sets: &[Set], link: &Link) -> bool {
    let Link { from, to, strong, also, .. } = link;
    let is_open = |node: &Node| !node.cells.is_empty() && node.candidates().all(|it| board.has(it));
    let states = if *strong { [State::Off, State::On] } else { [State::On, State::Off] };
    if !is_open(from) || !is_open(to) || [from.state, to.state] != states {
        return false;
    }
    if !strong {
        return from.candidates().all(|one| to.candidates().all(|other| board.exclude(one, other)));
    }
    let cell = to.cells.first().unwrap();
    let named: Vec<Candidate> =
        from.candidates().chain(to.candidates()).chain(also.clone()).collect();
    let is_named = |it: Candidate| named.contains(&it);
    board.within(CellSet::only(cell)).all(is_named)
        || board.homes(cell, to.digit).any(|(_, places)| each(places, to.digit).all(is_named))
        || sets.iter().any(|set| lies_in(board, set, link))
}

/// The link leads from all of a set's places for one digit to all those for another.
fn lies_in(board: &Board, set: &Set, link: &Link) -> bool {
    let is_whole = |node: Node| board.places(set.cells, node.digit) == node.cells;
    link.from.digit != link.to.digit && is_whole(link.from) && is_whole(link.to)
}

/// Reads `Suppose r4c6 is 7.` and `Suppose r4c6 is not 7.`
fn supposition(board: &Board, words: &str) -> Option<Node> {
    let (name, claim) = words.strip_prefix("Suppose ")?.strip_suffix('.')?.split_once(" is ")?;
    let cell = board.empty.iter().find(|cell: &Cell| cell.to_string() == name)?;
    let (symbol, state) =
        claim.strip_prefix("not ").map_or((claim, State::On), |it| (it, State::Off));
    let digit = board.notes(cell).iter().find(|&digit| board.puzzle.symbol(digit) == symbol)?;
    Some(Node { cells: CellSet::only(cell), digit, state })
}

/// The suppositions are a candidate and its opposite, a cell's digits, or a digit's places in a unit.
fn cover_all(board: &Board, step: &Explanation, suppositions: &[Node]) -> bool {
    let truths = suppositions.iter().filter(|node| node.state == State::On);
    let supposed: Vec<Candidate> = truths.flat_map(|node| node.candidates()).collect();
    let is_supposed = |it: Candidate| supposed.contains(&it);
    let Some(&Candidate { cell, digit }) = supposed.first() else { return false };
    let mut homes = board.homes(cell, digit).filter(|(unit, _)| step.units.contains(unit));
    suppositions.contains(&opposite(suppositions[0]))
        || board.within(CellSet::only(cell)).all(is_supposed)
        || homes.any(|(_, places)| each(places, digit).all(is_supposed))
}

pub fn is_line(step: &Explanation) -> bool {
    step.links.windows(2).all(|pair| pair[0].to == pair[1].from)
        && step.links.iter().all(|link| link.also.is_empty() && link.branch == 0)
}

pub fn is_loop(step: &Explanation) -> bool {
    is_line(step) && step.links.last().is_some_and(|last| last.to == step.links[0].from)
}

/// A loop holds as it is written, or with every node the other way round.
fn halves<'a>(board: &'a Board, step: &Explanation) -> [Case<'a>; 2] {
    let nodes = step.links.iter().flat_map(|link| [link.from, link.to]);
    let mut cases =
        [Case::of(board, step, nodes.clone()), Case::of(board, step, nodes.map(opposite))];
    cases.iter_mut().for_each(|case| case.lock(&step.sets));
    cases
}

fn opposite(node: Node) -> Node {
    Node { state: if node.state == State::On { State::Off } else { State::On }, ..node }
}
