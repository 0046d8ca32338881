//! A weight for each cell. This is what finds out how many solutions a stalled grid has.

use super::{Fields, RawCandidate, Weights};

// The work of each step, in sweeps that take as long in a browser.
const CHOOSE: u64 = 7;
const BLAME: u64 = 3;

/// What a cell weighs at first, and gains when a guess in it fails and when it runs out of digits.
/// It is more than 1 so that halving leaves something.
const STEP: u32 = 4;

/// 2520 over a number of candidates, which it divides evenly. A filled cell has no share.
const SHARES: [u32; 16] = [0, 0, 1260, 840, 630, 504, 420, 360, 315, 280, 0, 0, 0, 0, 0, 0];

/// How much trouble each cell has been in.
pub(in crate::solver) struct CellWeights([u32; 81]);

impl CellWeights {
    pub fn new() -> Self {
        Self([0; 81])
    }
}

impl Weights for CellWeights {
    fn blame(&mut self, guess: RawCandidate, fields: &Fields, work: &mut u64) {
        *work += BLAME;
        for (cell, weight) in self.0.iter_mut().enumerate() {
            let faults = u32::from(cell == usize::from(guess.cell)) + u32::from(fields[cell] == 0);
            *weight = weight.saturating_add(faults * STEP);
        }
    }

    /// The lowest digit of the cell with the most weight for each of its candidates.
    fn choose(&self, fields: &Fields, work: &mut u64) -> Option<RawCandidate> {
        *work += CHOOSE;
        // With the cell in the low bits of its score, the search for the best has no branch.
        let keys = self.0.iter().zip(fields).zip(0..).map(|((&weight, field), cell)| {
            let share = SHARES[field.count_ones() as usize % 16];
            ((u64::from(weight) + u64::from(STEP)) * u64::from(share)) << 8 | cell
        });
        let cell = keys.max().filter(|best| best >> 8 != 0)? as u8;
        let digit = fields.get(usize::from(cell))?.trailing_zeros() as u8;
        Some(RawCandidate { cell, digit })
    }

    fn fade(&mut self) {
        self.0.iter_mut().for_each(|weight| *weight /= 2);
    }

    fn first_span(&self) -> u64 {
        600
    }
}
