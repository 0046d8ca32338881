//! What a key press means, on any keyboard layout.

use ninefold_engine::puzzle::{Colour, Digit, Puzzle, Symbols};

/// A key press, as the browser reports it.
#[derive(Clone, Copy, Default)]
pub struct Press<'a> {
    /// The character or name that the layout gives the key.
    pub key: &'a str,
    /// Where the key is on the keyboard.
    pub code: &'a str,
    pub shift: bool,
    /// Control, or Command on a Mac.
    pub command: bool,
    pub num_lock: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Digit(Digit),
    /// A digit with Shift, which is a note where there are notes.
    Note(Digit),
    /// A key that may be one of a puzzle's symbols, and whether Shift was held. [`Self::on`] turns
    /// it into one of the others.
    Symbol(char, bool),
    /// A centre note, whatever the pad is set to: a digit with Control, or a long press.
    Centre(Digit),
    /// A figure with Control. [`Self::on`] turns it into a centre note.
    Control(char),
    Colour(Colour),
    Select(Selecting),
    /// `0` or `.`.
    Blank,
    Space,
    ShiftSpace,
    Backspace,
    Delete,
    Arrow {
        down: i8,
        right: i8,
    },
    /// An arrow with Shift or Control.
    Extend {
        down: i8,
        right: i8,
    },
    Enter,
    Escape,
    Home,
    End,
    Undo,
    Redo,
    Help,
    Letter(char),
}

/// What becomes of the selection in Play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Selecting {
    All,
    Nothing,
    TheRest,
}

impl Key {
    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Digit(digit) | Self::Note(digit) => Some(digit),
            _ => None,
        }
    }

    /// What it means on this puzzle. Where digits `can_be_typed`, they come before shortcuts.
    pub fn on(self, puzzle: &Puzzle, can_be_typed: bool) -> Self {
        let (typed, shifted) = match self {
            Self::Symbol(typed, shifted) => (typed, shifted),
            Self::Control(typed) => (typed, false),
            _ => return self,
        };
        // No key has two figures, so those digits are typed as letters.
        let symbols = puzzle.layout().symbols;
        let symbols = if symbols == Symbols::Numbers { Symbols::Plain } else { symbols };
        let is_typed = |&digit: &Digit| symbols.of(digit).starts_with(typed.to_ascii_uppercase());
        match puzzle.size().digits().iter().find(is_typed).filter(|_| can_be_typed) {
            found if matches!(self, Self::Control(_)) => found.map_or(self, Self::Centre),
            Some(digit) if shifted => Self::Note(digit),
            Some(digit) => Self::Digit(digit),
            None if typed == '0' => Self::Blank,
            None => Self::Letter(typed),
        }
    }
}

/// The zero of each script whose digits are on keyboards: Latin, Arabic, Persian, Devanagari,
/// Bengali, Thai and full-width.
const ZEROS: [char; 7] = ['0', '٠', '۰', '०', '০', '๐', '０'];

