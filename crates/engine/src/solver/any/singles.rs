//! Singles alone finish many puzzles, and leave fewer candidates to encode in the rest.

use crate::puzzle::{Candidate, Cell, CellSet, DigitSet, Puzzle};

/// The digits that each cell may hold. A settled cell has one, and no peer of it has that one.
pub(super) type Candidates = [DigitSet; Cell::COUNT];

/// What is left once every single is placed, unless that shows that there is no solution.
/// Sums play no part.
pub(super) fn candidates(puzzle: &Puzzle, banned: &[Candidate]) -> Option<Candidates> {
    let mut candidates = [DigitSet::EMPTY; Cell::COUNT];
    for cell in puzzle.cells().iter() {
        let given = puzzle.givens().get(cell).map_or(puzzle.size().digits(), DigitSet::only);
        candidates[cell.index()] = puzzle.allowed(cell) & given;
    }
    for &Candidate { cell, digit } in banned {
        candidates[cell.index()].remove(digit);
    }
    let mut open = puzzle.cells();
    loop {
        let before = open;
        place_naked(puzzle, &mut candidates, &mut open)?;
        if open == before && !narrow_hidden(puzzle, &mut candidates, open) {
            return Some(candidates);
        }
    }
}

fn place_naked(puzzle: &Puzzle, candidates: &mut Candidates, open: &mut CellSet) -> Option<()> {
    for cell in open.iter() {
        let digits = candidates[cell.index()];
        if digits.single().is_some() {
            open.remove(cell);
            (puzzle.peers(cell) & *open).iter().for_each(|peer| candidates[peer.index()] -= digits);
        } else if digits.is_empty() {
            return None;
        }
    }
    Some(())
}

/// Leaves each hidden single alone in its cell, and says whether there was one.
fn narrow_hidden(puzzle: &Puzzle, candidates: &mut Candidates, open: CellSet) -> bool {
    let mut found = false;
    for unit in puzzle.units() {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for cell in (unit.cells() & open).iter() {
            twice |= once & candidates[cell.index()];
            once |= candidates[cell.index()];
        }
        for cell in (unit.cells() & open).iter() {
            if let Some(digit) = (candidates[cell.index()] - twice).first() {
                candidates[cell.index()] = DigitSet::only(digit);
                found = true;
            }
        }
    }
    found
}

/// About what [`candidates`] costs.
pub(super) fn work(puzzle: &Puzzle) -> u64 {
    4 * puzzle.cells().len() as u64
}
