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

/// How much trouble each rule has caused.
pub(super) struct Weights([u32; 324]);

impl Weights {
    pub fn new() -> Self {
        Self([16; 324])
    }

    /// Notes a dead end that followed a guess on `rule`.
    pub fn blame(&mut self, rule: Rule, fields: &Fields) {
        self.0[rule] += 16;
        let cells = fields.as_flattened();
        for (weight, &cell) in self.0.iter_mut().zip(cells) {
            *weight += u32::from(cell == 0) * 16;
        }
    }

    /// The open rule with the most weight for its number of options, and the first of those
    /// options as spot, box and digit bit.
    pub fn choose(&self, fields: &Fields) -> Option<(Rule, usize, usize, u16)> {
        let cells = fields.as_flattened();
        let share: [u32; 16] =
            std::array::from_fn(|n| if n < 2 { 0 } else { 2520 / (n as u32).pow(2) });
        let mut best = 0;
        let mut consider = |rule: Rule, options: u32| {
            best = best.max(
                (u64::from(self.0[rule]) * u64::from(share[options as usize & 15])) << 9
                    | rule as u64,
            );
        };
        for (rule, cell) in cells.iter().enumerate() {
            consider(rule, cell.count_ones());
        }
        for (index, unit) in UNITS.iter().enumerate() {
            for digit in 0..9 {
                consider(
                    81 + index * 9 + digit,
                    unit.iter().map(|&cell| u32::from(cells[usize::from(cell)] >> digit & 1)).sum(),
                );
            }
        }
        if best < 512 {
            return None;
        }
        let rule = (best & 511) as usize;
        let (cell, digit) = match rule.checked_sub(81) {
            None => (rule, cells[rule] & cells[rule].wrapping_neg()),
            Some(index) => {
                let digit = 1 << (index % 9);
                (
                    UNITS[index / 9]
                        .into_iter()
                        .map(usize::from)
                        .find(|&cell| cells[cell] & digit != 0)?,
                    digit,
                )
            }
        };
        Some((rule, cell / 9, cell % 9, digit))
    }
}
