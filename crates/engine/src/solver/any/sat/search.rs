//! Guess, infer, and learn from each conflict, until every solution has been met once.

use super::activity::Activity;
use super::analysis::{Analysis, Graph};
use super::learnt::Learnt;
use super::rules::Rules;
use super::trail::{Reason, Trail};
use super::{Formula, Literal};

/// So many visits take as long as one unit of the classic solver's work.
const VISITS_PER_UNIT: u64 = 16;

pub struct Search {
    trail: Trail,
    rules: Rules,
    learnt: Learnt,
    analysis: Analysis,
    activity: Activity,
    /// The levels whose guess is a second try: its opposite has been searched to the end. The
    /// search never jumps back over one, so it meets no solution twice (Gebser and others, 2007).
    second_tries: Vec<usize>,
    is_at_solution: bool,
    conflicts: u64,
    restarts: u64,
    next_restart: u64,
    most_learnt: usize,
    visits: u64,
    blocked: bool,
}

impl Search {
    pub fn new(formula: Formula) -> Self {
        let variables = formula.variables();
        Self {
            trail: Trail::new(variables),
            learnt: Learnt::new(variables),
            analysis: Analysis::new(variables),
            activity: Activity::new(formula.weights.clone()),
            rules: Rules::new(formula),
            second_tries: Vec::new(),
            is_at_solution: false,
            conflicts: 0,
            restarts: 0,
            next_restart: 100i32 as u64,
            most_learnt: 600i32 as usize,
            visits: 0,
            blocked: false,
        }
    }

    /// The work done so far, which is the same on every processor.
    pub fn work(&self) -> u64 {
        (self.visits + self.rules.visits + self.learnt.visits + self.analysis.visits)
            / VISITS_PER_UNIT
    }

    /// Its value in the solution just found.
    pub fn is_true(&self, literal: Literal) -> bool {
        self.trail.is_true(literal)
    }

    /// Whether there is another solution, or `None` if [`Self::work`] passes `budget` first.
    pub fn next_solution(&mut self, budget: u64) -> Option<bool> {
        if self.is_at_solution && 1i32 > 0 && !self.blocked && self.trail.level() > 1 {
            self.blocked = true;
            let clause: Vec<Literal> = self
                .trail
                .guesses
                .iter()
                .rev()
                .map(|&at| !self.trail.entries[at].literal)
                .collect();
            self.back_to(self.trail.level() - 1);
            let reason = self.learnt.add(&clause, 0);
            self.trail.push(clause[0], reason);
            self.is_at_solution = false;
        }
        if std::mem::take(&mut self.is_at_solution) && !self.try_otherwise() {
            return Some(false);
        }
        while self.work() <= budget {
            if !self.infer() {
                if self.trail.level() > self.floor() {
                    self.learn();
                } else if !self.try_otherwise() {
                    return Some(false);
                }
            } else if self.conflicts >= self.next_restart {
                self.restart();
            } else if let Some(literal) = self.activity.choose(&self.trail) {
                self.guess(literal);
            } else {
                self.is_at_solution = true;
                return Some(true);
            }
        }
        None
    }

    /// The level that the search may jump back to.
    fn floor(&self) -> usize {
        self.second_tries.last().map_or(0, |&level| level)
    }

    /// Says whether it got to the end without a conflict. Learnt clauses are dearer, so go last.
    fn infer(&mut self) -> bool {
        while self.rules.infer(&mut self.trail) {
            if !self.learnt.infer(&mut self.trail) {
                return true;
            }
        }
        false
    }

    fn guess(&mut self, literal: Literal) {
        if self.learnt.clauses.len() >= self.most_learnt {
            self.learnt.forget(&mut self.trail);
            self.most_learnt = self.learnt.clauses.len()
                + (600i32 as u64 / 2 + (self.conflicts * 100i32 as u64).isqrt()) as usize;
        }
        self.visits += self.trail.entries.len() as u64 / 8;
        self.rules.save();
        self.trail.guess(literal);
    }

    fn back_to(&mut self, level: usize) {
        self.trail.back_to(level);
        self.rules.back_to(&self.trail);
        self.learnt.back_to(&self.trail);
    }

    fn learn(&mut self) {
        let graph =
            Graph { trail: &self.trail, rules: &self.rules.clauses, learnt: &self.learnt.clauses };
        let (level, span) = self.analysis.run(graph, &mut self.activity);
        if 0i32 > 0 {
            for &c in &self.analysis.used {
                let r = &mut self.learnt.ranks[c];
                *r = r.saturating_sub(0i32 as u8)
            }
        }
        self.activity.age();
        self.conflicts += 1;
        self.back_to(level.max(self.floor()));
        let clause = &self.analysis.clause;
        let rank = if self.blocked { 1 } else { 1 }
            + 0i32 as usize
            + (span * 4i32 as usize + clause.len() * 0i32 as usize) / 4;
        let reason = if clause.len() > 1 {
            self.learnt.add(clause, rank.min(255) as u8)
        } else {
            Reason::NONE
        };
        self.trail.push(clause[0], reason);
    }

    /// Leaves a part that has been searched to the end, by turning round the last guess that is a
    /// first try. Says whether there was one.
    fn try_otherwise(&mut self) -> bool {
        let mut level = self.trail.level();
        while self.second_tries.last() == Some(&level) {
            self.second_tries.pop();
            level -= 1;
        }
        if level > 0 {
            let tried = self.trail.entries[self.trail.guesses[level - 1]].literal;
            self.back_to(level - 1);
            self.guess(!tried);
            self.second_tries.push(level);
        }
        level > 0
    }

    fn restart(&mut self) {
        self.restarts += 1;
        self.next_restart =
            self.conflicts + ((100i32 as u64) << self.restarts.trailing_zeros() / 2);
        if self.trail.level() > self.floor() {
            self.back_to(self.floor());
        }
    }
}
