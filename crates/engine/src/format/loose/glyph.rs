//! What can stand in a cell of a written grid.

use crate::puzzle::{Digit, DigitSet};

/// Forums put these on a pencil-mark cell that takes part in a step.
const MARKERS: &[u8] = b"*#@-+^%";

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
    /// Several candidates. In a larger grid, two figures are a number.
    Marks(DigitSet),
    /// A digit that a player entered.
    Played(u8),
    /// A number above 9 that cannot be candidates, or 0 for one that no grid has.
    Number(u8),
    /// A field that holds a word, which begins with this character.
    Label(char),
    /// Any other character.
    Other(char),
}

/// Digits and blanks come in no order that a processor can foresee, so a table is faster than a test.
static ASCII: [Glyph; 128] = {
    let (mut glyphs, mut byte) = ([Glyph::Empty; 128], 0u8);
    while byte < 128 {
        glyphs[byte as usize] = Glyph::by_sign(byte as char);
        byte += 1;
    }
    glyphs
};

impl Glyph {
    #[inline]
    pub(super) fn of(character: char) -> Self {
        ASCII.get(character as usize).copied().unwrap_or(Self::Other(character))
    }

    const fn by_sign(character: char) -> Self {
        match character {
            '1'..='9' => Self::Digit(character as u8 - b'0'),
            '.' | '0' | '_' | '*' | '-' | 'x' | 'X' => Self::Blank(character),
            _ => Self::Other(character),
        }
    }

    /// The one cell that a field, a word or an item of a list stands for.
    #[inline]
    pub(super) fn of_token(token: &str) -> Option<Self> {
        match *token.as_bytes() {
            [] => Some(Self::Empty),
            [only] => Some(Self::of(only.into())),
            [b'u', digit @ b'1'..=b'9'] => Some(Self::Played(digit - b'0')),
            _ => Self::of_long_token(token),
        }
    }

    fn of_long_token(token: &str) -> Option<Self> {
        const NOTHING: [&str; 9] =
            ["null", "none", "nil", "nan", "na", "nothing", "undefined", "empty", "-1"];
        let mut characters = token.chars();
        if let (Some(only), None) = (characters.next(), characters.next()) {
            return Some(Self::of(only));
        } else if NOTHING.iter().any(|word| word.eq_ignore_ascii_case(token)) {
            return Some(Self::Blank('.'));
        }
        // A chain's cells are lettered.
        let bare = token.trim_matches(|c: char| ('a'..='h').contains(&c.to_ascii_lowercase()));
        let token = if bare.len() > 1 && bare.len() + 1 == token.len() { bare } else { token };
        let figures = || token.bytes().filter(|byte| !MARKERS.contains(byte));
        let digit = |figure: u8| Digit::new(figure.wrapping_sub(b'0')).filter(|_| figure <= b'9');
        // A candidate that a step is about may be moved to the end, after a sign.
        let is_ordered = figures().is_sorted() || token.contains(['-', '+']);
        match (figures().map(digit).collect::<Option<DigitSet>>(), token.as_bytes()) {
            (Some(digits), _) if is_ordered && digits.len() == figures().count() => {
                let first = digits.first()?;
                Some(if digits.len() == 1 {
                    Self::Digit(first.value())
                } else {
                    Self::Marks(digits)
                })
            }
            (_, [b'1'..=b'9', b'0'..=b'9']) => token.parse().ok().map(Self::Number),
            _ => None,
        }
    }

    /// Like [`Self::of_token`], for the output of a program, which may write 5 as `5.0` or `5u8`.
    #[inline]
    pub(super) fn of_value(value: &str) -> Option<Self> {
        const SUFFIXES: [&str; 9] = ["", "u8", "i8", "u32", "i32", "usize", "L", "f", "e+00"];
        if let [digit @ b'0'..=b'9', _, ..] = value.as_bytes() {
            let rest = &value[1..];
            let suffix = rest.strip_prefix('.').map_or(rest, |zeros| zeros.trim_start_matches('0'));
            if SUFFIXES.contains(&suffix) {
                return Some(Self::of(char::from(*digit)));
            }
        }
        Self::of_token(value)
    }

    /// The number that it is in a grid larger than 9x9, if it has two figures.
    pub(super) fn number(self) -> Option<u8> {
        match self {
            Self::Number(number) => Some(number),
            Self::Marks(digits) if digits.len() == 2 => {
                Some(digits.iter().fold(0, |number, digit| 10 * number + digit.value()))
            }
            _ => None,
        }
    }

    /// Its place in the alphabet, from 1.
    pub(super) fn letter(self) -> Option<u8> {
        match self {
            Self::Other(letter) if letter.is_ascii_alphabetic() => Some(letter as u8 & 31),
            _ => None,
        }
    }

    pub(super) fn is_digit(self) -> bool {
        matches!(self, Self::Digit(_))
    }

    pub(super) fn is_blank(self) -> bool {
        matches!(self, Self::Blank(_))
    }

    pub(super) fn is_marks(self) -> bool {
        matches!(self, Self::Marks(_))
    }

    /// Whether it would make no cell in a classic grid.
    pub(super) fn is_foreign(self) -> bool {
        matches!(self, Self::Label(_) | Self::Other(_))
    }
}

/// How many of some glyphs are of a kind.
pub(super) fn count(glyphs: &[Glyph], is_wanted: impl Fn(Glyph) -> bool) -> usize {
    glyphs.iter().filter(|&&glyph| is_wanted(glyph)).count()
}

/// The unusual character that stands for a blank: it fills many cells, and no usual blank is used.
pub(super) fn odd_blank(glyphs: &[Glyph]) -> Option<Glyph> {
    let others = || glyphs.iter().copied().filter(|glyph| !glyph.is_digit());
    if others().any(|glyph| !matches!(glyph, Glyph::Other(_))) {
        return None;
    }
    let uses = |&glyph: &Glyph| count(glyphs, |other| other == glyph);
    let blank = others().take(3).max_by_key(uses)?;
    (uses(&blank) >= 9.max(others().count() * 3 / 4)).then_some(blank)
}

/// Whether a few zeros stand among many blanks of another sign.
pub(super) fn has_zero_digit(glyphs: &[Glyph]) -> bool {
    let zeros = count(glyphs, |glyph| glyph == Glyph::Blank('0'));
    zeros > 0 && count(glyphs, Glyph::is_blank) > 3 * zeros
}
