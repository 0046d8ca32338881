//! Locked candidates: a digit whose places in one unit all lie in another.

use std::ops::ControlFlow;

use super::stop_at;
use crate::grid::{Candidate, Digit, DigitSet, Unit, UnitKind};
use crate::logic::deduction::Evidence;
use crate::logic::scan::{cells_of, homes};
use crate::logic::spots::Spots;
use crate::logic::{Deduction, Position, Technique};

/// Pointing, or else claiming.
pub fn first(position: &Position) -> Option<Deduction> {
    each(position, &mut ControlFlow::Break).break_value()
}

/// Every pointing, then every claiming.
pub fn each<B>(
    position: &Position,
    visit: &mut impl FnMut(Deduction) -> ControlFlow<B>,
) -> ControlFlow<B> {
    scan(position, |digit, base, cover| {
        let pointing = base.kind() == UnitKind::Box;
        let technique = if pointing { Technique::Pointing } else { Technique::Claiming };
        let struck = position.within(cover.cells() - base.cells(), DigitSet::only(digit));
        let evidence = || Evidence::Locked { digit, base, cover, single_in: None };
        Deduction::striking(technique, struck, evidence)
            .map_or(ControlFlow::Continue(()), &mut *visit)
    })
}

/// Locked candidates that leave a hidden single in a unit beside the base.
pub fn direct(position: &Position) -> Option<Deduction> {
    scan(position, |digit, base, cover| {
        let pointing = base.kind() == UnitKind::Box;
        let technique =
            if pointing { Technique::DirectPointing } else { Technique::DirectClaiming };
        let mut beside = crossing(cover, base.kind()).into_iter().filter(|&(unit, _)| unit != base);
        stop_at(beside.find_map(|(unit, _)| {
            let places = position.places(digit) & unit.cells();
            let cell = (places - cover.cells()).single().filter(|_| places.len() > 1)?;
            let evidence = Evidence::Locked { digit, base, cover, single_in: Some(unit) };
            Some(Deduction::placing(technique, Candidate { cell, digit }, evidence))
        }))
    })
    .break_value()
}

/// Visits each digit whose places in a base unit all lie in a cover unit that has further places.
fn scan<B>(
    position: &Position,
    mut visit: impl FnMut(Digit, Unit, Unit) -> ControlFlow<B>,
) -> ControlFlow<B> {
    use UnitKind::{Box, Column, Row};
    for (base_kind, cover_kind) in [(Box, Column), (Box, Row), (Column, Box), (Row, Box)] {
        for base in (0..9).map(|index| Unit::at(base_kind, index)) {
            let inner = position.spots(base);
            let few = Spots::matching(inner, |spots| matches!(spots.len(), 2 | 3));
            for (cover, overlap) in crossing(base, cover_kind) {
                let outer = position.spots(cover);
                for index in few.iter() {
                    if (inner[index] - overlap).is_empty()
                        & (outer[index].len() > inner[index].len())
                    {
                        visit(Digit::at(index), base, cover)?;
                    }
                }
            }
        }
    }
    ControlFlow::Continue(())
}

/// The three units of a kind that share three cells with `unit`, and those cells' spots in it.
#[inline]
fn crossing(unit: Unit, kind: UnitKind) -> [(Unit, Spots); 3] {
    let (stride, shape) = if kind == UnitKind::Column { (1, 0o111) } else { (3, 0o007) };
    [0, stride, 2 * stride]
        .map(|spot| (homes(cells_of(unit)[spot])[kind as usize].0, Spots::from_bits(shape << spot)))
}
