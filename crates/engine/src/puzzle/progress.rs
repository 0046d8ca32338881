//! A player's digits and notes, and which of the notes show.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::{Cell, Colour, Digit, DigitSet, Grid, NoteColours, Puzzle};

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
    /// Notes that say where in a unit a digit may go, and so rule nothing out of this cell.
    #[doc(hidden)]
    pub corner: DigitSet,
    /// The colour of the cell, which may be a given's.
    #[doc(hidden)]
    pub colour: Option<Colour>,
    /// The colours of its notes.
    #[doc(hidden)]
    pub note_colours: NoteColours,
}

impl Jotting {
    /// Takes out all but the cell's colour.
    #[doc(hidden)]
    pub fn rub_out(&mut self) {
        *self = Self { colour: self.colour, ..Self::default() };
    }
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
pub struct Progress {
    jottings: [Jotting; Cell::COUNT],
    /// Shared, since each step of an undo history has the same one.
    checkpoint: Option<Arc<Self>>,
}

impl Progress {
    /// What was written when the player last marked a place to come back to.
    #[doc(hidden)]
    pub fn checkpoint(&self) -> Option<&Self> {
        self.checkpoint.as_deref()
    }

    /// Sets the checkpoint, or drops it. A checkpoint has none of its own.
    #[doc(hidden)]
    pub fn set_checkpoint(&mut self, checkpoint: Option<&Self>) {
        let alone = |it: &Self| Self { jottings: it.jottings, checkpoint: None };
        self.checkpoint = checkpoint.map(alone).map(Arc::new);
    }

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
        for cell in (0..Cell::COUNT).map(Cell::at) {
            board.set(cell, givens.get(cell).or(self[cell].digit));
        }
        board
    }

    /// For each empty cell, the digits that no peer holds and that have not been struck.
    pub fn candidates(&self, puzzle: &Puzzle) -> [DigitSet; Cell::COUNT] {
        self.notes(puzzle, Notes::Automatic)
    }

    /// The notes that show in each cell.
    ///
    /// A digit on the board hides that note in its peers, and does not erase it. So the note is
    /// back as soon as the digit is taken out.
    pub fn notes(&self, puzzle: &Puzzle, kind: Notes) -> [DigitSet; Cell::COUNT] {
        let board = self.board(puzzle.givens());
        let mut shown = [DigitSet::EMPTY; Cell::COUNT];
        for cell in (puzzle.cells() - board.filled()).iter() {
            let written = match kind {
                Notes::ByHand => self[cell].notes,
                Notes::Automatic => puzzle.size().digits(),
            };
            shown[cell.index()] = (written & puzzle.candidates(&board, cell)) - self[cell].struck;
        }
        shown
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self { jottings: [Jotting::default(); Cell::COUNT], checkpoint: None }
    }
}

/// These digits, and no notes.
impl From<Grid> for Progress {
    fn from(digits: Grid) -> Self {
        let mut progress = Self::default();
        digits.entries().for_each(|entry| progress[entry.cell].digit = Some(entry.digit));
        progress
    }
}

impl Index<Cell> for Progress {
    type Output = Jotting;

    fn index(&self, cell: Cell) -> &Jotting {
        &self.jottings[cell.index()]
    }
}

impl IndexMut<Cell> for Progress {
    fn index_mut(&mut self, cell: Cell) -> &mut Jotting {
        &mut self.jottings[cell.index()]
    }
}
