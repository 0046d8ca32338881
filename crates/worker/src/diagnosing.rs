//! The jobs for a puzzle with no single solution: what is wrong, clues to add, and a count.

use ninefold_engine::diagnose::any::{self as diagnose, Counter, Repair};
use ninefold_engine::puzzle::{Grid, Puzzle};
use ninefold_engine::solver::any::{Outcome, solve};

use crate::jobs::Tell;
use crate::reply::{Counting, Diagnosis, News};

const MOST_REPAIRS: usize = 5;
/// How many solutions can be paged through.
const MOST_SOLUTIONS: usize = 100;
/// A count with no estimate is not known to end, so it stops after about ten seconds.
const MOST_BLIND_SLICES: u32 = 60;

pub fn diagnosis(puzzle: &Puzzle, own: &Grid) -> Diagnosis {
    let solutions = diagnose::solutions(puzzle, MOST_SOLUTIONS);
    let mut repairs = diagnose::repairs(puzzle);
    if *own != Grid::EMPTY {
        repairs.sort_by_cached_key(|repair| digits_against(repair, own));
    }
    repairs.truncate(MOST_REPAIRS);
    Diagnosis {
        // Givens that clash are marked on the board already.
        contradiction: diagnose::contradiction(puzzle)
            .filter(|_| puzzle.clashes(puzzle.givens()).is_empty())
            .unwrap_or_default(),
        repairs,
        solutions: solutions.grids,
        complete: solutions.is_complete,
        certain: diagnose::certain(puzzle).unwrap_or_default().filled() - puzzle.givens().filled(),
    }
}

/// How many of the player's digits would be wrong after this repair. They worked from the true
/// puzzle, so the true repair agrees with most of them.
fn digits_against(repair: &Repair, own: &Grid) -> usize {
    let Outcome::Unique(solution) = solve(&repair.puzzle) else {
        return own.filled().len();
    };
    own.entries().filter(|entry| solution.get(entry.cell) != Some(entry.digit)).count()
}

/// The givens, with enough added to leave only this solution.
pub fn pin(puzzle: &Puzzle, solution: &Grid) -> Grid {
    let mut pinned = *puzzle.givens();
    for added in diagnose::givens_to_add(puzzle, solution) {
        pinned.set(added.cell, Some(added.digit));
    }
    pinned
}

pub fn count(puzzle: &Puzzle, tell: Tell) -> Counting {
    let mut counter = Counter::new(puzzle, u64::MAX);
    let (mut estimate, mut slices) = (None, 0);
    while counter.advance(5 * Counter::SLICE).is_none() {
        let found = counter.found();
        let estimate = *estimate.get_or_insert_with(|| {
            tell(News::Counting(Counting { found, ..Counting::default() }));
            diagnose::estimate(puzzle)
        });
        let counting = Counting { found, is_exact: false, estimate };
        slices += 1;
        if !estimate.map_or(slices < MOST_BLIND_SLICES, |estimate| counter.can_reach(&estimate)) {
            return counting;
        }
        tell(News::Counting(counting));
    }
    Counting { found: counter.found(), is_exact: true, estimate: None }
}
