//! Where each method goes next.

use super::Locks;
use crate::puzzle::{Candidate, Cell, DigitSet};
use crate::trace::Method;

/// A cell and the digits to try in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub cell: Cell,
    pub options: DigitSet,
    /// Which of the puzzle's units has this as the one spot for the one option.
    pub unit: Option<u8>,
}

impl Choice {
    /// Nothing when the grid is full. `latest` is the cell that the method chose before, if any.
    #[inline]
    pub fn new(method: Method, locks: &Locks, latest: Option<Cell>) -> Option<Self> {
        let cell = match method {
            Method::Reading => locks.first_empty(latest.unwrap_or_default())?,
            Method::Constrained | Method::Singles => locks.tightest()?,
        };
        let plain = Self { cell, options: locks.candidates(cell), unit: None };
        if method == Method::Singles && plain.options.len() > 1 {
            return Some(hidden_single(locks).unwrap_or(plain));
        }
        Some(plain)
    }

    /// Places digits for as long as a method has just one to try. Gives the choice that it then
    /// faces, a guess or a dead end, and the number of placements.
    pub fn after_forced(method: Method, locks: &mut Locks) -> (Option<Self>, u64) {
        let mut placements = 0;
        loop {
            let choice = Self::new(method, locks, None);
            let forced = choice.and_then(|it| Some((it.cell, it.options.single()?)));
            let Some((cell, digit)) = forced else { return (choice, placements) };
            locks.place(Candidate { cell, digit });
            placements += 1;
        }
    }
}

#[inline(never)]
fn hidden_single(locks: &Locks) -> Option<Choice> {
    for (unit, cells) in locks.tables.units.iter().enumerate() {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &cell in cells {
            twice |= once & locks.candidates(cell);
            once |= locks.candidates(cell);
        }
        if let Some(digit) = (once - twice).first() {
            let &cell = cells.iter().find(|&&cell| locks.candidates(cell).contains(digit))?;
            return Some(Choice { cell, options: DigitSet::only(digit), unit: Some(unit as u8) });
        }
    }
    None
}
