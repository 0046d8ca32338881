//! Words for locked candidates, subsets, fish and wings.

use super::Draft;
use super::phrase::{all, kind, list, long, units};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Unit};
use crate::logic::State;
use crate::logic::deduction::{Subset, cells_in};

impl Draft<'_> {
    pub fn locked(
        &mut self,
        digit: Digit,
        [base, cover]: [Unit; 2],
        single: Option<(Unit, Candidate)>,
    ) {
        self.look_at(&[base]);
        self.out.units.push(cover);
        let places = self.position.places(digit);
        let locked = places & base.cells();
        self.mark(locked, DigitSet::only(digit), State::On);
        let each = if locked.len() == 2 { "both" } else { "all" };
        let opening = format!(
            "In {base}, the {digit} can only go in {}, {each} in {cover}.",
            list(locked.iter(), "or")
        );
        let Some((beside, placed)) = single else {
            return self
                .conclude(&[format!("{opening} That uses up the {}'s {digit}, so", kind(cover))]);
        };
        self.out.units.push(beside);
        let blocked = places & beside.cells() & cover.cells();
        self.mark(blocked, DigitSet::only(digit), State::Off);
        self.say([format!(
            "{opening} That rules out {}, and leaves one place for the {digit} of {beside}: {}.",
            list(blocked.iter(), "and"),
            long(placed.cell)
        )]);
    }

    pub fn naked(&mut self, Subset { unit, cells, digits }: Subset) {
        self.look_at(&[unit]);
        self.mark(cells, digits, State::Plain);
        self.conclude(&[format!(
            "In {unit}, {} can only hold {}. Between them they use up {} digits, so",
            list(cells.iter(), "and"),
            list(digits.iter(), "or"),
            all(digits.len())
        )]);
    }

    pub fn hidden(&mut self, Subset { unit, cells, digits }: Subset) {
        self.look_at(&[unit]);
        self.mark(cells, digits, State::Plain);
        let opening = format!(
            "In {unit}, the digits {} fit only in {}, so they take {} cells.",
            list(digits.iter(), "and"),
            list(cells.iter(), "and"),
            all(cells.len())
        );
        let Some(Candidate { cell, digit }) = self.step.placement else {
            return self.conclude(&[format!("{opening} That means")]);
        };
        self.mark(cells, DigitSet::only(digit), State::Off);
        self.say([format!("{opening} That leaves one place for the {digit}: {}.", long(cell))]);
    }

    pub fn fish(&mut self, digit: Digit, bases: &[Unit], covers: &[Unit]) {
        self.look_at(bases);
        self.out.units.extend(covers);
        self.mark(
            self.position.places(digit) & cells_in(bases),
            DigitSet::only(digit),
            State::Plain,
        );
        self.conclude(&[format!(
            "In {}, the {digit} fits only in {}. These {}s use up the {digit}s of {} {}s, so",
            units(bases),
            units(covers),
            kind(bases[0]),
            all(covers.len()),
            kind(covers[0])
        )]);
    }

    pub fn wing(&mut self, pivot: Cell, wings @ [one, other]: [Cell; 2], digit: Digit) {
        self.look_near(pivot);
        let cells: CellSet = [pivot, one, other].into_iter().collect();
        self.mark(cells, DigitSet::only(digit), State::On);
        self.mark(cells, DigitSet::ALL, State::Plain);
        let [x, y] = wings.map(|wing| {
            list((self.position.candidates(wing) - DigitSet::only(digit)).iter(), "or")
        });
        let cases = format!(
            "If {pivot} is {x}, then {one} is {digit}. If it is {y}, then {other} is {digit}."
        );
        self.conclude(&[if self.position.candidates(pivot).contains(digit) {
            format!("{cases} Otherwise it is {digit} itself. One of the three is {digit}, so")
        } else {
            format!("{cases} It must be {x} or {y}, so either way")
        }]);
    }
}
