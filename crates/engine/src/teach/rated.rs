//! The path of a classic puzzle's rating, as it is shown.
//!
//! Its steps and their order are frozen, and so are the words that the command prints. Here they
//! get a drawing that agrees with those words.

mod chain;
mod named;
mod released;

use super::position::Position;
use super::{Explanation, Family, Set, trial};
use crate::grid;
use crate::logic::{self, NotUnique, Unsound};
use crate::puzzle::{Progress, Puzzle};

/// The steps that Sudoku Explainer would take from a player's position, each found when it is asked
/// for. A puzzle that is not classic, or a position that rules out the solution, gives
/// [`NotUnique::NoSolution`].
pub fn rating_path(
    puzzle: &Puzzle,
    progress: &Progress,
) -> Result<impl Iterator<Item = Explanation> + use<>, NotUnique> {
    let givens = puzzle.classic().ok_or(NotUnique::NoSolution)?;
    let (path, puzzle) = (resumed(&givens, puzzle, progress)?, puzzle.clone());
    Ok(path.map(move |step| rating_step(&puzzle, &step)))
}

/// What has been done in a classic puzzle before a step of its rating.
pub fn progress_before(puzzle: &Puzzle, step: &logic::Step) -> Progress {
    let mut progress = progress_at(&step.position);
    puzzle.givens().filled().iter().for_each(|cell| progress[cell] = Default::default());
    progress
}

/// A step of a classic puzzle's rating, or an inner chain of one, as [`rating_path`] would give it.
pub fn rating_step(puzzle: &Puzzle, step: &logic::Step) -> Explanation {
    let mut out = Explanation::from(step.explain());
    if let (Family::Trial, Some(placed)) = (out.family, out.placement) {
        let position = Position::resume(puzzle, &progress_at(&step.position));
        return Explanation {
            rated: out.rated,
            effort: out.effort,
            ..trial::explain(&position, placed)
        };
    }
    out.deadly =
        (step.deadly()).map(|(cells, digits)| Set { cells: cells.into(), digits: digits.into() });
    chain::redraw(puzzle, &step.position, &mut out);
    named::draw(puzzle, &mut out);
    out
}

fn progress_at(position: &logic::Position) -> Progress {
    let mut progress = Progress::from(crate::puzzle::Grid::from(*position.grid()));
    for cell in grid::Cell::all() {
        progress[cell.into()].struck = (!position.candidates(cell)).into();
    }
    progress
}

fn resumed(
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
