//! Generated puzzles, with their ratings.

use ninefold_engine::generate;
use ninefold_engine::generate::any::{Generator, Made, Order, OrderError, Pattern};
use ninefold_engine::logic::{Score, ScoreError};
use ninefold_engine::rating;
use serde_json::{Value, json};

use crate::notation;
use crate::rate::Rated;

/// The puzzles for one order and seed.
pub struct Series {
    /// Knows how many attempts a puzzle gets, and what to say when all have failed.
    pub generator: Generator,
    /// For a plain classic order. Only this tells all of a rating's numbers without rating again.
    classic: Option<generate::Generator>,
    seed: u64,
}

/// One puzzle of a [`Series`].
pub struct Generated {
    /// The puzzle and its solution.
    pub made: Made,
    /// Its rating, unless the order was for an unrated one.
    pub rated: Option<Rated>,
    /// The seed of the series.
    pub seed: u64,
}

impl Series {
    /// The series, unless no puzzle can meet the order.
    pub fn new(order: Order, pattern: Option<Pattern>, seed: u64) -> Result<Self, OrderError> {
        let generator = match pattern {
            Some(pattern) => Generator::with_pattern(order, pattern, seed)?,
            None => Generator::new(order, seed)?,
        };
        let is_plain = order.is_classic() && pattern.is_none();
        let classic = generate::Generator::new(order.base, seed).ok().filter(|_| is_plain);
        Ok(Self { generator, classic, seed })
    }

    /// One attempt at the puzzle at `index`. The lowest attempt that succeeds is that puzzle.
    pub fn attempt(&self, index: u64, attempt: u32) -> Option<Generated> {
        let (rated, made) = match self.classic {
            Some(classic) => {
                let puzzle = classic.attempt(index, attempt)?;
                (puzzle.rating.map(Rated::Classic), Made::from(puzzle))
            }
            None => {
                let made = self.generator.attempt(index, attempt)?;
                (rated(&made), made)
            }
        };
        Some(Generated { made, rated, seed: self.seed })
    }
}

fn rated(made: &Made) -> Option<Rated> {
    let difficulty = made.difficulty.clone()?;
    let rating = made.puzzle.classic().and_then(|givens| rating::rate(&givens).ok());
    Some(rating.map_or(Rated::Other(difficulty), Rated::Classic))
}

impl Generated {
    /// The record of `generate`.
    pub fn record(&self) -> Value {
        let Made { puzzle, solution, .. } = &self.made;
        let mut record = match &self.rated {
            Some(rated) => rated.record(puzzle),
            None => json!({ "puzzle": notation::value(puzzle), "verdict": "unique" }),
        };
        record["solution"] = solution.line(puzzle.size()).into();
        record["seed"] = self.seed.into();
        record
    }
}

/// Reads a rating or a range of ratings: `4.2`, `3.0-4.4` or `3.0..4.4`.
pub fn range(text: &str) -> Result<(Score, Score), ScoreError> {
    let (low, high) =
        text.split_once("..").or_else(|| text.split_once('-')).unwrap_or((text, text));
    Ok((low.parse()?, high.parse()?))
}
