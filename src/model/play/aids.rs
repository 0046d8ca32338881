//! The tools that save a player routine work, and the checkpoint before a guess.

use ninefold_engine::puzzle::{Candidate, Cell, DigitSet, Progress, Puzzle};

use super::{Game, notes};
use crate::model::Model;
use crate::model::storage::Count;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aid {
    FillNotes,
    FillSingles,
    SetCheckpoint,
    /// Takes back all that was done since the checkpoint.
    ReturnToCheckpoint,
    /// Keeps it.
    DropCheckpoint,
}

/// What a position says of its next digit.
enum Next {
    Single(Candidate),
    DeadEnd(String),
    Nothing,
}

impl Model {
    pub(super) fn use_aid(&mut self, aid: Aid) {
        let Some(game) = self.game_to_move_in() else { return };
        let mut next = game.progress.clone();
        let news = match aid {
            Aid::FillNotes => {
                next = with_all_notes(game);
                (next == *game.progress).then(|| "Every cell has its notes already.".into())
            }
            Aid::FillSingles => Some(fill_singles(game.puzzle, &mut next)),
            Aid::SetCheckpoint => {
                next.set_checkpoint(Some(game.progress));
                Some("Checkpoint set. Now try a digit.".into())
            }
            Aid::ReturnToCheckpoint => {
                let earlier = game.progress.checkpoint().unwrap_or(game.progress).clone();
                // The clues may have been mended since.
                let snapshot = self.open.work.present().with_progress(earlier);
                next = snapshot.with_puzzle(game.puzzle.clone()).progress;
                None
            }
            Aid::DropCheckpoint => {
                next.set_checkpoint(None);
                None
            }
        };
        if aid == Aid::FillSingles {
            let placed = next.digits().filled() - game.progress.digits().filled();
            self.storage.count(&self.open.work, Count::Hints, placed.len());
        }
        self.unfolded = false;
        self.make_move(next);
        news.into_iter().for_each(|news| self.notify(news));
    }
}

/// Notes every candidate in the cells that show none. Those that do are the player's own work.
fn with_all_notes(game: Game) -> Progress {
    let (mut progress, shown) = (game.progress.clone(), game.shown_notes());
    for cell in (game.puzzle.cells() - game.board().filled()).iter() {
        if shown[cell.index()].is_empty() {
            // By the clues alone: a note must come back if a wrong digit beside it is taken out.
            let all = game.puzzle.candidates(game.puzzle.givens(), cell) - progress[cell].struck;
            notes::show(&mut progress[cell], all, game.notes);
        }
    }
    progress
}

/// Places singles for as long as there are any, and says how that ended. It never looks at the
/// solution, so after a wrong guess it runs into the dead end that the guess leads to.
fn fill_singles(puzzle: &Puzzle, progress: &mut Progress) -> String {
    let mut placed = 0;
    let ending = loop {
        match next(puzzle, progress) {
            Next::Single(Candidate { cell, digit }) => progress[cell].digit = Some(digit),
            Next::DeadEnd(why) => break format!(" Dead end: {why}."),
            Next::Nothing => break String::new(),
        }
        placed += 1;
    };
    match placed {
        0 if ending.is_empty() => "There is no single here.".into(),
        0 => ending.trim().into(),
        1 => format!("Filled in 1 single.{ending}"),
        _ => format!("Filled in {placed} singles.{ending}"),
    }
}

fn next(puzzle: &Puzzle, progress: &Progress) -> Next {
    let (board, candidates) = (progress.board(puzzle.givens()), progress.candidates(puzzle));
    if let Some(clash) = puzzle.clashes(&board).first() {
        return Next::DeadEnd(clash.words(puzzle));
    }
    let mut found = Next::Nothing;
    for cell in (puzzle.cells() - board.filled()).iter() {
        let mut digits = candidates[cell.index()].iter();
        match (digits.next(), digits.next()) {
            (None, _) => return Next::DeadEnd(format!("nothing is left for {cell:#}")),
            (Some(digit), None) => found = Next::Single(Candidate { cell, digit }),
            _ => {}
        }
    }
    for unit in puzzle.units() {
        let present: DigitSet = unit.cells().iter().filter_map(|cell| board.get(cell)).collect();
        for digit in (puzzle.size().digits() - present).iter() {
            let may_hold = |cell: &Cell| candidates[cell.index()].contains(digit);
            let mut places = unit.cells().iter().filter(may_hold);
            match (places.next(), places.next()) {
                (None, _) => {
                    return Next::DeadEnd(format!(
                        "{} has no place in {unit}",
                        puzzle.symbol(digit)
                    ));
                }
                (Some(cell), None) => found = Next::Single(Candidate { cell, digit }),
                _ => {}
            }
        }
    }
    found
}
