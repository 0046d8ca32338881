//! Chooses the next guess: the open variable that has had most to do with conflicts lately.

use super::trail::Trail;
use super::{Formula, Literal};

pub struct Activity {
    scores: Vec<f32>,
    /// What a conflict is worth. It grows, so that old conflicts count for less.
    step: f32,
}

impl Activity {
    /// Until conflicts say otherwise, the first `favoured` variables come first.
    pub fn new(variables: usize, favoured: usize) -> Self {
        let mut scores = vec![1e-4; variables];
        scores[..favoured].fill(2e-4);
        Self { scores, step: 1.0 }
    }

    /// Credits the literals that a conflict was traced through: the smaller the clause that it
    /// gave, the more. That takes a quarter off the conflicts of a hard puzzle.
    pub fn credit(&mut self, literals: &[Literal], clause_size: usize) {
        const LARGE: f32 = 1e18;
        let worth = self.step / clause_size as f32;
        literals.iter().for_each(|literal| self.scores[literal.variable()] += worth);
        self.step *= 1.007;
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
        let values = &trail.values()[..self.scores.len()];
        let mut best = 0;
        for (variable, (score, &value)) in self.scores.iter().zip(values).enumerate() {
            // Positive floats are ordered as their bits are. The last bits make way for a name.
            let key = score.to_bits() as i32 & !VARIABLE | variable as i32;
            best = best.max(if u16::from_le_bytes(value) == 0 { key } else { 0 });
        }
        (best != 0).then(|| Literal::of((best & VARIABLE) as usize))
    }
}
