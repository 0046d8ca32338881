//! Keeping a game and its stored copy in step, across reloads, links and other tabs.

use super::{Game, Position};
use crate::model::Model;
use crate::model::history::History;
use crate::model::storage::{Record, SavedGame};

impl Model {
    /// Starts or resumes the game on the givens, perhaps with a position from a link.
    pub(in crate::model) fn open_game(&mut self, offered: Option<String>) {
        let (givens, Some(&solution)) = (*self.givens(), self.document.solution()) else { return };
        let game = self.play.game.get_or_insert_with(|| {
            let saved = self.storage.game(&givens).map(|saved| (saved.position, saved.seconds));
            let (position, seconds) = saved.unwrap_or_default();
            Game {
                givens,
                solution,
                history: History::new(position),
                elapsed_ms: seconds.saturating_mul(1000),
            }
        });
        match offered.map(|text| Position::parse(&text, &givens)) {
            None => {}
            Some(None) => self.notify(
                "The progress in this link is damaged, so only its puzzle was opened.".into(),
            ),
            Some(Some(position)) if position == *game.position() => {}
            Some(Some(position)) if *game.position() == Position::default() => {
                // Not a move: going back to the last sound position must not mean an empty board.
                game.history = History::new(position);
                self.save_game();
            }
            Some(position) => self.play.offer = position,
        }
    }

    pub fn is_saving(&self) -> bool {
        self.storage.keeps(self.givens())
    }

    /// Stops the timer, as the game is leaving the screen, and saves the time since the last move.
    pub(in crate::model) fn rest_game(&mut self) {
        let timed = self.play.last_tick_ms.take().is_some();
        if timed
            && self.play.game.as_ref().is_some_and(|game| *game.position() != Position::default())
        {
            self.save_game();
        }
    }

    pub(super) fn save_game(&mut self) {
        let Some(game) = &self.play.game else { return };
        let saved = SavedGame {
            givens: game.givens,
            turn: self.storage.next_turn(),
            seconds: game.elapsed_ms / 1000,
            finished: game.is_finished(),
            position: game.position().clone(),
        };
        self.storage.save_game(&saved, &mut self.effects);
    }

    /// Takes over what another tab has changed. Its move can be undone here like any other.
    pub(in crate::model) fn reread_storage(&mut self, records: Option<Vec<Record>>) {
        let known = |model: &Self| (model.storage.game(model.givens()), model.storage.settings());
        let before = known(self);
        self.storage.load(records);
        let (saved, settings) = known(self);
        if settings != before.1 {
            self.play.settings = settings;
        }
        if let (Some(game), Some(saved)) = (&mut self.play.game, saved)
            && before.0.is_none_or(|old| old.position != saved.position)
        {
            game.history.push(saved.position);
            game.elapsed_ms = game.elapsed_ms.max(saved.seconds.saturating_mul(1000));
            self.play.drop_hint(&mut self.effects);
        }
    }
}
