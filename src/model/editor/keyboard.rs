//! Drawing a layout with the keyboard.

use ninefold_engine::puzzle::{Cell, DigitSet};

use super::{Command, Stroke, Tool};
use crate::model::keys::Key;
use crate::model::{Effect, Model};

impl Model {
    /// A key while a tool other than the digits is in hand. Says whether it was the tool's.
    pub(in crate::model) fn press_tool_key(&mut self, key: Key) -> bool {
        let (tool, cursor) = (self.tool(), self.pen.cursor);
        let digit = key.on(self.puzzle(), true).digit().filter(|_| tool == Tool::Restrictions);
        match (key, digit) {
            (_, Some(digit)) => self.use_editor(Command::Toggle(DigitSet::only(digit))),
            (Key::Extend { down, right }, _) => {
                let next = self.puzzle().size().step(cursor, down.into(), right.into());
                let stroke = self.open.stroke.get_or_insert_with(|| Stroke::new(cursor));
                next.into_iter().for_each(|cell| stroke.enter(cell));
                self.pen.cursor = stroke.at;
            }
            (Key::Enter, _) if self.open.stroke.is_none() && self.has_sum_at(cursor) => {
                self.go_to_next_cage();
            }
            (Key::Enter | Key::Space, _) => self.draw_at(cursor),
            (Key::Escape, _) => (self.open.stroke, self.open.edited) = (None, None),
            (Key::Symbol(figure @ '0'..='9', _), _) if tool == Tool::Cages => {
                self.edit_at_cursor();
                self.type_figure(figure as u8 - b'0');
            }
            (Key::Backspace | Key::Delete, _) => {
                let is_in_shape = !self.shape_at(cursor).is_empty();
                if self.open.stroke.take().is_none() && is_in_shape {
                    self.edit_at_cursor();
                    if key == Key::Backspace { self.erase_figure() } else { self.remove_edited() }
                }
            }
            (Key::Arrow { .. } | Key::Home | Key::End, _) => {
                self.end_stroke();
                return false;
            }
            _ => return false,
        }
        self.effects.push(Effect::FocusCursor);
        true
    }

    fn has_sum_at(&self, cell: Cell) -> bool {
        self.tool() == Tool::Cages && self.puzzle().cage_of(cell).is_some_and(|it| it.sum.is_some())
    }

    /// Goes to the first cell that has no sum yet.
    fn go_to_next_cage(&mut self) {
        self.pen.cursor = self.unsummed_cells().first().unwrap_or(self.pen.cursor);
        self.open.edited = None;
    }

    /// Has the keys apply to what is selected, or else to the cursor's cage or region.
    fn edit_at_cursor(&mut self) {
        let cursor = self.pen.cursor;
        if self.open.stroke.is_some() || !self.edited_cells().contains(cursor) {
            self.draw_at(cursor);
        }
    }
}
