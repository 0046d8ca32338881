//! What is kept in the browser between visits, and the form it is kept in.
//!
//! Every value is words joined by spaces, of which the first is the form's version. A record that
//! this build cannot read, perhaps a later build's, is never written over.

use ninefold_engine::grid::Grid;

use super::play::Position;
use super::{Effect, link};

/// Other sites may share the origin, so only keys with this prefix are ours.
pub const PREFIX: &str = "ninefold.";
const GAME: &str = "ninefold.game.";
const SETTINGS: &str = "ninefold.settings";
const LAST: &str = "ninefold.last";
const VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub key: String,
    pub value: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub automatic_notes: bool,
    pub show_mistakes: bool,
    pub hide_timer: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub givens: Grid,
    /// Rises with each save, which orders the games without trusting a clock.
    pub turn: u64,
    pub seconds: u64,
    pub finished: bool,
    pub position: Position,
}

/// A copy of the browser's storage.
#[derive(Default)]
pub struct Storage {
    records: Vec<Record>,
    blocked: bool,
    /// The keys whose latest write failed.
    unsaved: Vec<String>,
}

impl Storage {
    /// Takes a fresh reading; nothing means that storage is blocked.
    pub fn load(&mut self, records: Option<Vec<Record>>) {
        self.blocked = records.is_none();
        self.records = records.unwrap_or_default();
    }

    /// Notes how a write went.
    pub fn saved(&mut self, record: Record, stored: bool) {
        self.unsaved.retain(|key| *key != record.key);
        if stored {
            self.records.retain(|old| old.key != record.key);
            self.records.push(record);
        } else {
            self.unsaved.push(record.key);
        }
    }

    /// Whether progress on this puzzle is being kept, as far as is known.
    pub fn keeps(&self, givens: &Grid) -> bool {
        !self.blocked && !self.unsaved.contains(&game_key(givens)) && !self.is_unreadable(givens)
    }

    pub fn settings(&self) -> Settings {
        self.find(SETTINGS).and_then(read_settings).unwrap_or_default()
    }

    pub fn save_settings(&self, settings: Settings, effects: &mut Vec<Effect>) {
        if self.find(SETTINGS).is_none_or(|old| read_settings(old).is_some()) {
            let Settings { automatic_notes, show_mistakes, hide_timer } = settings;
            let [a, b, c] = [automatic_notes, show_mistakes, hide_timer].map(u8::from);
            let value = format!("{VERSION} {a} {b} {c}");
            effects.push(Effect::Store(Record { key: SETTINGS.into(), value }));
        }
    }

    /// The givens that were last on the board, which may be only half entered.
    pub fn last(&self) -> Option<Grid> {
        self.find(LAST).and_then(read_last)
    }

    pub fn save_last(&self, givens: &Grid, effects: &mut Vec<Effect>) {
        let outdated = |old| read_last(old).is_some_and(|last| last != *givens);
        if *givens != Grid::EMPTY && self.find(LAST).is_none_or(outdated) {
            let value = format!("{VERSION} {}", link::digits(givens));
            effects.push(Effect::Store(Record { key: LAST.into(), value }));
        }
    }

    pub fn game(&self, givens: &Grid) -> Option<SavedGame> {
        self.find(&game_key(givens)).and_then(read_game)
    }

    /// Whether something that cannot be read stands where this puzzle's progress would go.
    fn is_unreadable(&self, givens: &Grid) -> bool {
        self.find(&game_key(givens)).is_some_and(|record| read_game(record).is_none())
    }

    /// Up to `most` games, the latest first.
    pub fn recent(&self, most: usize) -> Vec<SavedGame> {
        let mut games: Vec<SavedGame> = Vec::new();
        for game in self.records.iter().filter_map(read_game) {
            games.insert(games.partition_point(|later| later.turn > game.turn), game);
            games.truncate(most);
        }
        games
    }

    pub fn next_turn(&self) -> u64 {
        let turn = |record: &Record| record.value.split(' ').nth(1)?.parse::<u64>().ok();
        self.records
            .iter()
            .filter(|record| record.key.starts_with(GAME))
            .filter_map(turn)
            .max()
            .unwrap_or(0)
            .saturating_add(1)
    }

    pub fn save_game(&self, game: &SavedGame, effects: &mut Vec<Effect>) {
        let SavedGame { givens, turn, seconds, finished, position } = game;
        if !self.is_unreadable(givens) {
            let value = format!("{VERSION} {turn} {seconds} {} {position}", u8::from(*finished));
            effects.push(Effect::Store(Record { key: game_key(givens), value }));
        }
    }

    fn find(&self, key: &str) -> Option<&Record> {
        self.records.iter().find(|record| record.key == key)
    }
}

fn game_key(givens: &Grid) -> String {
    format!("{GAME}{}", link::digits(givens))
}

fn words(record: &Record) -> Vec<&str> {
    record.value.split(' ').collect()
}

fn flag(word: &str) -> Option<bool> {
    matches!(word, "0" | "1").then(|| word == "1")
}

fn read_settings(record: &Record) -> Option<Settings> {
    let [VERSION, notes, mistakes, timer] = words(record)[..] else { return None };
    Some(Settings {
        automatic_notes: flag(notes)?,
        show_mistakes: flag(mistakes)?,
        hide_timer: flag(timer)?,
    })
}

fn read_last(record: &Record) -> Option<Grid> {
    let [VERSION, givens] = words(record)[..] else { return None };
    givens.parse().ok()
}

fn read_game(record: &Record) -> Option<SavedGame> {
    let givens = record.key.strip_prefix(GAME)?.parse().ok()?;
    let [VERSION, turn, seconds, finished, position] = words(record)[..] else { return None };
    Some(SavedGame {
        givens,
        turn: turn.parse().ok()?,
        seconds: seconds.parse().ok()?,
        finished: flag(finished)?,
        position: Position::parse(position, &givens)?,
    })
}
