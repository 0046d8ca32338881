//! The digits that a few cells can hold when their sum is known. Unlike a cage's, they may repeat
//! where the cells do not see each other.

use crate::puzzle::{Candidate, Cell, CellSet, DigitSet};
use crate::teach::deduction::Flow;
use crate::teach::position::Position;

/// The candidates that are in no way to make `plus` less `minus` come to `total`.
pub fn impossible(
    position: &Position,
    plus: CellSet,
    minus: CellSet,
    total: i32,
) -> Vec<Candidate> {
    let mut terms = terms(position, plus, minus);
    // For each term, the digits that it holds in some way that has been found.
    let mut proven = vec![DigitSet::EMPTY; terms.len()];
    let (mut impossible, mut way) = (Vec::new(), Vec::new());
    for index in 0..terms.len() {
        let Term { cell, digits, .. } = terms[index];
        for digit in (digits - proven[index]).iter() {
            terms[index].digits = DigitSet::only(digit);
            if fill(position, &terms, total, &mut way, &mut |_| Flow::Break(())).is_break() {
                proven.iter_mut().zip(way.drain(..)).for_each(|(it, by)| it.insert(by.digit));
            } else {
                impossible.push(Candidate { cell, digit });
            }
        }
        terms[index].digits = proven[index];
    }
    impossible
}

/// Every way for these cells to add up to `total`.
pub fn fillings(position: &Position, cells: CellSet, total: i32) -> Vec<Vec<Candidate>> {
    let mut ways = Vec::new();
    let terms = terms(position, cells, CellSet::EMPTY);
    let _ = fill(position, &terms, total, &mut Vec::new(), &mut |way| {
        ways.push(way.to_vec());
        Flow::Continue(())
    });
    ways
}

#[derive(Clone, Copy)]
struct Term {
    cell: Cell,
    sign: i32,
    digits: DigitSet,
}

fn terms(position: &Position, plus: CellSet, minus: CellSet) -> Vec<Term> {
    let sign = |cell| if plus.contains(cell) { 1 } else { -1 };
    let term = |cell| Term { cell, sign: sign(cell), digits: position.candidates(cell) };
    (plus | minus).iter().map(term).collect()
}

impl Term {
    /// The least and the most that it can add.
    fn bounds(&self) -> (i32, i32) {
        let bits = self.digits.bits();
        let (low, high) = (bits.trailing_zeros() as i32 + 1, 16 - bits.leading_zeros() as i32);
        if self.sign > 0 { (low, high) } else { (-high, -low) }
    }
}

/// Extends `way` with a digit for each term so that they come to `total`, in every manner until
/// `visit` says to stop. Then `way` is left whole.
fn fill(
    position: &Position,
    terms: &[Term],
    total: i32,
    way: &mut Vec<Candidate>,
    visit: &mut dyn FnMut(&[Candidate]) -> Flow,
) -> Flow {
    let Some((&Term { cell, sign, digits }, rest)) = terms.split_first() else { return visit(way) };
    let (least, most) = rest.iter().map(Term::bounds).fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
    let peers = position.puzzle().peers(cell);
    let taken = way.iter().filter(|it| peers.contains(it.cell)).map(|it| it.digit).collect();
    for digit in (digits - taken).iter() {
        let left = total - sign * i32::from(digit.value());
        if (least..=most).contains(&left) {
            way.push(Candidate { cell, digit });
            fill(position, rest, left, way, visit)?;
            way.pop();
        }
    }
    Flow::Continue(())
}
