//! The typo finder: every single slip whose repair leaves exactly one solution.

use std::fmt;

use super::{MIN_GIVENS, any, likelihood};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid};
use crate::solver::{Outcome, solve};

/// One mistake in copying a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Slip {
    /// A given has the wrong digit.
    WrongDigit {
        /// Where.
        cell: Cell,
        /// The digit that stands there.
        typed: Digit,
        /// The digit that should.
        meant: Digit,
    },
    /// A given stands one cell from its place.
    Moved {
        /// Its digit.
        digit: Digit,
        /// Where it stands.
        from: Cell,
        /// Where it should.
        to: Cell,
    },
    /// This given is missing.
    LeftOut(Candidate),
    /// This given should not be there.
    Extra(Candidate),
}

impl Slip {
    /// The name of its kind, for programs: `wrong-digit`, `moved`, `left-out` or `extra`.
    pub fn slug(self) -> &'static str {
        any::Slip::from(self).slug()
    }
}

/// A slip, and the puzzle without it. Prints as `Row 1, column 3: 2, not 3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Repair {
    /// What may have gone wrong.
    pub slip: Slip,
    /// The mended puzzle, which has exactly one solution.
    pub puzzle: Grid,
}

impl Repair {
    /// The one or two cells that change.
    pub fn cells(&self) -> CellSet {
        any::Repair::from(*self).cells().classic()
    }
}

impl fmt::Display for Repair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let repair = any::Repair::from(*self);
        f.write_str(&repair.words(&repair.puzzle))
    }
}

/// Every repair of one slip that leaves exactly one solution, the likeliest first.
///
/// The list is empty for a puzzle that has one solution already. Its givens may clash.
pub fn repairs(grid: &Grid) -> Vec<Repair> {
    let givens = grid.filled().len();
    if givens + 1 < MIN_GIVENS {
        return Vec::new();
    }
    let mut found = Vec::new();
    let solvable = match solve(grid) {
        Outcome::Unique(_) => return found,
        Outcome::None => false,
        Outcome::Multiple(first, second) => {
            left_out(grid, [first, second], &mut found);
            true
        }
    };
    for given in grid.entries().filter(|_| givens >= MIN_GIVENS) {
        misplaced(grid, given, solvable, &mut found);
    }
    likelihood::rank(found)
}

/// Tries each candidate as the missing given, unless two solutions seen so far both have it.
fn left_out(grid: &Grid, known: [Grid; 2], found: &mut Vec<Repair>) {
    let mut seen = Seen::default();
    known.iter().for_each(|solution| seen.add(solution));
    for cell in (!grid.filled()).iter() {
        for digit in grid.candidates(cell).iter() {
            if seen.twice[cell.index()].contains(digit) {
                continue;
            }
            let puzzle = grid.with(cell, Some(digit));
            match solve(&puzzle) {
                Outcome::None => {}
                Outcome::Unique(solution) => {
                    seen.add(&solution);
                    found.push(Repair { slip: Slip::LeftOut(Candidate { cell, digit }), puzzle });
                }
                Outcome::Multiple(first, second) => {
                    [first, second].iter().for_each(|s| seen.add(s))
                }
            }
        }
    }
}

/// The digits that each cell has in one, and in two, of some different solutions.
struct Seen {
    solutions: Vec<Grid>,
    once: [DigitSet; 81],
    twice: [DigitSet; 81],
}

impl Default for Seen {
    fn default() -> Self {
        Self { solutions: Vec::new(), once: [DigitSet::EMPTY; 81], twice: [DigitSet::EMPTY; 81] }
    }
}

impl Seen {
    fn add(&mut self, solution: &Grid) {
        if self.solutions.contains(solution) {
            return;
        }
        self.solutions.push(*solution);
        for Candidate { cell, digit } in solution.entries() {
            self.twice[cell.index()] |= self.once[cell.index()] & DigitSet::only(digit);
            self.once[cell.index()].insert(digit);
        }
    }
}

/// Tries the repairs that take one given away, and perhaps put another in.
fn misplaced(grid: &Grid, given: Candidate, solvable: bool, found: &mut Vec<Repair>) {
    let Candidate { cell, digit } = given;
    let rest = grid.with(cell, None);
    // What the other givens allow often settles all of these repairs with one search.
    let only = match (!solvable).then(|| solve(&rest)) {
        Some(Outcome::None) => return,
        Some(Outcome::Unique(solution)) => {
            found.push(Repair { slip: Slip::Extra(given), puzzle: rest });
            Some(solution)
        }
        _ => None,
    };
    let digits = (rest.candidates(cell) - DigitSet::only(digit)).iter();
    let wrong = digits.map(|meant| (cell, meant, Slip::WrongDigit { cell, typed: digit, meant }));
    let free = |&to: &Cell| rest.get(to).is_none() && rest.candidates(to).contains(digit);
    let places = neighbours(cell).filter(free);
    let moved = places.map(|to| (to, digit, Slip::Moved { digit, from: cell, to }));
    for (cell, digit, slip) in wrong.chain(moved) {
        let puzzle = rest.with(cell, Some(digit));
        let unique = match only {
            Some(solution) => solution.get(cell) == Some(digit),
            None => matches!(solve(&puzzle), Outcome::Unique(_)),
        };
        if unique {
            found.push(Repair { slip, puzzle });
        }
    }
}

/// The cells above, left of, right of and below this one.
pub(super) fn neighbours(cell: Cell) -> impl Iterator<Item = Cell> {
    let (row, column) = (cell.row(), cell.column());
    let places = [
        (row.wrapping_sub(1), column),
        (row, column.wrapping_sub(1)),
        (row, column + 1),
        (row + 1, column),
    ];
    places.into_iter().filter_map(|(row, column)| Cell::from_row_column(row, column))
}
