//! Inference by the formula's own clauses.
//!
//! A wrongly foreseen branch costs more than ten visits to a clause, so these are not watched, as
//! learnt ones are. Inference goes in waves: gather every clause that the newest literals touch,
//! then visit them all in a loop without a branch. That takes half the time of watching.

use super::lists::{Lists, STRIDE};
use super::trail::{Entry, Reason, Trail};
use super::{Formula, Literal};

/// A tally's low 16 bits are the exclusive or of the clause's literals that are not false, and
/// the bits above count those. So when one is left, the tally names it.
const ONE: u32 = 1 << 16;

pub struct Rules {
    pub clauses: Lists<Literal>,
    /// For each literal: itself, and a literal that it implies.
    implied: Lists<[u16; 2]>,
    /// For each literal: itself, and a clause that has its negation.
    weakened: Lists<[u16; 2]>,
    tallies: Vec<u32>,
    /// The tallies before each guess. Copying is quicker than undoing.
    saved: Vec<u32>,
    /// Room for a wave's part of `implied` and of `weakened`.
    wave: [Vec<[u16; 2]>; 2],
    /// How much of the trail has been followed.
    head: usize,
    pub visits: u64,
}

impl Rules {
    pub fn new(formula: Formula) -> Self {
        let key = |literal: Literal| literal.index() as u16;
        let literals = 2 * formula.variables();
        let mut items = Vec::with_capacity(2 * formula.pairs.len());
        for &[one, other] in &formula.pairs {
            items.extend([[key(!one), key(other)], [key(!other), key(one)]]);
        }
        let implied = Lists::grouped(literals, &items);

        items.clear();
        let mut tallies = vec![0; formula.clauses.len()];
        for (clause, tally) in tallies.iter_mut().enumerate() {
            for &literal in formula.clauses.get(clause) {
                items.push([key(!literal), clause as u16]);
                *tally = (*tally + ONE) ^ u32::from(key(literal));
            }
        }
        let weakened = Lists::grouped(literals, &items);
        Self {
            wave: [&implied, &weakened].map(|lists| vec![[0; 2]; lists.total() + STRIDE]),
            visits: 10 * (implied.total() + weakened.total()) as u64,
            clauses: formula.clauses,
            implied,
            weakened,
            tallies,
            saved: Vec::new(),
            head: 0,
        }
    }

    /// Adds to the trail all that follows from it. Stops with `false` at a conflict.
    pub fn infer(&mut self, trail: &mut Trail) -> bool {
        while self.head < trail.len {
            let [implied, weakened] = &mut self.wave;
            let (mut pairs, mut clauses, mut conflict) = (0, 0, false);
            for place in self.head..trail.len {
                let literal = trail.file(place);
                conflict |= trail.is_true(!literal);
                pairs += self.implied.copy_to(literal.index(), &mut implied[pairs..]);
                clauses += self.weakened.copy_to(literal.index(), &mut weakened[clauses..]);
            }
            self.visits += 4 * (trail.len - self.head) as u64;
            if conflict {
                return false;
            }
            self.head = trail.len;
            self.visits += (pairs + clauses) as u64;

            // Only those that are down to one literal stay in the wave.
            let mut units = 0;
            for at in 0..clauses {
                let [cause, clause] = weakened[at];
                let tally = &mut self.tallies[usize::from(clause)];
                *tally = (*tally - ONE) ^ u32::from(cause ^ 1);
                weakened[units] = [*tally as u16, clause];
                units += usize::from(*tally / ONE == 1);
            }

            let (level, mut len) = (trail.level() as u16, trail.len);
            let (truth, entries) = (&mut *trail.truth, &mut trail.entries[..]);
            let mut add = |literal: Literal, reason| {
                entries[len] = Entry { literal, level, reason };
                len += usize::from(!std::mem::replace(&mut truth[literal.index()], true));
            };
            for &[cause, effect] in &implied[..pairs] {
                add(Literal::at(effect), Reason::literal(Literal::at(cause)));
            }
            for &[effect, clause] in &weakened[..units] {
                add(Literal::at(effect), Reason::rule(clause.into()));
            }
            trail.len = len;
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
        self.head = trail.len;
    }
}
