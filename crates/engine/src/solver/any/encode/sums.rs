//! The rule of 45: sums that follow from the cages, and that clauses alone are slow to find.
//!
//! Only small or tight ones are written. Others cost more in every step than they save in conflicts.

use super::cages::Case;
use super::{Encoder, Literal};
use crate::puzzle::{Area, CellSet, Digit, UnitKind};

/// The cells of one sum, at most.
const MOST_CELLS: usize = 12;
/// A sum is small with up to so many cells: in one group, and in several.
const SMALL: (usize, usize) = (4, 3);
/// A sum is tight if it is at most this far from the least or the most that it could be.
const TIGHT: i32 = 4;
const MOST_COMBINATIONS: usize = 200;

/// The digits of `plus`, less those of `minus`, come to `total`.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Sum {
    plus: CellSet,
    minus: CellSet,
    total: i32,
}

impl Sum {
    /// Takes a cage away, which leaves its cells beyond `plus` owing.
    fn less(self, cells: CellSet, total: i32) -> Self {
        let minus = self.minus | (cells - self.plus);
        Self { plus: self.plus - cells, minus, total: self.total - total }
    }
}

/// A group's part in a sum, and the least and the most that it can be.
struct Term {
    cells: CellSet,
    sign: i32,
    low: i32,
    high: i32,
}

/// A number: for each value from `low` up, the literal that says that it has that value.
struct Number {
    low: i32,
    literals: Vec<Literal>,
}

impl Number {
    fn is(&self, value: i32) -> Literal {
        self.literals.get((value - self.low) as usize).copied().unwrap_or(Literal::FALSE)
    }
}

