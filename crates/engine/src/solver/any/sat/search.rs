//! Guess, infer, and learn from each conflict, until every solution has been met once.

use super::activity::Activity;
use super::analysis::{Analysis, Reasons};
use super::learnt::Learnt;
use super::rules::Rules;
use super::trail::{Reason, Trail};
use super::{Formula, Literal};

/// So many visits to a clause take about as long as one unit of the classic solver's work.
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
    /// The number of conflicts at which to start the guesses again.
    next_restart: u64,
    /// The number of learnt clauses at which to forget half.
    most_learnt: usize,
    visits: u64,
}

impl Search {
    pub fn new(formula: Formula) -> Self {
        let variables = formula.variables();
        Self {
            trail: Trail::new(variables),
            learnt: Learnt::new(variables),
            analysis: Analysis::new(variables),
            activity: Activity::new(variables, formula.favoured),
            rules: Rules::new(formula),
            second_tries: Vec::new(),
            is_at_solution: false,
            conflicts: 0,
            next_restart: restart_after(0),
            most_learnt: most_learnt(0),
            visits: 0,
        }
    }

    /// The work done so far, which is the same on every processor.
    pub fn work(&self) -> u64 {
        let visits = self.visits + self.rules.visits + self.learnt.visits + self.analysis.visits;
        visits / VISITS_PER_UNIT
    }

    /// Its value in the solution just found.
    pub fn is_true(&self, literal: Literal) -> bool {
        self.trail.is_true(literal)
    }

    /// Whether there is another solution, or `None` if [`Self::work`] passes `budget` first.
    pub fn next_solution(&mut self, budget: u64) -> Option<bool> {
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

    /// The lowest level that the search may jump back to.
    fn floor(&self) -> usize {
        self.second_tries.last().copied().unwrap_or(0)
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
            self.most_learnt = most_learnt(self.conflicts);
        }
        self.visits += self.trail.variables() as u64 / 4;
        self.rules.save();
        self.trail.guess(literal);
    }

    fn back_to(&mut self, level: usize) {
        self.trail.back_to(level);
        self.rules.back_to(&self.trail);
        self.learnt.back_to(&self.trail);
    }

    fn learn(&mut self) {
        let (rules, learnt) = (&self.rules.clauses, &self.learnt.clauses);
        let level = self.analysis.run(&Reasons { trail: &self.trail, rules, learnt });
        self.conflicts += 1;
        self.back_to(level.max(self.floor()));

        let (clause, span) = (&self.analysis.clause, self.analysis.span());
        self.activity.credit(self.analysis.blamed(), clause.len() * span);
        let reason = if clause.len() > 1 { self.learnt.add(clause, span) } else { Reason::None };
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
            let tried = self.trail.guess_at(level);
            self.back_to(level - 1);
            self.guess(!tried);
            self.second_tries.push(level);
        }
        level > 0
    }

    fn restart(&mut self) {
        self.next_restart = restart_after(self.conflicts);
        if self.trail.level() > self.floor() {
            self.back_to(self.floor());
        }
    }
}

/// Early restarts free a sparse grid from an unlucky start. The gaps grow, so the search ends.
fn restart_after(conflicts: u64) -> u64 {
    conflicts + 50 + conflicts / 3
}

/// More clauses save few conflicts, and slow every step. A clause's number has 16 bits.
fn most_learnt(conflicts: u64) -> usize {
    (1_200 + conflicts / 50).min(20_000) as usize
}
