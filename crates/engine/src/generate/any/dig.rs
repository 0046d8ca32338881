//! Taking givens away for as long as the techniques of a level still fill the grid.

use super::attempt::Aim;
use crate::puzzle::{CellSet, Puzzle};
use crate::random::Random;
use crate::rating::Level;
use crate::teach::{Grade, grade_up_to};

/// A puzzle without cages that is no harder than the aim.
pub(super) fn puzzle(aim: &Aim, random: &mut Random) -> Option<(Puzzle, Grade)> {
    let side = aim.blank.size().side();
    // The share of cells that stay given. At 9x9 it is a classic puzzle's, and a larger board needs
    // more to feel as easy.
    let percent = match aim.level {
        Level::Easy => 36 + side.max(9) + random.below(4),
        Level::Medium => 26 + side.max(9) + random.below(4),
        _ => 0,
    };
    dig(aim, &aim.blank, aim.blank.cells(), side * side * percent / 100, random)
}

/// Gives these cells, then takes away in random order each orbit that the level can do without. It
/// stops early once the puzzle has reached its level and has no more than `enough` givens.
pub(super) fn dig(
    aim: &Aim,
    puzzle: &Puzzle,
    mut givens: CellSet,
    enough: usize,
    random: &mut Random,
) -> Option<(Puzzle, Grade)> {
    let mut orbits = aim.orbits(givens);
    random.shuffle(&mut orbits);
    let grade_with = |givens| grade_up_to(&aim.give(puzzle, givens), aim.level).ok();
    let mut grade = grade_with(givens)?;
    for orbit in orbits {
        if givens.len() <= enough && grade.level == aim.level {
            break;
        }
        if let Some(harder) = grade_with(givens - orbit) {
            (givens, grade) = (givens - orbit, harder);
        }
    }
    Some((aim.give(puzzle, givens), grade))
}
