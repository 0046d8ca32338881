//! Progress as text, for links and storage.

use std::fmt;

use super::{Cell, CellSet, Digit, DigitSet, Grid, Progress, Puzzle, Size};

impl Progress {
    /// A digit or a zero for each cell, then `-12n37x5` for r1c2 with notes 3 and 7, and 5 struck.
    #[doc(hidden)]
    pub fn text(&self, size: Size) -> String {
        let mut text = self.digits().code(size);
        for cell in size.cells().iter() {
            let (notes, struck) = (self[cell].notes, self[cell].struck);
            if !(notes | struck).is_empty() {
                text.push('-');
                text += &cell.code();
                for (letter, digits) in [('n', notes), ('x', struck)] {
                    text.push(letter);
                    text.extend(digits.iter().map(Digit::to_char));
                }
            }
        }
        text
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
        for part in parts {
            let (place, rest) = part.split_once('n')?;
            let (notes, struck) = rest.split_once('x')?;
            let cell = Cell::from_code(place).filter(|&cell| size.cells().contains(cell))?;
            progress[cell].notes = read_digits(notes, size)?;
            progress[cell].struck = read_digits(struck, size)?;
        }
        (!digits.filled().meets(given)).then_some(progress)
    }

    fn widest_text(&self) -> String {
        Size::all().last().map(|size| self.text(size)).unwrap_or_default()
    }
}

fn read_digits(text: &str, size: Size) -> Option<DigitSet> {
    let digit = |byte: u8| Digit::from_char(byte.into()).filter(|&it| size.digits().contains(it));
    text.bytes().map(digit).collect()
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
