//! Builds a rating up from the steps of a path.

use super::{Level, Rating};
use crate::grid::{CellSet, Grid};
use crate::logic::{Deduction, Position, Score, Technique, next_deduction};

/// The parts of a [`Rating`], as far as the steps so far settle them.
pub(super) struct Rater {
    pub er: Score,
    ep: Option<Score>,
    ed: Option<Score>,
    hardest: Technique,
    pub unsolved: CellSet,
}

impl Rater {
    pub fn new(position: &Position) -> Self {
        let (hardest, unsolved) = (Technique::FullHouse, position.empty());
        Self { er: Score::default(), ep: None, ed: None, hardest, unsolved }
    }

    /// Takes steps until the grid is full, or no technique finds one within the ceiling.
    pub fn follow(givens: &Grid, ceiling: Option<Score>) -> Self {
        let mut position = Position::new(givens);
        let mut rater = Self::new(&position);
        while !rater.unsolved.is_empty()
            && let Some(step) = next_deduction(&position, ceiling)
        {
            position.apply(&step);
            rater.take(&step, &position);
        }
        rater
    }

    /// Counts a step, which has led to the position `after`.
    pub fn take(&mut self, step: &Deduction, after: &Position) {
        self.add(step.technique, step.score, step.placement.is_some());
        self.unsolved = after.empty();
    }

    fn add(&mut self, technique: Technique, score: Score, places_a_digit: bool) {
        if score > self.er {
            self.er = score;
            self.hardest = technique;
        }
        self.ed.get_or_insert(score);
        if places_a_digit {
            self.ep.get_or_insert(self.er);
        }
    }

    /// Cells that are left need trial and error. No later step is harder, so the rating ends there.
    pub fn finish(mut self) -> Rating {
        if !self.unsolved.is_empty() {
            self.add(Technique::TrialAndError, Score::BEYOND, true);
        }
        let Self { er, ep, ed, hardest, .. } = self;
        Rating { er, ep: ep.unwrap_or(er), ed: ed.unwrap_or(er), level: Level::of(er), hardest }
    }
}