impl Press<'_> {
    pub fn meaning(&self) -> Option<Key> {
        if self.command {
            return self.with_command();
        }
        // Before digits: some layouts have it on a digit's key.
        if self.key == "?" {
            return Some(Key::Help);
        }
        if let Some((value, shifted)) = self.number() {
            return Some(Key::Symbol((b'0' + value).into(), shifted));
        }
        Some(match self.key {
            "." | "," => Key::Blank,
            " " if self.shift => Key::ShiftSpace,
            " " => Key::Space,
            "Backspace" => Key::Backspace,
            "Delete" => Key::Delete,
            "Enter" => Key::Enter,
            "Escape" => Key::Escape,
            "Home" => Key::Home,
            "End" => Key::End,
            _ => self.arrow().or_else(|| Some(Key::Symbol(self.letter()?, self.shift)))?,
        })
    }

    /// All but Undo and Redo are for Play alone, where they are as in SudokuPad.
    fn with_command(&self) -> Option<Key> {
        match self.number() {
            // These zoom the page, and some layouts have them on a digit's key.
            Some((0, _)) => None,
            _ if matches!(self.key, "+" | "-" | "=") => None,
            Some((value, shifted)) if shifted || self.shift => Colour::new(value).map(Key::Colour),
            Some((value, _)) => Some(Key::Control((b'0' + value).into())),
            None => self.arrow().or_else(|| match (self.letter()?, self.shift) {
                ('z', false) => Some(Key::Undo),
                ('z' | 'y', _) => Some(Key::Redo),
                ('a', false) => Some(Key::Select(Selecting::All)),
                ('a', true) => Some(Key::Select(Selecting::Nothing)),
                ('i', false) => Some(Key::Select(Selecting::TheRest)),
                _ => None,
            }),
        }
    }

    fn arrow(&self) -> Option<Key> {
        let (down, right) = match self.key {
            "ArrowUp" => (-1, 0),
            "ArrowDown" => (1, 0),
            "ArrowLeft" => (0, -1),
            "ArrowRight" => (0, 1),
            _ => return None,
        };
        let extends = self.shift || self.command;
        Some(if extends { Key::Extend { down, right } } else { Key::Arrow { down, right } })
    }

    /// The number on the key, and whether Shift was held for more than reaching that number.
    fn number(&self) -> Option<(u8, bool)> {
        let typed = only_char(self.key).and_then(|typed| {
            let value = |&zero| u32::from(typed).checked_sub(u32::from(zero)).filter(|&n| n < 10);
            ZEROS.iter().find_map(value).map(|value| value as u8)
        });
        let printed = |row| only_char(self.code.strip_prefix(row)?)?.to_digit(10).map(|n| n as u8);
        match (typed, printed("Numpad")) {
            (Some(value), pad) => Some((value, self.shift && pad.is_some())),
            // With Shift, Windows sends the numpad's arrow and hides the Shift; Num Lock betrays it.
            (None, Some(value)) => (self.num_lock || self.shift).then_some((value, true)),
            (None, None) => Some((printed("Digit")?, self.shift)),
        }
    }

    /// The Latin letter typed or, on a layout of another script, the one at that place.
    fn letter(&self) -> Option<char> {
        let typed = only_char(self.key)?;
        let letter =
            if typed.is_ascii() { typed } else { only_char(self.code.strip_prefix("Key")?)? };
        letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase())
    }
}

fn only_char(text: &str) -> Option<char> {
    let mut chars = text.chars();
    chars.next().filter(|_| chars.next().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press<'a>(key: &'a str, code: &'a str) -> Press<'a> {
        Press { key, code, ..Press::default() }
    }

    #[test]
    fn digits_are_read_on_any_layout() {
        let one = Some(Key::Symbol('1', false));
        assert_eq!(press("&", "Digit1").meaning(), one);
        assert_eq!(Press { shift: true, ..press("1", "Digit1") }.meaning(), one);
        assert_eq!(press("۱", "Digit1").meaning(), one);
        assert_eq!(press("１", "").meaning(), one);
        assert_eq!(press("1", "Numpad1").meaning(), one);
        assert_eq!(press("à", "Digit0").meaning(), Some(Key::Symbol('0', false)));
    }

    #[test]
    fn shift_makes_a_note_also_where_windows_hides_it() {
        let four = Some(Key::Symbol('4', true));
        assert_eq!(Press { shift: true, ..press("$", "Digit4") }.meaning(), four);
        assert_eq!(Press { num_lock: true, ..press("ArrowLeft", "Numpad4") }.meaning(), four);
        assert_eq!(
            press("ArrowLeft", "Numpad4").meaning(),
            Some(Key::Arrow { down: 0, right: -1 })
        );
    }

    #[test]
    fn control_makes_a_centre_note_and_with_shift_a_colour() {
        let control = |key, code, shift| Press { command: true, shift, ..press(key, code) };
        assert_eq!(control("&", "Digit1", false).meaning(), Some(Key::Control('1')));
        assert_eq!(control("@", "Digit2", true).meaning(), Colour::new(2).map(Key::Colour));
        let on_windows = Press { num_lock: true, ..control("ArrowLeft", "Numpad4", false) };
        assert_eq!(on_windows.meaning(), Colour::new(4).map(Key::Colour));
    }

    #[test]
    fn undo_works_on_a_cyrillic_layout_and_other_commands_pass() {
        assert_eq!(Press { command: true, ..press("я", "KeyZ") }.meaning(), Some(Key::Undo));
        assert_eq!(Press { command: true, ..press("t", "KeyT") }.meaning(), None);
        assert_eq!(Press { command: true, ..press("v", "KeyV") }.meaning(), None);
        for (key, code) in [("0", "Digit0"), ("-", "Digit6"), ("+", "Digit1")] {
            assert_eq!(Press { command: true, ..press(key, code) }.meaning(), None, "{key} zooms");
        }
    }
}
