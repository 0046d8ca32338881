//! Trial and error, for positions in which no technique leads to a digit.

use super::deduction::Conclusion;
use super::grade::climb;
use super::order::{Rung, has_sums};
use super::position::Position;
use super::settle::settle;
use super::{Explanation, Step, deduction::Deduction, pattern::Pattern};
use crate::puzzle::{Candidate, Grid};
use crate::rating::Level;

/// How many cells are compared.
const TRIES: usize = 24;
const MOST_DEAD_ENDS: usize = 2_000;

/// Of the cells with the fewest candidates, the one whose digit lets plain techniques get furthest.
pub(super) fn most_helpful(
    position: &Position,
    ladder: &[Rung],
    solution: &Grid,
) -> Option<Candidate> {
    let plain = &ladder[..ladder.partition_point(|rung| rung.level <= Level::Medium)];
    let mut open: Vec<Candidate> = solution.entries().filter(|&it| position.has(it)).collect();
    open.sort_by_key(|it| position.candidates(it.cell).len());
    open.into_iter().take(TRIES).min_by_key(|&candidate| {
        let mut after = position.clone();
        after.apply(&Conclusion::Place(candidate));
        climb(&mut after, plain);
        after.within(after.empty(), after.puzzle().size().digits()).count()
    })
}

/// The step that places this digit of the solution by trial and error, with its evidence.
pub(super) fn explain(position: &Position, placed: Candidate) -> Explanation {
    let deduction =
        Deduction { pattern: Pattern::Trial(placed), conclusion: Conclusion::Place(placed) };
    Step { position: position.clone(), rung: Rung::TRIAL, deduction }.explain()
}

/// How many dead ends a search with singles meets after this wrong candidate, unless that is too
/// many to count. Singles know nothing of sums, so with those there is no count.
pub(super) fn dead_ends(position: &Position, wrong: Candidate) -> Option<usize> {
    if has_sums(position.puzzle()) {
        return None;
    }
    let (mut untried, mut dead_ends) = (vec![(position.clone(), wrong)], 0);
    while let Some((mut position, guess)) = untried.pop() {
        let changed = position.place(guess);
        if settle(&mut position, changed).is_err() {
            dead_ends += 1;
        } else if dead_ends < MOST_DEAD_ENDS {
            let cell = position.empty().iter().min_by_key(|&it| position.candidates(it).len())?;
            let guesses = position.candidates(cell).iter().map(|digit| Candidate { cell, digit });
            untried.extend(guesses.map(|guess| (position.clone(), guess)));
        } else {
            return None;
        }
    }
    Some(dead_ends)
}
