//! The mean and the error of a series of probes, of whatever kind.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use super::Estimate;

/// The scores of the probes so far.
pub struct Probes {
    /// There are known to be this many solutions at least.
    counted: u64,
    random: Xoshiro256PlusPlus,
    made: u64,
    sum: f64,
    sum_of_squares: f64,
}

impl Probes {
    pub fn new(counted: u64) -> Self {
        let random = Xoshiro256PlusPlus::seed_from_u64(0);
        Self { counted, random, made: 0, sum: 0.0, sum_of_squares: 0.0 }
    }

    pub fn make(&mut self, count: u64, mut probe: impl FnMut(&mut Xoshiro256PlusPlus) -> f64) {
        for _ in 0..count {
            let score = probe(&mut self.random);
            self.sum += score;
            self.sum_of_squares += score * score;
        }
        self.made += count;
    }

    /// The estimate so far. Until a probe has hit a solution, the error is 100%.
    pub fn estimate(&self) -> Estimate {
        let (probes, counted) = (self.made, self.counted as f64);
        if self.sum == 0.0 {
            return Estimate { solutions: counted, error: 1.0, probes };
        }
        let mean = self.sum / probes as f64;
        let variance = (self.sum_of_squares / probes as f64 - mean * mean).max(0.0);
        let error = 1.96 * (variance / probes as f64).sqrt() / mean;
        Estimate { solutions: mean.max(counted), error, probes }
    }
}

/// One of so many choices, counted from 0.
pub fn pick(random: &mut Xoshiro256PlusPlus, choices: usize) -> usize {
    ((u64::from(random.next_u32()) * choices as u64) >> 32) as usize
}
