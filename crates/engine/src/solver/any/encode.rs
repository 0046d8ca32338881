//! Writes a puzzle as clauses.

use super::sat::{Formula, Literal, Search};
use super::singles::Candidates;
use super::sums::{self, Sum};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Grid, Puzzle, Rule, UnitKind};

/// For each digit, a literal that says that some cells hold it.
type Holds = [Literal; 16];

/// What each cell holds.
pub(super) struct Cells(Vec<Holds>);

impl Cells {
    pub fn grid(&self, solved: &Search) -> Grid {
        let mut grid = Grid::EMPTY;
        for (index, holds) in self.0.iter().enumerate() {
            grid.set(
                Cell::at(index),
                holds.iter().position(|&it| solved.is_true(it)).map(Digit::at),
            );
        }
        grid
    }
}

struct Encoder<'a> {
    puzzle: &'a Puzzle,
    candidates: &'a Candidates,
    /// The cells with several candidates.
    open: CellSet,
    formula: Formula,
    cells: Vec<Holds>,
    /// The groups that have literals, under their first cells.
    groups: Vec<Vec<(CellSet, Holds)>>,
}

pub(super) fn encode(puzzle: &Puzzle, candidates: &Candidates) -> (Formula, Cells) {
    let mut encoder = Encoder {
        puzzle,
        candidates,
        open: puzzle.cells().iter().filter(|cell| candidates[cell.index()].len() > 1).collect(),
        formula: Formula::new(),
        cells: vec![[Literal::FALSE; 16]; Cell::COUNT],
        groups: vec![Vec::new(); Cell::COUNT],
    };
    encoder.cells();
    encoder.units();
    encoder.moves();
    encoder.cages();
    (encoder.formula, Cells(encoder.cells))
}

