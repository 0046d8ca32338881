//! Cages, the rule of 45 and the law of leftovers.

use ninefold_engine::puzzle::{Cage, Candidate, Cell, CellSet, DigitSet, UnitKind};
use ninefold_engine::teach::{Explanation, State, Technique};

use super::board::union;
use super::search::Demands;
use super::{Board, Verdict, need};

pub fn cages(board: &Board, step: &Explanation) -> Verdict<Vec<Cage>> {
    let cage = |&cells: &CellSet| board.puzzle.cages().iter().find(|it| it.cells == cells).copied();
    Ok(step.cages.iter().map(cage).collect::<Option<_>>().ok_or("wanted the puzzle's cages")?)
}

pub fn cage(board: &Board, step: &Explanation, technique: Technique) -> Verdict {
    let cages = cages(board, step)?;
    let own = cages.first().ok_or("wanted a cage")?;
    let demands = Demands::new(board).cage(own);
    let places = matches!(technique, Technique::CageRemainder | Technique::NeededDigit);
    need(step.placement.is_some() == places, "a digit from a remainder or a needed digit alone")?;
    match technique {
        Technique::CageRemainder => {
            need((own.cells & board.empty).len() == 1, "one empty cell")?;
            demands.prove(step)
        }
        Technique::LockedInCage => {
            let locked = step.marks.iter().filter(|mark| mark.state == State::On);
            let digits: DigitSet = locked.map(|mark| mark.candidate.digit).collect();
            need(digits.len() == 1 && !step.units.is_empty(), "a unit and its digit")?;
            demands.places(&step.units[..1], digits).prove(step)
        }
        Technique::CageClash => {
            let neighbour = step.cells - own.cells;
            let other = cages[1..].iter().find(|cage| cage.cells & board.empty == neighbour);
            need(other.is_some() || neighbour.len() == 1, "a cell or a cage to clash with")?;
            other.into_iter().fold(demands.cells(neighbour), Demands::cage).prove(step)
        }
        _ => demands.prove(step),
    }
}

/// Takes the cages' sums from the units' totals. Only the step's cells may be left unknown.
pub fn balance(board: &Board, step: &Explanation, technique: Technique) -> Verdict {
    let cages = cages(board, step)?;
    let sums: Option<i32> = cages.iter().map(|cage| cage.sum.map(i32::from)).sum();
    let side = board.puzzle.size().side() as i32;
    let mut total = step.units.len() as i32 * side * (side + 1) / 2 - sums.ok_or("wanted sums")?;
    let mut terms: Vec<(Cell, i32)> = Vec::new();
    for cell in board.puzzle.cells().iter() {
        let factor = step.units.iter().filter(|unit| unit.cells().contains(cell)).count() as i32
            - cages.iter().filter(|cage| cage.cells.contains(cell)).count() as i32;
        total -= factor * board.total(CellSet::only(cell));
        terms.extend((factor != 0 && board.empty.contains(cell)).then_some((cell, factor)));
    }
    need(terms.iter().map(|term| term.0).eq(step.cells.iter()), "the cells that are left over")?;
    let has_both = terms.iter().any(|term| term.1 > 0) && terms.iter().any(|term| term.1 < 0);
    need(has_both == (technique == Technique::InniesAndOuties), "innies and outies if so named")?;
    Demands::new(board).balance(terms, total).prove(step)
}

/// The lines hold each digit as often as the regions do, and so do the cells that are not shared.
pub fn leftovers(board: &Board, step: &Explanation) -> Verdict {
    let lines = union(step.units.iter().map(|unit| unit.cells()));
    let (inside, outside) = (step.cells & lines, step.cells - lines);
    let area = (lines - inside) | outside;
    let regions = board.puzzle.units().iter().filter(|unit| unit.kind() == UnitKind::Region);
    let whole = union(regions.map(|unit| unit.cells()).filter(|cells| cells.is_within(area)));
    let size = step.units.len() * board.puzzle.size().side();
    need(whole == area && area.len() == size && lines.len() == size, "as many regions as lines")?;

    // The fewest and the most times that a digit can stand on the candidate's side, and on the other.
    let counts = |Candidate { cell, digit }| {
        let sides = if inside.contains(cell) { [inside, outside] } else { [outside, inside] };
        sides.map(|side| {
            let standing = (side & board.grid.cells_with(digit)).len();
            (standing, standing + board.places(side, digit).len())
        })
    };
    if let Some(placed) = step.placement {
        let [(_, most), (owed, _)] = counts(placed);
        need(step.cells.contains(placed.cell) && most <= owed, &format!("a proof of {placed}"))?;
    }
    step.eliminations.iter().try_for_each(|&struck| {
        let [(standing, _), (_, room)] = counts(struck);
        need(
            step.cells.contains(struck.cell) && standing >= room,
            &format!("a proof against {struck}"),
        )
    })
}
