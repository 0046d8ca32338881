//! What a person has done on one puzzle. This is what is saved.

use ninefold_engine::puzzle::{Grid, Jotting, Progress, Puzzle};

use super::history::History;

/// The board at one moment. One undo covers the layout, the clues and the moves alike, since a
/// digit can go from being a clue to being a move.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snapshot {
    pub puzzle: Puzzle,
    pub progress: Progress,
    /// Rises with each new start, so that undoing one brings back the earlier time too.
    pub attempt: usize,
}

impl Snapshot {
    pub fn board(&self) -> Grid {
        self.progress.board(self.puzzle.givens())
    }

    pub fn with_givens(self, givens: Grid) -> Self {
        let puzzle = self.puzzle.with_givens(givens);
        self.with_puzzle(puzzle)
    }

    /// The same progress on another puzzle. What was written where a clue now stands gives way,
    /// all but the cell's colour.
    pub fn with_puzzle(mut self, puzzle: Puzzle) -> Self {
        for cell in puzzle.givens().filled().iter() {
            self.progress[cell].rub_out();
        }
        Self { puzzle, ..self }
    }

    pub fn with_progress(&self, progress: Progress) -> Self {
        Self { puzzle: self.puzzle.clone(), progress, attempt: self.attempt }
    }

    /// Whether its progress has gone on from `part`, and has all that is written there.
    pub fn includes(&self, part: &Progress) -> bool {
        let whole = &self.progress;
        self.puzzle.cells().iter().all(|cell| match (whole[cell].digit, part[cell].digit) {
            (Some(digit), own) => own.is_none_or(|own| own == digit),
            (None, _) => part[cell] == whole[cell] || part[cell] == Jotting::default(),
        })
    }
}

/// How much of their own a person has put into a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// It was only opened.
    #[default]
    Seen,
    /// They have changed it in Solve.
    Entered,
    /// They have made a move in Play.
    Played,
}

/// The milliseconds played in each attempt.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Times(pub Vec<u64>);

impl Times {
    pub fn seconds(&self, attempt: usize) -> u64 {
        self.0.get(attempt).map_or(0, |ms| ms / 1000)
    }

    pub fn add(&mut self, attempt: usize, ms: u64) {
        let time = self.of(attempt);
        *time = time.saturating_add(ms);
    }

    /// Time only grows, so of two counts the higher is the later.
    pub fn catch_up(&mut self, other: &Self) {
        for (attempt, &ms) in other.0.iter().enumerate() {
            let time = self.of(attempt);
            *time = ms.max(*time);
        }
    }

    fn of(&mut self, attempt: usize) -> &mut u64 {
        if self.0.len() <= attempt {
            self.0.resize(attempt + 1, 0);
        }
        &mut self.0[attempt]
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Work {
    pub history: History<Snapshot>,
    pub effort: Effort,
    pub times: Times,
    /// The puzzle whose place this one took, which Undo opens once the history has run out.
    pub before: Option<Puzzle>,
    /// The puzzle that Undo has left for this one, which Redo opens likewise.
    pub after: Option<Puzzle>,
}

/// What became of saved progress that a change of clues has led to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meeting {
    OnTheBoard,
    OneUndoAway,
}

impl Work {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            history: History::new(Snapshot { puzzle, ..Snapshot::default() }),
            ..Self::default()
        }
    }

    pub fn present(&self) -> &Snapshot {
        self.history.present()
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.present().puzzle
    }

    pub fn seconds(&self) -> u64 {
        self.times.seconds(self.present().attempt)
    }

    /// Whether it holds moves that were made in Play.
    pub fn is_game(&self) -> bool {
        self.effort == Effort::Played && !self.present().progress.is_empty()
    }

    /// Every empty board of a kind is the same puzzle, but one that is asked for has no other's history.
    /// Digits that were left on it with no clue stay one undo away.
    pub fn clear(&mut self) {
        if self.present().progress.is_empty() {
            *self = Self { before: self.before.take(), ..Self::new(self.puzzle().clone()) };
        } else {
            self.history.push(Snapshot { puzzle: self.puzzle().clone(), ..Snapshot::default() });
        }
    }

    /// Joins the work that is saved for the same puzzle. If that has other progress, its moves go on
    /// top of this history, and then this one's progress unless it adds nothing.
    pub fn meet(&mut self, saved: &Self) -> Meeting {
        let undone = self.history.undone().to_vec();
        let (arriving, found) = (self.present().clone(), saved.present());
        let is_untouched = saved.effort != Effort::Played && found.progress.is_empty();
        let mut meeting = Meeting::OnTheBoard;
        if !is_untouched && found.progress != arriving.progress {
            self.take_moves_of(saved);
            if !found.includes(&arriving.progress) {
                if !arriving.includes(&found.progress) {
                    meeting = Meeting::OneUndoAway;
                }
                self.history.push(found.with_progress(arriving.progress));
            }
        }
        self.effort = self.effort.max(saved.effort);
        self.times.catch_up(&saved.times);
        self.history.set_undone(undone);
        self.after = self.after.take().or(saved.after.clone());
        meeting
    }

    /// Puts in place of the present all that `other` has done since its clues last changed.
    fn take_moves_of(&mut self, other: &Self) {
        let past = other.history.past();
        let last_edit = past.iter().rposition(|earlier| earlier.puzzle != *other.puzzle());
        let moves = past[last_edit.map_or(0, |at| at + 1)..].iter().chain([other.present()]);
        for (index, state) in moves.cloned().enumerate() {
            if index == 0 { self.history.amend(state) } else { self.history.push(state) }
        }
    }
}
