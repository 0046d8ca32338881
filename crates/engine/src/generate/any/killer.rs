//! Making a killer: cutting its cages afresh, a few at a time, until it has its level.

use super::attempt::Aim;
use super::cages::Cages;
use super::dig::dig;
use crate::puzzle::{CellSet, Puzzle, Size};
use crate::random::Random;
use crate::rating::Level;
use crate::teach::{Grade, Stuck, grade_up_to};

/// How many times the cages are changed and graded in one try.
const ROUNDS: usize = 24;

/// A killer that is no harder than the aim. Only a board above 9x9 may have givens.
pub(super) fn puzzle(aim: &Aim, random: &mut Random) -> Option<(Puzzle, Grade)> {
    let (puzzle, outcome) = cage(aim, random)?;
    match outcome {
        Ok(grade) => Some((puzzle, grade)),
        Err(stuck) if aim.blank.size() > Size::NINE => add_givens(aim, &puzzle, stuck, random),
        Err(_) => None,
    }
}

type Outcome = Result<Grade, Stuck>;

/// The cages that came nearest to the level. They are made more telling where its techniques get
/// stuck, and are changed at random while easier ones will do.
fn cage(aim: &Aim, random: &mut Random) -> Option<(Puzzle, Outcome)> {
    let board = aim.blank.cells();
    let mut cages = Cages::new(aim, random)?;
    // Random sums tell so little on a large board that it is not worth grading them.
    let largest_unaided = if aim.level == Level::Easy { 8 } else { 9 };
    let excess = aim.blank.size().side().saturating_sub(largest_unaided);
    cages.sharpen(board, board.len() * excess / 8, random);
    let mut puzzle = cages.puzzle()?;
    let mut outcome = grade_up_to(&puzzle, aim.level);
    for _ in 0..ROUNDS {
        let mut other = cages.clone();
        match outcome {
            Ok(grade) if grade.level == aim.level => break,
            Ok(_) => other.stir(random),
            Err(Stuck { unsolved }) => other.sharpen(unsolved, 2 + unsolved.len() / 10, random),
        }
        let changed = other.puzzle()?;
        if changed != puzzle {
            let result = grade_up_to(&changed, aim.level);
            if cells_left(result) <= cells_left(outcome) {
                (cages, puzzle, outcome) = (other, changed, result);
            }
        }
    }
    Some((puzzle, outcome))
}

fn cells_left(outcome: Outcome) -> usize {
    outcome.map_or_else(|stuck| stuck.unsolved.len(), |_| 0)
}

/// Gives digits where the techniques get stuck, and keeps those that are needed, if they are few.
fn add_givens(
    aim: &Aim,
    puzzle: &Puzzle,
    stuck: Stuck,
    random: &mut Random,
) -> Option<(Puzzle, Grade)> {
    let (mut givens, mut outcome) = (CellSet::EMPTY, Err(stuck));
    while let Err(Stuck { unsolved }) = outcome {
        givens |= aim.with_images(CellSet::only(random.pick(unsolved.iter())?));
        outcome = grade_up_to(&aim.give(puzzle, givens), aim.level);
    }
    let most = puzzle.size().side() / 2;
    dig(aim, puzzle, givens, 0, random).filter(|(puzzle, _)| puzzle.givens().filled().len() <= most)
}
