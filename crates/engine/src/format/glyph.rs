//! What can stand in a cell of a written grid, and how 81 such glyphs become a puzzle.

use super::Cause;
use crate::grid::{Cell, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Glyph {
    /// 1 to 9.
    Digit(u8),
    /// One of the usual signs for a blank.
    Blank(char),
    /// A field with nothing in it.
    Empty,
    /// A blank known only from the spacing of a row.
    Gap,
    /// Several candidates.
    Notes,
    /// A digit that a player entered.
    Played,
    /// A number outside 0 to 9.
    Number,
    /// A field that holds a word, which begins with this character.
    Label(char),
    /// Any other character.
    Other(char),
}

impl Glyph {
    pub(super) fn of(character: char) -> Self {
        match character {
            '1'..='9' => Self::Digit(character as u8 - b'0'),
            '.' | '0' | '_' | '*' | '-' | 'x' | 'X' => Self::Blank(character),
            _ => Self::Other(character),
        }
    }

    /// The one cell that a field, a word or an item of a list stands for.
    pub(super) fn of_token(token: &str) -> Option<Self> {
        const NOTHING: [&str; 9] =
            ["null", "none", "nil", "nan", "na", "nothing", "undefined", "empty", "-1"];
        let mut characters = token.chars();
        match (characters.next(), characters.as_str()) {
            (None, _) => return Some(Self::Empty),
            (Some(only), "") => return Some(Self::of(only)),
            (Some('u'), rest) if matches!(rest.as_bytes(), [b'1'..=b'9']) => {
                return Some(Self::Played);
            }
            _ if NOTHING.iter().any(|word| word.eq_ignore_ascii_case(token)) => {
                return Some(Self::Blank('0'));
            }
            _ => {}
        }
        match token.trim_matches(['*', '#', '@']).as_bytes() {
            &[digit @ b'1'..=b'9'] => Some(Self::of(digit.into())),
            digits @ [b'1'..=b'9', .., b'1'..=b'9'] if digits.is_sorted_by(|a, b| a < b) => {
                Some(Self::Notes)
            }
            [b'1'..=b'9', b'0'..=b'9'] => Some(Self::Number),
            _ => None,
        }
    }

    /// Like [`Self::of_token`], for the output of a program, which may write 5 as `5.0` or `5u8`.
    pub(super) fn of_value(value: &str) -> Option<Self> {
        const SUFFIXES: [&str; 9] = ["", "u8", "i8", "u32", "i32", "usize", "L", "f", "e+00"];
        if let [digit @ b'0'..=b'9', ..] = value.as_bytes() {
            let rest = &value[1..];
            let suffix = rest.strip_prefix('.').map_or(rest, |zeros| zeros.trim_start_matches('0'));
            if SUFFIXES.contains(&suffix) {
                return Some(Self::of(char::from(*digit)));
            }
        }
        Self::of_token(value)
    }

    pub(super) fn is_digit(self) -> bool {
        matches!(self, Self::Digit(_))
    }

    pub(super) fn is_blank(self) -> bool {
        matches!(self, Self::Blank(_))
    }

    /// Whether it would make no cell in an ordinary grid.
    pub(super) fn is_foreign(self) -> bool {
        matches!(self, Self::Label(_) | Self::Other(_))
    }
}

/// The givens among 81 glyphs.
pub(super) fn to_grid(glyphs: &[Glyph]) -> Result<Grid, Cause> {
    if glyphs.len() != 81 {
        return Err(wrong_length(glyphs));
    }
    let count = |wanted: fn(Glyph) -> bool| glyphs.iter().filter(|&&glyph| wanted(glyph)).count();
    let blanks = count(|glyph| glyph.is_blank() || glyph == Glyph::Empty);
    // Among blanks, `12` is a slip of the finger and not a pair of candidates.
    let has_notes = count(|glyph| glyph == Glyph::Notes) > blanks;
    let odd_blank = odd_blank(glyphs);
    let mut values = [0; 81];
    for (cell, &glyph) in Cell::all().zip(glyphs) {
        match glyph {
            Glyph::Digit(value) => values[cell.index()] = value,
            Glyph::Notes if has_notes => {}
            Glyph::Notes | Glyph::Number => return Err(Cause::Number(cell)),
            Glyph::Other(_) if Some(glyph) == odd_blank => {}
            Glyph::Other(found) | Glyph::Label(found) => return Err(Cause::Symbol { cell, found }),
            Glyph::Blank(_) | Glyph::Empty | Glyph::Gap | Glyph::Played => {}
        }
    }
    Ok(Grid::of(values))
}

/// Lines that add up to 81 cells by chance nearly always clash, and a wrapped puzzle seldom does.
pub(super) fn check_joined(grid: Grid) -> Result<Grid, Cause> {
    grid.clashes().first().map_or(Ok(grid), |&clash| Err(Cause::Joined(clash)))
}

/// The unusual character that stands for a blank: it fills many cells, and no usual blank is used.
pub(super) fn odd_blank(glyphs: &[Glyph]) -> Option<Glyph> {
    let others = || glyphs.iter().copied().filter(|glyph| !glyph.is_digit());
    let common = |&glyph: &Glyph| others().filter(|&other| other == glyph).count();
    let usual = others().any(|glyph| !matches!(glyph, Glyph::Other(_)));
    let blank = others().take(3).max_by_key(common).filter(|_| !usual)?;
    (common(&blank) >= 9.max(others().count() * 3 / 4)).then_some(blank)
}

/// Tells a puzzle of another size from one with cells missing or to spare.
fn wrong_length(glyphs: &[Glyph]) -> Cause {
    let side = glyphs.len().isqrt();
    let fits = |glyph: &Glyph| !matches!(*glyph, Glyph::Digit(value) if usize::from(value) > side);
    if side * side == glyphs.len() && [4, 6, 12, 16, 25].contains(&side) && glyphs.iter().all(fits)
    {
        Cause::Size(side)
    } else if glyphs.len() == 82 && glyphs[81] == Glyph::Blank('.') {
        Cause::FullStop
    } else if (77..81).contains(&glyphs.len())
        && glyphs.contains(&Glyph::Blank('.'))
        && glyphs[glyphs.len() - 1].is_digit()
    {
        Cause::CutDots(glyphs.len())
    } else {
        Cause::Cells(glyphs.len())
    }
}
