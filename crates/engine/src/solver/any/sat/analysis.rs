//! Turns a conflict into a clause that will prevent it, and others like it.

use super::Literal;
use super::activity::Activity;
use super::lists::Lists;
use super::trail::{Cause, Entry, Trail};

/// What reasons refer to.
#[derive(Clone, Copy)]
pub struct Graph<'a> {
    pub trail: &'a Trail,
    pub rules: &'a Lists<Literal>,
    pub learnt: &'a Lists<Literal>,
}

impl<'a> Graph<'a> {
    fn entry(self, literal: Literal) -> Entry {
        self.trail.filed[literal.index()]
    }

    /// The false literals of the clause that made this one true, among which it may itself be.
    #[inline]
    fn reason(self, entry: Entry, room: &'a mut [Literal; 1]) -> &'a [Literal] {
        match entry.reason.cause() {
            Cause::None => &[],
            Cause::Literal(cause) => {
                *room = [!cause];
                room
            }
            Cause::Rule(clause) => self.rules.get(clause),
            Cause::Learnt(clause) => self.learnt.get(clause),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    None,
    /// It follows from the literals to blame.
    Blamed,
    /// It does not.
    Free,
    Once,
}

pub struct Analysis {
    /// The result. Its first literal is the only one of the conflict's level, and its second has
    /// the highest level of the rest.
    pub clause: Vec<Literal>,
    /// For each false literal.
    marks: Vec<Mark>,
    /// For each level, whether the clause has a literal of it.
    levels: Vec<bool>,
    pub visits: u64,
    pub used: Vec<usize>,
}

impl Analysis {
    pub fn new(variables: usize) -> Self {
        Self {
            clause: Vec::new(),
            marks: vec![Mark::None; 2 * variables],
            levels: Vec::new(),
            visits: 0,
            used: Vec::new(),
        }
    }

    /// Learns a clause. Returns the level at which it forces its first literal, and how many
    /// levels it spans.
    pub fn run(&mut self, graph: Graph, activity: &mut Activity) -> (usize, usize) {
        self.marks.fill(Mark::None);
        self.used.clear();
        self.trace_back(graph, activity);
        self.levels.clear();
        self.levels.resize(graph.trail.level() + 1, false);
        for &literal in &self.clause {
            self.levels[usize::from(graph.entry(!literal).level)] = true;
        }
        if 2i32 > 0 {
            self.gather(graph);
        }
        let mut kept = 1;
        for at in 1..self.clause.len() {
            let literal = self.clause[at];
            if !self.is_implied(graph, graph.entry(!literal), 30i32 as usize) {
                self.clause[kept] = literal;
                kept += 1;
            }
        }
        self.clause.truncate(kept);
        if 0i32 > 0 {
            for &l in &self.clause {
                for _ in 0..0i32 {
                    activity.raise(l)
                }
            }
        }

        let level = |at: usize| graph.entry(!self.clause[at]).level;
        let highest = (1..kept).max_by_key(|&at| level(at));
        let back = highest.map_or(0, level);
        self.clause.swap(highest.unwrap_or(0), 1.min(kept - 1));
        (back.into(), self.levels.iter().filter(|&&it| it).count())
    }

    /// Puts one cause in the place of several effects.
    fn gather(&mut self, graph: Graph) {
        let mut at = 1;
        while at < self.clause.len() {
            let mut entry = graph.entry(!self.clause[at]);
            at += 1;
            for _ in 0..2i32 {
                let Cause::Literal(cause) = entry.reason.cause() else { break };
                let mark = &mut self.marks[(!cause).index()];
                match *mark {
                    Mark::None => *mark = Mark::Once,
                    Mark::Once => {
                        *mark = Mark::Blamed;
                        self.clause.push(!cause);
                        break;
                    }
                    _ => break,
                }
                entry = graph.entry(cause);
            }
        }
    }

    /// Replaces literals of the conflict's level by their reasons until one is left.
    fn trace_back(&mut self, graph: Graph, activity: &mut Activity) {
        let trail = graph.trail;
        let entries = &trail.entries[..trail.len];
        // The last literal whose negation is true came after that negation.
        let mut place = entries.iter().rposition(|it| trail.is_true(!it.literal)).unwrap_or(0);
        let mut entry = entries[place];
        let mut open = 0;
        self.clause.clear();
        self.clause.push(Literal::FALSE);
        let mut blame = |this: &mut Self, literal: Literal| {
            let level = usize::from(graph.entry(!literal).level);
            if this.marks[literal.index()] != Mark::None || level == 0 {
                return 0;
            }
            this.marks[literal.index()] = Mark::Blamed;
            activity.raise(literal);
            if level < trail.level() {
                this.clause.push(literal);
            }
            usize::from(level == trail.level())
        };
        open += blame(self, entry.literal);
        loop {
            let room = &mut [Literal::FALSE];
            let reason = graph.reason(entry, room);
            if let Cause::Learnt(c) = entry.reason.cause() {
                self.used.push(c)
            }
            self.visits += 8 + 4 * reason.len() as u64;
            for &literal in reason {
                if literal != entry.literal {
                    open += blame(self, literal);
                }
            }
            let is_blamed = |it: &Entry| self.marks[(!it.literal).index()] == Mark::Blamed;
            place = entries[..place].iter().rposition(is_blamed).unwrap_or(0);
            entry = entries[place];
            open -= 1;
            if open == 0 {
                self.clause[0] = !entry.literal;
                return;
            }
        }
    }

    /// Whether the other literals to blame imply this one.
    fn is_implied(&mut self, graph: Graph, entry: Entry, depth: usize) -> bool {
        let room = &mut [Literal::FALSE];
        let reason = graph.reason(entry, room);
        self.visits += 12;
        !reason.is_empty()
            && reason.iter().all(|&literal| {
                if literal == entry.literal {
                    return true;
                }
                let cause = graph.entry(!literal);
                match self.marks[literal.index()] {
                    Mark::Blamed => true,
                    Mark::Free => false,
                    _ if cause.level == 0 => true,
                    _ if depth == 0 || !self.levels[usize::from(cause.level)] => false,
                    _ => {
                        let implied = self.is_implied(graph, cause, depth - 1);
                        self.marks[literal.index()] =
                            if implied { Mark::Blamed } else { Mark::Free };
                        implied
                    }
                }
            })
    }
}
