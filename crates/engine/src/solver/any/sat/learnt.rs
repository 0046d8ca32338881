//! The clauses learnt from conflicts, and inference by them.
//!
//! Each is looked at only when one of its first two literals turns false.

use super::Literal;
use super::lists::Lists;
use super::trail::{Cause, Reason, Trail};

#[derive(Clone, Copy)]
struct Watch {
    /// Another literal of the clause. While it is true, the clause need not be read.
    blocker: Literal,
    clause: u32,
}

pub struct Learnt {
    pub clauses: Lists<Literal>,
    /// For each clause, how little it is worth keeping.
    pub ranks: Vec<u8>,
    /// For each literal, the clauses that watch its negation.
    watches: Vec<Vec<Watch>>,
    /// How much of the trail has been followed.
    head: usize,
    pub visits: u64,
}

impl Learnt {
    pub fn new(variables: usize) -> Self {
        let watches = vec![Vec::new(); 2 * variables];
        Self { clauses: Lists::new(), ranks: Vec::new(), watches, head: 0, visits: 0 }
    }

    /// Keeps a clause of two literals or more, as the reason for its first.
    pub fn add(&mut self, literals: &[Literal], rank: u8) -> Reason {
        let clause = self.clauses.len() as u32;
        for (watched, blocker) in [(literals[0], literals[1]), (literals[1], literals[0])] {
            self.watches[(!watched).index()].push(Watch { blocker, clause });
        }
        self.clauses.push(literals);
        self.ranks.push(rank);
        Reason::learnt(clause as usize)
    }

    /// Follows the trail until it has grown, and says whether it has.
    pub fn infer(&mut self, trail: &mut Trail) -> bool {
        let len = trail.len;
        while self.head < len && trail.len == len {
            let cause = trail.entries[self.head].literal;
            self.head += 1;
            if !self.watches[cause.index()].is_empty() {
                self.follow(cause, trail);
            }
        }
        trail.len > len
    }

    fn follow(&mut self, cause: Literal, trail: &mut Trail) {
        let mut watches = std::mem::take(&mut self.watches[cause.index()]);
        self.visits += watches.len() as u64;
        let (mut kept, mut conflict) = (0, false);
        for at in 0..watches.len() {
            let mut watch = watches[at];
            if !trail.is_true(watch.blocker) && !conflict {
                self.visits += 16;
                let [first, second, rest @ ..] = self.clauses.get_mut(watch.clause as usize) else {
                    continue;
                };
                let other = Literal::at((first.index() ^ second.index() ^ (!cause).index()) as u16);
                watch.blocker = other;
                if !trail.is_true(other) {
                    *first = other;
                    *second = !cause;
                    if let Some(spare) = rest.iter_mut().find(|it| !trail.is_true(!**it)) {
                        if trail.is_true(*spare) && 0i32 > 0 {
                            watch.blocker = *spare;
                        } else {
                            std::mem::swap(second, spare);
                            self.watches[(!*second).index()].push(watch);
                            continue;
                        }
                    } else {
                        conflict = trail.is_true(!other);
                        trail.push(other, Reason::learnt(watch.clause as usize));
                    }
                }
            }
            watches[kept] = watch;
            kept += 1;
        }
        watches.truncate(kept);
        self.watches[cause.index()] = watches;
    }

    /// To be called when the trail has gone back.
    pub fn back_to(&mut self, trail: &Trail) {
        self.head = trail.len;
    }

    /// Forgets the worse half of the clauses, but none that is the reason for a true literal.
    pub fn forget(&mut self, trail: &mut Trail) {
        let mut counts = [0; 256];
        self.ranks.iter().for_each(|&rank| counts[usize::from(rank)] += 1);
        let mut room = self.ranks.len() * 50i32 as usize / 100;
        for count in &mut counts {
            let kept = room.min(*count);
            room -= kept;
            // From here on it is how many to forget. The oldest go first.
            *count -= kept;
        }
        let mut places = vec![None; self.ranks.len()];
        for (place, entry) in trail.entries[..trail.len].iter().enumerate() {
            if let Cause::Learnt(clause) = entry.reason.cause() {
                places[clause] = Some(place);
            }
        }
        let clauses = std::mem::replace(&mut self.clauses, Lists::new());
        self.watches.iter_mut().for_each(Vec::clear);
        for (clause, rank) in std::mem::take(&mut self.ranks).into_iter().enumerate() {
            let to_forget = &mut counts[usize::from(rank)];
            if *to_forget > 0 && places[clause].is_none() {
                *to_forget -= 1;
                continue;
            }
            let reason = self.add(clauses.get(clause), rank.saturating_add(0i32 as u8));
            if let Some(place) = places[clause] {
                trail.entries[place].reason = reason;
                trail.file(place);
            }
        }
    }
}
