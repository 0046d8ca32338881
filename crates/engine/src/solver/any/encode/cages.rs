//! Cages, and any other group whose sum is known: it holds one of the combinations for that sum.

use super::{Encoder, Holds, Literal};
use crate::puzzle::{CellSet, DigitSet};

/// A sum that a group may have: the literal that says that it has, and the combinations for it.
pub(super) type Case = (Literal, Vec<DigitSet>);

impl Encoder<'_> {
    pub(super) fn cages(&mut self) {
        let cuts = self.cuts();
        for cage in self.puzzle.cages() {
            let cells = cage.cells & self.candidates.open;
            let holds = self.group(cells);
            self.cut(cells, &cuts, &holds, self.candidates.among(cells));
            if let Some(sum) = cage.sum {
                let rest = u16::from(sum) - self.candidates.among(cage.cells - cells).sum();
                self.sums_to(cells, rest);
            }
        }
    }

    pub(super) fn sums_to(&mut self, cells: CellSet, sum: u16) {
        if let [one, other] = self.each_cell(cells)[..] {
            let both = self.group(cells);
            self.pair(&one, &other, sum);
            self.pair(&both, &both, sum);
        } else {
            self.cases(cells, &[(Literal::TRUE, self.candidates.combinations(cells, sum))]);
        }
    }

    /// Each digit that one holds goes with the rest of the sum in the other.
    fn pair(&mut self, one: &Holds, other: &Holds, sum: u16) {
        for (value, (&here, &there)) in (1..).zip(one.iter().zip(other)) {
            let partner = usize::from(sum).wrapping_sub(value + 1);
            self.formula.implies(here, other.get(partner).copied().unwrap_or(Literal::FALSE));
            self.formula.implies(there, one.get(partner).copied().unwrap_or(Literal::FALSE));
        }
    }

    /// Gives each combination a variable, and ties it to its case and to what the group holds.
    pub(super) fn cases(&mut self, cells: CellSet, cases: &[Case]) {
        let mut all = Vec::new();
        for (case, combinations) in cases {
            let mut literals = Vec::new();
            for &digits in combinations {
                let literal = if combinations.len() == 1 { *case } else { self.formula.variable() };
                self.formula.implies(literal, *case);
                literals.push(literal);
                all.push((literal, digits));
            }
            self.formula.implies_any(*case, &literals);
        }
        let holds = self.group(cells);
        for digit in self.candidates.among(cells).iter() {
            let held = holds[digit.index()];
            for (is_in, literal) in [(true, held), (false, !held)] {
                let agreeing = all.iter().filter(|it| it.1.contains(digit) == is_in);
                let agreeing: Vec<Literal> = agreeing.map(|it| it.0).collect();
                agreeing.iter().for_each(|&combination| self.formula.implies(combination, literal));
                self.formula.implies_any(literal, &agreeing);
            }
        }
    }
}
