//! The solver for a [`Puzzle`] of any kind. A classic one goes to the vector solver.

use crate::puzzle::{Candidate, Cell, DigitSet, Grid, Puzzle};

/// The work that takes about 10 ms in a browser: what [`solve_within`] may spend in one frame.
pub const FRAME_BUDGET: u64 = super::FRAME_BUDGET;

/// How many solutions a puzzle has, with the evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[expect(clippy::large_enum_variant, reason = "it is `Copy`, as the classic one is")]
pub enum Outcome {
    /// There is no solution. Givens that clash have none, nor has a layout with a fault.
    None,
    /// This is the only solution.
    Unique(Grid),
    /// These are two different solutions, and there may be more.
    Multiple(Grid, Grid),
}

impl From<super::Outcome> for Outcome {
    fn from(classic: super::Outcome) -> Self {
        match classic {
            super::Outcome::None => Self::None,
            super::Outcome::Unique(only) => Self::Unique(only.into()),
            super::Outcome::Multiple(one, other) => Self::Multiple(one.into(), other.into()),
        }
    }
}

/// Solves a puzzle and finds out whether the solution is the only one.
pub fn solve(puzzle: &Puzzle) -> Outcome {
    solve_within(puzzle, u64::MAX).unwrap_or(Outcome::None)
}

/// [`solve`], giving up with `None` once `budget` units of work are spent.
pub fn solve_within(puzzle: &Puzzle, budget: u64) -> Option<Outcome> {
    if let Some(grid) = puzzle.classic() {
        return super::solve_within(&grid, budget).map(Outcome::from);
    }
    Some(match search(puzzle, &[], 2, &mut { budget })?[..] {
        [] => Outcome::None,
        [only] => Outcome::Unique(only),
        [one, other, ..] => Outcome::Multiple(one, other),
    })
}

/// Up to `limit` solutions that have none of the `banned` candidates, unless `budget` runs out.
/// What is spent is taken from it.
pub(crate) fn search(
    puzzle: &Puzzle,
    banned: &[Candidate],
    limit: usize,
    budget: &mut u64,
) -> Option<Vec<Grid>> {
    let mut found = Vec::new();
    let is_faulty = puzzle.unfinished().is_some_and(|it| it.is_fault());
    if !is_faulty && puzzle.clashes(puzzle.givens()).is_empty() {
        descend(puzzle, banned, *puzzle.givens(), limit, budget, &mut found)?;
    }
    Some(found)
}

fn descend(
    puzzle: &Puzzle,
    banned: &[Candidate],
    board: Grid,
    limit: usize,
    budget: &mut u64,
    found: &mut Vec<Grid>,
) -> Option<()> {
    *budget = budget.checked_sub(100)?;
    let open = puzzle.cells() - board.filled();
    let options = |cell: Cell| {
        let out = banned.iter().filter(|it| it.cell == cell).map(|it| it.digit).collect();
        let mut digits = puzzle.candidates(&board, cell) - out;
        if let Some((cage, sum)) = puzzle.cage_of(cell).and_then(|it| Some((it, it.sum?))) {
            let held: DigitSet = cage.cells.iter().filter_map(|cell| board.get(cell)).collect();
            let rest = u16::from(sum).saturating_sub(held.sum());
            let ways =
                (puzzle.size().digits() - held).combinations((cage.cells & open).len(), rest);
            digits &= ways.iter().fold(DigitSet::EMPTY, |all, &way| all | way);
        }
        (cell, digits)
    };
    let Some((cell, digits)) = open.iter().map(options).min_by_key(|it| it.1.len()) else {
        found.push(board);
        return Some(());
    };
    for digit in digits.iter() {
        if found.len() < limit {
            descend(puzzle, banned, board.with(cell, Some(digit)), limit, budget, found)?;
        }
    }
    Some(())
}
