//! What a key of the pad writes into the selected cells.

use ninefold_engine::puzzle::{Candidate, Cell, CellSet, Digit, Jotting, Progress};

use super::{Game, Play, marks, notes};
use crate::late;
use crate::model::Model;
use crate::model::keys::Key;
use crate::model::storage::Count;

/// What the pad's keys write.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mode {
    #[default]
    Digit,
    Corner,
    /// The notes that say what a cell may hold. Without the tools they are the only ones.
    Centre,
    CellColour,
    NoteColour,
}

impl Mode {
    pub const ALL: [Self; 5] =
        [Self::Digit, Self::Corner, Self::Centre, Self::CellColour, Self::NoteColour];

    pub fn notes_toggled(self) -> Self {
        if self == Self::Centre { Self::Digit } else { Self::Centre }
    }
}

impl Play {
    pub(super) fn set_mode(&mut self, mode: Mode) {
        // The pad has other keys there.
        if (self.mode == Mode::CellColour) != (mode == Mode::CellColour) {
            self.held = None;
        }
        self.mode = mode;
    }
}

impl Model {
    /// The cells that the next key is for.
    pub fn selected(&self) -> CellSet {
        self.open.play.selection.or(self.pen.cursor)
    }

    /// A key of the pad or of the keyboard.
    pub(in crate::model) fn play_key(&mut self, key: Key) {
        let Some(game) = self.game_to_move_in() else { return };
        let key = if matches!(key, Key::Backspace | Key::Blank) { Key::Delete } else { key };
        let cells = self.selected();
        let is_on_clues = cells.is_within(game.puzzle.givens().filled());
        let is_held = match key {
            Key::Note(_) | Key::Centre(_) => false,
            // A digit cannot go on a clue, so there its key only lights it.
            Key::Digit(_) if is_on_clues => true,
            _ => self.settings.enters_digit_first(),
        };
        if is_held {
            self.open.play.held = (self.open.play.held != Some(key)).then_some(key);
        } else {
            self.write_in(cells, key);
        }
    }

    pub(in crate::model) fn tap_in_game(&mut self, cell: Cell) {
        self.open.play.let_go(self.settings);
        match (&self.open.play.hint, self.open.play.held) {
            // A hint stands in place of the pad, so it makes way when the player picks a cell to fill.
            (Some(_), _) if self.givens().get(cell).is_none() => self.open.play.hint = None,
            (None, Some(key)) => self.write_in(CellSet::only(cell), key),
            _ => {}
        }
    }

    pub(super) fn write_in(&mut self, cells: CellSet, key: Key) {
        let Some(game) = self.game_to_move_in() else { return };
        let mode = match key {
            Key::Note(_) if self.settings.all_tools => Mode::Corner,
            Key::Note(_) | Key::Centre(_) => Mode::Centre,
            _ => self.open.play.mode,
        };
        match (key, mode) {
            // Without the tools, Erase does the same whether Notes is on or off.
            (Key::Delete, _) if !self.settings.all_tools => {
                self.make_move(erased(game.progress, cells, Mode::Digit))
            }
            (Key::Delete, _) => self.make_move(erased(game.progress, cells, mode)),
            (Key::Colour(colour), _) => {
                if let Some(next) = late::run(|| marks::with_colour(game.progress, cells, colour)) {
                    self.make_move(next);
                }
            }
            (Key::Digit(digit), Mode::Digit) => self.place(cells, digit),
            (_, Mode::CellColour) => {}
            (Key::Digit(digit) | Key::Note(digit) | Key::Centre(digit), _) => {
                self.note(cells, digit, mode);
            }
            _ => {}
        }
    }

    fn place(&mut self, cells: CellSet, digit: Digit) {
        let (cells, mut progress) = (cells - self.givens().filled(), self.open.progress().clone());
        let lacking = cells - progress.digits().cells_with(digit);
        // A beginner's second tap on the same key is more likely a slip than a wish to erase.
        let takes_out = lacking.is_empty() && self.settings.all_tools;
        cells.iter().for_each(|cell| progress[cell].digit = Some(digit).filter(|_| !takes_out));
        self.storage.count(&self.open.work, Count::Written, lacking.len());
        self.make_move(progress);
    }

    fn note(&mut self, cells: CellSet, digit: Digit, mode: Mode) {
        let Some(game) = self.game() else { return };
        let empty = cells - game.board().filled();
        let why_not = |cell| notes::ruled_out(game, Candidate { cell, digit });
        let cells: CellSet = empty.iter().filter(|&cell| why_not(cell).is_none()).collect();
        let next = match empty.first() {
            None => return,
            Some(first) if cells.is_empty() => Some(Err(why_not(first).unwrap_or_default())),
            _ if mode == Mode::Centre => Some(Ok(self.with_centre_note(game, cells, digit))),
            _ if mode == Mode::Corner => {
                late::run(|| Ok(marks::with_corner_note(game, cells, digit)))
            }
            _ => late::run(|| marks::with_next_note_colour(game, cells, digit)),
        };
        match next {
            Some(Ok(progress)) => self.make_move(progress),
            Some(Err(why)) => self.notify(why),
            None => self.notify(late::STILL_LOADING.into()),
        }
    }

    /// Tapping a note off straight after tapping it on takes that back, and claims nothing.
    fn with_centre_note(&self, game: Game, cells: CellSet, digit: Digit) -> Progress {
        let earlier = self.open.work.history.past().last().map(|earlier| &earlier.progress);
        let just_toggled = |progress: &&Progress| {
            notes::toggled(Game { progress, ..game }, cells, digit) == *game.progress
        };
        let lacks = |progress: &Progress| {
            let shown = Game { progress, ..game }.shown_notes();
            cells.iter().filter(|cell| !shown[cell.index()].contains(digit)).count()
        };
        // Where only some of the cells had it before, going back would leave it in those.
        let is_opposite =
            |earlier: &&Progress| lacks(earlier) + lacks(game.progress) == cells.len();
        let next = earlier.filter(just_toggled).filter(is_opposite);
        next.cloned().unwrap_or_else(|| notes::toggled(game, cells, digit))
    }
}

/// Takes out one kind of thing. That is the mode's own; among digits, it is then notes, and then colour.
fn erased(progress: &Progress, cells: CellSet, mode: Mode) -> Progress {
    let digit = |jotting: &mut Jotting| jotting.digit = None;
    let colour = |jotting: &mut Jotting| jotting.colour = None;
    let own: fn(&mut Jotting) = match mode {
        Mode::Digit => digit,
        Mode::Centre => |jotting| (jotting.notes, jotting.struck) = Default::default(),
        Mode::Corner => |jotting| jotting.corner = Default::default(),
        Mode::CellColour => colour,
        Mode::NoteColour => |jotting| jotting.note_colours = Default::default(),
    };
    let mut next = progress.clone();
    // Clearing the colours of the whole board twice must not take its digits.
    let kinds = if mode == Mode::Digit { &[own, Jotting::rub_out, colour][..] } else { &[own] };
    for erase in kinds {
        cells.iter().for_each(|cell| erase(&mut next[cell]));
        if next != *progress {
            break;
        }
    }
    next
}