impl Encoder<'_> {
    pub(super) fn rule_of_45(&mut self) {
        use UnitKind::{Box, Diagonal, Region, Window};
        let puzzle = self.puzzle;
        if puzzle.cages().is_empty() || self.candidates.open.is_empty() {
            return;
        }
        let mut areas = Area::singles(puzzle, &[Box, Region, Diagonal, Window]);
        (1..=puzzle.size().side()).for_each(|length| areas.extend(Area::runs(puzzle, length)));
        areas.extend(Area::clusters(puzzle).iter().flatten());

        let mut seen = Vec::new();
        for sum in areas.into_iter().flat_map(|area| self.sums_of(area)).collect::<Vec<_>>() {
            let cells = sum.plus | sum.minus;
            if cells.len() <= MOST_CELLS && !seen.contains(&cells) && self.has_room() {
                seen.push(cells);
                self.sum(sum);
            }
        }
    }

    /// What is left of an area without the cages that are wholly within it, mostly, or at all.
    fn sums_of(&self, area: Area) -> [Sum; 3] {
        let total = area.unit_count() as i32 * i32::from(self.puzzle.size().unit_sum());
        let mut sums = [Sum { plus: area.cells, minus: CellSet::EMPTY, total }; 3];
        for cage in self.puzzle.cages().iter().filter(|cage| cage.cells.meets(area.cells)) {
            let Some(total) = cage.sum else { continue };
            let (all, within) = (cage.cells.len(), (cage.cells & area.cells).len());
            for (sum, is_taken) in sums.iter_mut().zip([within == all, 2 * within > all, true]) {
                if is_taken {
                    *sum = sum.less(cage.cells, total.into());
                }
            }
        }
        sums
    }

    fn sum(&mut self, sum: Sum) {
        let (mut terms, mut total) = (Vec::new(), sum.total);
        for (cells, sign) in [(sum.plus, 1), (sum.minus, -1)] {
            let settled = (cells - self.candidates.open).iter();
            total -= sign * settled.map(|it| i32::from(self.candidates.of(it).sum())).sum::<i32>();
            let mut rest = cells & self.candidates.open;
            while !rest.is_empty() {
                let group = self.largest_group(rest);
                terms.push(self.term(group, sign));
                rest -= group;
            }
        }
        let above_least = total - terms.iter().map(|term| term.low).sum::<i32>();
        let below_most = terms.iter().map(|term| term.high).sum::<i32>() - total;
        let slack = above_least.min(below_most);
        let cells = ((sum.plus | sum.minus) & self.candidates.open).len();
        match &mut terms[..] {
            _ if slack < 0 => self.formula.implies(Literal::TRUE, Literal::FALSE),
            [] => {}
            [only] if cells <= SMALL.0 => self.sums_to(only.cells, (total * only.sign) as u16),
            terms if cells <= SMALL.1 || slack <= TIGHT => {
                for term in &mut *terms {
                    let (low, high) = (term.low, term.high);
                    (term.low, term.high) =
                        (low.max(high - below_most), high.min(low + above_least));
                }
                self.add_up(terms, total);
            }
            _ => {}
        }
    }

    /// All these cells if they are a group, and else the most of them that share a unit or a cage.
    fn largest_group(&self, cells: CellSet) -> CellSet {
        if cells.iter().all(|cell| (cells - self.puzzle.peers(cell)).len() == 1) {
            return cells;
        }
        let units = self.puzzle.units().iter().map(|unit| unit.cells());
        let all = units.chain(self.puzzle.cages().iter().map(|cage| cage.cells));
        all.map(|group| group & cells).max_by_key(|group| group.len()).unwrap_or(cells)
    }

    fn term(&self, cells: CellSet, sign: i32) -> Term {
        let digits = self.candidates.among(cells);
        let value = |digit: Digit| i32::from(digit.value());
        let low = digits.iter().take(cells.len()).map(value).sum();
        let high = digits.iter().skip(digits.len().saturating_sub(cells.len())).map(value).sum();
        if sign > 0 {
            Term { cells, sign, low, high }
        } else {
            Term { cells, sign, low: -high, high: -low }
        }
    }

    /// Adds the terms one at a time, with a number for each subtotal.
    fn add_up(&mut self, terms: &[Term], total: i32) {
        let mut so_far = Number { low: 0, literals: vec![Literal::TRUE] };
        let (mut least_to_come, mut most_to_come) = (0, 0);
        for term in terms {
            least_to_come += term.low;
            most_to_come += term.high;
        }
        for (index, term) in terms.iter().enumerate() {
            let Some(number) = self.number_of(term) else { return };
            least_to_come -= term.low;
            most_to_come -= term.high;
            if index == 0 {
                so_far = number;
                continue;
            }
            let highest = so_far.low + so_far.literals.len() as i32 - 1 + term.high;
            let low = (so_far.low + term.low).max(total - most_to_come);
            let subtotal = self.number(low, highest.min(total - least_to_come));
            self.adds(&so_far, &number, &subtotal);
            so_far = subtotal;
        }
    }

    /// A new number in this range.
    fn number(&mut self, low: i32, high: i32) -> Number {
        let literal = |_| if low == high { Literal::TRUE } else { self.formula.variable() };
        let literals: Vec<Literal> = (low..=high).map(literal).collect();
        self.formula.divides(Literal::TRUE, &literals);
        Number { low, literals }
    }

    /// What a term comes to, unless it has too many combinations.
    fn number_of(&mut self, term: &Term) -> Option<Number> {
        let sums = (term.low..=term.high).map(|value| (value * term.sign) as u16);
        if let Some(cell) = term.cells.single() {
            let holds = self.cells[cell.index()];
            let literals: Vec<Literal> = sums.map(|sum| holds[usize::from(sum) - 1]).collect();
            self.formula.implies_any(Literal::TRUE, &literals);
            return Some(Number { low: term.low, literals });
        }
        let case = |sum| (Literal::TRUE, self.candidates.combinations(term.cells, sum));
        let mut cases: Vec<Case> = sums.map(case).collect();
        if cases.iter().map(|case| case.1.len()).sum::<usize>() > MOST_COMBINATIONS {
            return None;
        }
        let number = self.number(term.low, term.high);
        cases.iter_mut().zip(&number.literals).for_each(|(case, &literal)| case.0 = literal);
        self.cases(term.cells, &cases);
        Some(number)
    }

    /// Any two of the three numbers fix the third.
    fn adds(&mut self, one: &Number, other: &Number, sum: &Number) {
        for (a, b, fixed, sign) in
            [(one, other, sum, 1), (sum, one, other, -1), (sum, other, one, -1)]
        {
            for (value_a, &is_a) in (a.low..).zip(&a.literals) {
                for (value_b, &is_b) in (b.low..).zip(&b.literals) {
                    self.formula.implies_any(is_a, &[!is_b, fixed.is(value_a + sign * value_b)]);
                }
            }
        }
    }
}
