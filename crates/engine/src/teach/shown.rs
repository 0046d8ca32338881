//! What a person is shown: for a classic puzzle the rating's path, and for any other a [`Path`].

use super::order::ladder;
use super::position::Position;
use super::{Explanation, Path, plan};
use crate::grid;
use crate::logic::{self, NotUnique, Unsound};
use crate::puzzle::{Progress, Puzzle};

/// Every step from a player's position, each found when it is asked for. A position that rules out
/// the puzzle's solution gives [`NotUnique::NoSolution`].
pub fn explanations(
    puzzle: &Puzzle,
    progress: &Progress,
) -> Result<impl Iterator<Item = Explanation> + use<>, NotUnique> {
    let steps: Box<dyn Iterator<Item = Explanation>> = match puzzle.classic() {
        Some(givens) => {
            Box::new(rating_path(&givens, puzzle, progress)?.map(|step| step.explain().into()))
        }
        None => Box::new(Path::resume(puzzle, progress)?.map(|step| step.explain())),
    };
    Ok(steps)
}

/// The next step from a player's position, unless it is finished or holds a mistake.
///
/// A single that the digits alone show comes first: notes may be a player's first jottings, and a
/// step that leans on what they lack would be hard to believe.
pub fn hint(puzzle: &Puzzle, progress: &Progress) -> Option<Explanation> {
    let digits_alone = Progress::from(progress.digits());
    let has_single =
        plan::single(&Position::resume(puzzle, &digits_alone), &ladder(puzzle)).is_some();
    explanations(puzzle, if has_single { &digits_alone } else { progress }).ok()?.next()
}

fn rating_path(
    givens: &grid::Grid,
    puzzle: &Puzzle,
    progress: &Progress,
) -> Result<logic::Path, NotUnique> {
    let board = progress.board(puzzle.givens()).classic().ok_or(NotUnique::NoSolution)?;
    let candidates = progress.candidates(puzzle);
    let mut notes = [grid::DigitSet::EMPTY; 81];
    for cell in grid::Cell::all() {
        let digits = candidates[crate::puzzle::Cell::from(cell).index()];
        notes[cell.index()] = digits.iter().filter_map(|digit| digit.classic()).collect();
    }
    logic::Path::resume(givens, logic::Position::with_notes(&board, &notes)).map_err(|fault| {
        if let Unsound::Puzzle(fault) = fault { fault } else { NotUnique::NoSolution }
    })
}
