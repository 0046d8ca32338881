//! Wings and sets, which need only that each of their cells holds a digit.

use ninefold_engine::puzzle::{Cell, CellSet, DigitSet};
use ninefold_engine::teach::{Explanation, Set, Technique};

use super::board::union;
use super::search::Demands;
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
    strikes_for(board, step, cells, struck_digits(step))
}

/// As many digits as cells, none of which can stand twice, so that each stands once.
pub fn sue_de_coq(board: &Board, step: &Explanation) -> Verdict {
    need(step.sets.len() >= 2 && cells_of(&step.sets).is_within(step.cells), "its sets")?;
    let around: Vec<CellSet> = (step.units.iter().map(|unit| unit.cells() & step.cells)).collect();
    let [one, other] = around[..] else { return Err("wanted two units".into()) };
    need(one | other == step.cells && (one & other).len() >= 2, "cells where they cross")?;
    Demands::new(board).cells(step.cells).prove(step)?;
    strikes_for(board, step, step.cells, struck_digits(step))
}

pub fn almost_locked(board: &Board, step: &Explanation, technique: Technique) -> Verdict {
    step.sets.iter().try_for_each(|set| is_almost_locked(board, set))?;
    let (count, stem) = (step.sets.len(), step.cells - cells_of(&step.sets));
    let has_shape = match technique {
        Technique::AlsXz => count == 2 && stem.is_empty(),
        Technique::AlsXyWing => count == 3 && stem.is_empty(),
        Technique::AlsChain => count >= 4 && stem.is_empty(),
        _ => stem.len() == 1 && step.branches.len() == board.digits_in(stem).len(),
    };
    need(has_shape && cells_of(&step.sets).is_within(step.cells), "the sets that its name says")?;
    Demands::new(board).cells(step.cells).prove(step)?;
    if technique != Technique::AlsXz || !step.links.is_empty() {
        chain::follow_all(board, step)?;
    }
    // The links of a chain of sets use some places of a digit, and only its ends strike.
    let ends = match technique {
        Technique::AlsXyWing | Technique::AlsChain => {
            step.sets[0].cells | step.sets[count - 1].cells
        }
        _ => step.cells,
    };
    strikes_for(board, step, ends, struck_digits(step))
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

fn struck_digits(step: &Explanation) -> DigitSet {
    step.eliminations.iter().map(|it| it.digit).collect()
}

/// A digit that is struck anywhere is struck from each cell that sees all its places in `cells`,
/// and so is any other digit that the pattern cannot do without.
fn strikes_for(board: &Board, step: &Explanation, cells: CellSet, struck: DigitSet) -> Verdict {
    let demands = Demands::new(board).cells(step.cells);
    let is_linear =
        matches!(step.technique.as_str(), "als-xy-wing" | "als-chain" | "death-blossom");
    let digits = if is_linear { struck } else { board.digits_in(cells) };
    let victims = digits.iter().flat_map(|digit| board.victims(board.places(cells, digit), digit));
    strikes(step, victims.filter(|&it| !step.cells.contains(it.cell) && demands.refute(it)))
}
