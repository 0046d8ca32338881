//! Classic puzzles made to order. [`any`] makes those of other sizes and kinds.
//!
//! ```
//! use ninefold_engine::generate::{Generator, Order, Target};
//! use ninefold_engine::rating::{Level, rate};
//!
//! let puzzle = Generator::new(Order::new(Target::Level(Level::Hard)), 7)?.puzzle(0)?;
//! assert_eq!(rate(&puzzle.givens)?.level, Level::Hard);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An attempt draws a full grid, takes givens away while the solution stays unique, and rates what
//! is left. It is a pure function of the order, the seed, the puzzle's index and its own number, so
//! attempts can run in any order, on any thread and on any platform.

pub mod any;
mod daily;
mod dig;
mod friendly;
mod order;
mod symmetry;

pub use daily::daily_seed;
pub use order::{Order, OrderError, Target, can_practise, ratings};
pub use symmetry::{Symmetry, UnknownSymmetry};

use crate::grid::Grid;
use crate::random::Random;
use crate::rating::{Rating, Stopped, rate_up_to};
use friendly::Friendly;

/// An endless, repeatable series of puzzles for one order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generator {
    order: Order,
    seed: u64,
}

/// A generated puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Puzzle {
    /// The puzzle itself.
    pub givens: Grid,
    /// Its only solution.
    pub solution: Grid,
    /// Its rating, unless the order was [`Target::Unrated`].
    pub rating: Option<Rating>,
}

/// Every attempt at a puzzle failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    pub fn puzzle(&self, index: u64) -> Result<Puzzle, OutOfBudget> {
        (0..self.budget())
            .find_map(|attempt| self.attempt(index, attempt))
            .ok_or(self.out_of_budget())
    }

    /// How many attempts a puzzle gets. Those that look for chains cost more, and get fewer.
    pub fn budget(&self) -> u32 {
        // Never lower these: a released seed may succeed at its last attempt.
        let Order { target, symmetry, minimal } = self.order;
        let may_need_chains = target.scores().is_some_and(|scores| scores.end().tenths() >= 65);
        // A symmetric attempt is seldom minimal, so nearly all end before the costly rating.
        let is_seldom_rated = minimal && symmetry != Symmetry::None;
        if may_need_chains && !is_seldom_rated { 100_000 } else { 300_000 }
    }

    /// The error for a caller that has made every attempt itself.
    pub fn out_of_budget(&self) -> OutOfBudget {
        OutOfBudget { order: self.order, attempts: self.budget() }
    }

    /// One attempt at the puzzle at `index`. What it returns meets the order in full.
    pub fn attempt(&self, index: u64, attempt: u32) -> Option<Puzzle> {
        let Order { target, symmetry, minimal } = self.order;
        let mut random = Random::new([self.seed, index, attempt.into()]);
        let solution = dig::full_grid(&mut random);
        let friendly = Friendly::of(self.order);
        let fewest = friendly.map_or(0, |friendly| friendly.fewest_givens(&mut random));
        let mut givens = dig::dig(&solution, symmetry, fewest, &mut random);
        if minimal && symmetry != Symmetry::None && dig::has_spare_given(&givens) {
            return None;
        }
        let Some(scores) = target.scores() else {
            return Some(Puzzle { givens, solution, rating: None });
        };
        let rating = loop {
            match rate_up_to(&givens, *scores.end()) {
                Ok(rating) => break rating,
                Err(Stopped { .. }) if minimal => return None,
                // It is too hard. A given where the path stopped is cheaper than a new attempt.
                Err(Stopped { unsolved }) => {
                    for cell in symmetry.orbit(random.pick(unsolved.iter())?).iter() {
                        givens.set(cell, solution.get(cell));
                    }
                }
            }
        };
        let fits = target.accepts(&rating) && friendly.is_none_or(|it| it.accepts(&givens));
        fits.then_some(Puzzle { givens, solution, rating: Some(rating) })
    }
}
