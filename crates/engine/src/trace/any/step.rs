//! One placement, and the sentence for it.

use crate::puzzle::{Candidate, CellSet, DigitSet, Puzzle, Unit};

/// One placement and the retreats that came before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The digit and its cell.
    pub placed: Candidate,
    /// What the cell could hold when the search came to it.
    pub options: DigitSet,
    /// The unit in which the digit had no other spot, if that is why it was placed.
    pub unit: Option<Unit>,
    /// The cells whose digits were taken back first. If any were, this cell is among them.
    pub retreated: CellSet,
}

impl Step {
    /// Whether the cell had more than one digit to try.
    pub fn is_guess(&self) -> bool {
        self.options.len() > 1
    }

    /// A sentence or two, with the puzzle's own symbols.
    pub fn words(&self, puzzle: &Puzzle) -> String {
        let (cell, digit) = (self.placed.cell, puzzle.symbol(self.placed.digit));
        if !self.retreated.is_empty() {
            return format!("Back {} to {cell:#}. Trying {digit} instead.", self.retreated.len());
        }
        let reason = match self.unit {
            Some(unit) => format!("is the only spot for {digit} in {unit}"),
            None if self.is_guess() => {
                let options: Vec<_> = self.options.iter().map(|it| puzzle.symbol(it)).collect();
                format!("can hold {}. Trying {digit}", list(&options))
            }
            None => format!("can only hold {digit}"),
        };
        format!("Row {}, column {} {reason}.", cell.row() + 1, cell.column() + 1)
    }
}

/// `1, 2 or 3`. The page's first load holds this, so it does without the generic `english::list`.
#[inline(never)]
pub(in crate::trace) fn list(items: &[&str]) -> String {
    let mut words = String::new();
    for (at, item) in items.iter().enumerate() {
        words += item;
        words += match items.len() - at {
            1 => "",
            2 => " or ",
            _ => ", ",
        };
    }
    words
}
