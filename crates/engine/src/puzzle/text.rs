//! Progress as text, for links and storage.

use std::fmt;

use super::{Cell, CellSet, Colour, Digit, Grid, Jotting, Progress, Puzzle, Size};

/// The part after which all others are about the checkpoint.
const CHECKPOINT: &str = "k";

impl Jotting {
    /// Letters, each with its digits: `d5` the player's digit, `n37` notes, `x9` a struck candidate,
    /// `c46` corner notes, `p2` the cell's colour, and `q3172` notes 3 and 7 in colours 1 and 2.
    /// Every letter but `n` and `x` is left out if it has no digits.
    #[doc(hidden)]
    pub fn code(self) -> String {
        let figure = |colour: Colour| char::from(b'0' + colour.number());
        let mut code = String::new();
        if let Some(digit) = self.digit {
            code.extend(['d', digit.to_char()]);
        }
        for (letter, digits) in [('n', self.notes), ('x', self.struck), ('c', self.corner)] {
            if letter != 'c' || !digits.is_empty() {
                code.push(letter);
                digits.iter().for_each(|digit| code.push(digit.to_char()));
            }
        }
        if let Some(colour) = self.colour {
            code.extend(['p', figure(colour)]);
        }
        if self.note_colours != Default::default() {
            code.push('q');
            for digit in (0..16).map(Digit::at) {
                if let Some(colour) = self.note_colours.get(digit) {
                    code.extend([digit.to_char(), figure(colour)]);
                }
            }
        }
        code
    }

    /// Reads what [`Self::code`] writes, with any letter left out.
    #[doc(hidden)]
    pub fn from_code(code: &str, size: Size) -> Option<Self> {
        let digit = |symbol| Digit::from_char(symbol).filter(|&it| size.digits().contains(it));
        let colour = |symbol: char| Colour::new(symbol.to_digit(10)? as u8);
        let (mut jotting, mut letter) = (Self::default(), None);
        let mut symbols = code.chars();
        while let Some(symbol) = symbols.next() {
            match (letter, symbol) {
                (_, 'd' | 'n' | 'x' | 'c' | 'p' | 'q') => letter = Some(symbol),
                (Some('d'), _) => jotting.digit = Some(digit(symbol)?),
                (Some('n'), _) => jotting.notes.insert(digit(symbol)?),
                (Some('x'), _) => jotting.struck.insert(digit(symbol)?),
                (Some('c'), _) => jotting.corner.insert(digit(symbol)?),
                (Some('p'), _) => jotting.colour = Some(colour(symbol)?),
                (Some('q'), _) => {
                    jotting.note_colours.set(digit(symbol)?, Some(colour(symbols.next()?)?));
                }
                _ => return None,
            }
        }
        Some(jotting)
    }
}

impl Progress {
    /// A digit or a zero for each cell, then `-12n37x5` for r1c2 with notes 3 and 7, and 5 struck.
    /// After `-k` come the cells that were otherwise at the checkpoint, with their digits.
    #[doc(hidden)]
    pub fn text(&self, size: Size) -> String {
        let mut text = self.digits().code(size);
        self.write_changes(&Self::from(self.digits()), false, size, &mut text);
        if let Some(checkpoint) = self.checkpoint() {
            text.extend(["-", CHECKPOINT]);
            checkpoint.write_changes(self, true, size, &mut text);
        }
        text
    }

    fn write_changes(&self, base: &Self, with_digits: bool, size: Size, text: &mut String) {
        for cell in size.cells().iter().filter(|&cell| self[cell] != base[cell]) {
            let jotting = Jotting { digit: self[cell].digit.filter(|_| with_digits), ..self[cell] };
            text.extend(["-", &cell.code(), &jotting.code()]);
        }
    }

    /// Reads what [`Self::text`] writes. A digit on top of a given is not progress.
    #[doc(hidden)]
    pub fn parse(text: &str, puzzle: &Puzzle) -> Option<Self> {
        Self::read(text, puzzle.size(), puzzle.givens().filled())
    }

    fn read(text: &str, size: Size, given: CellSet) -> Option<Self> {
        let mut parts = text.split('-');
        let digits = Grid::from_line(parts.next()?, size)?;
        let mut progress = Self::from(digits);
        for part in parts.by_ref() {
            if part == CHECKPOINT {
                break;
            }
            let (cell, jotting) = read_part(part, size).filter(|(_, it)| it.digit.is_none())?;
            progress[cell] = Jotting { digit: digits.get(cell), ..jotting };
        }
        if text.split('-').any(|part| part == CHECKPOINT) {
            let mut checkpoint = progress.clone();
            for part in parts {
                let (cell, jotting) = read_part(part, size)?;
                checkpoint[cell] = jotting;
            }
            progress.set_checkpoint(Some(&checkpoint));
        }
        (!digits.filled().meets(given)).then_some(progress)
    }

    fn widest_text(&self) -> String {
        Size::all().last().map(|size| self.text(size)).unwrap_or_default()
    }
}

/// A part always has its `n` and its `x`, which shows most links that were cut short for what they are.
fn read_part(part: &str, size: Size) -> Option<(Cell, Jotting)> {
    let (place, code) = part.split_at_checked(2)?;
    let cell = Cell::from_code(place).filter(|&cell| size.cells().contains(cell))?;
    let is_whole = code.contains('n') && code.contains('x');
    Some((cell, Jotting::from_code(code, size).filter(|_| is_whole)?))
}

impl fmt::Debug for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.widest_text())
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Progress {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.widest_text().serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Progress {
    fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let text = String::deserialize(source)?;
        let progress = Size::all().last().and_then(|size| Self::read(&text, size, CellSet::EMPTY));
        progress.ok_or_else(|| serde::de::Error::custom("not a player's progress"))
    }
}
