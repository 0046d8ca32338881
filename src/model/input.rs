//! What the keyboard and the pad do in each tab.

use ninefold_engine::grid::{Cell, Digit};

use super::history::History;
use super::keys::Key;
use super::{Action, Dialog, Effect, Model, Tab, explain, export, play, solve, watch};

impl Model {
    /// A key of the keyboard.
    pub(super) fn press(&mut self, key: Key) {
        if let Some(action) = self.shortcut(key) {
            return self.apply(action);
        }
        let at = self.cursor.index();
        let (row, column) = (self.cursor.row(), self.cursor.column());
        let around = |line: usize, by: i8| (line as i8 + by).rem_euclid(9) as usize;
        let entering = !self.is_playing();
        let next = match key {
            Key::Arrow { down, right } => {
                Cell::from_row_column(around(row, down), around(column, right))
            }
            Key::Home => Cell::from_row_column(row, 0),
            Key::End => Cell::from_row_column(row, 8),
            Key::Letter(_) | Key::Help => return,
            Key::Undo | Key::Redo => return self.tap(key),
            // The cursor does not show there, so a stray key would change a clue unseen.
            _ if self.tab == Tab::Explain && self.document.solution().is_some() => return,
            Key::Space => Cell::new(at + 1),
            // As in a line of text: what was just typed is behind the cursor.
            Key::Backspace
                if self.tab == Tab::Solve && self.givens().get(self.cursor).is_none() =>
            {
                self.cursor = Cell::new(at.wrapping_sub(1)).unwrap_or(self.cursor);
                self.tap(key);
                None
            }
            Key::Backspace | Key::Delete => {
                self.tap(key);
                None
            }
            Key::Digit(_) | Key::Note(_) | Key::Blank => {
                self.tap(key);
                Cell::new(at + 1).filter(|_| entering)
            }
        };
        self.cursor = next.unwrap_or(self.cursor);
        self.effects.push(Effect::FocusCursor);
    }

    /// Acts on the cursor's cell and leaves the cursor there, as the pad does.
    pub(super) fn tap(&mut self, key: Key) {
        if self.is_playing() {
            return self.play_key(key);
        }
        // There the change can be seen, and taken back.
        self.apply(Action::Tab(Tab::Solve));
        let digit: Option<Digit> = match key {
            Key::Undo => return self.change_givens(History::undo),
            Key::Redo => return self.change_givens(History::redo),
            Key::Digit(digit) | Key::Note(digit) => Some(digit),
            _ => None,
        };
        let givens = self.givens().with(self.cursor, digit);
        if givens != *self.givens()
            && self.storage.game(self.givens()).is_some_and(|game| !game.finished)
        {
            self.notify("Your game on the earlier clues is kept, under New".into());
        }
        self.edit(givens);
    }

    /// Away from the board, left and right go through the steps where there are any.
    pub(super) fn step_sideways(&mut self, right: i8) {
        let stepping = Key::Letter(if right < 0 { 'j' } else { 'k' });
        self.press(if self.shortcut(stepping).is_some() {
            stepping
        } else {
            Key::Arrow { down: 0, right }
        });
    }

    fn is_playing(&self) -> bool {
        self.tab == Tab::Play && self.play.game.is_some()
    }

    fn shortcut(&self, key: Key) -> Option<Action> {
        use {explain::Command as Explain, watch::Command as Watch};
        Some(match (self.tab, key) {
            (_, Key::Help) => Action::Dialog(Some(Dialog::Shortcuts)),
            (_, Key::Letter('o')) => Action::Dialog(Some(Dialog::New)),
            (_, Key::Letter('l')) => Action::Export(export::Command::Share),
            (Tab::Solve, Key::Letter('s')) => Action::Solve(solve::Command::ShowOrHide),
            (Tab::Solve, Key::Letter('r')) => Action::Solve(solve::Command::Reveal),
            (Tab::Watch, Key::Space) => Action::Watch(Watch::PlayOrPause),
            (Tab::Watch, Key::Letter('j')) => Action::Watch(Watch::Back),
            (Tab::Watch, Key::Letter('k')) => Action::Watch(Watch::Forward),
            (Tab::Watch, Key::Letter('g')) => Action::Watch(Watch::NextGuess),
            (Tab::Watch, Key::Letter('b')) => Action::Watch(Watch::NextBacktrack),
            (Tab::Explain, Key::Space) if self.document.solution().is_some() => {
                Action::Explain(Explain::PlayOrPause)
            }
            (Tab::Explain, Key::Letter('j')) => Action::Explain(Explain::Previous),
            (Tab::Explain, Key::Letter('k')) => Action::Explain(Explain::Next),
            (_, Key::Space | Key::Letter('n')) if self.is_playing() => {
                Action::Play(play::Command::ToggleNoting)
            }
            (Tab::Play, Key::Letter('h')) => Action::Play(play::Command::Hint),
            _ => return None,
        })
    }
}
