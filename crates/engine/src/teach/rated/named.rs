//! Draws all that a step's frozen words name.

use crate::puzzle::{Cell, CellSet, Puzzle};
use crate::teach::{Explanation, Link};

pub fn draw(puzzle: &Puzzle, step: &mut Explanation) {
    let struck: CellSet = step.eliminations.iter().map(|it| it.cell).collect();
    step.cells |= cells(&step.sentence) - struck;
    step.links.iter().for_each(|link| step.cells |= link.cells());
    // "Row 4, column 6" names a cell, and no unit.
    let place = step.placement.map(|placed| format!("{:#}", placed.cell)).unwrap_or_default();
    let words = step.sentence.to_ascii_lowercase().replace(&place, "");
    for unit in puzzle.units().iter().filter(|unit| words.contains(&unit.to_string())) {
        if !step.units.contains(unit) {
            step.units.push(*unit);
        }
    }
}

impl Link {
    /// The cells to show with this link: its own, and any others that its sentence names, such as
    /// those of a pattern that has appeared along the way.
    pub fn cells(&self) -> CellSet {
        let also: CellSet = self.also.iter().map(|it| it.cell).collect();
        self.from.cells | self.to.cells | also | cells(&self.sentence)
    }
}

/// The cells that are named as `r4c6`.
fn cells(words: &str) -> CellSet {
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    let cell = |word: &str| {
        let (row, column) = word.strip_prefix('r')?.split_once('c')?;
        Cell::new(index(row)?, index(column)?)
    };
    words.split(|it: char| !it.is_ascii_alphanumeric()).filter_map(cell).collect()
}
