//! Nets: suppose that a candidate is true, and a few singles lead to a dead end. Unlike a chain's
//! link, each single may rest on several earlier ones.

use std::ops::RangeInclusive;

use super::Pattern;
use super::choice::Choice;
use super::rivals::Rivals;
use crate::puzzle::{Candidate, Cell, CellSet, DigitSet, Unit};
use crate::teach::deduction::{Conclusion, Flow, Scan};
use crate::teach::position::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Net {
    pub supposed: Candidate,
    /// Each is left with one candidate, which is then true, but the last is left with none.
    pub choices: Vec<Choice>,
}

/// What becomes of one choice of a net.
pub struct Narrowing {
    pub choice: Choice,
    /// Each true candidate that rules one out, and that one.
    pub ruled_out: Vec<(Candidate, Candidate)>,
    pub left: Option<Candidate>,
}

impl Net {
    /// The choices up to the dead end, if the net reaches one in this position.
    pub fn follow(&self, position: &Position) -> Option<Vec<Narrowing>> {
        let mut truths = vec![(self.supposed, Rivals::of(position, self.supposed))];
        let mut narrowings = Vec::new();
        for &choice in &self.choices {
            let (mut ruled_out, mut left) = (Vec::new(), None);
            for candidate in choice.candidates(position) {
                match truths.iter().find(|(_, rivals)| rivals.contains(candidate)) {
                    Some(&(by, _)) => ruled_out.push((by, candidate)),
                    None if left.is_none() => left = Some(candidate),
                    None => return None,
                }
            }
            if ruled_out.is_empty() {
                // The choice has been made since the net was found.
                return None;
            }
            narrowings.push(Narrowing { choice, ruled_out, left });
            let Some(forced) = left else { return Some(narrowings) };
            truths.push((forced, Rivals::of(position, forced)));
        }
        None
    }

    pub fn conclude(&self, position: &Position) -> Option<Conclusion> {
        let holds = position.has(self.supposed) && self.follow(position).is_some();
        holds.then(|| Conclusion::Strike(vec![self.supposed]))
    }
}

/// The first few singles that a candidate forces at once.
pub fn first_singles(position: &Position, supposed: Candidate, most: usize) -> Vec<Narrowing> {
    let rivals = Rivals::of(position, supposed);
    let mut narrowings: Vec<Narrowing> = Vec::new();
    for choice in Choice::all(position) {
        let (lost, left): (Vec<_>, Vec<_>) =
            choice.candidates(position).partition(|&it| rivals.contains(it));
        let (&[left], [_, ..]) = (&left[..], &lost[..]) else { continue };
        if left != supposed && narrowings.iter().all(|it| it.left != Some(left)) {
            let ruled_out = lost.into_iter().map(|it| (supposed, it)).collect();
            narrowings.push(Narrowing { choice, ruled_out, left: Some(left) });
        }
    }
    narrowings.truncate(most);
    narrowings
}

/// The nets that need so many singles.
pub fn find(scan: &mut Scan, singles: RangeInclusive<usize>) -> Flow {
    let (position, puzzle) = (scan.position, scan.position.puzzle());
    let mut units = vec![Vec::new(); Cell::COUNT];
    position.empty().iter().for_each(|cell| units[cell.index()].extend(puzzle.units_of(cell)));
    for supposed in position.within(position.empty(), puzzle.size().digits()) {
        let net = Supposition::new(position, supposed, *singles.end()).dead_end(&units);
        if let Some(net) = net.filter(|net| net.choices.len() > *singles.start()) {
            scan.offer(Pattern::Net(net))?;
        }
    }
    Flow::Continue(())
}

/// Some of a supposition's singles: bit `i` stands for the one with that index.
type Singles = u64;

/// What follows from one candidate, breadth first.
struct Supposition<'a> {
    position: &'a Position,
    supposed: Candidate,
    most_singles: usize,
    /// Each with the choice that forced it, and the singles that it rests on, itself included.
    singles: Vec<(Candidate, Choice, Singles)>,
    /// For each digit, the cells in which it is false, and for each cell those digits.
    lost_places: [CellSet; 16],
    lost_digits: [DigitSet; Cell::COUNT],
    /// The candidates that are false, each with the singles that this rests on.
    reasons: Vec<(Candidate, Singles)>,
}

impl<'a> Supposition<'a> {
    fn new(position: &'a Position, supposed: Candidate, most_singles: usize) -> Self {
        Self {
            position,
            supposed,
            most_singles,
            singles: Vec::new(),
            lost_places: [CellSet::EMPTY; 16],
            lost_digits: [DigitSet::EMPTY; Cell::COUNT],
            reasons: Vec::new(),
        }
    }

    /// `units` has those of each cell.
    fn dead_end(mut self, units: &[Vec<Unit>]) -> Option<Net> {
        let (mut truth, mut rests_on, mut next) = (self.supposed, 0, 0);
        loop {
            for rival @ Candidate { cell, digit } in Rivals::of(self.position, truth).iter() {
                if self.lost_digits[cell.index()].contains(digit) {
                    continue;
                }
                self.lost_digits[cell.index()].insert(digit);
                self.lost_places[digit.index()].insert(cell);
                self.reasons.push((rival, rests_on));
                let places = units[cell.index()].iter().map(|&unit| Choice::Place(unit, digit));
                let mut choices = [Choice::Cell(cell)].into_iter().chain(places);
                if let Some(net) = choices.find_map(|choice| self.weigh(choice)) {
                    return Some(net);
                }
            }
            (truth, _, rests_on) = *self.singles.get(next)?;
            next += 1;
        }
    }

    /// Notes the single of a choice that has one candidate left, or returns the net if it has none.
    fn weigh(&mut self, choice: Choice) -> Option<Net> {
        let left = match choice {
            Choice::Cell(cell) => {
                let digits = self.position.candidates(cell) - self.lost_digits[cell.index()];
                (digits.len() <= 1)
                    .then(|| digits.first().map(|digit| Candidate { cell, digit }))?
            }
            Choice::Place(unit, digit) => {
                let open = self.position.places(digit) - self.lost_places[digit.index()];
                let cells = open & unit.cells();
                (cells.len() <= 1).then(|| cells.first().map(|cell| Candidate { cell, digit }))?
            }
        };
        if left.is_some_and(|it| it == self.supposed || self.singles.iter().any(|old| old.0 == it))
        {
            return None;
        }
        let reason = |lost: Candidate| self.reasons.iter().find(|it| it.0 == lost).map(|it| it.1);
        let rests_on = choice.candidates(self.position).filter_map(reason).fold(0, |a, b| a | b);
        let (count, index) = (rests_on.count_ones() as usize, self.singles.len());
        let Some(single) = left else {
            let needed = (0..index).filter(|at| rests_on >> at & 1 == 1);
            let choices = needed.map(|at| self.singles[at].1).chain([choice]).collect();
            return (count <= self.most_singles)
                .then_some(Net { supposed: self.supposed, choices });
        };
        if count < self.most_singles && index < Singles::BITS as usize {
            self.singles.push((single, choice, rests_on | 1 << index));
        }
        None
    }
}
