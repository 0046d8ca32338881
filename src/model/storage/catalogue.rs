//! The saved puzzles in the order in which they were last open, and which of them can be spared.

use ninefold_engine::puzzle::{Grid, Puzzle};

use crate::model::findings::is_blank;
use crate::model::work::{Effort, Work};

/// Of the puzzles that were only opened, this many are remembered.
const MOST_SEEN: usize = 20;

/// Enough of a saved puzzle to list it.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub puzzle: Puzzle,
    /// The givens and the player's digits.
    pub board: Grid,
    pub effort: Effort,
    pub attempt: usize,
    pub finished: bool,
    /// Rises with each save, which orders the puzzles without trusting a clock.
    pub turn: u64,
}

impl Summary {
    pub fn of(work: &Work, turn: u64) -> Self {
        let (puzzle, board) = (work.puzzle().clone(), work.present().board());
        let is_full = board != *puzzle.givens() && board.filled() == puzzle.cells();
        let finished = is_full && puzzle.clashes(&board).is_empty();
        Self { puzzle, board, effort: work.effort, attempt: work.present().attempt, finished, turn }
    }

    /// Whether it holds work that its person may come back to.
    pub fn is_unfinished(&self) -> bool {
        self.effort != Effort::Seen && !self.finished
    }
}

/// The latest is first.
#[derive(Default)]
pub struct Catalogue(Vec<Summary>);

impl Catalogue {
    pub fn set(&mut self, puzzle: &Puzzle, summary: Option<Summary>) {
        self.0.retain(|old| old.puzzle != *puzzle);
        if let Some(summary) = summary.filter(|_| !is_blank(puzzle)) {
            self.0.insert(self.0.partition_point(|later| later.turn > summary.turn), summary);
        }
    }

    pub fn latest_first(&self) -> impl DoubleEndedIterator<Item = &Summary> + Clone {
        self.0.iter()
    }

    pub fn next_turn(&self) -> u64 {
        self.0.first().map_or(1, |latest| latest.turn.saturating_add(1))
    }

    /// A puzzle that was only opened, and long ago.
    pub fn stale(&self) -> Option<Puzzle> {
        let mut seen = self.0.iter().filter(|summary| summary.effort == Effort::Seen);
        seen.nth(MOST_SEEN).map(|summary| summary.puzzle.clone())
    }

    /// What goes when storage is full: the oldest puzzle that was only opened or, if work on the
    /// `open` one is at stake, the oldest finished game. Never unfinished work.
    pub fn spare(&self, open: &Puzzle, work_at_stake: bool) -> Option<Puzzle> {
        let mut others = self.0.iter().rev().filter(|saved| saved.puzzle != *open);
        let seen = others.clone().find(|saved| saved.effort == Effort::Seen);
        let finished = others.find(|saved| saved.finished).filter(|_| work_at_stake);
        seen.or(finished).map(|saved| saved.puzzle.clone())
    }
}
