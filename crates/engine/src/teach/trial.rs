//! Trial and error, for positions in which no technique leads to a digit.

use super::deduction::Conclusion;
use super::grade::climb;
use super::order::Rung;
use super::position::Position;
use super::{Explanation, Step, Technique, deduction::Deduction, pattern::Pattern};
use crate::puzzle::{Candidate, Grid};
use crate::rating::Level;

/// How many cells are compared.
const TRIES: usize = 24;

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
    Step { position: position.clone(), technique: Technique::Trial, effort: u8::MAX, deduction }
        .explain()
}
