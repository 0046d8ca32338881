//! Colouring: of each pair of colours, one is all true and the other all false.

use ninefold_engine::puzzle::{Candidate, CellSet, DigitSet};
use ninefold_engine::teach::{Explanation, Technique};

use super::chain::Case;
use super::{Board, Verdict, need};

pub fn prove(board: &Board, step: &Explanation, technique: Technique) -> Verdict {
    let digits: DigitSet = step.colours.iter().flatten().map(|it| it.digit).collect();
    let count = if technique == Technique::MultiColouring { 4 } else { 2 };
    need(step.colours.len() == count && step.links.is_empty(), "the colours that its name says")?;
    need((digits.len() > 1) == (technique == Technique::Medusa), "one digit, but in a Medusa")?;
    step.colours.chunks(2).try_for_each(|pair| are_opposite(board, &pair[0], &pair[1]))?;

    // Bit `i` of a choice tells which colour of pair `i` is true.
    let cases = (0..count).map(|choice| {
        let mut case = Case::new(board, step);
        for (index, colour) in step.colours.iter().enumerate() {
            let is_true = choice >> (index / 2) & 1 == index % 2;
            colour.iter().for_each(|&candidate| case.take(candidate, is_true));
        }
        case
    });
    let cases: Vec<Case> = cases.collect();
    let is_possible = |case: &&Case| case.clash().is_empty() && !case.empties_one_of(step.cells);
    let possible: Vec<&Case> = cases.iter().filter(is_possible).collect();
    need(!possible.is_empty(), "a colour that can be true")?;
    Case::agree(&possible, step)
}

/// Pairs of which exactly one is true join all the candidates, each across the two colours.
fn are_opposite(board: &Board, one: &[Candidate], other: &[Candidate]) -> Verdict {
    let are_pair = |a: Candidate, b: Candidate| {
        let both = CellSet::only(a.cell) | CellSet::only(b.cell);
        match (a.cell == b.cell, a.digit == b.digit) {
            (true, false) => board.notes(a.cell).len() == 2,
            (false, true) => board.homes(a.cell, a.digit).any(|(_, places)| places == both),
            _ => false,
        }
    };
    let mut joined = vec![(*one.first().ok_or("wanted no empty colour")?, true)];
    let mut at = 0;
    while let Some(&(known, is_first)) = joined.get(at) {
        for &next in if is_first { other } else { one } {
            if are_pair(known, next) && !joined.contains(&(next, !is_first)) {
                joined.push((next, !is_first));
            }
        }
        at += 1;
    }
    need(joined.len() == one.len() + other.len(), "colours that strong links join")
}
