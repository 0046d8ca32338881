//! Puzzles of any size and kind, made to order. A classic order goes to the classic generator.
//!
//! ```
//! use ninefold_engine::generate::any::{Generator, Kind, Order};
//! use ninefold_engine::generate::{self, Target};
//! use ninefold_engine::rating::{Level, any::rate};
//!
//! let medium = Order::new(generate::Order::new(Target::Level(Level::Medium)));
//! let killer = Generator::new(medium.with_kinds(Kind::Killer), 7)?.puzzle(0)?.puzzle;
//! assert!(killer.givens().filled().is_empty());
//! assert_eq!(rate(&killer)?.level, Level::Medium);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod anneal;
mod attempt;
mod cages;
mod dig;
mod fill;
mod killer;
mod kind;
mod order;
mod pattern;
mod reach;
mod refusal;
mod regions;
mod shape;
mod small;

pub use kind::{Kind, Kinds, UnknownKind};
pub use order::Order;
pub use pattern::{Pattern, PatternError};
pub use refusal::OrderError;

use crate::generate::{self, Symmetry};
use crate::puzzle::{Grid, Puzzle};
use crate::random::Random;
use crate::rating::any::Difficulty;

/// An endless, repeatable series of puzzles for one order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Generator {
    order: Order,
    seed: u64,
    pattern: Option<Pattern>,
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
    "no {order} {}turned up in {attempts} attempts: try again with another seed, or {}",
    if *.has_pattern { "with that pattern " } else { "" },
    if *.has_pattern { "change the pattern" } else { "ask for less" }
)]
#[non_exhaustive]
pub struct OutOfBudget {
    /// What was asked for.
    pub order: Order,
    /// How many attempts were made.
    pub attempts: u32,
    has_pattern: bool,
}

impl Generator {
    /// The series for this order and seed, unless no puzzle can meet the order.
    pub fn new(order: Order, seed: u64) -> Result<Self, OrderError> {
        refusal::check(order).map(|()| Self { order, seed, pattern: None })
    }

    /// The series whose givens fill exactly this pattern, which takes the place of the symmetry.
    ///
    /// ```
    /// use ninefold_engine::generate::any::{Generator, Order};
    /// use ninefold_engine::generate::{self, Target};
    ///
    /// let heart = ".xx...xx. x..x.x..x x...x...x x.......x x.......x
    ///              .x.....x. ..x...x.. ...x.x... ....x....";
    /// let order = Order::new(generate::Order::new(Target::Unrated));
    /// let made = Generator::with_pattern(order, heart.parse()?, 7)?.puzzle(0)?;
    /// assert_eq!(made.puzzle.givens().filled().len(), 22);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_pattern(order: Order, pattern: Pattern, seed: u64) -> Result<Self, OrderError> {
        pattern.check(order)?;
        refusal::check(Order { base: order.base.with_symmetry(Symmetry::Rotational), ..order })?;
        let order = Order { base: order.base.with_symmetry(Symmetry::None), ..order };
        Ok(Self { order, seed, pattern: Some(pattern) })
    }

    /// The puzzle at this index: the first success among attempts 0 to [`Self::budget`].
    pub fn puzzle(&self, index: u64) -> Result<Made, OutOfBudget> {
        (0..self.budget())
            .find_map(|attempt| self.attempt(index, attempt))
            .ok_or(self.out_of_budget())
    }

    /// How many attempts a puzzle gets. Those on a larger board cost more, and it gets fewer.
    pub fn budget(&self) -> u32 {
        if self.pattern.is_some() {
            return anneal::ATTEMPTS;
        }
        if let Some(classic) = self.classic() {
            return classic.budget();
        }
        let side = self.order.size.side() as u32;
        // An attempt at a large killer takes several times as long, and seldom fails.
        let is_large_killer = side > 10 && self.order.kinds.contains(Kind::Killer);
        let cost = side * side * if is_large_killer { 3 } else { 1 };
        200_000 / cost
    }

    /// The error for a caller that has made every attempt itself.
    pub fn out_of_budget(&self) -> OutOfBudget {
        OutOfBudget {
            order: self.order,
            attempts: self.budget(),
            has_pattern: self.pattern.is_some(),
        }
    }

    /// One attempt at the puzzle at `index`. What it returns meets the order in full.
    pub fn attempt(&self, index: u64, attempt: u32) -> Option<Made> {
        let random = || Random::new([self.seed, index, attempt.into()]);
        match (self.pattern, self.classic()) {
            (Some(pattern), _) => anneal::make(self.order, pattern.cells, &mut random()),
            (None, Some(classic)) => classic.attempt(index, attempt).map(Made::from),
            (None, None) => attempt::make(self.order, &mut random()),
        }
    }

    fn classic(&self) -> Option<generate::Generator> {
        let Self { order, seed, .. } = *self;
        order.is_classic().then_some(generate::Generator { order: order.base, seed })
    }
}
