//! Taking what was read from a picture, and comparing it with the picture cell by cell.

use ninefold_engine::link::{KIND_PARAMETER, Link};
use ninefold_engine::puzzle::{Cell, CellSet, Grid, Puzzle};

use super::fields::Fields;
use super::{Model, Tab, play};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A reading, as the query of its link with `doubtful` cells and the picture's count of `grids`.
    Take(String),
    /// What [`Model::review_query`] said before a reload.
    Resume(String),
    /// The cursor's cell is as the picture shows it. Goes on to the next doubtful cell.
    Confirm,
    SwapKind,
    Hint,
    Done,
}

/// It outlasts a change of clues, since mending them is what it is for.
pub struct Review {
    /// The clues, and all the digits, as they were read.
    givens: Grid,
    board: Grid,
    /// The doubtful cells that the person has not confirmed.
    unconfirmed: CellSet,
    /// How many grids the picture has.
    pub grids: u64,
}

impl Model {
    /// Whether the picture lies under the board. A solution on show covers it for a while.
    pub fn shows_picture(&self) -> bool {
        let is_in_solve = self.tab == Tab::Solve && self.topic().is_none();
        self.review.is_some() && is_in_solve && !self.open.solve.view.shown
    }

    /// The cells still to check. A change to a cell settles its doubt, and Undo brings that back.
    pub fn doubtful(&self) -> CellSet {
        let Some(review) = &self.review else { return CellSet::EMPTY };
        let board = self.open.board();
        let is_as_read = |&cell: &Cell| {
            board.get(cell) == review.board.get(cell)
                && self.givens().get(cell) == review.givens.get(cell)
        };
        review.unconfirmed.iter().filter(is_as_read).collect()
    }

    /// All that a reload needs to go on with the review.
    pub fn review_query(&self) -> Option<String> {
        self.review.as_ref()?;
        let mut fields = Fields::default();
        let name = if self.puzzle().is_classic() { "p" } else { KIND_PARAMETER };
        fields.set(name, self.puzzle().code());
        let cells: Vec<_> = self.doubtful().iter().map(Cell::code).collect();
        fields.set("doubtful", cells.join("-"));
        Some(fields.write())
    }

    pub(super) fn review(&mut self, command: Command) {
        match command {
            Command::Take(query) => {
                let Ok(link) = Link::from_query(&query) else { return };
                self.take_position(link);
                self.begin_review(&query);
            }
            Command::Resume(query) => {
                if Link::from_query(&query).is_ok_and(|link| link.puzzle == *self.puzzle()) {
                    self.begin_review(&query);
                }
            }
            Command::Confirm => {
                self.confirm(self.pen.cursor);
                self.point_at_doubt();
            }
            Command::SwapKind => self.swap_kind(),
            Command::Hint => {
                self.switch_to(Tab::Play);
                self.play(play::Command::Hint);
            }
            Command::Done => self.review = None,
        }
    }

    /// Call before another puzzle opens. A review waits for Redo or Forward to bring its own back,
    /// or an unchecked reading would then look sure.
    pub(super) fn move_review_to(&mut self, puzzle: &Puzzle) {
        if let Some(review) = self.review.take() {
            self.review_left = Some((self.puzzle().clone(), review));
        }
        self.review = self.review_left.take_if(|(left, _)| left == puzzle).map(|(_, it)| it);
    }

    pub(super) fn confirm(&mut self, cell: Cell) {
        if let Some(review) = &mut self.review {
            review.unconfirmed.remove(cell);
        }
    }

    /// Opens the puzzle, and makes the picture's digits the person's own. Saved work on the same
    /// clues stays on the board if the picture adds nothing to it, and is otherwise one Undo away.
    fn take_position(&mut self, link: Link) {
        self.load(link);
        let has_saved = !self.open.work.present().progress.is_empty();
        if !has_saved {
            return self.accept_offer();
        }
        let saved = self.open.snapshot();
        let Some(progress) = self.open.offer.take() else { return };
        if self.open.work.is_game() && saved.includes(&progress) {
            return;
        }
        let pictured = saved.with_progress(progress);
        if !pictured.includes(&saved.progress) {
            self.tell_of_other_digits();
        }
        self.edit(pictured);
    }

    fn begin_review(&mut self, query: &str) {
        let fields = Fields::read(query);
        self.review_left = None;
        self.review = Some(Review {
            givens: *self.givens(),
            board: self.open.board(),
            unconfirmed: fields.get("doubtful").split('-').filter_map(Cell::from_code).collect(),
            grids: fields.parse("grids").unwrap_or(1),
        });
        if self.shows_picture() && self.dialog.is_none() {
            self.point_at_doubt();
        }
    }

    fn point_at_doubt(&mut self) {
        if let Some(cell) = self.doubtful().first() {
            self.point_at(cell);
        }
    }
}
