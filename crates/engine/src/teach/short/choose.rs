//! Chooses each step by what it leads to.

use std::collections::HashSet;

use super::{Goal, make};
use crate::puzzle::CellSet;
use crate::teach::Family;
use crate::teach::deduction::{Conclusion, Deduction};
use crate::teach::grade::climb;
use crate::teach::order::Rung;
use crate::teach::pattern::Pattern;
use crate::teach::plan::Move;
use crate::teach::position::Position;
use crate::teach::settle::settle;

pub fn knob(name: &str, default: u64) -> u64 {
    use std::sync::OnceLock;
    static K: OnceLock<Vec<(String, u64)>> = OnceLock::new();
    K.get_or_init(|| {
        std::env::vars()
            .filter_map(|(k, v)| Some((k.strip_prefix("K_")?.to_owned(), v.parse().ok()?)))
            .collect()
    })
    .iter()
    .find(|it| it.0 == name)
    .map_or(default, |it| it.1)
}

/// Moves that reach the goal, by the first `needed` rungs wherever those help.
pub fn moves(start: &Position, ladder: &[Rung], needed: usize, goal: Goal) -> Option<Vec<Move>> {
    let (allowed, spare) = ladder.split_at(needed);
    let singles = allowed.partition_point(|rung| rung.family == Family::Single);
    // Where harder steps are needed, the basic ones are all taken first, and most are dropped later.
    let basics = allowed.partition_point(|rung| rung.family <= Family::Basic);
    let routine = if basics == allowed.len() { singles } else { basics };
    let (last_resorts, usual): (Vec<Rung>, Vec<Rung>) =
        allowed[routine..].iter().partition(|rung| rung.is_last_resort);

    let (mut position, mut moves) = (start.clone(), Vec::new());
    let mut changed = position.empty();
    loop {
        take_all(&mut position, &allowed[singles..routine], changed, &mut moves);
        if goal.is_met(&position) {
            return Some(moves);
        }
        let fallbacks = last_resorts.iter().chain(spare).map(std::slice::from_ref);
        let mut rounds = [&usual[..]].into_iter().chain(fallbacks);
        let step = rounds.find_map(|rungs| best(&position, rungs, &allowed[..routine]))?;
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

struct Option_ {
    step: Move,
    after: Position,
    cost: u64,
    worth: u64,
}

/// The step of these rungs that does most for its cost.
fn best(position: &Position, rungs: &[Rung], routine: &[Rung]) -> Option<Move> {
    let before = doubt(position);
    let worth = |after: &Position, cost: u64| (before - doubt(after)) * 1000 / cost;
    let mut found: Vec<(u64, Move, Conclusion)> = Vec::new();
    for &rung in rungs {
        for Deduction { pattern, conclusion } in rung.all(position, position.empty()) {
            let step = Move { rung, pattern };
            found.push((cost(&step), step, conclusion));
        }
    }
    found.sort_by_key(|it| it.0);
    let mut seen = HashSet::new();
    let mut options = Vec::new();
    for (cost, step, conclusion) in found {
        let mut after = position.clone();
        let changed = after.apply(&conclusion);
        if seen.insert(conclusion) {
            let _ = settle(&mut after, changed);
            options.push(Option_ { worth: worth(&after, cost), step, after, cost });
        }
    }
    options.sort_by_key(|it| std::cmp::Reverse(it.worth));
    options.truncate(knob("TOP", 12) as usize);
    for option in &mut options {
        climb(&mut option.after, routine);
        option.worth =
            option.worth * knob("NEAR", 1) + worth(&option.after, option.cost) * knob("FAR", 1);
    }
    options.into_iter().min_by_key(|it| std::cmp::Reverse(it.worth)).map(|it| it.step)
}

/// How hard a step is to read, in hundredths of a basic one.
fn cost(Move { rung, pattern }: &Move) -> u64 {
    let size = match pattern {
        Pattern::Chain(chain) | Pattern::RemotePair(chain) | Pattern::Sets(chain) => {
            (chain.links() + chain.weight()) / 2
        }
        Pattern::Colouring(colouring) => {
            colouring.clusters().iter().map(|it| it.links.len() + 1).sum()
        }
        Pattern::SueDeCoq(it) => it.cells().len(),
        Pattern::Blossom(it) | Pattern::Forcing(it) => {
            it.branches.iter().map(|it| it.chain.weight() + 2).sum()
        }
        Pattern::Net(net) => 3 * net.choices.len(),
        _ => 3,
    } as u64;
    100 + u64::from(rung.effort) * knob("EFF", 10) / 10 + size * size * knob("LEN", 10) / 10
}

/// How far a position is from the solution: the bits that it would take to make each choice.
fn doubt(position: &Position) -> u64 {
    /// Sixteen times the logarithm of the number of candidates.
    const BITS: [u8; 17] = [0, 0, 16, 25, 32, 37, 41, 45, 48, 51, 53, 55, 57, 59, 61, 63, 64];
    let bits = |count: usize| u64::from(BITS[count]);
    let puzzle = position.puzzle();
    let mut doubt =
        position.empty().iter().map(|it| bits(position.candidates(it).len())).sum::<u64>()
            * knob("CELL", 1);
    for digit in puzzle.size().digits().iter() {
        let places = position.places(digit);
        doubt += puzzle.units().iter().map(|it| bits((it.cells() & places).len())).sum::<u64>();
    }
    doubt
}
