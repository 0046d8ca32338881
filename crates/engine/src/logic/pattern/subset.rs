//! Subsets: `N` digits and `N` cells of a unit that are bound to each other.

use std::ops::ControlFlow;

use super::stop_at;
use crate::grid::{Candidate, Digit};
use crate::logic::deduction::{Evidence, Subset};
use crate::logic::scan::{SCAN, cells_of};
use crate::logic::spots::{Spots, choose, without_singles};
use crate::logic::{Deduction, Position, Technique as T};

/// The first of [`each_naked`].
pub fn first_naked<const N: usize>(position: &Position) -> Option<Deduction> {
    each_naked::<N, _>(position, &mut ControlFlow::Break).break_value()
}

/// The first of [`each_hidden`].
pub fn first_hidden<const N: usize>(position: &Position) -> Option<Deduction> {
    each_hidden::<N, _>(position, &mut ControlFlow::Break).break_value()
}

/// `N` cells that hold only `N` digits.
pub fn each_naked<const N: usize, B>(
    position: &Position,
    visit: &mut impl FnMut(Deduction) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let technique = [T::NakedPair, T::NakedTriple, T::NakedQuad][N - 2];
    // In a fuller unit the other cells make a smaller hidden subset.
    for &unit in SCAN.iter().filter(|&&unit| position.empty_in(unit) >= 2 * N) {
        choose(&without_singles(position.contents(unit)), N, N, &mut |spots, digits| {
            let subset = Subset { unit, cells: spots.cells(unit), digits: digits.digits() };
            let struck = position.within(unit.cells() - subset.cells, subset.digits);
            Deduction::striking(technique, struck, || Evidence::Naked(subset))
                .map_or(ControlFlow::Continue(()), &mut *visit)
        })?;
    }
    ControlFlow::Continue(())
}

/// `N` digits that have only `N` places.
pub fn each_hidden<const N: usize, B>(
    position: &Position,
    visit: &mut impl FnMut(Deduction) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let technique = [T::HiddenPair, T::HiddenTriple, T::HiddenQuad][N - 2];
    scan_hidden(position, N, 2 * N, |subset, _| {
        let struck = position.within(subset.cells, !subset.digits);
        Deduction::striking(technique, struck, || Evidence::Hidden(subset))
            .map_or(ControlFlow::Continue(()), &mut *visit)
    })
}

/// A hidden subset that leaves another digit one place in the same unit.
pub fn direct<const N: usize>(position: &Position) -> Option<Deduction> {
    let technique = [T::DirectHiddenPair, T::DirectHiddenTriple][N - 2];
    scan_hidden(position, N, N, |subset, taken| {
        stop_at(Digit::all().zip(position.spots(subset.unit)).find_map(|(digit, &spots)| {
            let spot = (spots - taken).single().filter(|_| spots.len() > 1)?;
            let single = Candidate { cell: cells_of(subset.unit)[spot], digit };
            Some(Deduction::placing(technique, single, Evidence::Hidden(subset)))
        }))
    })
    .break_value()
}

/// Visits the hidden subsets, with their spots, of the units with more than `empty` empty cells.
fn scan_hidden<B>(
    position: &Position,
    size: usize,
    empty: usize,
    mut visit: impl FnMut(Subset, Spots) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for &unit in SCAN.iter().filter(|&&unit| position.empty_in(unit) > empty) {
        choose(&without_singles(*position.spots(unit)), size, size, &mut |digits, spots| {
            visit(Subset { unit, cells: spots.cells(unit), digits: digits.digits() }, spots)
        })?;
    }
    ControlFlow::Continue(())
}
