//! Turns a conflict into a clause that will prevent it, and others like it.
//!
//! Literals are named here as the clause has them: false.

use super::Literal;
use super::lists::Lists;
use super::trail::{Entry, Reason, Trail};

/// How far back a literal is traced to show that the clause does not need it.
const DEEPEST: usize = 30;
/// How far back a cause is sought that two literals of the clause share.
const CAUSES_TRIED: usize = 4;

/// The trail, and the clauses that its reasons name.
pub struct Reasons<'a> {
    pub trail: &'a Trail,
    pub rules: &'a Lists<Literal>,
    pub learnt: &'a Lists<Literal>,
}

impl Reasons<'_> {
    /// What made this literal false.
    #[inline]
    fn entry(&self, literal: Literal) -> Entry {
        self.trail.entry(!literal)
    }

    /// The clause behind an entry, in which all is false but the entry's own literal.
    #[inline(always)]
    fn clause<'a>(&'a self, entry: Entry, room: &'a mut [Literal; 1]) -> &'a [Literal] {
        match entry.reason() {
            Reason::None => &[],
            Reason::Literal(cause) => {
                *room = [!cause];
                room
            }
            Reason::Rule(clause) => self.rules.get(clause.into()),
            Reason::Learnt(clause) => self.learnt.get(clause.into()),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    None,
    /// It has a part in the conflict, or is false whenever those that have are.
    Blamed,
    /// It was found not to be.
    Cleared,
    /// It is the sole cause of one literal of the clause.
    Cause,
}

pub struct Analysis {
    /// The result. Its first literal is the only one of the conflict's level, and its second has
    /// the highest level of the rest.
    pub clause: Vec<Literal>,
    blamed: Vec<Literal>,
    marks: Vec<Mark>,
    /// For each level, whether the clause has a literal of it.
    levels: Vec<bool>,
    pub visits: u64,
}

impl Analysis {
    pub fn new(variables: usize) -> Self {
        let marks = vec![Mark::None; 2 * variables];
        Self { clause: Vec::new(), blamed: Vec::new(), marks, levels: Vec::new(), visits: 0 }
    }

    /// Every literal that the conflict was traced through.
    pub fn blamed(&self) -> &[Literal] {
        &self.blamed
    }

    /// How many levels the clause spans.
    pub fn span(&self) -> usize {
        self.levels.iter().filter(|&&is_spanned| is_spanned).count()
    }

    /// Finds the clause, and returns the level at which it forces its first literal.
    pub fn run(&mut self, reasons: &Reasons) -> usize {
        self.marks.fill(Mark::None);
        self.levels.clear();
        self.levels.resize(reasons.trail.level() + 1, false);
        self.blamed.clear();
        self.clause.clear();
        self.clause.push(Literal::FALSE);

        self.clause[0] = self.trace_back(reasons);
        self.add_shared_causes(reasons);

        let (mut kept, mut highest) = (1, 0);
        for at in 1..self.clause.len() {
            let literal = self.clause[at];
            if !self.is_implied(reasons, literal, DEEPEST) {
                self.clause[kept] = literal;
                if reasons.entry(literal).level() > highest {
                    highest = reasons.entry(literal).level();
                    self.clause.swap(1, kept);
                }
                kept += 1;
            }
        }
        self.clause.truncate(kept);
        highest
    }

    /// Replaces literals of the conflict's level by their reasons, and returns the last one left.
    fn trace_back(&mut self, reasons: &Reasons) -> Literal {
        let entries = reasons.trail.entries();
        // The last literal whose negation is true came after that negation.
        let is_conflict = |entry: &Entry| reasons.trail.is_true(!entry.literal());
        let mut place = entries.iter().rposition(is_conflict).unwrap_or(0);
        let mut to_replace = self.blame(reasons, entries[place].literal());
        loop {
            let (entry, room) = (entries[place], &mut [Literal::FALSE]);
            let clause = reasons.clause(entry, room);
            self.visits += 16 + 3 * clause.len() as u64;
            for &literal in clause.iter().filter(|&&literal| literal != entry.literal()) {
                to_replace += self.blame(reasons, literal);
            }
            let is_blamed = |it: &Entry| self.marks[(!it.literal()).index()] == Mark::Blamed;
            place = entries[..place].iter().rposition(is_blamed).unwrap_or(0);
            to_replace -= 1;
            if to_replace == 0 {
                return !entries[place].literal();
            }
        }
    }

    /// Returns 1 for a new literal of the conflict's level. An earlier one goes into the clause.
    #[inline(always)]
    fn blame(&mut self, reasons: &Reasons, literal: Literal) -> usize {
        let level = reasons.entry(literal).level();
        if self.marks[literal.index()] != Mark::None || level == 0 {
            return 0;
        }
        self.marks[literal.index()] = Mark::Blamed;
        self.levels[level] = true;
        self.blamed.push(literal);
        if level < reasons.trail.level() {
            self.clause.push(literal);
        }
        usize::from(level == reasons.trail.level())
    }

    /// One placement strikes out many candidates. With it in the clause, they can all go.
    fn add_shared_causes(&mut self, reasons: &Reasons) {
        let mut at = 1;
        while let Some(&(mut literal)) = self.clause.get(at) {
            at += 1;
            for _ in 0..CAUSES_TRIED {
                let Reason::Literal(cause) = reasons.entry(literal).reason() else { break };
                literal = !cause;
                match self.marks[literal.index()] {
                    Mark::None => self.marks[literal.index()] = Mark::Cause,
                    Mark::Cause => {
                        self.marks[literal.index()] = Mark::Blamed;
                        self.clause.push(literal);
                        break;
                    }
                    _ => break,
                }
            }
        }
    }

    /// Whether this literal is false whenever the other blamed ones are.
    fn is_implied(&mut self, reasons: &Reasons, literal: Literal, depth: usize) -> bool {
        let room = &mut [Literal::FALSE];
        let clause = reasons.clause(reasons.entry(literal), room);
        self.visits += 16;
        for &cause in clause {
            let (mark, level) = (self.marks[cause.index()], reasons.entry(cause).level());
            if cause == !literal || mark == Mark::Blamed || level == 0 {
                continue;
            }
            let may_be = mark != Mark::Cleared && depth > 0 && self.levels[level];
            if !may_be || !self.is_implied(reasons, cause, depth - 1) {
                self.marks[cause.index()] = Mark::Cleared;
                return false;
            }
            self.marks[cause.index()] = Mark::Blamed;
        }
        !clause.is_empty()
    }
}
