//! The bivalue universal grave (BUG).
//!
//! If every empty cell had two candidates and every digit two places in each unit, solutions would
//! come in pairs. So one of the surplus candidates that prevent this must be true.

use super::stop_at;
use crate::grid::{Candidate, CellSet, Digit, DigitSet, Unit};
use crate::logic::deduction::{Escape, Evidence, Subset};
use crate::logic::scan::{cells_of, seeing_all, shared_units};
use crate::logic::spots::{Spots, choose};
use crate::logic::{Deduction, Position, Technique};

/// The first of types 1, 2, 4 and 3 that strikes something out.
pub fn first(position: &Position) -> Option<Deduction> {
    let (surplus, grave) = find_grave(position)?;
    let cells: CellSet = surplus.iter().map(|candidate| candidate.cell).collect();
    let digits: DigitSet = surplus.iter().map(|candidate| candidate.digit).collect();
    let strike = |from: &Position, cells, digits, escape, tenths| {
        let evidence = || Evidence::Grave { surplus: surplus.clone(), escape };
        let found = Deduction::striking(Technique::Bug, from.within(cells, digits), evidence)?;
        Some(found.harder_by(tenths))
    };
    if cells.len() == 1 {
        return strike(position, cells, !digits, Escape::OneCell, 0);
    }
    let one_digit =
        || strike(position, seeing_all(cells), digits, Escape::OneDigit(digits.single()?), 1);
    let bound = || {
        let unit = shared_units(cells).next().filter(|_| cells.len() == 2)?;
        let shared = cells.iter().fold(!digits, |shared, cell| shared & position.candidates(cell));
        strike(&grave, cells, !shared, Escape::Bound(unit, shared.single()?), 1)
    };
    let naked = |unit: Unit, size: usize| {
        let sets = cells_of(unit).map(|cell| {
            if cells.contains(cell) { Spots::EMPTY } else { position.candidates(cell).into() }
        });
        choose(&sets, size - 1, size, &mut |spots, held| {
            let subset = Subset { unit, cells: spots.cells(unit), digits: held.digits() };
            let others = unit.cells() - subset.cells - cells;
            let found = || strike(position, others, subset.digits, Escape::Naked(subset), size);
            stop_at((digits - subset.digits).is_empty().then(found).flatten())
        })
        .break_value()
    };
    one_digit().or_else(bound).or_else(|| {
        let mut units = shared_units(cells).filter(|_| digits.len() > 1);
        units.find_map(|unit| (2..=6).find_map(|size| naked(unit, size)))
    })
}

/// The surplus candidates in reading order, and the grave that is left without them.
fn find_grave(position: &Position) -> Option<(Vec<Candidate>, Position)> {
    let crowded = position.empty() - position.pairs_and_triples().0;
    let uneven = |spots: &Spots| !matches!(spots.len(), 0 | 2);
    let mut surplus = Vec::new();
    for unit in Unit::all() {
        for (digit, _) in Digit::all().zip(position.spots(unit)).filter(|(_, spots)| uneven(spots))
        {
            let cells = position.places(digit) & unit.cells() & crowded;
            if cells.is_empty() {
                return None;
            }
            surplus.extend(cells.single().map(|cell| Candidate { cell, digit }));
        }
    }
    surplus.sort_unstable();
    surplus.dedup();
    let mut grave = position.clone();
    surplus.iter().for_each(|&candidate| grave.eliminate(candidate));
    let is_grave = grave.pairs_and_triples().0 == grave.empty()
        && !Unit::all().any(|unit| grave.spots(unit).iter().any(uneven));
    (is_grave && !surplus.is_empty()).then_some((surplus, grave))
}
