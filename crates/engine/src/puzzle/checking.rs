//! Progress held against the solution: its mistakes, and the part of it that can be built on.

use super::{Candidate, Cell, Grid, Notes, Progress, Puzzle};

/// Something that a player has written, and that rules the solution out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mistake {
    /// This digit of theirs is not the solution's.
    WrongDigit(Candidate),
    /// They struck the solution's digit from this cell.
    Struck(Cell),
    /// They wrote notes in this cell, but never the solution's digit. They may not have finished.
    LeftOut(Cell),
}

impl Mistake {
    /// Where it is.
    pub fn cell(self) -> Cell {
        match self {
            Self::WrongDigit(Candidate { cell, .. }) | Self::Struck(cell) | Self::LeftOut(cell) => {
                cell
            }
        }
    }
}

impl Progress {
    /// The mistakes in what shows: wrong digits first, then struck candidates, then those left out.
    pub fn mistakes(&self, puzzle: &Puzzle, solution: &Grid, kind: Notes) -> Vec<Mistake> {
        let shown = self.notes(puzzle, kind);
        let (mut wrong, mut struck, mut left_out) = (Vec::new(), Vec::new(), Vec::new());
        for Candidate { cell, digit: right } in solution.entries() {
            let jotting = self[cell];
            let has_notes = kind == Notes::Automatic || !shown[cell.index()].is_empty();
            match jotting.digit {
                _ if puzzle.givens().get(cell).is_some() => {}
                Some(digit) if digit != right => {
                    wrong.push(Mistake::WrongDigit(Candidate { cell, digit }));
                }
                None if has_notes && jotting.struck.contains(right) => {
                    struck.push(Mistake::Struck(cell));
                }
                None if has_notes && kind == Notes::ByHand && !jotting.notes.contains(right) => {
                    left_out.push(Mistake::LeftOut(cell));
                }
                _ => {}
            }
        }
        [wrong, struck, left_out].concat()
    }

    /// What a next step can rest on: the right digits, and as struck candidates all that the notes
    /// on show rule out. A cell whose notes lack the solution's digit counts as having none.
    #[doc(hidden)]
    pub fn sound_part(&self, puzzle: &Puzzle, solution: &Grid, kind: Notes) -> Self {
        let mut right_digits = self.clone();
        let mut sound = Self::default();
        for cell in puzzle.cells().iter() {
            sound[cell].digit = self[cell].digit.filter(|&own| solution.get(cell) == Some(own));
            right_digits[cell].digit = sound[cell].digit;
        }
        let (shown, allowed) = (right_digits.notes(puzzle, kind), sound.candidates(puzzle));
        for Candidate { cell, digit } in solution.entries() {
            if shown[cell.index()].contains(digit) {
                sound[cell].struck = allowed[cell.index()] - shown[cell.index()];
            }
        }
        sound
    }
}
