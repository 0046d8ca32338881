//! Ranks repairs: how likely is the mended puzzle to be published, and then this slip to be made?
//!
//! Weights are relative chances, multiplied together.

use std::cmp::Reverse;

use super::image::{diagonal, half_turn, mirror};
use super::repair::{Repair, Slip, neighbours};
use crate::grid::{Cell, CellSet, Digit};
use crate::solver::{Outcome, solve};

/// The searches that may go into looking for spare givens. It bounds the time on hard puzzles.
const SEARCHES: usize = 400;

/// How many repairs a person is shown.
const SHOWN: usize = 5;

/// Digits that look alike in print or in handwriting.
const LOOK_ALIKE: [[u8; 2]; 9] =
    [[1, 7], [2, 7], [3, 5], [3, 8], [4, 9], [5, 6], [6, 8], [6, 9], [8, 9]];

pub(super) fn rank(repairs: Vec<Repair>) -> Vec<Repair> {
    let weigh = |repair: Repair| (symmetry(repair.puzzle.filled()).weight * slip(&repair), repair);
    let mut weighed: Vec<(u64, Repair)> = repairs.into_iter().map(weigh).collect();
    weighed.sort_by_key(|&(weight, _)| Reverse(weight));
    // Setters take givens away until none can be spared; a chance repair seldom ends up so.
    let mut spares = Spares { searches: SEARCHES, seen: CellSet::EMPTY };
    for (weight, repair) in &mut weighed {
        *weight *= match spares.any(repair) {
            Some(true) => 1,
            Some(false) => 24,
            None => 4,
        };
    }
    weighed.sort_by_key(|&(weight, _)| Reverse(weight));
    let mut ranked: Vec<Repair> = weighed.into_iter().map(|(_, repair)| repair).collect();
    // The rarest slip would never be shown on weight alone, though it is the quickest to check.
    let removal = ranked.iter().position(|repair| matches!(repair.slip, Slip::Extra(_)));
    if let Some(place @ SHOWN..) = removal
        && symmetry(ranked[SHOWN - 1].puzzle.filled()).weight == 1
    {
        ranked[SHOWN - 1..=place].rotate_right(1);
    }
    ranked
}

/// How a symmetry pairs the cells, and how likely a setter is to use it.
#[derive(Clone, Copy)]
struct Pairing {
    partner: fn(Cell) -> Cell,
    weight: u64,
}

/// Givens hardly ever fall into a symmetric pattern by chance, so one outweighs all else.
fn symmetry(givens: CellSet) -> Pairing {
    let usual = [
        Pairing { partner: half_turn, weight: 40_000 },
        Pairing { partner: mirror, weight: 10_000 },
        Pairing { partner: |cell| half_turn(mirror(cell)), weight: 10_000 },
        Pairing { partner: diagonal, weight: 10_000 },
        Pairing { partner: |cell| half_turn(diagonal(cell)), weight: 10_000 },
    ];
    let holds = |kind: &Pairing| givens.iter().map(kind.partner).all(|cell| givens.contains(cell));
    usual.into_iter().find(holds).unwrap_or(Pairing { partner: |cell| cell, weight: 1 })
}

/// Each kind's chance is shared among the ways to make it: eight digits, up to four neighbours.
fn slip(repair: &Repair) -> u64 {
    match repair.slip {
        Slip::Moved { from, to, .. } => {
            let ways = neighbours(to).filter(|&cell| repair.puzzle.get(cell).is_none()).count();
            // Miscounting blanks while typing along a row is the commonest way.
            (if from.row() == to.row() { 300 } else { 240 }) / ways.max(1) as u64
        }
        Slip::WrongDigit { typed, meant, .. } => 56 + 12 * confusions(typed, meant),
        Slip::LeftOut(_) => 40,
        Slip::Extra(_) => 2,
    }
}

/// In how many ways two digits get mixed up: by their shapes, or as keys side by side or, on a pad,
/// one above the other.
fn confusions(a: Digit, b: Digit) -> u64 {
    let (low, high) = (a.min(b).value(), a.max(b).value());
    u64::from(LOOK_ALIKE.contains(&[low, high])) + u64::from(matches!(high - low, 1 | 3))
}

/// Looks for spare givens in one mended puzzle after another.
struct Spares {
    searches: usize,
    /// The puzzles differ little, so a given that was spare in one is tried first in the next.
    seen: CellSet,
}

impl Spares {
    /// Whether a given could go, with its symmetric partner. `None` once the searches are used up.
    fn any(&mut self, repair: &Repair) -> Option<bool> {
        let givens = repair.puzzle.filled();
        let partner = symmetry(givens).partner;
        let cells = (givens & self.seen).iter().chain((givens - self.seen).iter());
        for cell in cells.filter(|&cell| cell <= partner(cell)) {
            self.searches = self.searches.checked_sub(1)?;
            let rest = repair.puzzle.with(cell, None).with(partner(cell), None);
            if matches!(solve(&rest), Outcome::Unique(_)) {
                self.seen.insert(cell);
                return Some(true);
            }
        }
        Some(false)
    }
}
