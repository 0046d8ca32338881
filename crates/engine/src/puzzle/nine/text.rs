//! Progress as text, for links and storage.

use std::fmt::{self, Write};

use super::Progress;
use crate::grid::{Cell, Digit, DigitSet, Grid};

impl Progress {
    /// Reads what [`fmt::Display`] writes. A digit on top of a given is not progress.
    pub fn parse(text: &str, givens: &Grid) -> Option<Self> {
        let mut parts = text.split('-');
        let digits: Grid = parts.next()?.parse().ok()?;
        let mut progress = Self::default();
        for cell in Cell::all() {
            progress[cell].digit = digits.get(cell);
        }
        for part in parts {
            let (place, rest) = part.split_once('n')?;
            let (notes, struck) = rest.split_once('x')?;
            let jotting = &mut progress[Cell::from_code(place)?];
            jotting.notes = read_digits(notes)?;
            jotting.struck = read_digits(struck)?;
        }
        (digits.filled() & givens.filled()).is_empty().then_some(progress)
    }
}

fn read_digits(text: &str) -> Option<DigitSet> {
    text.bytes().map(|byte| Digit::new(byte.wrapping_sub(b'0'))).collect()
}

/// The 81 digits, then `-12n37x5` for r1c2 with notes 3 and 7, and 5 struck.
impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.digits().code())?;
        for cell in Cell::all() {
            let (notes, struck) = (self[cell].notes, self[cell].struck);
            if !(notes | struck).is_empty() {
                write!(f, "-{}n", cell.code())?;
                notes.iter().try_for_each(|digit| digit.fmt(f))?;
                f.write_char('x')?;
                struck.iter().try_for_each(|digit| digit.fmt(f))?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Progress {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_string().serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Progress {
    fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let progress = Self::parse(&String::deserialize(source)?, &Grid::EMPTY);
        progress.ok_or_else(|| serde::de::Error::custom("not a player's progress"))
    }
}
