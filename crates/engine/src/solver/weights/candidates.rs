//! A weight for each candidate. This picks the solutions to show of a stalled grid that has several.
//!
//! [`CellWeights`](super::CellWeights) would be quicker, but a grid must get the same solutions in
//! every release. Each figure here bears on which those are.

use super::{Fields, RawCandidate, Weights};
use crate::solver::vector::cell_at;

// The work of each step, in sweeps that take as long in a browser.
const CHOOSE: u64 = 50;
const BLAME: u64 = 8;

/// What a candidate weighs at first, and gains when it is at odds with a guess that fails at once
/// and when its cell runs out of digits.
const BLAMELESS: u32 = 4;
const FAILED_GUESS: u16 = 1;
const EMPTY_CELL: u16 = 8;

/// A million over the cube of a number of options: an average weight, divided by their square.
const SHARES: [u32; 16] =
    [0, 0, 125_000, 37_037, 15_625, 8000, 4630, 2915, 1953, 1372, 0, 0, 0, 0, 0, 0];

/// The box, row and column of each cell, as numbers below 27.
static UNITS: [[u8; 3]; 81] = {
    let mut units = [[0; 3]; 81];
    let mut cell = 0;
    while cell < 81 {
        let index = cell_at(cell / 9, cell % 9) as u8;
        units[cell] = [cell as u8 % 9, 9 + index / 9, 18 + index % 9];
        cell += 1;
    }
    units
};

/// How much trouble each digit of each cell has been near.
pub(in crate::solver) struct CandidateWeights([[u16; 9]; 81]);

impl CandidateWeights {
    pub fn new() -> Self {
        const { Self([[0; 9]; 81]) }
    }
}

impl Weights for CandidateWeights {
    fn blame(&mut self, guess: RawCandidate, fields: &Fields, work: &mut u64) {
        *work += BLAME;
        let guessed = usize::from(guess.cell);
        for (cell, weights) in self.0.iter_mut().enumerate() {
            let shared = (0..3).filter(|&kind| UNITS[cell][kind] == UNITS[guessed][kind]).count();
            let same_digit = &mut weights[usize::from(guess.digit)];
            *same_digit = same_digit.saturating_add(shared as u16 * FAILED_GUESS);
            let gain = u16::from(cell == guessed) * FAILED_GUESS
                + u16::from(fields[cell] == 0) * EMPTY_CELL;
            if gain != 0 {
                weights.iter_mut().for_each(|weight| *weight = weight.saturating_add(gain));
            }
        }
    }

    /// The first option of the heaviest open rule.
    ///
    /// A *rule* is one of the 324 demands of Sudoku. Rule `cell` wants a digit for that cell, and
    /// rule `81 + unit * 9 + digit` a place for that digit.
    fn choose(&mut self, fields: &Fields, work: &mut u64) -> Option<RawCandidate> {
        *work += CHOOSE;
        // For each rule, sixteen times the weight of its options, plus their number.
        let mut totals = [0; 324];
        for (cell, &field) in fields.iter().enumerate() {
            let mut digits = if field.is_power_of_two() { 0 } else { field };
            while digits != 0 {
                let digit = digits.trailing_zeros() as usize;
                digits &= digits - 1;
                let option = (u32::from(self.0[cell][digit]) + BLAMELESS) * 16 + 1;
                totals[cell] += option;
                for unit in UNITS[cell] {
                    totals[81 + usize::from(unit) * 9 + digit] += option;
                }
            }
        }

        // With the rule in the low bits of its score, the search for the best has no branch.
        let keys = totals.iter().zip(0..).map(|(&total, rule)| {
            (u64::from(total / 16) * u64::from(SHARES[total as usize % 16])) << 9 | rule
        });
        let rule = (keys.max().filter(|best| best >> 9 != 0)? & 511) as usize;
        let (cell, digit) = match rule.checked_sub(81) {
            None => (rule, fields[rule].trailing_zeros() as usize),
            Some(index) => {
                let (unit, digit) = (index / 9, index % 9);
                let is_place = |&cell: &usize| {
                    usize::from(UNITS[cell][unit / 9]) == unit && fields[cell] >> digit & 1 != 0
                };
                ((0..81).find(is_place)?, digit)
            }
        };
        Some(RawCandidate { cell: cell as u8, digit: digit as u8 })
    }

    fn fade(&mut self) {
        self.0.as_flattened_mut().iter_mut().for_each(|weight| *weight /= 2);
    }

    fn first_span(&self) -> u64 {
        3200
    }
}
