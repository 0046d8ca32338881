//! A player's digits and notes, and which of the notes show.

use std::ops::{Index, IndexMut};

use crate::grid::{Cell, Digit, DigitSet, Grid};

/// What a player has written in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Jotting {
    /// Their digit. The notes stay beneath it, for when it is taken out.
    pub digit: Option<Digit>,
    /// The notes that they wrote by hand.
    pub notes: DigitSet,
    /// The candidates that they, or a hint, have ruled out.
    pub struck: DigitSet,
}

/// Where the notes that show come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notes {
    /// Those that the player wrote.
    ByHand,
    /// Every candidate that has not been struck.
    Automatic,
}

/// All that a player has added to the givens: a [`Jotting`] for each cell.
#[derive(Clone, PartialEq, Eq)]
pub struct Progress([Jotting; 81]);

impl Progress {
    /// Whether nothing has been written.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The player's digits alone.
    pub fn digits(&self) -> Grid {
        self.board(&Grid::EMPTY)
    }

    /// The givens and the player's digits together.
    pub fn board(&self, givens: &Grid) -> Grid {
        let mut board = Grid::EMPTY;
        for cell in Cell::all() {
            board.set(cell, givens.get(cell).or(self[cell].digit));
        }
        board
    }

    /// For each empty cell, the digits that no peer holds and that have not been struck.
    pub fn candidates(&self, givens: &Grid) -> [DigitSet; 81] {
        self.notes(givens, Notes::Automatic)
    }

    /// The notes that show in each cell.
    ///
    /// A digit on the board hides that note in its peers, and does not erase it. So the note is
    /// back as soon as the digit is taken out.
    pub fn notes(&self, givens: &Grid, kind: Notes) -> [DigitSet; 81] {
        let board = self.board(givens);
        let mut shown = [DigitSet::EMPTY; 81];
        for cell in (!board.filled()).iter() {
            let written = match kind {
                Notes::ByHand => self[cell].notes,
                Notes::Automatic => DigitSet::ALL,
            };
            shown[cell.index()] = (written & board.candidates(cell)) - self[cell].struck;
        }
        shown
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self([Jotting::default(); 81])
    }
}

impl Index<Cell> for Progress {
    type Output = Jotting;

    fn index(&self, cell: Cell) -> &Jotting {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Progress {
    fn index_mut(&mut self, cell: Cell) -> &mut Jotting {
        &mut self.0[cell.index()]
    }
}
