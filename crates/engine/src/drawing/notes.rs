//! Where the small digits in a cell stand: notes, or those that the cell is restricted to.

use super::{CELL, corner, sum_size};
use crate::puzzle::{Candidate, DigitSet, Puzzle, Size};

/// The places for one cell's small digits. The page's styles lay notes out to the same measures.
///
/// Up to 9x9 each digit has its own place. Above that, so many places would be too small to read,
/// so the digits that are there close up and share the room.
pub struct NoteGrid {
    /// The digits that have a place, in reading order.
    pub digits: DigitSet,
    /// The places in a row.
    pub columns: usize,
    /// The rows of places.
    pub rows: usize,
    /// What is left free at the sides and below, and above.
    margins: (usize, usize),
}

impl NoteGrid {
    /// For a cell that shows these digits.
    pub fn new(puzzle: &Puzzle, shown: DigitSet) -> Self {
        let size = puzzle.size();
        let digits = if size > Size::NINE { shown } else { size.digits() };
        let (columns, rows) = match digits.len() {
            0..=4 => (2, 2),
            5..=6 => (3, 2),
            7..=9 => (3, 3),
            10..=12 => (4, 3),
            _ => (4, 4),
        };
        let margins = match puzzle.cages() {
            // Closed up, they would otherwise run on into the next cell's.
            [] if size > Size::NINE => (5, 5),
            [] => (2, 2),
            // They keep clear of outlines and sums, and line up from cell to cell.
            _ => (6, sum_size(size) + 1),
        };
        Self { digits, columns, rows, margins }
    }

    /// The x and y of the middle of a digit's place.
    pub fn middle(&self, Candidate { cell, digit }: Candidate) -> (usize, usize) {
        let place = self.digits.iter().take_while(|&other| other != digit).count();
        let middle = |place, places, length| ((2 * place + 1) * length + places) / (2 * places);
        let ((left, top), (width, height)) = (corner(cell), self.room());
        (
            left + self.margins.0 + middle(place % self.columns, self.columns, width),
            top + self.margins.1 + middle(place / self.columns, self.rows, height),
        )
    }

    /// A font size at which even two figures fit a place.
    pub fn font_size(&self) -> usize {
        let (width, height) = self.room();
        (height / self.rows).min(width * 4 / 5 / self.columns).min(18)
    }

    fn room(&self) -> (usize, usize) {
        let (around, above) = self.margins;
        (CELL - 2 * around, CELL - around - above)
    }
}
