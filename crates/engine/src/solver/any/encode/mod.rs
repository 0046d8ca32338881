//! Writes a puzzle as clauses.
//!
//! A *group* is a set of open cells in which no digit repeats, such as a cell, a cage, or the part
//! of a cage within a row. It has a variable for each digit that it may hold. Groups of several
//! cells are not needed to state the rules, but give the search words to guess and to learn in:
//! "this part of the cage holds a 7" more than halves the conflicts of a hard killer.

mod cages;
mod leftovers;
mod sums;

use super::narrowing::Candidates;
use super::sat::{Formula, Literal, Search};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Grid, Puzzle, UnitKind};

/// For each digit, the literal that says that a group holds it.
type Holds = [Literal; 16];

/// What each cell holds.
pub(super) struct Board(Vec<Holds>);

impl Board {
    /// The solution that a search has just found.
    pub fn grid(&self, search: &Search) -> Grid {
        let mut grid = Grid::EMPTY;
        for (index, holds) in self.0.iter().enumerate() {
            let digit = holds.iter().position(|&literal| search.is_true(literal));
            grid.set(Cell::at(index), digit.map(Digit::at));
        }
        grid
    }
}

/// A formula with one solution for each of the puzzle's.
pub(super) fn encode(puzzle: &Puzzle, candidates: &Candidates) -> (Formula, Board) {
    let mut encoder = Encoder {
        puzzle,
        candidates,
        formula: Formula::new(),
        cells: vec![[Literal::FALSE; 16]; Cell::COUNT],
        groups: vec![Vec::new(); Cell::COUNT],
    };
    encoder.cells();
    // Guesses about larger groups can crowd five digits into four cells, and so stall on a sparse
    // grid, where filling cells seldom goes wrong.
    encoder.formula.favour_variables_so_far();
    encoder.moves();
    encoder.cages();
    encoder.units();
    encoder.rule_of_45();
    encoder.leftovers();
    (encoder.formula, Board(encoder.cells))
}

struct Encoder<'a> {
    puzzle: &'a Puzzle,
    candidates: &'a Candidates,
    formula: Formula,
    cells: Vec<Holds>,
    /// The groups of several cells so far, each under its first cell.
    groups: Vec<Vec<(CellSet, Holds)>>,
}

impl Encoder<'_> {
    /// Whether what only speeds the search may still be added. What the rules themselves need is
    /// at most 23,000 variables, for a 16x16 in cages of eight, so the formula's limits hold.
    fn has_room(&self) -> bool {
        self.formula.variables() < 8_000 && self.formula.clauses() < 20_000
    }

    fn cells(&mut self) {
        for cell in self.puzzle.cells().iter() {
            let (holds, digits) = (&mut self.cells[cell.index()], self.candidates.of(cell));
            if let Some(digit) = digits.single() {
                holds[digit.index()] = Literal::TRUE;
            } else {
                digits.iter().for_each(|digit| holds[digit.index()] = self.formula.variable());
                self.formula.divides(Literal::TRUE, holds);
            }
        }
    }

    fn moves(&mut self) {
        for rule in &self.puzzle.layout().rules {
            for cell in self.candidates.open.iter() {
                let others = rule.moves(self.puzzle.size(), cell) & self.candidates.open;
                for other in others.iter().filter(|&other| other < cell) {
                    let (one, other) = (&self.cells[cell.index()], &self.cells[other.index()]);
                    one.iter().zip(other).for_each(|(&a, &b)| self.formula.implies(a, !b));
                }
            }
        }
    }

    /// Each digit is in one part of a unit, however that is cut. Locked candidates follow.
    fn units(&mut self) {
        let mut cuts = self.cuts();
        cuts.push(self.puzzle.cages().iter().map(|cage| cage.cells).collect());
        let caged = self.puzzle.cages().iter().fold(CellSet::EMPTY, |all, cage| all | cage.cells);
        for unit in self.puzzle.units() {
            // Where cages cut all of a unit, other cuts cost more steps than they save conflicts.
            let is_caged = (unit.cells() - caged).is_empty();
            let cuts = if is_caged { &cuts[cuts.len() - 1..] } else { &cuts[..] };
            let cells = unit.cells() & self.candidates.open;
            let digits = self.puzzle.size().digits() - self.candidates.among(unit.cells() - cells);
            if !self.cut(cells, cuts, &[Literal::TRUE; 16], digits) {
                let parts = self.each_cell(cells);
                self.divide(&[Literal::TRUE; 16], &parts, digits);
            }
        }
    }

    /// The units of each kind. Those of one kind do not overlap, but for the diagonals.
    fn cuts(&self) -> Vec<Vec<CellSet>> {
        let mut cuts: Vec<Vec<CellSet>> = Vec::new();
        for unit in self.puzzle.units().iter().filter(|unit| unit.kind() != UnitKind::Diagonal) {
            match cuts.last_mut() {
                Some(cut) if unit.position() > 0 => cut.push(unit.cells()),
                _ => cuts.push(vec![unit.cells()]),
            }
        }
        cuts
    }

    /// Divides a group by each cut that gives a smaller group of several cells, and says whether
    /// there was one.
    fn cut(
        &mut self,
        cells: CellSet,
        cuts: &[Vec<CellSet>],
        whole: &Holds,
        digits: DigitSet,
    ) -> bool {
        let mut was_cut = false;
        for cut in cuts {
            let (mut parts, mut rest) = (Vec::new(), cells);
            for part in cut.iter().map(|&other| other & cells) {
                if part.len() > 1 && part != cells && self.has_room() {
                    parts.push(self.group(part));
                    rest -= part;
                }
            }
            if rest != cells {
                parts.extend(self.each_cell(rest));
                self.divide(whole, &parts, digits);
                was_cut = true;
            }
        }
        was_cut
    }

    /// Each of these digits is in one of the parts if it is in the whole, and else in none.
    fn divide(&mut self, whole: &Holds, parts: &[Holds], digits: DigitSet) {
        for digit in digits.iter() {
            self.formula.divides(whole[digit.index()], &places(parts, digit));
        }
    }

    fn each_cell(&self, cells: CellSet) -> Vec<Holds> {
        cells.iter().map(|cell| self.cells[cell.index()]).collect()
    }

    /// The literals of a group, which are made when it is first asked for.
    fn group(&mut self, cells: CellSet) -> Holds {
        let head = cells.first().unwrap_or_default().index();
        if let Some(known) = self.groups[head].iter().find(|known| known.0 == cells) {
            return known.1;
        }
        let (parts, mut holds) = (self.each_cell(cells), [Literal::FALSE; 16]);
        for digit in self.candidates.among(cells).iter() {
            let (whole, places) = (&mut holds[digit.index()], places(&parts, digit));
            if let [only] = places[..] {
                *whole = only;
            } else {
                *whole = self.formula.variable();
                self.formula.divides(*whole, &places);
            }
        }
        self.groups[head].push((cells, holds));
        holds
    }
}

/// The groups' literals for one digit, less those that are plainly false.
#[inline(never)]
fn places(groups: &[Holds], digit: Digit) -> Vec<Literal> {
    let mut places = Vec::with_capacity(groups.len());
    places.extend(groups.iter().map(|it| it[digit.index()]).filter(|&it| it != Literal::FALSE));
    places
}
