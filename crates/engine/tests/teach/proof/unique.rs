//! Steps that rest on uniqueness: first the second solution, then the way out of it.

use ninefold_engine::puzzle::{Candidate, CellSet, DigitSet};
use ninefold_engine::teach::{Explanation, Set, State, Technique};

use super::board::union;
use super::search::Demands;
use super::{Board, Verdict, need};

pub fn rectangle(board: &Board, step: &Explanation, technique: Technique) -> Verdict {
    let deadly @ Set { cells, digits } = step.deadly.ok_or("wanted the deadly cells")?;
    can_swap(board, deadly)?;
    let is_avoidable = !cells.is_within(board.empty);
    need(
        is_avoidable == (technique == Technique::AvoidableRectangle),
        "filled corners if avoidable",
    )?;
    need(technique != Technique::HiddenRectangle || !step.units.is_empty(), "its units")?;
    let extras = board.within(cells).filter(|it| !digits.contains(it.digit));
    let demands = Demands::new(board).one_of(extras).cells(step.cells);
    // Type 3 may be told as a hidden subset, whose digits are marked.
    let marked: DigitSet = step.marks.iter().map(|mark| mark.candidate.digit).collect();
    demands.places(&step.units, digits | marked).prove(step)
}

/// If a solution had only the two digits in the corners, swapping them would give another.
fn can_swap(board: &Board, Set { cells, digits }: Set) -> Verdict {
    let puzzle = board.puzzle;
    let corners: Vec<_> = cells.iter().collect();
    let [a, b, c, d] = corners[..] else { return Err("wanted four corners".into()) };
    let is_square =
        [a.row(), c.row(), a.column(), b.column()] == [b.row(), d.row(), c.column(), d.column()];
    need(is_square && digits.len() == 2, "a rectangle of two digits")?;
    need(!cells.meets(puzzle.givens().filled()), "no given in a corner")?;
    need(
        cells.iter().all(|it| (digits - puzzle.allowed(it)).is_empty()),
        "corners that allow both",
    )?;
    let mut standing = cells.iter().filter_map(|cell| board.grid.get(cell));
    need(standing.all(|digit| digits.contains(digit)), "filled corners that hold one of the two")?;

    // Opposite corners hold the same digit.
    let halves = [[a, d], [b, c]].map(CellSet::from_iter);
    let sums = puzzle.cages().iter().filter(|cage| cage.sum.is_some()).map(|cage| cage.cells);
    let mut areas = puzzle.units().iter().map(|unit| unit.cells()).chain(sums);
    let is_even = |area: CellSet| (area & halves[0]).len() == (area & halves[1]).len();
    need(areas.all(is_even), "a swap that keeps each unit and each sum")?;
    // A cell that sees both halves holds neither digit. Any other must be known not to.
    let [one, other] = halves.map(|half| union(half.iter().map(|it| puzzle.peers(it))) - cells);
    let held = |cell| board.grid.get(cell).map_or(board.notes(cell), DigitSet::only);
    let mut exposed = ((one | other) - (one & other)).iter();
    need(exposed.all(|cell| (held(cell) & digits).is_empty()), "a swap that no other cell sees")
}

/// Without the extras, the candidates that a solution leaves unused would be a second solution.
pub fn grave(board: &Board, step: &Explanation) -> Verdict {
    let puzzle = board.puzzle;
    need(step.deadly.is_some_and(|it| it.cells == board.empty), "every empty cell deadly")?;
    let marked = step.marks.iter().filter(|mark| mark.state == State::On);
    let extras: Vec<Candidate> = marked.map(|mark| mark.candidate).chain(step.placement).collect();
    let rest: Vec<Candidate> =
        board.within(board.empty).filter(|it| !extras.contains(it)).collect();
    let count = |cells: CellSet, digits: DigitSet| {
        rest.iter().filter(|it| cells.contains(it.cell) && digits.contains(it.digit)).count()
    };
    let mut cells = board.empty.iter().map(CellSet::only);
    need(
        cells.all(|cell| count(cell, puzzle.size().digits()) == 2),
        "two candidates in each cell",
    )?;
    for &one in &rest {
        let is_paired = |cells| count(cells, DigitSet::only(one.digit)) == 2;
        need(puzzle.units_of(one.cell).all(|it| is_paired(it.cells())), "two places in each unit")?;
        let in_units = union(puzzle.units_of(one.cell).map(|unit| unit.cells()));
        let beyond = puzzle.peers(one.cell) - in_units;
        need(count(beyond, DigitSet::only(one.digit)) == 0, "no rival beyond the units")?;
        need(puzzle.cage_of(one.cell).is_none_or(|cage| cage.sum.is_none()), "no sum to upset")?;
    }
    // The grave itself proves nothing more, so only the cells with a part in the way out count.
    let marked = step.marks.iter().map(|mark| mark.candidate);
    let (cells, digits) = marked.map(|it| (it.cell, it.digit)).unzip::<_, _, Vec<_>, Vec<_>>();
    let demands = Demands::new(board).one_of(extras).cells(cells.into_iter().collect());
    demands.places(&step.units, digits.into_iter().collect()).prove(step)
}
