//! What a key press means, on any keyboard layout.

use ninefold_engine::puzzle::{Digit, Puzzle, Symbols};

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
    /// `0` or `.`.
    Blank,
    Space,
    Backspace,
    Delete,
    Arrow {
        down: i8,
        right: i8,
    },
    /// An arrow with Shift.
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

impl Key {
    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Digit(digit) | Self::Note(digit) => Some(digit),
            _ => None,
        }
    }

    /// What it means on this puzzle. Where digits `can_be_typed`, they come before shortcuts.
    pub fn on(self, puzzle: &Puzzle, can_be_typed: bool) -> Self {
        let Self::Symbol(typed, shifted) = self else { return self };
        // No key has two figures, so those digits are typed as letters.
        let symbols = puzzle.layout().symbols;
        let symbols = if symbols == Symbols::Numbers { Symbols::Plain } else { symbols };
        let is_typed = |&digit: &Digit| symbols.of(digit).starts_with(typed.to_ascii_uppercase());
        match puzzle.size().digits().iter().find(is_typed).filter(|_| can_be_typed) {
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
            return match self.letter()? {
                'z' if !self.shift => Some(Key::Undo),
                'z' | 'y' => Some(Key::Redo),
                _ => None,
            };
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
            " " => Key::Space,
            "Backspace" => Key::Backspace,
            "Delete" => Key::Delete,
            "ArrowUp" => self.arrow(-1, 0),
            "ArrowDown" => self.arrow(1, 0),
            "ArrowLeft" => self.arrow(0, -1),
            "ArrowRight" => self.arrow(0, 1),
            "Enter" => Key::Enter,
            "Escape" => Key::Escape,
            "Home" => Key::Home,
            "End" => Key::End,
            _ => Key::Symbol(self.letter()?, self.shift),
        })
    }

    fn arrow(&self, down: i8, right: i8) -> Key {
        if self.shift { Key::Extend { down, right } } else { Key::Arrow { down, right } }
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
    fn undo_works_on_a_cyrillic_layout_and_other_commands_pass() {
        assert_eq!(Press { command: true, ..press("я", "KeyZ") }.meaning(), Some(Key::Undo));
        assert_eq!(Press { command: true, ..press("1", "Digit1") }.meaning(), None);
        assert_eq!(Press { command: true, ..press("v", "KeyV") }.meaning(), None);
    }
}
