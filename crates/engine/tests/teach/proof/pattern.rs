//! Singles, locked candidates and subsets.

use ninefold_engine::puzzle::{CellSet, DigitSet, UnitKind};
use ninefold_engine::teach::{Explanation, Technique};

use super::board::each;
use super::search::Demands;
use super::{Board, Verdict, need, strikes};

pub fn marked_digits(step: &Explanation) -> DigitSet {
    step.marks.iter().map(|mark| mark.candidate.digit).collect()
}

pub fn only_place(board: &Board, step: &Explanation, technique: Technique) -> Verdict {
    let (Some(placed), Some(&unit)) = (step.placement, step.units.first()) else {
        return Err("wanted a digit and its unit".into());
    };
    let is_last = (unit.cells() & board.empty).len() == 1;
    need(is_last || technique != Technique::FullHouse, "one empty cell in a full house")?;
    Demands::new(board).places(&[unit], DigitSet::only(placed.digit)).prove(step)
}

pub fn only_candidate(board: &Board, step: &Explanation) -> Verdict {
    let placed = step.placement.ok_or("wanted a digit")?;
    Demands::new(board).cells(CellSet::only(placed.cell)).prove(step)
}

pub fn locked(board: &Board, step: &Explanation, technique: Technique) -> Verdict {
    let digit = marked_digits(step).single().ok_or("wanted one digit")?;
    let base = *step.units.first().ok_or("wanted a unit")?;
    let places = board.places(base.cells(), digit);
    need(step.marks.iter().map(|it| it.candidate).eq(each(places, digit)), "each place marked")?;
    Demands::new(board).places(&[base], DigitSet::only(digit)).prove(step)?;
    if technique == Technique::Crossfire {
        return strikes(step, board.victims(places, digit));
    }
    let is_line = matches!(base.kind(), UnitKind::Row | UnitKind::Column | UnitKind::Diagonal);
    need(is_line == (technique == Technique::Claiming), "a line to claim, or a box to point")?;
    let cover = step.units.get(1).map(|unit| unit.cells()).or(step.cages.first().copied());
    let cover = cover.filter(|&cover| places.is_within(cover)).ok_or("wanted a house around it")?;
    strikes(step, each(board.places(cover - places, digit), digit))
}

pub fn naked(board: &Board, step: &Explanation, count: usize) -> Verdict {
    let digits = board.digits_in(step.cells);
    let is_subset = step.cells.len() == count && digits.len() == count;
    need(is_subset && board.all_differ(step.cells), "as many digits as cells, which differ")?;
    Demands::new(board).cells(step.cells).prove(step)?;
    strikes(step, digits.iter().flat_map(|digit| board.victims(step.cells, digit)))
}

pub fn hidden(board: &Board, step: &Explanation, count: usize) -> Verdict {
    let digits = marked_digits(step);
    let is_subset = step.cells.len() == count && digits.len() == count;
    need(is_subset && step.units.len() == 1, "as many digits as cells, in one unit")?;
    Demands::new(board).places(&step.units, digits).prove(step)?;
    strikes(step, board.within(step.cells).filter(|it| !digits.contains(it.digit)))
}
