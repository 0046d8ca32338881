//! Finds givens, cages and restricted cells that cannot all be right.

use super::budget::{Budget, MS};
use super::mend::edited;
use crate::puzzle::{Broken, Cell, CellSet, Grid, Puzzle, Unfinished};

/// One thing that a puzzle says beyond its units and rules.
#[derive(Clone, Copy)]
enum Clue {
    Given(Cell),
    Cage(CellSet),
    Restriction(Cell),
}

impl Clue {
    fn cells(self) -> CellSet {
        match self {
            Self::Given(cell) | Self::Restriction(cell) => CellSet::only(cell),
            Self::Cage(cells) => cells,
        }
    }

    fn dropped(self, puzzle: &Puzzle) -> Option<Puzzle> {
        if let Self::Given(cell) = self {
            return Some(puzzle.with_givens(puzzle.givens().with(cell, None)));
        }
        edited(puzzle, |layout| {
            match self {
                Self::Restriction(cell) => layout.restricted.retain(|it| it.0 != cell),
                _ => layout.cages.retain(|cage| cage.cells != self.cells()),
            }
            Some(())
        })
    }
}

/// The cells of givens, cages and restrictions that have no solution together, so that at least one
/// of them is wrong. None of them could be left out, as far as the budget shows.
///
/// `None` if the puzzle has a solution, if its regions and rules have none even on an empty board,
/// or if the budget is too small to narrow it down.
pub fn contradiction(puzzle: &Puzzle) -> Option<CellSet> {
    if let Some(clash) = puzzle.clashes(puzzle.givens()).first() {
        return Some(match clash.broken {
            Broken::Sum(cage, _) => cage.cells,
            _ => clash.cells.iter().take(2).collect(),
        });
    }
    if let Some(Unfinished::CageSum(cage, _)) = puzzle.unfinished() {
        return Some(cage.cells);
    }
    let budget = &mut Budget::new(puzzle, 300 * MS).each(100 * MS);
    if budget.find(puzzle, None) != Ok(None) {
        return None;
    }
    let bare = edited(&puzzle.with_givens(Grid::EMPTY), |layout| {
        layout.cages.clear();
        layout.restricted.clear();
        Some(())
    });
    budget.find(&bare?, None).ok()??;

    let mut clues: Vec<Clue> = cages_of(puzzle).collect();
    clues.extend(puzzle.layout().restricted.iter().map(|it| Clue::Restriction(it.0)));
    clues.extend(puzzle.givens().filled().iter().map(Clue::Given));
    // The order of dropping decides which set is left, and a smaller one is easier to check.
    budget.each = 5 * MS;
    let forwards = irreducible(puzzle, &clues, budget);
    clues.reverse();
    let sets = [forwards, irreducible(puzzle, &clues, budget)];
    // The whole of a killer is no help to anyone.
    let says_something = |cells: &CellSet| puzzle.cages().is_empty() || *cells != puzzle.cells();
    sets.into_iter().min_by_key(|cells| cells.len()).filter(says_something)
}

/// In a puzzle with no solution, the cells of cages that have none even without the other cages.
pub(super) fn cages(puzzle: &Puzzle, budget: &mut Budget) -> CellSet {
    irreducible(puzzle, &cages_of(puzzle).collect::<Vec<_>>(), budget)
}

fn cages_of(puzzle: &Puzzle) -> impl Iterator<Item = Clue> {
    puzzle.cages().iter().map(|cage| Clue::Cage(cage.cells))
}

/// Drops each clue in turn if the rest are shown to have no solution, and gives those that stay.
fn irreducible(puzzle: &Puzzle, clues: &[Clue], budget: &mut Budget) -> CellSet {
    let (mut puzzle, mut kept) = (puzzle.clone(), CellSet::EMPTY);
    for clue in clues {
        match clue.dropped(&puzzle).filter(|rest| budget.find(rest, None) == Ok(None)) {
            Some(rest) => puzzle = rest,
            None => kept |= clue.cells(),
        }
    }
    kept
}
