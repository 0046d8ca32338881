//! A quick look at what every assumption leads to, to tell which trees are worth growing.
//!
//! A nested chain searches for inner chains thousands of times a step, and nearly always finds few
//! or none. So all assumptions are first followed at once, a bit for each, with no record of why:
//!
//!     true_if[c]  = the assumptions under which candidate c is true
//!     false_if[c] = the assumptions under which it is false
//!
//! Both sides of a table number the candidates alike.

use super::numbers::{CAPACITY, Numbers};
use super::slot;
use super::tree::Tree;
use crate::grid::{Candidate, DigitSet, Unit};
use crate::logic::Position;
use crate::logic::spots::cells_of;

type Table = [Numbers; CAPACITY];

/// What follows from supposing each candidate true.
pub(super) struct Sieve {
    /// For each slot, the number of its candidate.
    numbers: [u8; 729],
    /// The assumptions that contradict themselves.
    refuted: Numbers,
    true_if: Table,
    /// For each assumption, the candidates that it rules out.
    strikes: Table,
}

impl Sieve {
    /// Follows every assumption. Gives up on a position with more candidates than a set can hold.
    pub fn new(position: &Position, dynamic: bool) -> Option<Box<Self>> {
        let mut sieve = Box::new(Self {
            numbers: [0; 729],
            refuted: Numbers::EMPTY,
            true_if: [Numbers::EMPTY; CAPACITY],
            strikes: [Numbers::EMPTY; CAPACITY],
        });
        let choices = sieve.number_choices(position)?;
        if dynamic {
            sieve.follow::<true>(&choices);
            Numbers::transpose(&mut sieve.strikes);
        } else {
            // A static chain can be read backwards, so this table is its own transpose.
            sieve.follow::<false>(&choices);
        }
        Some(sieve)
    }

    /// Numbers the candidates that have a rival, and lists the choices between them.
    fn number_choices(&mut self, position: &Position) -> Option<Vec<Choice>> {
        let mut choices = Vec::with_capacity(324);
        let mut count = 0;
        for cell in position.empty().iter().filter(|&it| position.candidates(it).single().is_none())
        {
            let mut choice = Choice::default();
            for digit in position.candidates(cell).iter() {
                let number = u8::try_from(count).ok()?;
                self.numbers[slot(Candidate { cell, digit })] = number;
                self.true_if[count] = Numbers::only(number);
                choice.push(number);
                count += 1;
            }
            choices.push(choice);
        }
        for unit in Unit::all() {
            for (digit, spots) in DigitSet::ALL.iter().zip(position.spots(unit)) {
                if spots.len() > 1 {
                    let mut choice = Choice::default();
                    for cell in spots.iter().map(|spot| cells_of(unit)[spot]) {
                        choice.push(self.number(Candidate { cell, digit }));
                    }
                    choices.push(choice);
                }
            }
        }
        Some(choices)
    }

    /// Sweeps over the choices until nothing new follows. Leaves `false_if` in `strikes`.
    fn follow<const DYNAMIC: bool>(&mut self, choices: &[Choice]) {
        let (true_if, false_if) = (&mut self.true_if, &mut self.strikes);
        loop {
            let mut changed = Numbers::EMPTY;
            for choice in choices {
                let members = || choice.members().iter().map(|&number| usize::from(number));
                let (mut taken, mut open) = (Tally::default(), Tally::default());
                for member in members() {
                    taken.add(true_if[member]);
                    if DYNAMIC {
                        open.add(!false_if[member]);
                    }
                }
                self.refuted |= taken.twice;
                if DYNAMIC {
                    self.refuted |= !open.once;
                    for member in members() {
                        let last = !open.twice - false_if[member];
                        let struck = taken.once - true_if[member];
                        changed |= (last - true_if[member]) | (struck - false_if[member]);
                        true_if[member] |= last;
                        false_if[member] |= struck;
                    }
                } else {
                    for member in members() {
                        let struck = taken.twice | (taken.once - true_if[member]);
                        changed |= struck - false_if[member];
                        false_if[member] |= struck;
                    }
                    if let [a, b] = *choice.members() {
                        for (member, other) in [(a, b), (b, a)] {
                            let (member, other) = (usize::from(member), usize::from(other));
                            changed |= false_if[other] - true_if[member];
                            true_if[member] |= false_if[other];
                        }
                    }
                }
            }
            // In a dynamic chain anything follows from a contradiction, and is not worth waiting for.
            if (if DYNAMIC { changed - self.refuted } else { changed }).is_empty() {
                return;
            }
        }
    }

    fn number(&self, candidate: Candidate) -> u8 {
        self.numbers[slot(candidate)]
    }

    /// Whether some assumption contradicts itself.
    pub fn refutes_any(&self) -> bool {
        !self.refuted.is_empty()
    }

    /// Whether supposing the candidate true leads to a contradiction.
    pub fn refutes(&self, candidate: Candidate) -> bool {
        self.refuted.contains(self.number(candidate))
    }

    /// Whether the candidate follows from an assumption that contradicts itself.
    pub fn follows_from_refuted(&self, candidate: Candidate) -> bool {
        !(self.true_if[usize::from(self.number(candidate))] & self.refuted).is_empty()
    }

    /// Keeps of a refuted assumption only what its tree had found when it stopped.
    pub fn cut_short(&mut self, position: &Position, assumption: Candidate, tree: &Tree) {
        let mut strikes = Numbers::EMPTY;
        for fact in tree.facts() {
            fact.node.struck(position).for_each(|it| strikes |= Numbers::only(self.number(it)));
        }
        self.strikes[usize::from(self.number(assumption))] = strikes;
    }

    /// Whether some candidate is false in each of these cases.
    pub fn agree(&self, cases: impl Iterator<Item = Candidate>) -> bool {
        let strikes = cases.map(|case| self.strikes[usize::from(self.number(case))]);
        !strikes.fold(!Numbers::EMPTY, |common, strikes| common & strikes).is_empty()
    }
}

/// Candidates of which exactly one is true: those of a cell, or a digit's places in a unit.
#[derive(Clone, Copy, Default)]
struct Choice {
    members: [u8; 9],
    count: u8,
}

impl Choice {
    fn push(&mut self, number: u8) {
        self.members[usize::from(self.count)] = number;
        self.count += 1;
    }

    fn members(&self) -> &[u8] {
        &self.members[..usize::from(self.count)]
    }
}

/// The numbers that were in at least one of some sets, and in at least two.
#[derive(Default)]
struct Tally {
    once: Numbers,
    twice: Numbers,
}

impl Tally {
    #[inline]
    fn add(&mut self, set: Numbers) {
        self.twice |= self.once & set;
        self.once |= set;
    }
}
