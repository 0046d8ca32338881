//! The keys and taps that go to a detour or to a chain, and not to the tab beneath.

use ninefold_engine::puzzle::Cell;

use super::{Command, Topic, next_link};
use crate::model::input::moved;
use crate::model::keys::Key;
use crate::model::{Action, Model, Tab};

impl Model {
    /// Says whether the action was taken here.
    pub(in crate::model) fn divert(&mut self, action: &Action) -> bool {
        let detour = self.open.teaching.detour.as_ref();
        let (in_detour, has_pad) = (detour.is_some(), detour.is_some_and(|it| it.has_pad()));
        let key = match *action {
            Action::TapCell(cell) => return self.tap_to_ask(cell),
            Action::Key(Key::Enter) => return self.tap_to_ask(self.cursor()),
            Action::Select(cell) if in_detour => {
                self.open.teaching.detour.iter_mut().for_each(|detour| detour.cursor = cell);
                return true;
            }
            Action::Tab(tab) if in_detour && tab == self.tab => {
                self.end_detour();
                return true;
            }
            Action::Sideways(right) if has_pad => Key::Arrow { down: 0, right },
            Action::Sideways(right) => Key::Letter(if right < 0 { 'j' } else { 'k' }),
            Action::Key(key) | Action::Pad(key) => {
                let is_for_game = !in_detour && self.tab == Tab::Play;
                key.on(self.shown_puzzle(), has_pad || is_for_game)
            }
            _ => return false,
        };
        if self.press_in_chain(key) {
            return true;
        }
        // These open dialogs, which they do anywhere.
        let is_taken = in_detour && !matches!(key, Key::Help | Key::Letter('o' | 'l'));
        if is_taken {
            self.press_in_detour(key);
        }
        is_taken
    }

    fn press_in_chain(&mut self, key: Key) -> bool {
        let Some((step, link)) = self.step_on_show() else { return false };
        let links = step.links.len();
        let next = match (key, link) {
            (Key::Letter('f'), None) if links > 0 => Some(0),
            (Key::Letter('f'), Some(_)) => None,
            // A key that is held down stops at the ends, and does not run on through other steps.
            (Key::Letter('j'), Some(_)) => next_link(link, -1, links).or(link),
            (Key::Letter('k'), Some(_)) => next_link(link, 1, links).or(link),
            _ => return false,
        };
        self.teach(Command::Link(next));
        true
    }

    fn press_in_detour(&mut self, key: Key) {
        match key {
            Key::Escape if self.fold_chain() => {}
            Key::Escape => self.end_detour(),
            Key::Letter('k') if self.is_at_hardest() => self.follow(Some(0)),
            Key::Letter('j') => self.step_detour(-1),
            Key::Letter('k') => self.step_detour(1),
            Key::Letter('n') | Key::Space => {
                let placing = self.practice_mut().is_some_and(|practice| practice.placing);
                self.set_placing(!placing);
            }
            Key::Digit(digit) | Key::Note(digit) => self.give_digit(digit),
            _ => {
                if let Some(cell) = moved(self.cursor(), key, self.shown_puzzle().size()) {
                    self.point_detour_at(cell);
                }
            }
        }
    }

    /// In Explain and in a detour about this position, an empty cell offers "why not?".
    fn tap_to_ask(&mut self, cell: Cell) -> bool {
        let topic = self.topic();
        if let Some(Topic::Exercise(..) | Topic::Hardest) = topic {
            self.point_detour_at(cell);
            return true;
        }
        let standpoint = (topic.is_some() || self.tab == Tab::Explain).then(|| self.standpoint());
        let board = standpoint.flatten().map(|it| it.progress.board(self.givens()));
        let is_empty = board.is_some_and(|board| board.get(cell).is_none());
        if is_empty {
            self.ask_why_not(cell);
        }
        is_empty || topic.is_some()
    }
}
