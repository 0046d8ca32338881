//! The way to the next digit: a few steps, each of which that digit needs.
//!
//! The techniques strike candidates, the easiest level first, until some digit can be placed. Most
//! of that work leads nowhere, so the plan keeps only the steps without which the digit is lost.

use std::collections::VecDeque;

use super::Family;
use super::deduction::Deduction;
use super::order::{Rung, Yields};
use super::pattern::Pattern;
use super::position::Position;
use crate::puzzle::CellSet;
use crate::rating::Level;

/// How many of the digits that open at once are compared for the shortest way.
const GOALS: usize = 8;

/// A pattern, and the technique that found it.
#[derive(Clone)]
pub(super) struct Move {
    pub rung: Rung,
    pub pattern: Pattern,
}

/// The moves, of which the last places a digit. None, if the techniques lead to no digit.
pub(super) fn next_digit(position: &Position, ladder: &[Rung]) -> Option<Vec<Move>> {
    let (trail, goals) = explore(position, ladder)?;
    let plans = goals.into_iter().take(GOALS).map(|goal| trail.shortest(goal, ladder));
    plans.min_by_key(|plan| plan.iter().map(|it| 1 + it.rung.level as usize).sum::<usize>())
}

/// Moves that strike, with the position before each and after the last.
struct Trail {
    moves: Vec<Move>,
    positions: Vec<Position>,
}

/// Strikes until there are digits to place, and returns the moves that would place them.
fn explore(position: &Position, ladder: &[Rung]) -> Option<(Trail, Vec<Move>)> {
    // A tier is tried as a whole, so that one step may do the work of several a little easier.
    // Chains are slow to find, and the short ones are worth much more than the long.
    let tiers: Vec<&[Rung]> =
        ladder.chunk_by(|a, b| a.tier() == b.tier() && a.level < Level::Master).collect();
    let mut changed = [position.puzzle().cells(); 1 + u8::MAX as usize];
    let mut trail = Trail::new(position);
    let mut next = 0;
    loop {
        let tier = tiers.get(next)?;
        let mut find = |yields: Yields| {
            let mut found = Vec::new();
            for &rung in tier.iter().filter(|rung| rung.yields == yields) {
                let changed = std::mem::take(&mut changed[usize::from(rung.effort)]);
                let deductions = rung.all(trail.end(), changed).into_iter();
                found.extend(deductions.map(|Deduction { pattern, .. }| Move { rung, pattern }));
            }
            found
        };
        let goals = find(Yields::Digits);
        if !goals.is_empty() {
            return Some((trail, goals));
        }
        let strikes = find(Yields::Strikes);
        next = if strikes.is_empty() { next + 1 } else { 0 };
        for cells in strikes.into_iter().filter_map(|strike| trail.push(strike)) {
            changed.iter_mut().for_each(|changed| *changed |= cells);
        }
    }
}

impl Trail {
    fn new(start: &Position) -> Self {
        Self { moves: Vec::new(), positions: vec![start.clone()] }
    }

    fn end(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// Makes a move, unless it shows nothing new. Returns the cells that it changed.
    fn push(&mut self, strike: Move) -> Option<CellSet> {
        let conclusion = strike.pattern.conclude(self.end())?;
        let mut after = self.end().clone();
        let changed = after.apply(&conclusion);
        self.moves.push(strike);
        self.positions.push(after);
        Some(changed)
    }

    /// The moves that `goal` needs, and the goal. If they open a single on the way, a reader would
    /// take that, so it becomes the goal.
    fn shortest(&self, goal: Move, ladder: &[Rung]) -> Vec<Move> {
        let mut needed = Self::new(&self.positions[0]);
        for strike in self.needed_for(&goal) {
            if let Some(single) = single(needed.end(), ladder).filter(|_| !needed.moves.is_empty())
            {
                return needed.shortest(single, ladder);
            }
            needed.push(strike);
        }
        needed.moves.push(goal);
        needed.moves
    }

    /// Works backwards. The shortest start of the trail that reaches the goal, with the help of the
    /// moves kept so far, ends in a move that is needed too.
    fn needed_for(&self, goal: &Move) -> VecDeque<Move> {
        let mut kept = VecDeque::new();
        let mut length = self.moves.len();
        loop {
            let mut unsure = 0..length;
            while !unsure.is_empty() {
                let middle = unsure.start.midpoint(unsure.end);
                if reaches(&self.positions[middle], &kept, goal) {
                    unsure.end = middle;
                } else {
                    unsure.start = middle + 1;
                }
            }
            let Some(last) = unsure.end.checked_sub(1) else { return kept };
            kept.push_front(self.moves[last].clone());
            length = last;
        }
    }
}

fn reaches(start: &Position, strikes: &VecDeque<Move>, goal: &Move) -> bool {
    let mut position = start.clone();
    for strike in strikes {
        if let Some(conclusion) = strike.pattern.conclude(&position) {
            position.apply(&conclusion);
        }
    }
    goal.pattern.conclude(&position).is_some()
}

/// The easiest single of a position.
pub(super) fn single(position: &Position, ladder: &[Rung]) -> Option<Move> {
    let mut singles = ladder.iter().filter(|rung| rung.family == Family::Single);
    singles.find_map(|&rung| Some(Move { rung, pattern: rung.first(position)?.pattern }))
}
