//! What the keyboard, the pad and a tap on the board do in each tab.

use ninefold_engine::puzzle::{Cell, Size};

use super::editor::{self, Tool};
use super::findings::Verdict;
use super::keys::Key;
use super::{Action, Dialog, Model, Tab, explain, export, play, solve, watch};
use crate::late;

/// Where a key takes the cursor, if it is one that does.
pub(super) fn moved(cursor: Cell, key: Key, size: Size) -> Option<Cell> {
    let (row, column, side) = (cursor.row(), cursor.column(), size.side());
    let around = |line: usize, by: i8| (line as i8 + by).rem_euclid(side as i8) as usize;
    match key {
        Key::Arrow { down, right } | Key::Extend { down, right } => {
            Cell::new(around(row, down), around(column, right))
        }
        Key::Home => Cell::new(row, 0),
        Key::End => Cell::new(row, side - 1),
        _ => None,
    }
}

impl Model {
    /// A key of the keyboard.
    pub(super) fn press(&mut self, key: Key) {
        if self.is_playing() && late::run(|| self.press_in_game(key)) == Some(true) {
            return;
        }
        let key = match key {
            Key::ShiftSpace => Key::Space,
            Key::Control(_) | Key::Colour(_) | Key::Select(_) => return,
            _ => key,
        };
        let has_tool = self.tool() != Tool::Digits;
        if has_tool && late::run(|| self.press_tool_key(key)) == Some(true) {
            return;
        }
        let key = key.on(self.puzzle(), !has_tool && !self.is_looking_on());
        if let Some(action) = self.shortcut(key) {
            return self.apply(action);
        }
        let next = match key {
            Key::Arrow { .. } | Key::Extend { .. } | Key::Home | Key::End => {
                self.open.play.let_go(self.settings);
                moved(self.pen.cursor, key, self.puzzle().size())
            }
            Key::Undo | Key::Redo => return self.tap_pad(key),
            _ if has_tool => return,
            Key::Letter('m') if self.tab == Tab::Solve => {
                self.swap_kind();
                None
            }
            Key::Letter('r') if self.tab == Tab::Solve => {
                self.reveal();
                None
            }
            Key::Letter(_) | Key::Help | Key::Enter | Key::Escape => return,
            _ if self.is_playing() => {
                self.play_key(key);
                None
            }
            // The cursor does not show there, so a stray key would change a clue unseen.
            _ if self.is_looking_on() => return,
            _ => self.type_clue(key),
        };
        self.point_at(next.unwrap_or(self.pen.cursor));
    }

    /// Types as in a line of text, and returns where the cursor goes next.
    fn type_clue(&mut self, key: Key) -> Option<Cell> {
        let size = self.puzzle().size();
        let at = size.position(self.pen.cursor);
        if key == Key::Space {
            return size.cell(at + 1);
        }
        // There the change can be seen, and taken back.
        self.switch_to(Tab::Solve);
        // What was just typed is behind the cursor.
        if key == Key::Backspace && self.open.board().get(self.pen.cursor).is_none() {
            self.pen.cursor = size.cell(at.saturating_sub(1))?;
        }
        self.write(key.digit());
        size.cell(at + 1).filter(|_| !matches!(key, Key::Backspace | Key::Delete))
    }

    /// A key of the pad, or Undo or Redo.
    pub(super) fn tap_pad(&mut self, key: Key) {
        // Outside a game, Solve is where a change can be seen, and taken back.
        let tab = if self.is_playing() { Tab::Play } else { Tab::Solve };
        match key {
            _ if self.open.play.paused => {}
            Key::Undo if self.can_undo() => {
                self.switch_to(tab);
                self.undo();
            }
            Key::Redo if self.can_redo() => {
                self.switch_to(tab);
                self.redo();
            }
            Key::Undo | Key::Redo => {}
            _ if self.is_playing() => self.play_key(key),
            _ => self.enter_key(key.digit()),
        }
    }

    /// A tap or a click on the board.
    pub(super) fn tap_cell(&mut self, cell: Cell) {
        self.pen.cursor = cell;
        if self.tool() != Tool::Digits {
            late::run(|| self.draw_at(cell));
            return;
        }
        if self.tab == Tab::Solve {
            return self.enter_cell();
        }
        self.point_at(cell);
        self.tap_in_game(cell);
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

    /// Whether the tab is showing a search or a step, or awaits a verdict, and not a puzzle's clues.
    fn is_looking_on(&self) -> bool {
        let findings = &self.open.findings;
        match self.tab {
            Tab::Watch => findings.verdict != Verdict::Empty,
            Tab::Explain => findings.solution().is_some() || findings.is_unchecked(),
            Tab::Play => findings.is_unchecked(),
            Tab::Solve => false,
        }
    }

    pub(super) fn shortcut(&self, key: Key) -> Option<Action> {
        use {explain::Command as Explain, watch::Command as Watch};
        Some(match (self.tab, key) {
            (_, Key::Help) => Action::Dialog(Some(Dialog::Shortcuts)),
            (_, Key::Letter('o')) => Action::Dialog(Some(Dialog::New)),
            (_, Key::Letter('l')) => Action::Export(export::Command::Share),
            (Tab::Solve, Key::Letter('s')) => Action::Solve(solve::Command::ShowOrHide),
            (Tab::Solve, Key::Letter('t')) => {
                let tools = self.tools();
                let next = tools.iter().skip_while(|&&tool| tool != self.tool()).nth(1);
                let next = *next.unwrap_or(&Tool::Digits);
                (next != self.tool()).then_some(Action::Editor(editor::Command::Tool(next)))?
            }
            (Tab::Watch, Key::Space) => Action::Watch(Watch::PlayOrPause),
            (Tab::Watch, Key::Letter('j')) => Action::Watch(Watch::Back),
            (Tab::Watch, Key::Letter('k')) => Action::Watch(Watch::Forward),
            (Tab::Watch, Key::Letter('g')) => Action::Watch(Watch::NextGuess),
            (Tab::Watch, Key::Letter('b')) => Action::Watch(Watch::NextBacktrack),
            (Tab::Explain, Key::Space) if self.is_looking_on() => {
                Action::Explain(Explain::PlayOrPause)
            }
            (Tab::Explain, Key::Letter('j')) => Action::Explain(Explain::Previous),
            (Tab::Explain, Key::Letter('k')) => Action::Explain(Explain::Next),
            (_, Key::Space | Key::Letter('n')) if self.is_playing() => {
                Action::Play(play::Command::Mode(self.open.play.mode.notes_toggled()))
            }
            (Tab::Play, Key::Letter('p')) => {
                Action::Play(play::Command::Pause(!self.open.play.paused))
            }
            (Tab::Play, Key::Letter('h')) => Action::Play(play::Command::Hint),
            _ => return None,
        })
    }
}
