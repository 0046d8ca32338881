//! Rectangles: if four cells that are no givens held two digits crosswise, those could be swapped
//! for a second solution. A puzzle with one solution must escape that.

use super::{Pattern, almost};
use crate::puzzle::{Candidate, Cell, CellSet, Digit, DigitSet, Puzzle, Unit};
use crate::teach::deduction::{Conclusion, Flow, Scan};
use crate::teach::house::House;
use crate::teach::position::Position;
use crate::teach::{Set, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rectangle {
    pub corners: CellSet,
    pub digits: DigitSet,
    /// The corners that have other candidates too.
    pub roof: CellSet,
    pub escape: Escape,
    /// Whether the player has filled in some corners.
    pub is_avoidable: bool,
}

/// What follows because some corner must hold another digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Escape {
    /// Type 1: the roof is one cell.
    OneCell,
    /// Types 2 and 5: the roof has one other digit.
    OneDigit(Digit),
    /// Type 3: the roof's other digits make a naked subset with these cells.
    Subset(CellSet),
    /// Type 4: the roof's two cells are all the places for this digit in the unit.
    Bound(Digit, Unit),
    /// Type 6: the roof is a diagonal, and these parallel lines have the digit only in corners.
    Crossed(Digit, [Unit; 2]),
    /// Hidden: the row and the column of this corner have the digit only in corners.
    Hidden(Cell, Digit),
}

/// The unique, the hidden or the avoidable rectangles.
pub fn find(scan: &mut Scan, wanted: Technique) -> Flow {
    let position = scan.position;
    let bases = match wanted {
        Technique::AvoidableRectangle => filled_rectangles(position),
        _ => empty_rectangles(position),
    };
    for base in bases.into_iter().filter(|base| can_swap(position.puzzle(), *base)) {
        let roof = roof(position, base);
        let escapes = match wanted {
            Technique::HiddenRectangle => hidden_escapes(base, roof),
            _ => escapes(position, base, roof),
        };
        for escape in escapes {
            let (corners, digits) = (base.cells, base.digits);
            let is_avoidable = wanted == Technique::AvoidableRectangle;
            let rectangle = Rectangle { corners, digits, roof, escape, is_avoidable };
            scan.offer(Pattern::Rectangle(rectangle))?;
        }
    }
    Flow::Continue(())
}

/// The four corners, given two that are opposite.
fn corners(one: Cell, other: Cell) -> CellSet {
    let beside = [Cell::new(one.row(), other.column()), Cell::new(other.row(), one.column())];
    beside.into_iter().flatten().chain([one, other]).collect()
}

/// Those with a corner that has just two candidates, which no digit on the board bars from any.
fn empty_rectangles(position: &Position) -> Vec<Set> {
    let puzzle = position.puzzle();
    let mut found = Vec::new();
    for floor in position.pairs().iter() {
        let digits = position.candidates(floor);
        let mut open = position.empty();
        for holder in digits.iter().flat_map(|digit| position.grid().cells_with(digit).iter()) {
            open -= puzzle.peers(holder);
        }
        for cells in open.iter().map(|opposite| corners(floor, opposite)) {
            let base = Set { cells, digits };
            if cells.len() == 4 && cells.is_within(open) && !found.contains(&base) {
                found.push(base);
            }
        }
    }
    found
}

/// Those in which the player has filled in two or three corners, with two digits.
fn filled_rectangles(position: &Position) -> Vec<Set> {
    let puzzle = position.puzzle();
    let unclued = puzzle.cells() - puzzle.givens().filled();
    let mut found = Vec::new();
    for own in (unclued - position.empty()).iter() {
        for cells in position.empty().iter().map(|opposite| corners(own, opposite)) {
            if cells.len() == 4 && cells.is_within(unclued) {
                let base = Set { cells, digits: position.digits_in(cells) };
                if base.digits.len() == 2 && !found.contains(&base) {
                    found.push(base);
                }
            }
        }
    }
    found
}

/// Whether swapping the two digits would keep every rule: each house has both digits or neither,
/// no chess move reaches out of those houses, and each corner may hold either digit.
fn can_swap(puzzle: &Puzzle, Set { cells, digits }: Set) -> bool {
    let mut in_houses = [CellSet::EMPTY; 4];
    for house in House::all(puzzle).map(House::cells).filter(|house| house.meets(cells)) {
        if !is_side(house & cells) {
            return false;
        }
        let own = cells.iter().zip(&mut in_houses).filter(|(cell, _)| house.contains(*cell));
        own.for_each(|(_, in_houses)| *in_houses |= house);
    }
    cells.iter().zip(in_houses).all(|(cell, in_houses)| {
        puzzle.peers(cell).is_within(in_houses) && (digits - puzzle.allowed(cell)).is_empty()
    })
}