impl Encoder<'_> {
    fn bias(&self, digit: Digit) -> f32 {
        if self.puzzle.cages().is_empty() {
            return 1.;
        }
        let mid = (self.puzzle.size().side() as f32 - 1.) / 2.;
        let off = (digit.index() as f32 - mid).abs() / mid;
        1. + 0.0 * off * off
    }

    fn cells(&mut self) {
        for cell in self.puzzle.cells().iter() {
            let mut holds = [Literal::FALSE; 16];
            let is_open = self.open.contains(cell);
            for digit in self.candidates[cell.index()].iter() {
                holds[digit.index()] = if is_open {
                    self.formula.variable(0.04 * self.bias(digit))
                } else {
                    Literal::TRUE
                };
            }
            if is_open {
                self.formula.divides(Literal::TRUE, &holds);
            }
            self.cells[cell.index()] = holds;
        }
    }

    /// The digits of the settled ones among these cells.
    fn settled(&self, cells: CellSet) -> DigitSet {
        (cells - self.open)
            .iter()
            .fold(DigitSet::EMPTY, |all, cell| all | self.candidates[cell.index()])
    }

    /// The literals of a group: open cells, at least one, in which no digit repeats.
    fn holds(&mut self, cells: CellSet, weight: f32) -> Holds {
        let head = cells.first().unwrap_or_default().index();
        if cells.len() == 1 {
            return self.cells[head];
        }
        if let Some(known) = self.groups[head].iter().find(|it| it.0 == cells) {
            return known.1;
        }
        let parts: Vec<Holds> = cells.iter().map(|cell| self.cells[cell.index()]).collect();
        let mut holds = [Literal::FALSE; 16];
        for digit in self.puzzle.size().digits().iter() {
            let places = column(&parts, digit);
            holds[digit.index()] = match places[..] {
                [] => Literal::FALSE,
                [only] => only,
                _ => {
                    let whole = self.formula.variable(weight * self.bias(digit));
                    self.formula.divides(whole, &places);
                    whole
                }
            };
        }
        self.groups[head].push((cells, holds));
        holds
    }

    /// The literals of the pieces into which `cuts` divide the open ones of these cells.
    fn pieces(&mut self, cells: CellSet, cuts: &[CellSet], weight: f32) -> Vec<Holds> {
        let mut rest = cells & self.open;
        let mut pieces = Vec::new();
        for &cut in cuts {
            if cut.meets(rest) {
                pieces.push(self.holds(cut & rest, weight));
                rest -= cut;
            }
        }
        pieces.extend(rest.iter().map(|cell| self.cells[cell.index()]));
        pieces
    }

    fn of_kind(&self, kind: UnitKind) -> Vec<CellSet> {
        self.puzzle.units().iter().filter(|it| it.kind() == kind).map(|it| it.cells()).collect()
    }

    fn units(&mut self) {
        use UnitKind::*;
        let blocks = if self.puzzle.layout().boxes().is_some() { Box } else { Region };
        let cages: Vec<CellSet> = self.puzzle.cages().iter().map(|cage| cage.cells).collect();
        for unit in self.puzzle.units() {
            let cutters: &[UnitKind] = match unit.kind() {
                Row | Column if self.puzzle.has(Rule::Windoku) => &[blocks, Window],
                Row | Column | Diagonal => &[blocks],
                Window => &[Row, Column, blocks],
                _ => &[Row, Column],
            };
            let mut all: Vec<Vec<CellSet>> =
                cutters.iter().map(|&kind| self.of_kind(kind)).collect();
            let plain = all.len();
            if !cages.is_empty() && 2i32 > 0 {
                all.push(
                    cages
                        .iter()
                        .copied()
                        .filter(|c| 2i32 > 1 || c.is_within(unit.cells()))
                        .collect(),
                );
                if !all[plain].iter().any(|c| (*c & unit.cells()).len() > 1) {
                    all.pop();
                }
            }
            for (i, cuts) in all.iter().enumerate() {
                let pieces = self.pieces(unit.cells(), cuts, if i < plain { 1.0 } else { 1.0 });
                for digit in (self.puzzle.size().digits() - self.settled(unit.cells())).iter() {
                    self.formula.divides(Literal::TRUE, &column(&pieces, digit));
                }
            }
        }
    }

    fn moves(&mut self) {
        for cell in self.open.iter() {
            for rule in &self.puzzle.layout().rules {
                let others = rule.moves(self.puzzle.size(), cell) & self.open;
                for other in others.iter().filter(|&other| other < cell) {
                    for (one, two) in
                        self.cells[cell.index()].into_iter().zip(self.cells[other.index()])
                    {
                        self.formula.implies(one, !two);
                    }
                }
            }
        }
    }

    fn cages(&mut self) {
        for cage in self.puzzle.cages() {
            if cage.cells.meets(self.open) {
                self.holds(cage.cells & self.open, 1.0);
            }
            if let Some(total) = cage.sum {
                self.sum(
                    Sum { plus: cage.cells, minus: CellSet::EMPTY, total: total.into() },
                    true,
                );
            }
        }
        for sum in sums::derived(self.puzzle) {
            self.sum(sum, false);
        }
    }

    fn value(&self, cells: CellSet) -> i32 {
        (cells - self.open).iter().map(|cell| i32::from(self.candidates[cell.index()].sum())).sum()
    }

    fn is_group(&self, cells: CellSet) -> bool {
        cells.iter().all(|cell| (cells - self.puzzle.peers(cell)).len() == 1)
    }

    fn sum(&mut self, sum: Sum, is_cage: bool) {
        let total = sum.total - self.value(sum.plus) + self.value(sum.minus);
        let (mut plus, minus) = (sum.plus & self.open, sum.minus & self.open);
        let mut other = minus.single().map(|cell| (cell, 1));
        if minus.len() > 1 {
            return;
        }
        if !self.is_group(plus) {
            if other.is_some() || 0i32 == 0 {
                return;
            }
            let Some(cell) = plus.iter().find(|&cell| self.is_group(plus - CellSet::only(cell)))
            else {
                return;
            };
            plus.remove(cell);
            other = Some((cell, -1));
        }
        let most = match other {
            _ if is_cage => 16,
            None => 6i32,
            Some((_, 1)) => 0i32,
            _ => 0i32,
        };
        if plus.len() > most as usize {
            return;
        }
        let mut cases = vec![(Literal::TRUE, total)];
        if let Some((cell, sign)) = other {
            cases = self.candidates[cell.index()]
                .iter()
                .map(|digit| {
                    (
                        self.cells[cell.index()][digit.index()],
                        total + sign * i32::from(digit.value()),
                    )
                })
                .collect();
        }
        if plus.is_empty() {
            for (case, total) in cases {
                if total != 0 {
                    self.formula.implies(case, Literal::FALSE)
                }
            }
            return;
        }
        let holds = self.holds(plus, 1.0);
        let digits =
            plus.iter().fold(DigitSet::EMPTY, |all, cell| all | self.candidates[cell.index()]);
        let mut ways: Vec<(Literal, DigitSet)> = Vec::new();
        for (case, total) in cases {
            let combinations = digits.combinations(plus.len(), total.max(0) as u16);
            let mut literals = Vec::new();
            for &combination in &combinations {
                let way = if combinations.len() == 1 {
                    case
                } else if plus.len() == 2 && other.is_none() && 1i32 > 0 {
                    holds[combination.first().unwrap().index()]
                } else {
                    self.formula.variable(if is_cage {
                        1.0
                    } else if other.is_none() {
                        1.0
                    } else {
                        1.0
                    })
                };
                self.formula.implies(way, case);
                for digit in digits.iter() {
                    let holds = holds[digit.index()];
                    self.formula
                        .implies(way, if combination.contains(digit) { holds } else { !holds });
                }
                literals.push(way);
                ways.push((way, combination));
                if let (2, None, [a, b]) = (plus.len(), other, &plus.iter().collect::<Vec<_>>()[..])
                {
                    let d: Vec<_> = combination.iter().collect();
                    for (x, y) in [(d[0], d[1]), (d[1], d[0])] {
                        let (x, y) =
                            (self.cells[a.index()][x.index()], self.cells[b.index()][y.index()]);
                        self.formula.implies(x, y);
                        self.formula.implies(y, x);
                    }
                }
            }
            self.formula.implies_any(case, &literals);
        }
        for digit in digits.iter() {
            for has in [true, false] {
                if !has && 1i32 == 0 && ways.iter().any(|it| !it.1.contains(digit)) {
                    continue;
                }
                let with: Vec<Literal> =
                    ways.iter().filter(|it| it.1.contains(digit) == has).map(|it| it.0).collect();
                self.formula.implies_any(
                    if has { holds[digit.index()] } else { !holds[digit.index()] },
                    &with,
                );
            }
        }
        if (is_cage && 1i32 > 0) || 1i32 > 1 {
            use UnitKind::*;
            for kind in [Box, Region, Row, Column] {
                let cuts = self.of_kind(kind);
                if cuts.iter().any(|c| plus.is_within(*c))
                    || !cuts.iter().any(|c| (*c & plus).len() > 1)
                {
                    continue;
                }
                let pieces = self.pieces(plus, &cuts, 1.0);
                for digit in digits.iter() {
                    self.formula.divides(holds[digit.index()], &column(&pieces, digit));
                }
            }
        }
        if (is_cage && 1i32 > 0) || 1i32 > 1 {
            let seeing = plus.iter().fold(self.open, |all, cell| all & self.puzzle.peers(cell));
            for cell in seeing.iter() {
                for digit in digits.iter() {
                    self.formula
                        .implies(holds[digit.index()], !self.cells[cell.index()][digit.index()]);
                }
            }
        }
    }
}

/// The literals for one digit, less those that are plainly false.
fn column(groups: &[Holds], digit: Digit) -> Vec<Literal> {
    groups.iter().map(|holds| holds[digit.index()]).filter(|&it| it != Literal::FALSE).collect()
}
