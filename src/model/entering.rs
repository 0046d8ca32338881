//! Copying a puzzle in: a cell and then its digit, or a digit and then all its cells.

use ninefold_engine::puzzle::{Cell, Digit, Puzzle};

use super::pen::Picked;
use super::{Effect, Model};

impl Model {
    /// A tap on a digit of the pad, or on Erase.
    pub(super) fn enter_key(&mut self, key: Option<Digit>) {
        // Where the key would change nothing, it is meant for other cells.
        let writes = self.open.board().get(self.pen.cursor) != key;
        match self.pen.picked {
            Picked::Cell if writes || self.doubtful().contains(self.pen.cursor) => self.write(key),
            Picked::Cell if key.is_none() => {}
            picked if picked == Picked::Key(key) => self.pen.picked = Picked::Nothing,
            _ => self.pen.picked = Picked::Key(key),
        }
    }

    /// A tap on the cursor's cell.
    pub(super) fn enter_cell(&mut self) {
        let standing = self.open.board().get(self.pen.cursor);
        let clue = self.givens().get(self.pen.cursor);
        match self.pen.picked {
            Picked::Key(key @ Some(_)) if self.pen.marking && key == clue => self.swap_kind(),
            Picked::Key(key) => self.write(key.filter(|_| key != standing)),
            Picked::Reveal => {
                self.pen.picked = Picked::Cell;
                self.reveal();
            }
            Picked::Nothing | Picked::Cell if self.pen.marking && standing.is_some() => {
                self.pen.picked = Picked::Nothing;
                self.swap_kind();
            }
            Picked::Nothing | Picked::Cell => self.pen.picked = Picked::Cell,
        }
    }

    /// Fills or empties the cursor's cell. A digit that was the person's own stays so.
    pub(super) fn write(&mut self, digit: Option<Digit>) {
        self.editor.put_down();
        let cell = self.pen.cursor;
        let mut next = self.open.snapshot();
        if next.board().get(cell) == digit {
            self.confirm(cell);
        }
        let is_clue = self.givens().get(cell).is_some();
        // Clues from a picture that have one solution are whole, so what was missed is the person's.
        let adds_own =
            self.pen.marking || self.review.is_some() && self.open.findings.solution().is_some();
        if next.progress[cell].digit.is_some() || adds_own && !is_clue {
            next.progress[cell].digit = digit;
            return self.edit(next);
        }
        let givens = self.givens().with(cell, digit);
        if givens != *self.givens() && self.open.work.is_game() {
            self.notify("That changed a clue. Undo takes it back.".into());
        }
        self.edit(next.with_givens(givens));
    }

    /// Makes the clue in the cursor's cell the person's own digit, or the other way round.
    pub(super) fn swap_kind(&mut self) {
        let cell = self.pen.cursor;
        let mut next = self.open.snapshot();
        next.puzzle = next.puzzle.with_givens(self.givens().with(cell, next.progress[cell].digit));
        next.progress[cell].rub_out();
        next.progress[cell].digit = self.givens().get(cell);
        if next.board().get(cell).is_some() {
            self.edit(next);
        }
    }

    pub(super) fn mark_own(&mut self, marking: bool) {
        self.pen.marking = marking;
        self.pen.picked = Picked::Nothing;
        self.unfolded = false;
        self.open.solve.view = Default::default();
    }

    /// Takes a mended puzzle, and shows where it differs.
    pub(super) fn repair(&mut self, puzzle: Puzzle) {
        let other_cage = puzzle.cages().iter().find(|cage| !self.puzzle().cages().contains(cage));
        let mended = puzzle.givens().differences(self.givens()).first();
        let mended = mended.or(other_cage.map(|cage| cage.head()));
        self.edit(self.open.snapshot().with_puzzle(puzzle));
        self.point_at(mended.unwrap_or(self.pen.cursor));
    }

    pub(super) fn point_at(&mut self, cell: Cell) {
        self.pen.cursor = cell;
        self.pen.picked = Picked::Cell;
        self.effects.push(Effect::FocusCursor);
    }
}
