//! Finds givens and cages that cannot all be right.

use super::budget::Budget;
use crate::puzzle::{Cell, CellSet, Grid, Puzzle};

/// Givens that have no solution together, so that at least one of them is wrong.
pub fn contradiction(puzzle: &Puzzle) -> Option<CellSet> {
    if let Some(clash) = puzzle.clashes(puzzle.givens()).first() {
        return Some(clash.cells.iter().take(2).collect());
    }
    let budget = &mut Budget::new(40, 10);
    if budget.find(puzzle, None) != Ok(None) {
        return None;
    }
    // The order of dropping decides which set is left, and a smaller one is easier to check.
    let mut order: Vec<Cell> = puzzle.givens().filled().iter().collect();
    let forwards = irreducible(puzzle, &order, budget);
    order.reverse();
    let sets = [forwards, irreducible(puzzle, &order, budget)];
    sets.into_iter().min_by_key(|cells| cells.len()).filter(|cells| !cells.is_empty())
}

fn irreducible(puzzle: &Puzzle, order: &[Cell], budget: &mut Budget) -> CellSet {
    let mut givens: Grid = *puzzle.givens();
    for &cell in order {
        if budget.find(&puzzle.with_givens(givens.with(cell, None)), None) == Ok(None) {
            givens.set(cell, None);
        }
    }
    givens.filled()
}
