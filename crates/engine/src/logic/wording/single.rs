//! Words for the steps that settle one cell without a pattern.

use super::Draft;
use super::phrase::{a, capital, list, long};
use crate::grid::{Candidate, CellSet, DigitSet, Unit, UnitKind};
use crate::logic::{State, Technique};

impl Draft<'_> {
    pub fn only_place(&mut self, unit: Unit, Candidate { cell, digit }: Candidate) {
        self.look_at(&[unit]);
        let (name, needed, place) = (capital(unit), a(digit), long(cell));
        if self.step.technique == Technique::FullHouse {
            return self.say([format!(
                "{name} has one empty cell left and lacks only {needed}. So {place} is {digit}."
            )]);
        }
        // Show few of the digits on the board that block the other cells: the widest first.
        let mut open = (self.position.empty() & unit.cells()) - CellSet::only(cell);
        let placed = self.position.grid().cells_with(digit);
        while let Some(blocker) = (placed.iter())
            .filter(|blocker| !(blocker.peers() & open).is_empty())
            .max_by_key(|blocker| (blocker.peers() & open).len())
        {
            self.out.cells.insert(blocker);
            open -= blocker.peers();
        }
        let crossing = match unit.kind() {
            UnitKind::Box => "row or column",
            UnitKind::Row => "column or box",
            UnitKind::Column => "row or box",
        };
        let why = match (open.is_empty(), self.out.cells.len() > 1) {
            (true, _) => {
                format!("Each of its other empty cells already has {needed} in its {crossing}")
            }
            (false, blocked) => {
                let rest = if blocked {
                    format!("the {digit}s on the board block the rest")
                } else {
                    "no other cell is empty".to_owned()
                };
                format!("It was ruled out of {} earlier, and {rest}", list(open.iter(), "and"))
            }
        };
        self.say([format!("{name} needs {needed}. {why}. So {place} is {digit}.")]);
    }

    pub fn only_candidate(&mut self, Candidate { cell, digit }: Candidate) {
        self.look_at(&cell.units()[..1]);
        self.out.units = cell.units().to_vec();
        let grid = self.position.grid();
        for other in (!DigitSet::only(digit)).iter() {
            self.out.cells |= (grid.cells_with(other) & cell.peers()).iter().take(1).collect();
        }
        let earlier = grid.candidates(cell) - DigitSet::only(digit);
        let why = match list(earlier.iter(), "and").as_str() {
            "" => "Every other digit".to_owned(),
            digits => format!("Earlier steps ruled out {digits}, and every other digit"),
        };
        let place = capital(long(cell));
        self.say([format!(
            "{place} can only be {digit}. {why} is already in its row, column or box."
        )]);
    }

    pub fn trial(&mut self, Candidate { cell, digit }: Candidate) {
        self.look_near(cell);
        self.mark(CellSet::only(cell), DigitSet::ALL, State::Off);
        let wrong = list((self.position.candidates(cell) - DigitSet::only(digit)).iter(), "or");
        self.conclude(&[format!(
            "No technique helps here, so this is trial and error. With {wrong} in {cell}, every way of going on reaches a dead end. So"
        )]);
    }
}
