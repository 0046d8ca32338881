//! A weight for each cell. This is what finds out how many solutions a stalled grid has.

use super::{Fields, RawCandidate, Weights};

// The work of each step, in sweeps that take as long in a browser.
const CHOOSE: u64 = 7;
const BLAME: u64 = 4;

/// What a cell weighs at first, and gains for each fault. It is more than 1 so that halving leaves
/// something.
const STEP: u32 = 4;

/// 2520 over a number of candidates, which it divides evenly. A filled cell has no share.
const SHARES: [u32; 16] = [0, 0, 1260, 840, 630, 504, 420, 360, 315, 280, 0, 0, 0, 0, 0, 0];

pub(in crate::solver) struct CellWeights {
    /// How much trouble each cell has been in.
    weights: [u32; 81],
    /// For each cell, the board as it was at the last guess there.
    when_guessed: [Fields; 81],
}

impl CellWeights {
    pub fn new() -> Self {
        // A constant is cleared in one call. Built here, it takes 81 in wasm.
        const { Self { weights: [0; 81], when_guessed: [[0; 81]; 81] } }
    }
}

impl Weights for CellWeights {
    /// A cell is at fault if the guess led to filling it, and twice if it ran out of digits.
    fn blame(&mut self, guess: RawCandidate, fields: &Fields, work: &mut u64) {
        *work += BLAME;
        let Some(before) = self.when_guessed.get(usize::from(guess.cell)) else { return };
        let is_open = |field: u16| field & field.wrapping_sub(1) != 0;
        for ((weight, &before), &after) in self.weights.iter_mut().zip(before).zip(fields) {
            let faults = u32::from(is_open(before) & !is_open(after)) + u32::from(after == 0);
            *weight = weight.saturating_add(faults * STEP);
        }
    }

    /// The lowest digit of the cell with the most weight for each of its candidates.
    fn choose(&mut self, fields: &Fields, work: &mut u64) -> Option<RawCandidate> {
        *work += CHOOSE;
        // With the cell in the low bits of its score, the search for the best has no branch.
        let keys = self.weights.iter().zip(fields).zip(0..).map(|((&weight, field), cell)| {
            let share = SHARES[field.count_ones() as usize % 16];
            ((u64::from(weight) + u64::from(STEP)) * u64::from(share)) << 8 | cell
        });
        let cell = keys.max().filter(|best| best >> 8 != 0)? as u8;
        let digit = fields.get(usize::from(cell))?.trailing_zeros() as u8;
        self.when_guessed[usize::from(cell)] = *fields;
        Some(RawCandidate { cell, digit })
    }

    fn fade(&mut self) {
        self.weights.iter_mut().for_each(|weight| *weight /= 2);
    }

    fn first_span(&self) -> u64 {
        600
    }
}
