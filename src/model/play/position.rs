//! A player's digits and notes, and their text form in links and in storage.

use std::fmt;

use ninefold_engine::grid::{Candidate, Cell, Digit, DigitSet, Grid};

/// What a player has added to the givens.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub digits: Grid,
    /// Notes written by hand. Automatic notes are derived, so they can never go stale.
    pub notes: [DigitSet; 81],
    /// Candidates that the player, or a hint, has ruled out.
    pub struck: [DigitSet; 81],
}

impl Default for Position {
    fn default() -> Self {
        Self { digits: Grid::EMPTY, notes: [DigitSet::EMPTY; 81], struck: [DigitSet::EMPTY; 81] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    WrongDigit(Candidate),
    /// The solution's digit was struck from an empty cell.
    Struck(Candidate),
}

impl Position {
    /// The givens and the player's digits together.
    pub fn board(&self, givens: &Grid) -> Grid {
        givens.entries().fold(self.digits, |board, given| board.with(given.cell, Some(given.digit)))
    }

    /// The notes to show in an empty cell of `board`.
    pub fn notes_in(&self, cell: Cell, board: &Grid, automatic: bool) -> DigitSet {
        let all = if automatic { board.candidates(cell) } else { self.notes[cell.index()] };
        all - self.struck[cell.index()]
    }

    pub fn toggle_note(
        &mut self,
        Candidate { cell, digit }: Candidate,
        board: &Grid,
        automatic: bool,
    ) {
        let at = cell.index();
        if !self.notes_in(cell, board, automatic).contains(digit) {
            self.struck[at].remove(digit);
            if !automatic {
                self.notes[at].insert(digit);
            }
            return;
        }
        self.notes[at].remove(digit);
        // Rubbing out a cell's only note is tidying, not a claim about the cell.
        if automatic || !(self.notes[at] - self.struck[at]).is_empty() {
            self.struck[at].insert(digit);
        } else {
            self.erase(cell);
        }
    }

    /// Takes out the cell's digit or, if it has none, its notes.
    pub fn erase(&mut self, cell: Cell) {
        if self.digits.get(cell).is_none() {
            self.notes[cell.index()] = DigitSet::EMPTY;
            self.struck[cell.index()] = DigitSet::EMPTY;
        }
        self.digits.set(cell, None);
    }

    /// Wrong digits first, as they matter more.
    pub fn mistakes(&self, solution: &Grid) -> Vec<Mistake> {
        let wrong =
            self.digits.entries().filter(|entry| solution.get(entry.cell) != Some(entry.digit));
        let struck = solution.entries().filter(|Candidate { cell, digit }| {
            self.digits.get(*cell).is_none() && self.struck[cell.index()].contains(*digit)
        });
        wrong.map(Mistake::WrongDigit).chain(struck.map(Mistake::Struck)).collect()
    }

    /// The position with every mistake taken out.
    pub fn mended(&self, solution: &Grid) -> Self {
        let mut mended = self.clone();
        for Candidate { cell, digit } in solution.entries() {
            mended.digits.set(cell, self.digits.get(cell).filter(|&own| own == digit));
            mended.struck[cell.index()].remove(digit);
        }
        mended
    }

    /// Reads what [`fmt::Display`] writes. A digit on top of a given is not a position.
    pub fn parse(text: &str, givens: &Grid) -> Option<Self> {
        let digits = |text: &str| -> Option<DigitSet> {
            text.bytes().map(|byte| Digit::new(byte.wrapping_sub(b'0'))).collect()
        };
        let mut parts = text.split('-');
        let mut position = Self { digits: parts.next()?.parse().ok()?, ..Self::default() };
        for part in parts {
            let (place, rest) = part.split_once('n')?;
            let (notes, struck) = rest.split_once('x')?;
            let [row, column] = *place.as_bytes() else { return None };
            let line = |byte: u8| usize::from(byte.wrapping_sub(b'1'));
            let cell = Cell::from_row_column(line(row), line(column))?;
            position.notes[cell.index()] = digits(notes)?;
            position.struck[cell.index()] = digits(struck)?;
        }
        (position.digits.filled() & givens.filled()).is_empty().then_some(position)
    }
}

/// The 81 digits, then `-12n37x5` for r1c2 with notes 3 and 7, and 5 struck.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&crate::model::link::digits(&self.digits))?;
        for cell in Cell::all() {
            let (notes, struck) = (self.notes[cell.index()], self.struck[cell.index()]);
            if !(notes | struck).is_empty() {
                write!(f, "-{}{}n", cell.row() + 1, cell.column() + 1)?;
                notes.iter().try_for_each(|digit| digit.fmt(f))?;
                f.write_str("x")?;
                struck.iter().try_for_each(|digit| digit.fmt(f))?;
            }
        }
        Ok(())
    }
}
