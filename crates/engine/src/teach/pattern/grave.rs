//! The bivalue universal grave, or BUG: if each empty cell had two candidates and each missing
//! digit two places in every unit, the other choice in every cell would be a second solution.

use super::Pattern;
use super::group::Group;
use crate::puzzle::{Digit, DigitSet};
use crate::teach::deduction::{Conclusion, Flow, Scan};
use crate::teach::position::Position;

pub fn find(scan: &mut Scan) -> Flow {
    let position = scan.position;
    let cells = position.empty() - position.pairs();
    let digits = cells.first().map(|cell| position.candidates(cell)).unwrap_or_default();
    digits.iter().try_for_each(|digit| scan.offer(Pattern::Grave(Group { digit, cells })))
}

/// One of the `extra` candidates is true, if without them the position is a grave.
pub fn conclude(extra: Group, position: &Position) -> Option<Conclusion> {
    let puzzle = position.puzzle();
    let has_two =
        |cell| position.candidates(cell).len() == 2 + usize::from(extra.cells.contains(cell));
    if !extra.is_open(position) || !position.empty().iter().all(has_two) {
        return None;
    }
    let places = |digit: Digit| match digit == extra.digit {
        true => position.places(digit) - extra.cells,
        false => position.places(digit),
    };
    let is_grave = puzzle.units().iter().all(|unit| {
        let missing = puzzle.size().digits() - position.digits_in(unit.cells());
        missing.iter().all(|digit| (places(digit) & unit.cells()).len() == 2)
    });
    if !is_grave || !has_only_units(position) {
        return None;
    }
    match extra.lone() {
        Some(_) => {
            let others = position.candidates_in(extra.cells) - DigitSet::only(extra.digit);
            Conclusion::strike(position.within(extra.cells, others))
        }
        None => Conclusion::strike(position.shut_out(extra.cells, extra.digit)),
    }
}

/// Whether no cage or chess move could tell the two solutions apart.
fn has_only_units(position: &Position) -> bool {
    let puzzle = position.puzzle();
    position.empty().iter().all(|cell| {
        let others =
            puzzle.units_of(cell).fold(puzzle.peers(cell), |rest, unit| rest - unit.cells());
        puzzle.cage_of(cell).is_none() && !others.meets(position.empty())
    })
}
