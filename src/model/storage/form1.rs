//! Form 1: words joined by spaces, of which the first is the form.
//!
//! It is never written, only read and, along with its puzzle, removed. Its keys are not form 2's, so
//! a tab of an earlier build can go on saving under them, and harms nothing.

use ninefold_engine::puzzle::{Jotting, Progress, Puzzle, Size};

use super::records::Records;
use crate::model::settings::Settings;

pub const GAME: &str = "ninefold.game.";
pub const LAST: &str = "ninefold.last";
const SETTINGS: &str = "ninefold.settings";

pub struct GameRecord {
    pub turn: u64,
    pub seconds: u64,
    pub progress: Progress,
}

pub fn game_key(puzzle: &Puzzle) -> String {
    [GAME, &puzzle.code()].concat()
}

pub fn game(records: &Records, puzzle: &Puzzle) -> Option<GameRecord> {
    // Whether it is finished can be seen from its digits.
    let ["1", turn, seconds, _finished, progress] = words(records, &game_key(puzzle))[..] else {
        return None;
    };
    Some(GameRecord {
        turn: turn.parse().ok()?,
        seconds: seconds.parse().ok()?,
        progress: Progress::parse(progress, puzzle)?,
    })
}

/// The givens that were last on the board, which may be only half entered.
pub fn last(records: &Records) -> Option<Puzzle> {
    let ["1", puzzle] = words(records, LAST)[..] else { return None };
    Puzzle::from_code(puzzle)
}

pub fn settings(records: &Records) -> Option<Settings> {
    let ["1", notes, mistakes, timer] = words(records, SETTINGS)[..] else { return None };
    Some(Settings {
        automatic_notes: notes == "1",
        show_mistakes: mistakes == "1",
        hide_timer: timer == "1",
        ..Settings::default()
    })
}

/// `own`, with the moves that an earlier build has made since its progress was `known`. They fill
/// only cells that are as they were then, and empty none: that build has not seen the later work.
pub fn with_later_moves(own: &Progress, known: &Progress, latest: &Progress) -> Progress {
    let mut merged = own.clone();
    for cell in Size::NINE.cells().iter().filter(|&cell| own[cell] == known[cell]) {
        let takes_digit = own[cell].digit.is_some() && latest[cell].digit.is_none();
        if !takes_digit && latest[cell] != Jotting::default() {
            merged[cell] = latest[cell];
        }
    }
    merged
}

fn words<'a>(records: &'a Records, key: &str) -> Vec<&'a str> {
    records.get(key).unwrap_or_default().split(' ').collect()
}
