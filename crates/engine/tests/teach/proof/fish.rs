//! Fish: plain, mixed, finned and sashimi.

use ninefold_engine::puzzle::{Cage, CellSet, DigitSet, Unit, UnitKind};
use ninefold_engine::teach::Explanation;

use super::board::{each, union};
use super::pattern::marked_digits;
use super::search::Demands;
use super::sums::cages;
use super::{Board, Verdict, need, strikes};

/// The bases are the first units and the first cages, and the step says to look at them.
pub fn prove(board: &Board, step: &Explanation) -> Verdict {
    let is = |word: &str| step.technique.contains(word);
    let count = 2 + usize::from(is("swordfish")) + 2 * usize::from(is("jellyfish"));
    let cages = cages(board, step)?;
    let split =
        |units| Some((step.units.split_at_checked(units)?, cages.split_at_checked(count - units)?));
    let splits = (0..=count).filter_map(split);
    let fitting = splits.filter(|(units, cages)| union(areas(units.0, cages.0)) == step.look_cells);
    let verdicts = fitting.map(|(units, cages)| prove_split(board, step, units, cages));
    verdicts.reduce(Result::or).ok_or("wanted the bases")?
}

fn prove_split(
    board: &Board,
    step: &Explanation,
    (bases, lines): (&[Unit], &[Unit]),
    (base_cages, cover_cages): (&[Cage], &[Cage]),
) -> Verdict {
    let is = |word: &str| step.technique.contains(word);
    let digit = marked_digits(step).single().ok_or("wanted one digit")?;
    let count = bases.len() + base_cages.len();
    let covers = areas(lines, cover_cages);
    need(covers.len() == count, "as many covers as bases")?;
    let are = |units: &[Unit], kind| units.iter().all(|unit| unit.kind() == kind);
    let is_straight = step.cages.is_empty()
        && (are(bases, UnitKind::Row) && are(lines, UnitKind::Column)
            || are(bases, UnitKind::Column) && are(lines, UnitKind::Row));
    need(is_straight != is("mixed"), "rows against columns, unless it is mixed")?;

    let places = board.places(step.look_cells, digit);
    let (body, fins) = (places & union(covers.clone()), places - union(covers.clone()));
    let marked: CellSet = step.marks.iter().map(|mark| mark.candidate.cell).collect();
    need(marked - fins == body, "the body marked")?;
    let shown: CellSet =
        step.fins.iter().filter(|it| it.digit == digit).map(|it| it.cell).collect();
    need(shown == fins && shown.len() == step.fins.len(), "each place outside the covers a fin")?;
    need(fins.is_empty() != (is("finned") || is("sashimi")), "fins if the name says so")?;
    let is_thin = bases.iter().any(|base| (base.cells() & body).len() < 2);
    need(
        fins.is_empty() || !is_straight || is_thin == is("sashimi"),
        "sashimi if a base has one place but for fins",
    )?;

    let demands = Demands::new(board).places(bases, DigitSet::only(digit));
    base_cages.iter().fold(demands, Demands::cage).prove(step)?;
    let victims = (union(covers) - places) & board.seeing(fins);
    strikes(step, each(board.places(victims, digit), digit))
}

fn areas(units: &[Unit], cages: &[Cage]) -> Vec<CellSet> {
    units.iter().map(|unit| unit.cells()).chain(cages.iter().map(|cage| cage.cells)).collect()
}
