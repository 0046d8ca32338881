//! Words for the patterns that rest on uniqueness.

use super::Draft;
use super::phrase::{cells, houses};
use crate::puzzle::{CellSet, DigitSet};
use crate::teach::house::House;
use crate::teach::pattern::group::Group;
use crate::teach::pattern::rectangle::{Escape, Rectangle};
use crate::teach::{Set, State};

impl Draft<'_> {
    pub fn rectangle(&mut self, rectangle: &Rectangle) -> Option<()> {
        let &Rectangle { corners, digits, roof, .. } = rectangle;
        self.out.deadly = Some(Set { cells: corners, digits });
        self.look_near((corners - roof).first()?);
        let (kind, escape) = self.escape(rectangle);
        self.mark(corners, digits, State::Plain);
        if let Some(kind) = kind.filter(|_| corners.is_within(self.position.empty())) {
            self.out.title += &format!(", type {kind}");
        }
        let (pair, names) = (self.digits(digits, "and"), cells(corners, "and"));
        let openings = [
            format!("Only {pair} in {names} would give two solutions."),
            format!("Only {pair} in the rectangle would give two solutions."),
            format!("The corners can't all be {}.", self.digits(digits, "or")),
        ];
        self.conclude(openings.map(|opening| format!("{opening} {escape}")));
        Some(())
    }

    /// Draws the way out. Returns its type, and its words up to the result.
    fn escape(&mut self, rectangle: &Rectangle) -> (Option<u8>, String) {
        let &Rectangle { digits, roof, escape, .. } = rectangle;
        let extra = self.position.candidates_in(roof) - digits;
        let either = cells(roof, "or");
        let puzzle = self.puzzle;
        let other =
            |digit| (digits - DigitSet::only(digit)).first().map_or("", |it| puzzle.symbol(it));
        match escape {
            Escape::OneCell => {
                self.mark(roof, extra, State::On);
                (Some(1), "So".to_owned())
            }
            Escape::OneDigit(digit) => {
                self.mark(roof, extra, State::On);
                let is_side = House::around(self.puzzle, roof).next().is_some();
                (
                    Some(if is_side { 2 } else { 5 }),
                    format!("So {either} is {}, and", self.digit(digit)),
                )
            }
            Escape::Subset(others) => {
                let subset = extra | self.position.candidates_in(others);
                self.mark(roof, extra, State::On);
                self.mark(others, subset, State::Plain);
                let (others, subset) = (cells(others, "and"), self.digits(subset, "and"));
                (Some(3), format!("So {either}, with {others}, uses up {subset}, and"))
            }
            Escape::Bound(digit, unit) => {
                self.show(House::Unit(unit));
                let digit = self.digit(digit);
                (
                    Some(4),
                    format!(
                        "The {digit} of {unit} is in {either}, and the other of them must escape. So"
                    ),
                )
            }
            Escape::Crossed(digit, lines) => {
                let lines = lines.map(House::Unit);
                lines.into_iter().for_each(|line| self.show(line));
                let (lines, digit) = (houses(&lines), self.digit(digit));
                (
                    Some(6),
                    format!(
                        "The {digit}s of {lines} are in corners, so {digit} in {either} would force that. So"
                    ),
                )
            }
            Escape::Hidden(cell, digit) => {
                let lines: Vec<House> =
                    Rectangle::lines(self.puzzle, cell).map(House::Unit).collect();
                let other = other(digit);
                lines.iter().for_each(|&line| self.show(line));
                let (lines, digit) = (houses(&lines), self.digit(digit));
                (
                    None,
                    format!(
                        "The {digit}s of {lines} are in corners, so {other} in {cell} would force that. So"
                    ),
                )
            }
        }
    }

    pub fn grave(&mut self, extra: Group) -> Option<()> {
        let empty: CellSet = self.position.empty();
        self.out.deadly = Some(Set { cells: empty, digits: self.position.candidates_in(empty) });
        self.out.cells = empty;
        self.mark(extra.cells, DigitSet::only(extra.digit), State::On);
        self.look_near(extra.cells.first()?);
        let (digit, place) = (self.digit(extra.digit), cells(extra.cells, "and"));
        let grave = "each cell would have two candidates and each digit two places: two solutions.";
        let openings = [
            format!("Without the {digit} in {place}, {grave}"),
            format!("Without the marked {digit}s, {grave}"),
        ];
        self.conclude_truth(&openings, extra);
        Some(())
    }
}
