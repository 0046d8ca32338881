//! The careful choice of a guess, for grids on which the quick choice stalls.
//!
//! A sparse grid can hide a contradiction in a few cells. A search that guesses elsewhere meets it
//! again under every one of billions of guesses. So each failure adds weight to the rules that
//! broke, and the search turns to the heaviest: the dom/wdeg heuristic of Boussemart, Hemery,
//! Lecoutre and Sais.

use super::board::cell_at;

/// The candidates of every cell, by spot and box.
pub(super) type Fields = [[u16; 9]; 9];

/// One of the 324 demands of Sudoku: `cell` holds a digit, or `81 + unit * 9 + digit` has a place.
pub(super) type Rule = usize;

/// For each unit, its cells as `spot * 9 + box`.
static UNITS: [[u8; 9]; 27] = {
    let mut units = [[0; 9]; 27];
    let mut index = 0;
    while index < 81 {
        let (spot, box_) = (index / 9, index % 9);
        let (row, column) = (cell_at(spot, box_) / 9, cell_at(spot, box_) % 9);
        units[box_][spot] = index as u8;
        units[9 + row][column] = index as u8;
        units[18 + column][row] = index as u8;
        index += 1;
    }
    units
};

/// A rule's weight is divided by the square of its number of options. With one, it is met already.
const SHARES: [u64; 16] = [0, 0, 1600, 711, 400, 256, 178, 131, 100, 79, 0, 0, 0, 0, 0, 0];

/// What a rule weighs before any blame, and what it gains when a guess on it fails at once and
/// when its cell runs out of digits.
const BLAMELESS: u32 = 2;
const FAILED_GUESS: u32 = 1;
const EMPTY_CELL: u32 = 4;

/// A candidate to guess, and the rule that it is an option of.
pub(super) struct Choice {
    pub rule: Rule,
    pub spot: usize,
    pub box_: usize,
    /// The digit as a bit of a field.
    pub digit: u16,
}

/// How much trouble each rule has caused.
pub(super) struct Weights([u32; 324]);

impl Weights {
    pub fn new() -> Self {
        Self([0; 324])
    }

    /// Halves all blame, so that an early false lead does not last.
    pub fn fade(&mut self) {
        self.0.iter_mut().for_each(|weight| *weight /= 2);
    }

    /// Notes a dead end that followed a guess on `rule`.
    #[inline(never)]
    pub fn blame(&mut self, rule: Rule, fields: &Fields) {
        self.0[rule] = self.0[rule].saturating_add(FAILED_GUESS);
        for (weight, &cell) in self.0.iter_mut().zip(fields.as_flattened()) {
            *weight = weight.saturating_add(u32::from(cell == 0) * EMPTY_CELL);
        }
    }

    /// The first option of the open rule that weighs most, or `None` if every cell is filled.
    #[inline(never)]
    pub fn choose(&self, fields: &Fields) -> Option<Choice> {
        let cells = fields.as_flattened();
        // A score above nine bits for its rule, so that the search for the best has no branch.
        let mut best = 0;
        let mut consider = |rule: Rule, options: usize| {
            let score = (u64::from(self.0[rule]) + u64::from(BLAMELESS)) * SHARES[options & 15];
            best = best.max(score << 9 | rule as u64);
        };
        for (rule, cell) in cells.iter().enumerate() {
            consider(rule, cell.count_ones() as usize);
        }
        for (index, unit) in UNITS.iter().enumerate() {
            let places: u64 = unit.iter().map(|&cell| nibbles(cells[usize::from(cell)])).sum();
            for digit in 0..9 {
                consider(81 + index * 9 + digit, (places >> (4 * digit)) as usize);
            }
        }

        let rule = (best >> 9 != 0).then_some((best & 511) as usize)?;
        let (cell, digit) = match rule.checked_sub(81) {
            None => (rule, cells[rule] & cells[rule].wrapping_neg()),
            Some(index) => {
                let digit = 1 << (index % 9);
                let mut unit = UNITS[index / 9].iter().map(|&cell| usize::from(cell));
                (unit.find(|&cell| cells[cell] & digit != 0)?, digit)
            }
        };
        Some(Choice { rule, spot: cell / 9, box_: cell % 9, digit })
    }
}

/// Spreads nine bits four apart, so that a sum counts each digit by itself.
fn nibbles(digits: u16) -> u64 {
    let threes = (u64::from(digits) * 0o1_001_001) & 0x007_007_007;
    (threes * 0o111) & 0x111_111_111
}
