//! How many solutions a puzzle has.

use ninefold_engine::diagnose::any::{Counter, estimate_aloud};
use ninefold_engine::diagnose::{Count, Estimate};
use ninefold_engine::puzzle::Puzzle;
use serde_json::{Value, json};

use crate::notation;

/// With no limit given, a count that gets this far goes on only if an estimate shows an end.
const FIRST_LIMIT: u64 = 1_000_000;

/// How far a long count or estimate has come.
pub enum Headway<'a> {
    /// This counter has done another slice of its work.
    Counting(&'a Counter),
    /// The estimate so far. There is none at the start.
    Estimating(Option<Estimate>),
}

/// The result of a count.
pub struct Counted {
    /// The solutions that were found.
    pub found: Count,
    /// How many there seem to be, if they were too many to count.
    pub estimate: Option<Estimate>,
}

impl Counted {
    /// Counts up to the limit. With none, it counts them all unless they seem too many.
    pub fn of(puzzle: &Puzzle, limit: Option<u64>, tell: &mut dyn FnMut(Headway)) -> Self {
        let found = count(puzzle, limit.unwrap_or(FIRST_LIMIT), tell);
        if limit.is_some() || found != Count::AtLeast(FIRST_LIMIT) {
            return Self { found, estimate: None };
        }
        match estimate(puzzle, tell) {
            Some(estimate) if Counter::new(puzzle, u64::MAX).can_reach(&estimate) => {
                Self { found: count(puzzle, u64::MAX, tell), estimate: None }
            }
            estimate => Self { found, estimate },
        }
    }

    /// How many were found.
    pub fn number(&self) -> u64 {
        let (Count::Exact(number) | Count::AtLeast(number)) = self.found;
        number
    }

    /// Whether there are no more than that.
    pub fn is_exact(&self) -> bool {
        matches!(self.found, Count::Exact(_))
    }

    /// The record of `count`.
    pub fn record(&self, puzzle: &Puzzle) -> Value {
        json!({
            "puzzle": notation::value(puzzle),
            "count": self.number(),
            "exact": self.is_exact(),
            "estimate": self.estimate.map(figures),
        })
    }
}

fn count(puzzle: &Puzzle, limit: u64, tell: &mut dyn FnMut(Headway)) -> Count {
    let mut counter = Counter::new(puzzle, limit);
    loop {
        if let Some(count) = counter.advance(Counter::SLICE) {
            return count;
        }
        tell(Headway::Counting(&counter));
    }
}

/// An estimate by random probes, if a sound one is found.
pub fn estimate(puzzle: &Puzzle, tell: &mut dyn FnMut(Headway)) -> Option<Estimate> {
    tell(Headway::Estimating(None));
    estimate_aloud(puzzle, &mut |so_far| tell(Headway::Estimating(Some(so_far))))
}

/// The record of `count --estimate`.
pub fn estimate_record(puzzle: &Puzzle, estimate: Estimate) -> Value {
    json!({ "puzzle": notation::value(puzzle), "estimate": figures(estimate) })
}

fn figures(Estimate { solutions, error, probes, .. }: Estimate) -> Value {
    json!({ "solutions": solutions, "error": error, "probes": probes })
}
