//! Fish: a digit whose places in `N` parallel lines all lie in `N` crossing lines.

use std::convert::Infallible;
use std::ops::ControlFlow;

use crate::grid::{Digit, DigitSet, Unit, UnitKind};
use crate::logic::deduction::{Evidence, cells_in};
use crate::logic::spots::{Spots, choose, without_singles};
use crate::logic::{Deduction, Position, Technique};

/// The first of [`each`].
pub fn first<const N: usize>(position: &Position) -> Option<Deduction> {
    each::<N, _>(position, &mut ControlFlow::Break).break_value()
}

/// The fish based on columns, then those based on rows; in each case by lines, then by digit.
pub fn each<const N: usize, B>(
    position: &Position,
    visit: &mut impl FnMut(Deduction) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][N - 2];
    for (along, across) in [(UnitKind::Column, UnitKind::Row), (UnitKind::Row, UnitKind::Column)] {
        let mut found = Vec::new();
        for digit in Digit::all() {
            let lines: [Spots; 9] =
                std::array::from_fn(|line| position.spots(Unit::at(along, line))[digit.index()]);
            // With fewer open lines, the others make a smaller fish.
            if lines.iter().filter(|spots| !spots.is_empty()).count() < 2 * N {
                continue;
            }
            let ControlFlow::Continue(()) =
                choose::<Infallible>(&without_singles(lines), N, N, &mut |bases, covers| {
                    let mut others = (Spots::from_bits(!0) - bases).iter();
                    if others.any(|line| !(lines[line] & covers).is_empty()) {
                        found.push((bases, digit, covers));
                    }
                    ControlFlow::Continue(())
                });
        }
        found.sort_unstable();
        for (bases, digit, covers) in found {
            let bases: Vec<_> = bases.iter().map(|line| Unit::at(along, line)).collect();
            let covers: Vec<_> = covers.iter().map(|line| Unit::at(across, line)).collect();
            let struck =
                position.within(cells_in(&covers) - cells_in(&bases), DigitSet::only(digit));
            Deduction::striking(technique, struck, || Evidence::Fish { digit, bases, covers })
                .map_or(ControlFlow::Continue(()), &mut *visit)?;
        }
    }
    ControlFlow::Continue(())
}
