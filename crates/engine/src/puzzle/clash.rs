//! The rules that the digits on a board break, as far as that needs no search.

use super::{Cage, Candidate, CellSet, Digit, DigitSet, Grid, Puzzle, Rule, Unit, UnitKind};

/// Digits that break a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Clash {
    /// Which rule.
    pub broken: Broken,
    /// Where the digits stand.
    pub cells: CellSet,
}

/// The ways to break a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Broken {
    /// The digit stands more than once in a unit.
    Unit(Unit, Digit),
    /// Or in a cage.
    Cage(Cage, Digit),
    /// Or in two cells that this chess move joins.
    Move(Rule, Digit),
    /// The digit stands in a cell that may not hold it.
    Restriction(Digit),
    /// The cage's digits add up to this: not its sum, or too much while it has empty cells.
    Sum(Cage, u16),
}

impl Puzzle {
    /// Every clash on `board`: in rows and columns first, then in the other units, then the rest.
    pub fn clashes(&self, board: &Grid) -> Vec<Clash> {
        let mut clashes = Vec::new();
        let mut repeats = |cells: CellSet, broken: &dyn Fn(Digit) -> Broken| {
            for digit in repeated(board, cells).iter() {
                clashes
                    .push(Clash { broken: broken(digit), cells: cells & board.cells_with(digit) });
            }
        };
        let is_line = |unit: &Unit| matches!(unit.kind(), UnitKind::Row | UnitKind::Column);
        for lines in [true, false] {
            for &unit in self.units().iter().filter(|unit| is_line(unit) == lines) {
                repeats(unit.cells(), &|digit| Broken::Unit(unit, digit));
            }
        }
        for &cage in self.cages() {
            repeats(cage.cells, &|digit| Broken::Cage(cage, digit));
        }
        for Candidate { cell, digit } in board.entries() {
            let here = CellSet::only(cell);
            for &rule in &self.layout().rules {
                for other in rule.moves(self.size(), cell).iter() {
                    if other > cell && board.get(other) == Some(digit) {
                        let cells = here | CellSet::only(other);
                        clashes.push(Clash { broken: Broken::Move(rule, digit), cells });
                    }
                }
            }
            if !self.allowed(cell).contains(digit) {
                clashes.push(Clash { broken: Broken::Restriction(digit), cells: here });
            }
        }
        clashes.extend(self.cages().iter().filter_map(|&cage| wrong_sum(board, cage)));
        clashes
    }
}

fn repeated(board: &Grid, cells: CellSet) -> DigitSet {
    let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for digit in cells.iter().filter_map(|cell| board.get(cell)) {
        twice |= once & DigitSet::only(digit);
        once.insert(digit);
    }
    twice
}

fn wrong_sum(board: &Grid, cage: Cage) -> Option<Clash> {
    let (mut total, mut cells) = (0, CellSet::EMPTY);
    for cell in cage.cells.iter() {
        if let Some(digit) = board.get(cell) {
            total += u16::from(digit.value());
            cells.insert(cell);
        }
    }
    let sum = u16::from(cage.sum?);
    let is_wrong = if cells == cage.cells { total != sum } else { total >= sum };
    is_wrong.then_some(Clash { broken: Broken::Sum(cage, total), cells })
}

impl Clash {
    /// In a few words, with the puzzle's own symbols: `Two 7s in row 4`.
    pub fn words(&self, puzzle: &Puzzle) -> String {
        const COUNTS: [&str; 8] = ["Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"];
        let count = COUNTS.get(self.cells.len().wrapping_sub(2)).unwrap_or(&"Many");
        let repeat = |digit, place: &dyn std::fmt::Display, before| {
            format!("{count} {}s {before} {place}", puzzle.symbol(digit))
        };
        let cell = self.cells.first().unwrap_or_default();
        match self.broken {
            Broken::Unit(unit, digit) => repeat(digit, &unit, "in"),
            Broken::Cage(cage, digit) => repeat(digit, &cage, "in"),
            Broken::Move(Rule::AntiKing, digit) => repeat(digit, &"move apart", "a king's"),
            Broken::Move(_, digit) => repeat(digit, &"move apart", "a knight's"),
            Broken::Restriction(digit) => {
                let digits = puzzle.size().digits();
                let wanted = match puzzle.allowed(cell) {
                    odd if odd == digits & DigitSet::ODD => "an odd",
                    even if even == digits & DigitSet::EVEN => "an even",
                    _ => "a restricted",
                };
                format!("{} in {wanted} cell", puzzle.symbol(digit))
            }
            Broken::Sum(cage, total) => {
                let (head, sum) = (cage.head(), cage.sum.unwrap_or(0));
                if self.cells == cage.cells {
                    format!("The cage at {head} adds up to {total}, not {sum}")
                } else {
                    format!("The {sum} cage at {head} has {total} already")
                }
            }
        }
    }
}
