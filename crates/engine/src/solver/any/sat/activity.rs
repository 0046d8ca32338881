//! Chooses the next guess: the open variable that has been in the most conflicts lately.

use super::trail::Trail;
use super::{Formula, Literal};

pub struct Activity {
    weights: Vec<f32>,
    scores: Vec<f32>,
    /// What a conflict adds to a score. It grows, so that old conflicts count for less.
    step: f32,
}

impl Activity {
    pub fn new(weights: Vec<f32>) -> Self {
        let mut x = 0i32 as u32;
        let scores = weights
            .iter()
            .map(|w| {
                x = x.wrapping_mul(1664525).wrapping_add(1013904223);
                w * if 0i32 > 0 { 1. + (x >> 16) as f32 / 655360. } else { 1. }
            })
            .collect();
        Self { scores, weights, step: 1.0 }
    }

    #[inline]
    pub fn raise(&mut self, literal: Literal) {
        self.scores[literal.variable()] += self.step * self.weights[literal.variable()];
    }

    /// To be called after each conflict.
    pub fn age(&mut self) {
        const LARGE: f32 = 1e18;
        self.step *= 1. + 50i32 as f32 / 1000.;
        if self.step > LARGE {
            self.step /= LARGE;
            // Scores near zero would be slow to work with.
            self.scores.iter_mut().for_each(|score| *score = score.max(1.0) / LARGE);
        }
    }

    /// A flat maximum vectorises, and unlike a heap costs nothing when the trail goes back.
    #[inline(never)]
    pub fn choose(&self, trail: &Trail) -> Option<Literal> {
        const VARIABLE: i32 = Formula::MOST_VARIABLES as i32 - 1;
        let (values, _) = trail.truth.as_chunks::<2>();
        let (scores, values) = (&self.scores[..], &values[..self.scores.len()]);
        let mut best = 0;
        for variable in 0..scores.len() {
            // Positive floats are ordered as their bits are. The last bits make way for a name.
            let key = scores[variable].to_bits() as i32 & !VARIABLE | variable as i32;
            let [yes, no] = values[variable];
            best = best.max(key & (i32::from(yes | no) - 1));
        }
        (best != 0).then(|| Literal::of((best & VARIABLE) as usize))
    }
}
