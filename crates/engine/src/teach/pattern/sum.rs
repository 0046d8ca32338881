//! The candidates that a few cells can hold when their sum is known. Unlike a cage's, they may
//! repeat a digit where they do not see each other.

use crate::puzzle::{Candidate, Cell, CellSet, DigitSet};
use crate::teach::position::Position;

/// The candidates that are in no way to make `plus` less `minus` come to `total`.
pub fn impossible(
    position: &Position,
    plus: CellSet,
    minus: CellSet,
    total: i32,
) -> Vec<Candidate> {
    let term = |cell: Cell| Term {
        cell,
        sign: if plus.contains(cell) { 1 } else { -1 },
        digits: position.candidates(cell),
        proven: DigitSet::EMPTY,
    };
    let mut terms: Vec<Term> = (plus | minus).iter().map(term).collect();
    let (mut impossible, mut chosen) = (Vec::new(), Vec::new());
    for index in 0..terms.len() {
        let Term { cell, digits, .. } = terms[index];
        for digit in (digits - terms[index].proven).iter() {
            terms[index].digits = DigitSet::only(digit);
            if fill(position, &terms, total, &mut chosen) {
                terms
                    .iter_mut()
                    .zip(chosen.drain(..))
                    .for_each(|(it, by)| it.proven.insert(by.digit));
            } else {
                impossible.push(Candidate { cell, digit });
            }
        }
        terms[index].digits = terms[index].proven;
    }
    impossible
}

#[derive(Clone, Copy)]
struct Term {
    cell: Cell,
    sign: i32,
    digits: DigitSet,
    /// The digits that it holds in some way that has been found.
    proven: DigitSet,
}

impl Term {
    /// The least and the most that it can add.
    fn bounds(&self) -> (i32, i32) {
        let bits = self.digits.bits();
        let (low, high) = (bits.trailing_zeros() as i32 + 1, 16 - bits.leading_zeros() as i32);
        if self.sign > 0 { (low, high) } else { (-high, -low) }
    }
}

/// Extends `chosen` with a digit for each term, if they can come to `total`.
fn fill(position: &Position, terms: &[Term], total: i32, chosen: &mut Vec<Candidate>) -> bool {
    let Some((&Term { cell, sign, digits, .. }, rest)) = terms.split_first() else { return true };
    let (least, most) = rest.iter().map(Term::bounds).fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
    let peers = position.puzzle().peers(cell);
    let taken = chosen.iter().filter(|it| peers.contains(it.cell)).map(|it| it.digit).collect();
    for digit in (digits - taken).iter() {
        let left = total - sign * i32::from(digit.value());
        if (least..=most).contains(&left) {
            chosen.push(Candidate { cell, digit });
            if fill(position, rest, left, chosen) {
                return true;
            }
            chosen.pop();
        }
    }
    false
}
