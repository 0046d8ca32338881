//! The level of a puzzle, found without words and without a solver.

use super::order::{Rung, ladder};
use super::position::Position;
use super::technique::Technique;
use crate::puzzle::{CellSet, Puzzle, Size};
use crate::rating::Level;

/// What it took to fill the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grade {
    pub level: Level,
    /// The name of the hardest technique.
    pub hardest: &'static str,
    technique: Technique,
}

impl Grade {
    /// For a puzzle that no technique finishes.
    pub fn by_trial(size: Size) -> Self {
        Self::new(Level::Extreme, Technique::Trial, size)
    }

    fn new(level: Level, technique: Technique, size: Size) -> Self {
        Self { level, hardest: technique.title(size), technique }
    }

    /// The hardest technique's name for programs.
    pub fn slug(self) -> String {
        self.technique.slug()
    }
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
    ladder.sort_by_key(|rung| rung.level);
    let mut position = Position::new(puzzle);
    let Rung { level, technique, .. } = ladder[climb(&mut position, &ladder)];
    match position.empty() {
        CellSet::EMPTY => Ok(Grade::new(level, technique, puzzle.size())),
        unsolved => Err(Stuck { unsolved }),
    }
}

/// Goes as far as these techniques lead, always by the easiest that helps. Returns the index of the
/// hardest that did.
pub(super) fn climb(position: &mut Position, ladder: &[Rung]) -> usize {
    // For each rung, the cells that have changed since it was last tried.
    let mut changed = vec![position.puzzle().cells(); ladder.len()];
    let (mut next, mut hardest) = (0, 0);
    while let Some(rung) = ladder.get(next).filter(|_| !position.empty().is_empty()) {
        let found = rung.all(position, std::mem::take(&mut changed[next]));
        // No one reads these steps, so all that a technique finds is applied at once.
        let mut cells = CellSet::EMPTY;
        found.iter().for_each(|deduction| cells |= position.apply(&deduction.conclusion));
        if cells.is_empty() {
            next += 1;
        } else {
            changed.iter_mut().for_each(|changed| *changed |= cells);
            hardest = hardest.max(next);
            next = 0;
        }
    }
    hardest
}
