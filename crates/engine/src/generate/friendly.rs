//! What makes an easy or medium puzzle pleasant: enough givens, and singles that are easy to find.
//!
//! The number of singles on offer predicts people's solving times as well as the rating does.

use super::{Order, Target};
use crate::grid::Grid;
use crate::logic::{Position, next_deduction};
use crate::random::Random;
use crate::rating::Level;

/// How many singles count as several.
const SEVERAL: usize = 3;

/// The demands on a puzzle beyond its rating.
#[derive(Clone, Copy)]
pub(super) struct Friendly {
    /// The fewest and the most givens.
    givens: (usize, usize),
    /// The percentage of steps that must have several singles on offer.
    share: usize,
}

impl Friendly {
    /// The demands that an order brings, if any.
    pub fn of(order: Order) -> Option<Self> {
        match order.target {
            _ if order.minimal => None,
            Target::Level(Level::Easy) => Some(Self { givens: (36, 40), share: 95 }),
            Target::Level(Level::Medium) => Some(Self { givens: (28, 32), share: 75 }),
            _ => None,
        }
    }

    /// Where to stop taking givens away. A symmetry may stop one above it.
    pub fn fewest_givens(self, random: &mut Random) -> usize {
        self.givens.0 + random.below(self.givens.1 - self.givens.0)
    }

    /// Whether a puzzle of the right level meets the demands.
    pub fn accepts(self, givens: &Grid) -> bool {
        let mut position = Position::new(givens);
        let (mut steps, mut rich) = (0, 0);
        while !position.empty().is_empty()
            && let Some(step) = next_deduction(&position, None)
        {
            steps += 1;
            rich += usize::from(position.singles().len() >= SEVERAL.min(position.empty().len()));
            position.apply(&step);
        }
        givens.filled().len() <= self.givens.1 && 100 * rich >= self.share * steps
    }
}