/// Whether these are two corners next to each other.
fn is_side(cells: CellSet) -> bool {
    let mut each = cells.iter();
    let (Some(one), Some(other), None) = (each.next(), each.next(), each.next()) else {
        return false;
    };
    one.row() == other.row() || one.column() == other.column()
}

fn roof(position: &Position, Set { cells, digits }: Set) -> CellSet {
    cells.iter().filter(|&cell| !(position.candidates(cell) - digits).is_empty()).collect()
}

/// Those that are worth trying.
fn escapes(position: &Position, base: Set, roof: CellSet) -> Vec<Escape> {
    /// With the roof, a naked quad.
    const MOST_IN_SUBSET: usize = 3;
    if roof.len() == 1 {
        return vec![Escape::OneCell];
    }
    let extra = position.candidates_in(roof) - base.digits;
    let mut escapes = Vec::from_iter(extra.single().map(Escape::OneDigit));
    if roof.len() != 2 || !base.cells.is_within(position.empty()) {
        return escapes;
    }
    let units = position.puzzle().units().iter().filter(|unit| unit.cells().meets(roof));
    for &unit in units.clone() {
        if roof.is_within(unit.cells()) {
            escapes.extend(base.digits.iter().map(|digit| Escape::Bound(digit, unit)));
            let others: Vec<Cell> = ((unit.cells() & position.empty()) - roof).iter().collect();
            let start = Set { cells: CellSet::EMPTY, digits: extra };
            let mut keep = |set: Set| escapes.push(Escape::Subset(set.cells));
            almost::subsets(
                position,
                &others,
                start,
                MOST_IN_SUBSET,
                MOST_IN_SUBSET + 1,
                &mut keep,
            );
        }
        let is_next = |it: &&Unit| it.kind() == unit.kind() && it.position() > unit.position();
        for &other in units.clone().filter(is_next).filter(|_| !is_side(roof)) {
            escapes.extend(base.digits.iter().map(|digit| Escape::Crossed(digit, [unit, other])));
        }
    }
    escapes
}

fn hidden_escapes(base: Set, roof: CellSet) -> Vec<Escape> {
    let corners = base.cells.iter().filter(|_| !roof.is_empty());
    corners.flat_map(|cell| base.digits.iter().map(move |it| Escape::Hidden(cell, it))).collect()
}

impl Rectangle {
    /// The row and the column of a corner.
    pub fn lines(puzzle: &Puzzle, corner: Cell) -> impl Iterator<Item = Unit> {
        use crate::puzzle::UnitKind::{Column, Row};
        puzzle.units_of(corner).filter(|unit| matches!(unit.kind(), Row | Column))
    }

    pub fn conclude(&self, position: &Position) -> Option<Conclusion> {
        let &Self { corners, digits, roof, escape, is_avoidable } = self;
        let filled = position.digits_in(corners);
        let is_deadly = filled == if is_avoidable { digits } else { DigitSet::EMPTY };
        if !is_deadly || roof != self::roof(position, Set { cells: corners, digits }) {
            return None;
        }
        let extra = position.candidates_in(roof) - digits;
        let is_bound = |digit: Digit, unit: Unit| {
            let places = position.places(digit) & unit.cells();
            !places.is_empty() && places.is_within(corners)
        };
        let other = |digit: Digit| digits - DigitSet::only(digit);
        let strike = |cells, digits| Conclusion::strike(position.within(cells, digits));
        match escape {
            Escape::OneCell => strike(roof, digits),
            Escape::OneDigit(digit) if extra == DigitSet::only(digit) => {
                Conclusion::strike(position.shut_out(roof, digit))
            }
            Escape::Subset(cells) => self.subset(position, cells, extra),
            Escape::Bound(digit, unit) if is_bound(digit, unit) => strike(roof, other(digit)),
            Escape::Crossed(digit, lines) if lines.iter().all(|&line| is_bound(digit, line)) => {
                strike(roof, DigitSet::only(digit))
            }
            Escape::Hidden(cell, digit) => {
                let opposite = (corners - position.puzzle().peers(cell)) - CellSet::only(cell);
                let mut lines = Self::lines(position.puzzle(), cell);
                let holds = !opposite.meets(roof) && lines.all(|line| is_bound(digit, line));
                holds.then(|| strike(CellSet::only(cell), other(digit)))?
            }
            _ => None,
        }
    }

    /// The roof counts as one cell, with its other digits.
    fn subset(&self, position: &Position, cells: CellSet, extra: DigitSet) -> Option<Conclusion> {
        let digits = extra | position.candidates_in(cells);
        let is_naked = cells.is_within(position.empty()) && digits.len() == cells.len() + 1;
        if !is_naked || extra.len() < 2 || !(digits & self.digits).is_empty() {
            return None;
        }
        let victims = |digit| position.shut_out(cells | self.roof, digit);
        Conclusion::strike(digits.iter().flat_map(victims).collect::<Vec<Candidate>>())
    }
}
