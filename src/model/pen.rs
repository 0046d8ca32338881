//! What the next tap will do on the board. It outlasts a change of clues, and is not undone.

use ninefold_engine::puzzle::{Cell, Digit};

/// What has been picked, and waits for the other half of a move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Picked {
    #[default]
    Nothing,
    /// The cursor's cell, for the next key of the pad.
    Cell,
    /// A digit, or Erase, for each cell that is tapped.
    Key(Option<Digit>),
    /// "Reveal cell", for the next cell that is tapped.
    Reveal,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pen {
    pub cursor: Cell,
    pub picked: Picked,
    /// Whether taps in Solve say which digits are the person's own.
    pub marking: bool,
}

impl Pen {
    pub fn at(cursor: Cell) -> Self {
        Self { cursor, ..Self::default() }
    }

    /// Lets go of a key, so that the next tap on the board changes nothing.
    pub fn put_down(&mut self) {
        if self.picked != Picked::Cell {
            self.picked = Picked::Nothing;
        }
    }
}
