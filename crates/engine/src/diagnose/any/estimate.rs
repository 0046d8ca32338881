//! Estimates the number of solutions, with random probes of the watchable search.
//!
//! A probe that follows one path, as in a classic grid, nearly always dies in a jigsaw or a 16x16.
//! So a probe here follows many at once, and the branches of those that live replace those that
//! die. That is stochastic enumeration (Rubinstein, 2013), and its mean score is unbiased too.

use rand_xoshiro::Xoshiro256PlusPlus;

use super::budget::{Budget, MS};
use crate::diagnose::Estimate;
use crate::diagnose::estimate::classic;
use crate::diagnose::estimate::probes::{Probes, pick};
use crate::puzzle::{Candidate, Puzzle};
use crate::trace::Method;
use crate::trace::any::{Choice, Locks};

/// Fewer solutions than this are counted: probes would seldom hit one.
const COUNTED: usize = 2_000;

/// The most paths that a probe follows at once.
const PATHS: usize = 32;

/// The placements that probes may make, before their cost is taken into account.
const PLACEMENTS: u64 = 4_000_000;

/// So many probes are made before their error is believed.
const FEWEST_PROBES: u64 = 30;

/// A wider error means that a few lucky probes carry the mean, and that it is itself a guess.
const WIDEST_ERROR: f64 = 0.5;

/// About how many solutions there are. The same puzzle gets the same estimate.
///
/// `None` if a second or so of work gives no sound one. Then a count that has not ended soon is not
/// known to end at all, and should be stopped.
pub fn estimate(puzzle: &Puzzle) -> Option<Estimate> {
    estimate_aloud(puzzle, &mut |_| {})
}

/// [`estimate`], passing each rougher estimate on the way to `tell`, for a display of progress.
pub fn estimate_aloud(puzzle: &Puzzle, tell: &mut dyn FnMut(Estimate)) -> Option<Estimate> {
    if let Some(grid) = puzzle.classic() {
        return Some(classic::estimate_aloud(&grid, tell));
    }
    let found = Budget::new(puzzle, 200 * MS).sample(puzzle, COUNTED).unwrap_or_default();
    let counted = found.grids.len() as u64;
    if found.is_complete {
        return Some(Estimate::exact(counted));
    }
    let root = Locks::new(puzzle);
    let (mut probes, mut placements) = (Probes::new(counted), 0);
    let mut count = FEWEST_PROBES;
    while placements < PLACEMENTS / root.cost() && probes.estimate().error > 0.01 {
        probes.make(count, |random| probe(&root, random, &mut placements));
        count = 1;
        tell(probes.estimate());
    }
    Some(probes.estimate()).filter(|estimate| estimate.error <= WIDEST_ERROR)
}

fn probe(root: &Locks, random: &mut Xoshiro256PlusPlus, placements: &mut u64) -> f64 {
    // Each path stands for `weight` of the search tree's branches at its depth.
    let (mut paths, mut weight, mut score) = (vec![root.clone()], 1.0, 0.0);
    while !paths.is_empty() {
        let mut branches = Vec::new();
        for (path, locks) in paths.iter_mut().enumerate() {
            let (choice, forced) = Choice::after_forced(Method::Singles, locks);
            // The guess and the copy of the board count too.
            *placements += forced + 2;
            let Some(Choice { cell, options, .. }) = choice else {
                score += weight;
                continue;
            };
            branches.extend(options.iter().map(|digit| (path, Candidate { cell, digit })));
        }
        // Even steps from a random start give every branch the same chance.
        let (kept, start) = (branches.len().min(PATHS), pick(random, branches.len()));
        weight *= branches.len() as f64 / kept.max(1) as f64;
        let follow = |step: usize| {
            let (path, guess) = branches[(start + step * branches.len()) / kept];
            let mut locks = paths[path].clone();
            locks.place(guess);
            locks
        };
        paths = (0..kept).map(follow).collect();
    }
    score
}
