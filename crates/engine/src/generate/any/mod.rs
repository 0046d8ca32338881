//! Puzzles of any size and kind, made to order. A classic order goes to the classic generator.

mod kind;
mod order;

pub use kind::{Kind, Kinds, UnknownKind};
pub use order::{Order, OrderError};

use crate::generate;
use crate::puzzle::{Grid, Puzzle};
use crate::rating::any::Difficulty;

/// An endless, repeatable series of puzzles for one order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generator {
    order: Order,
    seed: u64,
}

/// A generated puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Made {
    /// The puzzle itself.
    pub puzzle: Puzzle,
    /// Its only solution.
    pub solution: Grid,
    /// How hard it is, unless the order was [`Unrated`](generate::Target::Unrated).
    pub difficulty: Option<Difficulty>,
}

impl From<generate::Puzzle> for Made {
    fn from(generate::Puzzle { givens, solution, rating }: generate::Puzzle) -> Self {
        Self {
            puzzle: givens.into(),
            solution: solution.into(),
            difficulty: rating.map(Into::into),
        }
    }
}

/// Every attempt at a puzzle failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "no {order} turned up in {attempts} attempts: try again with another seed, or ask for less"
)]
#[non_exhaustive]
pub struct OutOfBudget {
    /// What was asked for.
    pub order: Order,
    /// How many attempts were made.
    pub attempts: u32,
}

impl Generator {
    /// The series for this order and seed, unless no puzzle can meet the order.
    pub fn new(order: Order, seed: u64) -> Result<Self, OrderError> {
        order.check().map(|()| Self { order, seed })
    }

    /// The puzzle at this index: the first success among attempts 0 to [`Self::budget`].
    pub fn puzzle(&self, index: u64) -> Result<Made, OutOfBudget> {
        (0..self.budget())
            .find_map(|attempt| self.attempt(index, attempt))
            .ok_or(self.out_of_budget())
    }

    /// How many attempts a puzzle gets.
    pub fn budget(&self) -> u32 {
        self.classic().map_or(0, |classic| classic.budget())
    }

    /// The error for a caller that has made every attempt itself.
    pub fn out_of_budget(&self) -> OutOfBudget {
        OutOfBudget { order: self.order, attempts: self.budget() }
    }

    /// One attempt at the puzzle at `index`. What it returns meets the order in full.
    pub fn attempt(&self, index: u64, attempt: u32) -> Option<Made> {
        self.classic()?.attempt(index, attempt).map(Made::from)
    }

    fn classic(&self) -> Option<generate::Generator> {
        let Self { order, seed } = *self;
        order.is_classic().then_some(generate::Generator { order: order.base, seed })
    }
}
