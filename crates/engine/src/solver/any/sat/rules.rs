//! Inference by the formula's own clauses.
//!
//! A wrongly foreseen branch costs as much as several visits to a clause, so these are counted down
//! and not watched. Inference goes in waves: gather all that the newest literals touch, then visit
//! it in loops that have no branch.

use super::lists::Lists;
use super::trail::{Reason, Trail, item};
use super::wave::{Item, Wave};
use super::{Formula, Literal};

/// Of a clause's literals that are not false: their sum in the high half, and one less than their
/// number in the low half. So when one is left, the tally names it.
type Tally = u32;

pub struct Rules {
    pub clauses: Lists<Literal>,
    /// For each literal, those that it alone implies, each with it.
    implied: Wave,
    /// For each literal, its negation with each clause that has that.
    weakened: Wave,
    tallies: Vec<Tally>,
    /// The tallies before each guess. Copying is quicker than undoing.
    saved: Vec<Tally>,
    /// How much of the trail has been followed.
    head: usize,
    pub visits: u64,
}

impl Rules {
    pub fn new(formula: Formula) -> Self {
        let mut items = Vec::with_capacity(2 * formula.pairs.len());
        for &[one, other] in &formula.pairs {
            for (cause, effect) in [(!one, other), (!other, one)] {
                items.push((cause, item(effect, cause.index() as u16)));
            }
        }
        let implied = Wave::new(formula.variables(), &items);

        items.clear();
        let mut tallies = vec![Tally::MAX; formula.clauses.len()];
        for (clause, tally) in tallies.iter_mut().enumerate() {
            for &literal in formula.clauses.get(clause) {
                items.push((!literal, item(literal, clause as u16)));
                *tally = tally.wrapping_add(item(literal, 1));
            }
        }
        let weakened = Wave::new(formula.variables(), &items);
        let visits = 10 * (implied.len() + weakened.len()) as u64;
        let clauses = formula.clauses;
        Self { clauses, implied, weakened, tallies, saved: Vec::new(), head: 0, visits }
    }

    /// Adds to the trail all that follows from it. Stops with `false` at a conflict.
    pub fn infer(&mut self, trail: &mut Trail) -> bool {
        while self.head < trail.entries().len() {
            if trail.file(self.head) {
                return false;
            }
            let newest = &trail.entries()[self.head..];
            self.head += newest.len();
            let (implied, weakened) = (self.implied.gather(newest), self.weakened.gather(newest));
            self.visits += (5 * newest.len() + implied.len() + weakened.len()) as u64;
            trail.extend(implied, Reason::Literal(Literal::TRUE));
            trail.extend(count_down(&mut self.tallies, weakened), Reason::Rule(0));
        }
        true
    }

    /// To be called before each guess.
    pub fn save(&mut self) {
        self.saved.extend_from_slice(&self.tallies);
        self.visits += self.tallies.len() as u64 / 16;
    }

    /// To be called when the trail has gone back.
    pub fn back_to(&mut self, trail: &Trail) {
        let (count, start) = (self.tallies.len(), trail.level() * self.tallies.len());
        self.tallies.copy_from_slice(&self.saved[start..start + count]);
        self.saved.truncate(start);
        self.head = trail.entries().len();
    }
}

/// Takes false literals out of their clauses. Returns, in their place, the last literal of each
/// clause that is down to one.
#[inline(never)]
fn count_down<'a>(tallies: &mut [Tally], items: &'a mut [Item]) -> &'a [Item] {
    let mut kept = 0;
    for at in 0..items.len() {
        let clause = items[at] & 0xffff;
        let tally = tallies[clause as usize].wrapping_sub(items[at] - clause + 1);
        tallies[clause as usize] = tally;
        items[kept] = tally | clause;
        kept += usize::from(tally as u16 == 0);
    }
    &items[..kept]
}
