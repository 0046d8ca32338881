//! Chooses each step by what it leads to.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::make;
use super::measure::{cost, doubt};
use crate::puzzle::CellSet;
use crate::teach::Family;
use crate::teach::deduction::Deduction;
use crate::teach::grade::climb;
use crate::teach::order::Rung;
use crate::teach::plan::Move;
use crate::teach::position::Position;
use crate::teach::settle::settle;

/// So many of the steps that do most at once are followed further, through the basic steps.
const FINALISTS: usize = 6;

/// What is done with the basic steps, in a puzzle that needs harder ones too.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Basics {
    /// All are taken before each harder step, which then has most to work with.
    First,
    /// They compete with the harder steps, which then lean on few of them.
    Weighed,
}

/// Moves that reach the solution, by the `needed` rungs wherever those help, and else by a `spare` one.
pub fn moves(start: &Position, [needed, spare]: [&[Rung]; 2], basics: Basics) -> Option<Vec<Move>> {
    let up_to = |family: Family| needed.partition_point(|rung| rung.family <= family);
    let (singles, plain) = (up_to(Family::Single), up_to(Family::Basic));
    let routine = if basics == Basics::First { plain } else { singles };
    let ahead = &needed[..if plain < needed.len() { plain } else { singles }];
    let (last_resorts, usual): (Vec<Rung>, Vec<Rung>) =
        needed[routine..].iter().partition(|rung| rung.is_last_resort);

    let (mut position, mut moves) = (start.clone(), Vec::new());
    let mut changed = position.empty();
    loop {
        take_all(&mut position, &needed[singles..routine], changed, &mut moves);
        if position.empty().is_empty() {
            return Some(moves);
        }
        let fallbacks = last_resorts.iter().chain(spare).map(std::slice::from_ref);
        let mut rounds = [&usual[..]].into_iter().chain(fallbacks);
        let step = rounds.find_map(|rungs| best(&position, rungs, ahead))?;
        changed = make(&mut position, &step);
        moves.push(step);
    }
}

/// Takes every step of these rungs, the easiest first.
fn take_all(position: &mut Position, rungs: &[Rung], changed: CellSet, moves: &mut Vec<Move>) {
    let mut unseen = vec![changed; rungs.len()];
    let mut next = 0;
    while let Some(&rung) = rungs.get(next) {
        let mut changed = CellSet::EMPTY;
        for Deduction { pattern, .. } in rung.all(position, std::mem::take(&mut unseen[next])) {
            let step = Move { rung, pattern };
            let cells = make(position, &step);
            moves.extend((!cells.is_empty()).then_some(step));
            changed |= cells;
        }
        unseen.iter_mut().for_each(|unseen| *unseen |= changed);
        next = if changed.is_empty() { next + 1 } else { 0 };
    }
}

/// A step, and where it leads.
struct Prospect {
    step: Move,
    after: Position,
    /// The doubt that it removes, for its cost.
    worth: u32,
}

/// The step of these rungs that does most for its cost: with singles, and then with the rungs `ahead`.
fn best(position: &Position, rungs: &[Rung], ahead: &[Rung]) -> Option<Move> {
    let mut found = Vec::new();
    for &rung in rungs {
        let deductions = rung.all(position, position.empty()).into_iter();
        found.extend(deductions.map(|it| (Move { rung, pattern: it.pattern }, it.conclusion)));
    }
    found.sort_by_cached_key(|(step, _)| cost(step));

    let before = doubt(position);
    let worth = |step: &Move, after: &Position| (before - doubt(after)) * 1_000 / cost(step);
    let (mut results, mut prospects) = (HashSet::new(), Vec::new());
    for (step, conclusion) in found {
        if !results.contains(&conclusion) {
            let mut after = position.clone();
            let changed = after.apply(&conclusion);
            settle(&mut after, changed).ok()?;
            prospects.push(Prospect { worth: worth(&step, &after), step, after });
            results.insert(conclusion);
        }
    }

    let mut finalists: Vec<&mut Prospect> = prospects.iter_mut().collect();
    finalists.sort_by_key(|it| Reverse(it.worth));
    finalists.truncate(FINALISTS);
    for Prospect { step, after, worth: own } in &mut finalists {
        climb(after, ahead);
        // What needs more steps first is worth less.
        *own += worth(step, after) / 2;
    }
    finalists.into_iter().min_by_key(|it| Reverse(it.worth)).map(|it| it.step.clone())
}
