//! The clauses learnt from conflicts, and inference by them.
//!
//! Each is looked at only when one of its first two literals turns false.

use super::Literal;
use super::lists::Lists;
use super::trail::{Reason, Trail};

#[derive(Clone, Copy)]
struct Watch {
    /// Another literal of the clause. While it is true, the clause need not be read.
    blocker: Literal,
    clause: u16,
}

pub struct Learnt {
    pub clauses: Lists<Literal>,
    /// For each clause, how many levels it spanned when it was learnt. Fewer is better.
    spans: Vec<u8>,
    /// For each literal, the clauses that watch its negation.
    watches: Vec<Vec<Watch>>,
    /// How much of the trail has been followed.
    head: usize,
    pub visits: u64,
}

impl Learnt {
    pub fn new(variables: usize) -> Self {
        let watches = vec![Vec::new(); 2 * variables];
        Self { clauses: Lists::new(), spans: Vec::new(), watches, head: 0, visits: 0 }
    }

    /// Keeps a clause of two literals or more, as the reason for its first.
    pub fn add(&mut self, literals: &[Literal], span: usize) -> Reason {
        let clause = self.clauses.len() as u16;
        for (watched, blocker) in [(literals[0], literals[1]), (literals[1], literals[0])] {
            self.watches[(!watched).index()].push(Watch { blocker, clause });
        }
        self.clauses.push(literals);
        self.spans.push(span.min(255) as u8);
        Reason::Learnt(clause)
    }

    /// Follows the trail until it has grown, and says whether it has.
    pub fn infer(&mut self, trail: &mut Trail) -> bool {
        let len = trail.entries().len();
        while self.head < len && trail.entries().len() == len {
            let cause = trail.entries()[self.head].literal();
            self.head += 1;
            if !self.watches[cause.index()].is_empty() {
                self.follow(cause, trail);
            }
        }
        trail.entries().len() > len
    }

    /// Visits the clauses that watch the negation of `cause`. Stops at a conflict.
    fn follow(&mut self, cause: Literal, trail: &mut Trail) {
        let mut watches = std::mem::take(&mut self.watches[cause.index()]);
        self.visits += 2 * watches.len() as u64;
        let mut conflict = false;
        watches.retain_mut(|watch| {
            if conflict || trail.is_true(watch.blocker) {
                return true;
            }
            self.visits += 24;
            let [first, second, rest @ ..] = self.clauses.get_mut(watch.clause.into()) else {
                return true;
            };
            (*first, *second) = (if *first == !cause { *second } else { *first }, !cause);
            watch.blocker = *first;
            if trail.is_true(*first) {
                return true;
            }
            let Some(spare) = rest.iter_mut().find(|literal| !trail.is_true(!**literal)) else {
                conflict = trail.is_true(!*first);
                trail.push(*first, Reason::Learnt(watch.clause));
                return true;
            };
            std::mem::swap(second, spare);
            self.watches[(!*second).index()].push(*watch);
            false
        });
        self.watches[cause.index()] = watches;
    }

    /// To be called when the trail has gone back.
    pub fn back_to(&mut self, trail: &Trail) {
        self.head = trail.entries().len();
    }

    /// Forgets the worse half of the clauses, but none that is the reason for a true literal.
    pub fn forget(&mut self, trail: &mut Trail) {
        let mut places = vec![None; self.spans.len()];
        for (place, entry) in trail.entries().iter().enumerate() {
            if let Reason::Learnt(clause) = entry.reason() {
                places[usize::from(clause)] = Some(place);
            }
        }
        let mut to_forget = self.worse_half();
        let clauses = std::mem::replace(&mut self.clauses, Lists::new());
        self.watches.iter_mut().for_each(Vec::clear);
        for (clause, span) in std::mem::take(&mut self.spans).into_iter().enumerate() {
            // Of those with one span, the oldest go first.
            if to_forget[usize::from(span)] > 0 && places[clause].is_none() {
                to_forget[usize::from(span)] -= 1;
                continue;
            }
            let reason = self.add(clauses.get(clause), span.into());
            if let Some(place) = places[clause] {
                trail.change_reason(place, reason);
            }
        }
    }

    /// For each span, how many of its clauses are in the worse half. A sort would be more code.
    fn worse_half(&self) -> [usize; 256] {
        let mut counts = [0; 256];
        self.spans.iter().for_each(|&span| counts[usize::from(span)] += 1);
        let mut room = self.spans.len() / 2;
        for count in &mut counts {
            let kept = room.min(*count);
            room -= kept;
            *count -= kept;
        }
        counts
    }
}
