//! The keys that only a game has. Where SudokuPad has a key for the same thing, it is that one.

use ninefold_engine::puzzle::{CellSet, Colour};

use super::{Command, Mode};
use crate::model::Model;
use crate::model::input::moved;
use crate::model::keys::{Key, Selecting};

/// In the order of [`Mode::ALL`].
const MODE_KEYS: &str = "zxcvb";

impl Model {
    /// Says whether the key was taken here.
    pub(in crate::model) fn press_in_game(&mut self, pressed: Key) -> bool {
        let (mode, has_tools) = (self.open.play.mode, self.settings.all_tools);
        let key = match pressed {
            // Colours go by figure, whatever the puzzle's size and symbols.
            Key::Symbol(figure @ '1'..='9', false) if mode == Mode::CellColour => {
                Colour::new(figure as u8 - b'0').map_or(pressed, Key::Colour)
            }
            _ => pressed.on(self.puzzle(), true),
        };
        let is_shifted = matches!(pressed, Key::Symbol(_, true));
        let step = |down, right| match is_shifted {
            true => Key::Extend { down, right },
            false => Key::Arrow { down, right },
        };
        match key {
            Key::Space | Key::Escape if self.open.play.paused => self.play(Command::Pause(false)),
            Key::Space | Key::ShiftSpace if has_tools => {
                let by = if key == Key::Space { 1 } else { Mode::ALL.len() - 1 };
                self.play(Command::Mode(Mode::ALL[(mode as usize + by) % Mode::ALL.len()]));
            }
            Key::Letter('w') => self.press(step(-1, 0)),
            Key::Letter('a') => self.press(step(0, -1)),
            Key::Letter('s') => self.press(step(1, 0)),
            Key::Letter('d') => self.press(step(0, 1)),
            Key::Letter(letter) => match MODE_KEYS.find(letter).filter(|_| has_tools) {
                Some(at) => self.play(Command::Mode(Mode::ALL[at])),
                None => return false,
            },
            Key::Centre(_) => self.play_key(key),
            Key::Colour(_) if mode == Mode::CellColour => self.play_key(key),
            Key::Colour(_) => self.write_in(self.selected(), key),
            Key::Enter => {
                if let Some(held) =
                    self.open.play.held.filter(|_| self.settings.enters_digit_first())
                {
                    self.write_in(self.selected(), held);
                }
            }
            Key::Extend { .. } => {
                let next = moved(self.pen.cursor, key, self.puzzle().size()).unwrap_or_default();
                self.open.play.selection.cells = self.selected() | CellSet::only(next);
                self.point_at(next);
            }
            Key::Select(selecting) => self.select(selecting),
            Key::Escape => {
                self.select(Selecting::Nothing);
                self.open.play.held = None;
            }
            _ => return false,
        }
        true
    }

    fn select(&mut self, selecting: Selecting) {
        let cells = match selecting {
            Selecting::All => self.puzzle().cells(),
            Selecting::Nothing => CellSet::EMPTY,
            Selecting::TheRest => self.puzzle().cells() - self.selected(),
        };
        self.open.play.selection.cells = cells;
        let first = cells.first().filter(|_| !cells.contains(self.pen.cursor));
        self.point_at(first.unwrap_or(self.pen.cursor));
    }
}
