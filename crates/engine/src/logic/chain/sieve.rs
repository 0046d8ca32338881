//! A quick look at what every assumption leads to, to tell which trees are worth growing.
//!
//! A nested step searches for inner chains thousands of times, and nearly always finds few or none.
//! So all assumptions are first followed at once, as bits, with no record of why. The sieve finds
//! whatever a tree would, so it changes no result.

use super::numbers::{CAPACITY, Numbers};
use super::slot;
use super::tree::Tree;
use crate::grid::{Candidate, DigitSet, Unit};
use crate::logic::Position;
use crate::logic::scan::cells_of;

/// What follows from supposing each candidate true. The position must have no singles left, other
/// than candidates with no rival at all.
pub(super) struct Sieve {
    /// For each slot, the number of its candidate.
    numbers: [u8; 729],
    /// For each assumption, the candidates that it rules out.
    strikes: [Numbers; CAPACITY],
    /// The assumptions that contradict themselves.
    refuted: Numbers,
    /// The candidates that one assumption makes both true and false, by static links.
    torn: Numbers,
}

impl Sieve {
    /// Follows every assumption. Gives up on a position with more candidates than a set can hold.
    pub fn new(position: &Position, dynamic: bool) -> Option<Box<Self>> {
        let mut sieve = Box::new(Self {
            numbers: [0; 729],
            strikes: [Numbers::EMPTY; CAPACITY],
            refuted: Numbers::EMPTY,
            torn: Numbers::EMPTY,
        });
        let choices = sieve.number_choices(position)?;
        if dynamic {
            sieve.follow_dynamic(&choices);
        } else {
            sieve.follow_static(&choices);
        }
        Some(sieve)
    }

    /// Numbers the candidates that have a rival, and lists the choices between them.
    fn number_choices(&mut self, position: &Position) -> Option<Vec<Choice>> {
        let mut choices = Vec::with_capacity(4 * 81);
        let mut count = 0_usize;
        for cell in position.undecided() {
            let choice = choices.push_mut(Choice::default());
            for digit in position.candidates(cell).iter() {
                let number = u8::try_from(count).ok()?;
                self.numbers[slot(Candidate { cell, digit })] = number;
                choice.push(number);
                count += 1;
            }
        }
        for unit in Unit::all() {
            for (digit, spots) in DigitSet::ALL.iter().zip(position.spots(unit)) {
                if spots.len() > 1 {
                    let choice = choices.push_mut(Choice::default());
                    for cell in spots.iter().map(|spot| cells_of(unit)[spot]) {
                        choice.push(self.number(Candidate { cell, digit }));
                    }
                }
            }
        }
        Some(choices)
    }

    /// Joins chains at each strong link in turn, as in Warshall's algorithm.
    ///
    /// A static chain can be read backwards, so the candidates that one rules out are also those
    /// that rule it out.
    fn follow_static(&mut self, choices: &[Choice]) {
        let strikes = &mut self.strikes;
        for choice in choices {
            let all: Numbers = choice.members().collect();
            choice.members().for_each(|member| strikes[member] |= all - Numbers::only(member));
        }
        let links: Vec<_> = choices.iter().filter_map(Choice::pair).collect();
        for &[a, b] in &links {
            // An end that rules itself out sends the chain back over the link.
            let beyond = |end: usize, other: usize| match strikes[end].contains(end) {
                true => strikes[end] | strikes[other],
                false => strikes[end],
            };
            for (before, after) in [(strikes[a], beyond(b, a)), (strikes[b], beyond(a, b))] {
                before.for_each(|assumption| strikes[assumption] |= after);
            }
        }
        self.refuted = (0..CAPACITY).filter(|&it| strikes[it].contains(it)).collect();
        let both_ends = links.iter().filter(|&&[a, b]| !(strikes[a] & strikes[b]).is_empty());
        self.torn = self.refuted | both_ends.flatten().copied().collect();
    }

    /// Sweeps over the choices until nothing new follows. Here a set holds assumptions: those
    /// under which a candidate is true, or false.
    fn follow_dynamic(&mut self, choices: &[Choice]) {
        let mut true_if: [Numbers; CAPACITY] = std::array::from_fn(Numbers::only);
        let false_if = &mut self.strikes;
        loop {
            let mut changed = Numbers::EMPTY;
            for choice in choices {
                let (mut taken, mut open) = (Tally::default(), Tally::default());
                for member in choice.members() {
                    taken.add(true_if[member]);
                    open.add(!false_if[member]);
                }
                self.refuted |= taken.twice | !open.once;
                for member in choice.members() {
                    let last = !open.twice - false_if[member];
                    let struck = taken.once - true_if[member];
                    changed |= (last - true_if[member]) | (struck - false_if[member]);
                    true_if[member] |= last;
                    false_if[member] |= struck;
                }
            }
            // Anything follows from a contradiction, and is not worth waiting for.
            if (changed - self.refuted).is_empty() {
                return Numbers::transpose(false_if);
            }
        }
    }

    fn number(&self, candidate: Candidate) -> u8 {
        self.numbers[slot(candidate)]
    }

    /// Whether supposing the candidate true leads to a contradiction.
    pub fn refutes(&self, candidate: Candidate) -> bool {
        self.refuted.contains(self.number(candidate).into())
    }

    /// The candidates that a cycle or a forcing chain with a result can pass through.
    pub fn torn(&self, position: &Position) -> Vec<Candidate> {
        if self.torn.is_empty() {
            return Vec::new();
        }
        position.contested().filter(|&it| self.torn.contains(self.number(it).into())).collect()
    }

    /// Keeps of a refuted assumption only what its tree had found when it stopped.
    pub fn cut_short(&mut self, position: &Position, assumption: Candidate, tree: &Tree) {
        let struck = tree.facts().flat_map(|fact| fact.node.struck(position));
        let strikes = struck.map(|candidate| usize::from(self.number(candidate))).collect();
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

    fn members(&self) -> impl Iterator<Item = usize> {
        self.members[..usize::from(self.count)].iter().map(|&number| usize::from(number))
    }

    /// The two ends, if it is a strong link.
    fn pair(&self) -> Option<[usize; 2]> {
        (self.count == 2).then(|| [self.members[0].into(), self.members[1].into()])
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
