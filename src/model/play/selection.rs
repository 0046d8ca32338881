//! Selecting many cells, with a finger or the mouse.

use ninefold_engine::puzzle::{Cell, CellSet};

use crate::model::Model;
use crate::model::editor::Stroke;
use crate::model::keys::Key;

/// Points are as a [`Stroke`] takes them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    /// With Shift or Control it `adds` to the selection, or takes from it if it begins there.
    Press {
        point: [i32; 2],
        adds: bool,
    },
    Move([i32; 2]),
    /// The press has lasted, and has not moved.
    Hold,
    Release,
    Abandon,
}

#[derive(Default)]
pub struct Selection {
    /// Empty while only the cursor's cell is meant.
    pub(super) cells: CellSet,
    drag: Option<Drag>,
}

struct Drag {
    stroke: Stroke,
    /// What was selected before, if the stroke is to change that and not to replace it.
    base: Option<CellSet>,
}

impl Selection {
    pub fn or(&self, cursor: Cell) -> CellSet {
        if self.cells.is_empty() { CellSet::only(cursor) } else { self.cells }
    }

    /// A screen reader moves the focus with no key or tap, and its next digit is for that cell.
    pub(in crate::model) fn follow_focus(&mut self, cell: Cell) {
        if self.drag.is_none() && !self.cells.contains(cell) {
            self.cells = CellSet::EMPTY;
        }
    }
}

impl Drag {
    /// Nothing for as long as it may be a plain tap.
    fn cells(&self) -> Option<CellSet> {
        let cells = self.stroke.cells();
        match self.base {
            Some(base) if base.contains(self.stroke.first()) && !base.is_within(cells) => {
                Some(base - cells)
            }
            Some(base) => Some(base | cells),
            None => (cells.len() > 1).then_some(cells),
        }
    }
}

impl Model {
    pub(super) fn follow_gesture(&mut self, gesture: Gesture) {
        let (size, selected) = (self.puzzle().size(), self.selected());
        let selection = &mut self.open.play.selection;
        match (gesture, &mut selection.drag) {
            (Gesture::Press { point, adds }, drag) => {
                *drag = Some(Drag {
                    stroke: Stroke::press(size, point),
                    base: adds.then_some(selected),
                });
            }
            (Gesture::Move(point), Some(drag)) => {
                let was_drag = drag.cells().is_some();
                drag.stroke.move_to(size, point);
                // It has come back to where it began.
                if was_drag && drag.cells().is_none() {
                    selection.cells = drag.stroke.cells();
                }
            }
            (Gesture::Abandon, drag) => *drag = None,
            (Gesture::Hold | Gesture::Release, drag) => {
                if let Some(drag) = drag.take() {
                    self.end_drag(&drag, gesture == Gesture::Hold);
                }
            }
            (Gesture::Move(_), None) => {}
        }
        let selection = &mut self.open.play.selection;
        selection.cells = selection.drag.as_ref().and_then(Drag::cells).unwrap_or(selection.cells);
    }

    fn end_drag(&mut self, drag: &Drag, is_held: bool) {
        let Some(cells) = drag.cells().or(is_held.then(|| drag.stroke.cells())) else { return };
        self.open.play.let_go(self.settings);
        self.open.play.selection.cells = cells;
        self.point_at(
            Some(drag.stroke.at)
                .filter(|&at| cells.contains(at))
                .or(cells.first())
                .unwrap_or_default(),
        );
        let held = self.open.play.held.filter(|_| drag.base.is_none());
        match (self.open.play.hint.take(), held) {
            (None, Some(Key::Digit(digit))) if is_held => self.write_in(cells, Key::Centre(digit)),
            (None, Some(key)) => self.write_in(cells, key),
            _ => {}
        }
    }
}
