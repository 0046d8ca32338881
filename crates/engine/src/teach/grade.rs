//! The level of a puzzle, found without words and without a solver.

use super::order::ladder;
use super::position::Position;
use crate::puzzle::{CellSet, Puzzle};
use crate::rating::Level;

/// What it took to fill the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grade {
    pub level: Level,
    /// The name of the hardest technique.
    pub hardest: &'static str,
}

/// The techniques allowed do not fill the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stuck {
    /// The cells that were still empty.
    pub unsolved: CellSet,
}

/// Grades a puzzle that has a solution, with no technique above `ceiling` and never with trial.
/// So a grade proves that the solution is the only one.
pub(crate) fn grade_up_to(puzzle: &Puzzle, ceiling: Level) -> Result<Grade, Stuck> {
    let mut ladder = ladder(puzzle);
    ladder.retain(|rung| rung.level <= ceiling);
    let mut position = Position::new(puzzle);
    // For each rung, the cells that have changed since it was last tried.
    let mut changed = vec![puzzle.cells(); ladder.len()];
    let (mut next, mut hardest) = (0, 0);
    while !position.empty().is_empty() {
        let rung = ladder.get(next).ok_or(Stuck { unsolved: position.empty() })?;
        // No one reads these steps, so all that a technique finds is applied at once.
        let found = rung.all(&position, std::mem::take(&mut changed[next]));
        let cells =
            found.iter().fold(CellSet::EMPTY, |all, it| all | position.apply(&it.conclusion));
        if cells.is_empty() {
            next += 1;
        } else {
            changed.iter_mut().for_each(|changed| *changed |= cells);
            hardest = hardest.max(next);
            next = 0;
        }
    }
    Ok(Grade { level: ladder[hardest].level, hardest: ladder[hardest].technique.name() })
}
