//! Ranks repairs: how likely is the mended puzzle to be published, and then this slip to be made?
//!
//! Weights are relative chances, multiplied together.

use std::cmp::Reverse;

use super::budget::{Budget, MS};
use super::{Repair, Slip, WrongSum, suspect};
use crate::puzzle::{Cell, CellSet, Puzzle, Size};

/// The searches that may go into looking for spare givens. It bounds the time on hard puzzles.
const SEARCHES: usize = 400;

/// How many repairs a person is shown.
const SHOWN: usize = 5;

/// Digits that look alike in print or in handwriting.
const LOOK_ALIKE: [[u8; 2]; 9] =
    [[1, 7], [2, 7], [3, 5], [3, 8], [4, 9], [5, 6], [6, 8], [6, 9], [8, 9]];

pub(super) fn rank(typed: &Puzzle, repairs: Vec<Repair>) -> Vec<Repair> {
    if repairs.len() < 2 {
        return repairs;
    }
    let weigh = |repair: Repair| (symmetry(&repair.puzzle).weight * slip(&repair), repair);
    let mut weighed: Vec<(u64, Repair)> = repairs.into_iter().map(weigh).collect();
    weighed.sort_by_key(|&(weight, _)| Reverse(weight));
    // Setters take givens away until none can be spared; a chance repair seldom ends up so.
    let budget = Budget::new(typed, 100 * MS).each(10 * MS);
    let mut spares = Spares { searches: SEARCHES, budget, seen: CellSet::EMPTY };
    for (weight, repair) in &mut weighed {
        *weight *= match spares.any(repair) {
            Some(true) => 1,
            Some(false) => 24,
            None => 4,
        };
    }
    weighed.sort_by_key(|&(weight, _)| Reverse(weight));
    let mut ranked: Vec<Repair> = weighed.into_iter().map(|(_, repair)| repair).collect();
    // An extra given is so rare a slip that its weight would never get it shown, yet it is the
    // quickest to check. So the likeliest one takes the last place that is shown, unless the repair
    // there makes the givens symmetric.
    let removal = ranked.iter().position(|repair| matches!(repair.slip, Slip::Extra(_)));
    if let Some(place @ SHOWN..) = removal
        && symmetry(&ranked[SHOWN - 1].puzzle).weight == 1
    {
        ranked[SHOWN - 1..=place].rotate_right(1);
    }
    ranked
}

/// How a symmetry pairs the cells, and how likely a setter is to use it.
#[derive(Clone, Copy)]
struct Pairing {
    /// Rows become columns, and then the board may be flipped top to bottom and left to right.
    transposes: bool,
    flips: (bool, bool),
    weight: u64,
}

impl Pairing {
    fn partner(self, cell: Cell, size: Size) -> Cell {
        let (row, column) =
            if self.transposes { (cell.column(), cell.row()) } else { (cell.row(), cell.column()) };
        let flip = |line: usize, flips: bool| if flips { size.side() - 1 - line } else { line };
        Cell::new(flip(row, self.flips.0), flip(column, self.flips.1)).unwrap_or(cell)
    }
}

/// Givens hardly ever fall into a symmetric pattern by chance, so one outweighs all else.
fn symmetry(puzzle: &Puzzle) -> Pairing {
    let usual = [
        Pairing { transposes: false, flips: (true, true), weight: 40_000 },
        Pairing { transposes: false, flips: (false, true), weight: 10_000 },
        Pairing { transposes: false, flips: (true, false), weight: 10_000 },
        Pairing { transposes: true, flips: (false, false), weight: 10_000 },
        Pairing { transposes: true, flips: (true, true), weight: 10_000 },
    ];
    let givens = puzzle.givens().filled();
    let holds = |kind: &Pairing| {
        givens.iter().all(|cell| givens.contains(kind.partner(cell, puzzle.size())))
    };
    // A few givens do fall into one by chance, but a killer is often meant to have none.
    let none = Pairing { transposes: false, flips: (false, false), weight: 1 };
    usual.into_iter().find(holds).filter(|_| !(1..4).contains(&givens.len())).unwrap_or(none)
}

/// Each kind's chance is shared among the ways to make it: eight digits, up to four neighbours.
fn slip(repair: &Repair) -> u64 {
    let (puzzle, size) = (&repair.puzzle, repair.puzzle.size());
    match repair.slip {
        Slip::Moved { from, to, .. } => {
            let ways = (size.neighbours(to) - puzzle.givens().filled()).len();
            // Miscounting blanks while typing along a row is the commonest way.
            (if from.row() == to.row() { 300 } else { 240 }) / ways.max(1) as u64
        }
        Slip::WrongDigit { typed, meant, .. } => 56 + 12 * confusions(typed.value(), meant.value()),
        Slip::LeftOut(_) => 40,
        Slip::Extra(_) => 2,
        Slip::WrongSum(sum) => 30 + 60 * sum_confusions(sum),
        Slip::WrongCage(..) => 40,
        Slip::TwoSums(one, other) => {
            let cages = puzzle.cage_of(one.head).zip(puzzle.cage_of(other.head));
            let touch = cages.is_some_and(|(one, other)| suspect::touch(one, other));
            match (one.typed == other.meant, touch) {
                (true, true) => 30,
                (true, false) => 8,
                (false, _) => 1 + sum_confusions(one).min(sum_confusions(other)),
            }
        }
        // These are rarer than a wrong digit, but next to never leave one solution by chance.
        Slip::TurnedBoxes | Slip::WrongRule(_) => 10_000,
    }
}

/// How readily one sum is typed for the other: its figures are swapped, the first is lost or gained,
/// or just one is wrong.
fn sum_confusions(WrongSum { typed, meant, .. }: WrongSum) -> u64 {
    let ([a, b], [c, d]) = ([typed / 10, typed % 10], [meant / 10, meant % 10]);
    if (a, b) == (d, c) || b == d && a.min(c) == 0 {
        3
    } else if a == c {
        1 + confusions(b, d)
    } else if b == d {
        1 + confusions(a, c)
    } else {
        u64::from(typed.abs_diff(meant) == 1)
    }
}

/// In how many ways two digits get mixed up: by their shapes, or as keys side by side or, on a pad,
/// one above the other.
fn confusions(a: u8, b: u8) -> u64 {
    let (low, high) = (a.min(b), a.max(b));
    u64::from(LOOK_ALIKE.contains(&[low, high])) + u64::from(matches!(high - low, 1 | 3))
}

/// Looks for spare givens in one mended puzzle after another.
struct Spares {
    searches: usize,
    budget: Budget,
    /// The puzzles differ little, so a given that was spare in one is tried first in the next.
    seen: CellSet,
}

impl Spares {
    /// Whether a given could go, with its symmetric partner. `None` once the searches are used up.
    fn any(&mut self, repair: &Repair) -> Option<bool> {
        let puzzle = &repair.puzzle;
        let (givens, pairing) = (puzzle.givens().filled(), symmetry(puzzle));
        let partner = |cell| pairing.partner(cell, puzzle.size());
        let cells = (givens & self.seen).iter().chain((givens - self.seen).iter());
        for cell in cells.filter(|&cell| cell <= partner(cell)) {
            self.searches = self.searches.checked_sub(1)?;
            let rest = puzzle.givens().with(cell, None).with(partner(cell), None);
            if self.budget.sample(&puzzle.with_givens(rest), 2).ok()?.is_complete {
                self.seen.insert(cell);
                return Some(true);
            }
        }
        Some(false)
    }
}
