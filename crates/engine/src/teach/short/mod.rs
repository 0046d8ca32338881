//! The short path: steps that are chosen by what they lead to, less those that nothing later needs.
//!
//! 1. All techniques are applied at once, the easiest first, to learn the hardest that is needed.
//! 2. [`choose`] goes a step at a time with those and no harder, each time by the step that does
//!    most for its length.
//! 3. [`trim`] drops each step that the rest can do without, and puts off those that the next digit
//!    does not need.

mod choose;
mod measure;
mod trim;

use self::choose::Basics;
use super::Family;
use super::grade::climb;
use super::order::{Rung, has_sums};
use super::plan::Move;
use super::position::Position;
use super::settle::settle;
use crate::puzzle::{CellSet, Puzzle};
use crate::rating::Level;

/// Whether a puzzle can be planned whole. With sums or on a large board hundreds of steps are open
/// at once, and the first could not be shown for seconds.
pub(super) fn suits(puzzle: &Puzzle) -> bool {
    puzzle.size().side() <= 9 && !has_sums(puzzle)
}

/// The moves from a position that has no single, between which every single is to be taken. None,
/// if the solution cannot be reached without branching.
pub(super) fn plan(start: &Position, ladder: &[Rung]) -> Option<Vec<Move>> {
    let ladder = &ladder[..ladder.partition_point(|rung| rung.family < Family::Branching)];
    let mut end = start.clone();
    let hardest = ladder.get(climb(&mut end, ladder)).filter(|_| end.empty().is_empty())?;
    // Someone who has just learnt pairs is not helped by a triple. Later, a tier is all of a piece.
    let is_needed = |rung: &Rung| match hardest.level {
        Level::Easy | Level::Medium | Level::Hard => {
            rung.effort <= hardest.effort && rung.level <= Level::Hard
        }
        _ => rung.tier() <= hardest.tier(),
    };
    let (needed, spare): (Vec<Rung>, Vec<Rung>) = ladder.iter().partition(|rung| is_needed(rung));
    // Neither way is always the better. With sets, a second try would take too long.
    let ways: &[Basics] = match hardest.family {
        Family::Basic => &[Basics::Weighed],
        Family::Pattern | Family::Chain => &[Basics::First, Basics::Weighed],
        _ => &[Basics::First],
    };
    let plans = ways.iter().filter_map(|&basics| choose::moves(start, [&needed, &spare], basics));
    plans.map(|moves| trim::trimmed(start, moves)).min_by_key(|plan| {
        (plan.iter().map(|it| it.rung.family).max(), plan.iter().map(measure::cost).sum::<u32>())
    })
}

/// Makes a move and takes the singles that it opens. Returns the cells that changed, which are none
/// if the move shows nothing here.
fn make(position: &mut Position, step: &Move) -> CellSet {
    let Some(conclusion) = step.pattern.conclude(position) else { return CellSet::EMPTY };
    let changed = position.apply(&conclusion);
    settle(position, changed).unwrap_or(changed)
}
