//! Wings and sets, which need only that each of their cells holds a digit.

use ninefold_engine::puzzle::{Candidate, Cell, CellSet, DigitSet};
use ninefold_engine::teach::{Explanation, Set, Technique};

use super::board::union;
use super::search::Demands;
use super::sums::cages;
use super::{Board, Verdict, chain, need, strikes};

pub fn wing(board: &Board, step: &Explanation, technique: Technique) -> Verdict {
    let (cells, digits) = (step.cells, board.digits_in(step.cells));
    let count = if technique == Technique::WxyzWing { 4 } else { 3 };
    need(cells.len() == count && digits.len() == count, "as many digits as cells")?;
    let is_pivot = |pivot: Cell| {
        let wings = cells - CellSet::only(pivot);
        let wanted = if technique == Technique::XyWing { 2 } else { 3 };
        board.notes(pivot).len() == wanted
            && wings.is_within(board.puzzle.peers(pivot))
            && wings.iter().all(|wing| board.notes(wing).len() == 2)
    };
    need(count == 4 || cells.iter().any(is_pivot), "a pivot that sees two wings")?;
    Demands::new(board).cells(cells).prove(step)?;
    // A digit is needed if each of the others can stand only once.
    let is_once = |digit| board.all_differ(board.places(cells, digit));
    let needed = digits.iter().filter(|&digit| digits.iter().all(|it| it == digit || is_once(it)));
    strikes(step, needed.flat_map(|digit| board.victims(board.places(cells, digit), digit)))
}

/// As many digits as cells, none of which can stand twice, so that each stands once.
pub fn sue_de_coq(board: &Board, step: &Explanation) -> Verdict {
    need(step.sets.len() >= 2 && cells_of(&step.sets).is_within(step.cells), "its sets")?;
    let around: Vec<CellSet> = (step.units.iter().map(|unit| unit.cells() & step.cells)).collect();
    let [one, other] = around[..] else { return Err("wanted two units".into()) };
    need(one | other == step.cells && (one & other).len() >= 2, "cells where they cross")?;
    let demands = Demands::new(board).cells(step.cells);
    demands.prove(step)?;
    let outside = board.within((step.units[0].cells() | step.units[1].cells()) - step.cells);
    let is_taken = |it: &Candidate| {
        let unit = step.units.iter().find(|unit| unit.cells().contains(it.cell));
        let rivals = board.places(step.cells, it.digit);
        !rivals.is_empty() && unit.is_some_and(|unit| rivals.is_within(unit.cells()))
    };
    strikes(step, outside.filter(is_taken).filter(|&it| demands.refute(it)))
}

pub fn almost_locked(board: &Board, step: &Explanation, technique: Technique) -> Verdict {
    let branches = chain::follow_all(board, step)?;
    let (count, sets) = (step.sets.len(), cells_of(&step.sets));
    let stem = union(branches.iter().map(|branch| branch.0.cells));
    let is_blossom = technique == Technique::DeathBlossom;
    let has_shape = match technique {
        Technique::AlsXz => count == 2,
        Technique::AlsXyWing => count == 3,
        Technique::AlsChain => count >= 4,
        _ => count >= 2 && stem.len() == 1 && branches.len() == board.digits_in(stem).len(),
    };
    need(has_shape && (sets | stem).is_within(step.cells), "the sets that its name says")?;
    let demands = Demands::new(board).cells(sets | stem);
    cages(board, step)?.iter().fold(demands, Demands::cage).prove(step)?;
    if chain::is_loop(step) {
        return chain::strikes_all(board, step);
    }

    // One of the outer sets has each digit that they share, unless it is one that links them.
    let (outer, linking): (Vec<Set>, DigitSet) = match &step.links[..] {
        _ if is_blossom => (step.sets.clone(), board.digits_in(stem)),
        [first, .., last] => (
            vec![step.sets[0], step.sets[count - 1]],
            [first.to.digit, last.from.digit].into_iter().collect(),
        ),
        _ => return Err("wanted links".into()),
    };
    let shared = outer.iter().fold(outer[0].digits, |all, set| all & set.digits) - linking;
    let victims = |digit| board.victims(board.places(cells_of(&outer), digit), digit);
    strikes(step, shared.iter().flat_map(victims))
}

/// Its cells differ, and have one digit more than they can use.
pub fn is_almost_locked(board: &Board, &Set { cells, digits }: &Set) -> Verdict {
    let is_open = cells.is_within(board.empty) && board.digits_in(cells) == digits;
    need(
        is_open && digits.len() == cells.len() + 1 && board.all_differ(cells),
        "an almost locked set",
    )
}

fn cells_of(sets: &[Set]) -> CellSet {
    union(sets.iter().map(|set| set.cells))
}
