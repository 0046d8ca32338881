//! The parts of a puzzle that may have been copied wrongly, and the slips that each could be.

use super::mend::{cage_at, edited};
use super::{Slip, WrongSum};
use crate::puzzle::{Cage, Candidate, Cell, CellSet, DigitSet, Puzzle, Rule, Size};

/// Slips that one search can often settle together.
#[derive(Clone, Copy, Debug)]
pub(super) enum Suspect {
    Given(Candidate),
    Sum(Cage),
    /// They are off in opposite directions.
    Sums(Cage, Cage),
    /// A slip on its own.
    Slip(Slip),
}

impl Suspect {
    /// The puzzle without the suspect part. Every solution of a repair of that part solves it too.
    pub fn left_open(self, puzzle: &Puzzle) -> Option<Puzzle> {
        let without_sums = |cages: &[Cage]| {
            edited(puzzle, |layout| {
                for cage in cages {
                    cage_at(layout, cage.head())?.sum = None;
                }
                Some(())
            })
        };
        match self {
            Self::Given(given) => Slip::Extra(given).mend(puzzle),
            Self::Sum(cage) => without_sums(&[cage]),
            Self::Sums(one, other) => without_sums(&[one, other]),
            Self::Slip(_) => None,
        }
    }

    pub fn slips(self, puzzle: &Puzzle) -> Vec<Slip> {
        let size = puzzle.size();
        match self {
            Self::Given(given) => misplaced(puzzle, given),
            Self::Sum(cage) => other_sums(cage, size).map(Slip::WrongSum).collect(),
            Self::Sums(one, other) => {
                let balance = |first: WrongSum| {
                    let excess = i32::from(first.meant) - i32::from(first.typed);
                    Some(Slip::TwoSums(first, sum_less(other, excess, size)?))
                };
                other_sums(one, size).filter_map(balance).collect()
            }
            Self::Slip(slip) => vec![slip],
        }
    }
}

/// The slips that take a given away, and perhaps put another in.
fn misplaced(puzzle: &Puzzle, given: Candidate) -> Vec<Slip> {
    let Candidate { cell, digit } = given;
    let rest = puzzle.givens().with(cell, None);
    let digits = (puzzle.candidates(&rest, cell) - DigitSet::only(digit)).iter();
    let wrong = digits.map(|meant| Slip::WrongDigit { cell, typed: digit, meant });
    let free = |&to: &Cell| rest.get(to).is_none() && puzzle.candidates(&rest, to).contains(digit);
    let places = puzzle.size().neighbours(cell).iter().filter(free);
    let moved = places.map(|to| Slip::Moved { digit, from: cell, to });
    [Slip::Extra(given)].into_iter().chain(wrong).chain(moved).collect()
}

/// Every candidate, as the missing given.
pub(super) fn left_out(puzzle: &Puzzle) -> Vec<Slip> {
    let in_cell = |cell| {
        let digits = puzzle.candidates(puzzle.givens(), cell).iter();
        digits.map(move |digit| Slip::LeftOut(Candidate { cell, digit }))
    };
    (puzzle.cells() - puzzle.givens().filled()).iter().flat_map(in_cell).collect()
}

/// The boxes turned, and each rule switched.
pub(super) fn wrong_kinds(puzzle: &Puzzle) -> impl Iterator<Item = Slip> + use<> {
    let oblong = puzzle.layout().boxes().filter(|boxes| boxes.turned() != *boxes);
    let rules = Rule::ALL.iter().map(|&rule| Slip::WrongRule(rule));
    oblong.map(|_| Slip::TurnedBoxes).into_iter().chain(rules)
}

fn other_sums(cage: Cage, size: Size) -> impl Iterator<Item = WrongSum> {
    let typed = cage.sum.map_or(0, i32::from);
    cage.possible_sums(size).filter_map(move |sum| sum_less(cage, typed - i32::from(sum), size))
}

/// The cage's sum as too high by `excess`, if it could be.
pub(super) fn sum_less(cage: Cage, excess: i32, size: Size) -> Option<WrongSum> {
    let typed = cage.sum?;
    let meant = u8::try_from(i32::from(typed) - excess).ok()?;
    let is_possible = excess != 0 && cage.possible_sums(size).contains(&meant.into());
    is_possible.then_some(WrongSum { head: cage.head(), typed, meant })
}

/// Each way to move a cell into a cage next to it, where one of the two cages is within `doubted`.
pub(super) fn wrong_cages(puzzle: &Puzzle, doubted: CellSet) -> Vec<Slip> {
    let (size, mut slips) = (puzzle.size(), Vec::new());
    for cell in puzzle.cells().iter() {
        let own = puzzle.cage_of(cell).map_or(CellSet::EMPTY, |cage| cage.cells);
        let rest = own - CellSet::only(cell);
        let splits_it = own.is_connected() && !rest.is_connected();
        if own.len() == 1 || splits_it {
            continue;
        }
        for cage in puzzle.cages().iter().filter(|cage| cage.cells != own) {
            let door = (size.neighbours(cell) & cage.cells).first();
            let door = door.filter(|_| doubted.meets(own | cage.cells));
            slips.extend(door.map(|to| Slip::WrongCage(cell, to)));
        }
    }
    slips
}

/// Whether the cages have a side in common.
pub(super) fn touch(one: &Cage, other: &Cage) -> bool {
    one.cells.around().meets(other.cells)
}
