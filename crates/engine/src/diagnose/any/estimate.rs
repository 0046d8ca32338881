//! Estimates the number of solutions, with random probes of the watchable search.

use rand_xoshiro::Xoshiro256PlusPlus;

use super::budget::{Budget, MS};
use crate::diagnose::estimate::{Probes, pick};
use crate::diagnose::{self, Estimate};
use crate::puzzle::{Candidate, Puzzle};
use crate::trace::Method;
use crate::trace::any::{Choice, Locks};

/// Fewer solutions than this are counted: probes would seldom hit one.
const COUNTED: usize = 2_000;

/// The placements that probes may make, before their cost is taken into account.
const PLACEMENTS: u64 = 4_000_000;

/// A wider error means that a few dozen lucky probes carry the mean, and that it is itself a guess.
const WIDEST_ERROR: f64 = 0.2;

/// About how many solutions there are. The same puzzle gets the same estimate.
///
/// `None` if a second or so of work gives no sound one. Then a count that has not ended soon is not
/// known to end at all, and should be stopped.
pub fn estimate(puzzle: &Puzzle) -> Option<Estimate> {
    if let Some(grid) = puzzle.classic() {
        return Some(diagnose::estimate(&grid));
    }
    let sample = Budget::new(puzzle, 400 * MS).sample(puzzle, COUNTED).ok();
    let counted = sample.as_ref().map_or(0, |it| it.grids.len() as u64);
    if sample.is_some_and(|it| it.is_complete) {
        return Some(Estimate::exact(counted));
    }
    let mut locks = Locks::new(puzzle);
    let (mut probes, mut left) = (Probes::new(counted), PLACEMENTS / locks.cost());
    while left > 0 && probes.estimate().error > 0.01 {
        probes.make(100, |random| probe(&mut locks, random, &mut left));
    }
    Some(probes.estimate()).filter(|estimate| estimate.error <= WIDEST_ERROR)
}

fn probe(locks: &mut Locks, random: &mut Xoshiro256PlusPlus, left: &mut u64) -> f64 {
    let (mut score, mut first) = (1.0, None);
    while let Some(Choice { cell, options, .. }) = Choice::new(Method::Singles, locks, None) {
        *left = left.saturating_sub(1);
        score *= options.len() as f64;
        let Some(digit) = options.iter().nth(pick(random, options.len())) else { break };
        first.get_or_insert(locks.place(Candidate { cell, digit }));
    }
    if let Some(first) = first {
        locks.take_back(first);
    }
    score
}
