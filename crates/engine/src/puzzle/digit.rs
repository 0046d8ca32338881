//! Digits up to 16, sets of them, and the symbols that people write them with.

use std::fmt;
use std::num::NonZeroU8;

use crate::grid::{self, bit_set, serde_as};

/// One of 1 to 16. Prints as programs write it, with `A` to `G` above 9. People get
/// [`Puzzle::symbol`](super::Puzzle::symbol).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is 1 to 16.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(value) if value.get() <= 16 => Some(Self(value)),
            _ => None,
        }
    }

    /// The digit `index + 1`, for an index known to be below 16.
    #[inline]
    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 16);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// The digit that prints as this character.
    pub fn from_char(symbol: char) -> Option<Self> {
        match symbol {
            '1'..='9' => Self::new(symbol as u8 - b'0'),
            'A'..='G' => Self::new(symbol as u8 - b'A' + 10),
            _ => None,
        }
    }

    /// The inverse of [`Self::from_char`].
    pub fn to_char(self) -> char {
        char::from(if self.value() < 10 { b'0' + self.value() } else { b'A' + self.value() - 10 })
    }

    /// 1 to 16.
    #[inline]
    pub const fn value(self) -> u8 {
        self.0.get()
    }

    /// 0 to 15, for tables.
    #[inline]
    pub const fn index(self) -> usize {
        (self.0.get() as usize - 1) % 16
    }

    /// The classic digit, if it is 9 at most.
    pub const fn classic(self) -> Option<grid::Digit> {
        grid::Digit::new(self.value())
    }
}

impl From<grid::Digit> for Digit {
    fn from(digit: grid::Digit) -> Self {
        Self::at(digit.index())
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Symbols::Plain.of(*self))
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of digits, such as a cell's candidates. [`Size::digits`](super::Size::digits) has them all.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(u16);

bit_set!(DigitSet, Digit, u16);

impl DigitSet {
    /// The odd digits, of every size.
    pub const ODD: Self = Self(0x5555);
    /// The even digits, of every size.
    pub const EVEN: Self = Self(0xaaaa);

    /// Bit `i` stands for the digit `i + 1`.
    #[inline]
    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// What the digits add up to.
    pub fn sum(self) -> u16 {
        self.iter().map(|digit| u16::from(digit.value())).sum()
    }
}

impl From<grid::DigitSet> for DigitSet {
    fn from(digits: grid::DigitSet) -> Self {
        Self(digits.bits())
    }
}

serde_as!(Digit, u8, Digit::value, Digit::new);
serde_as!(DigitSet, u16, DigitSet::bits, |bits| Some(DigitSet(bits)));

/// How a puzzle's digits are shown. Newspapers differ once there are more than nine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symbols {
    /// 1 to 9, then A to G.
    #[default]
    Plain,
    /// 1 to 16.
    Numbers,
    /// 0 to 9, then A to F.
    Hex,
    /// A to P.
    Letters,
}

impl Symbols {
    /// Every way, the default first.
    pub const ALL: &[Self] = &[Self::Plain, Self::Numbers, Self::Hex, Self::Letters];

    /// The symbol for a digit.
    pub fn of(self, digit: Digit) -> &'static str {
        const SYMBOLS: &str = "0123456789ABCDEFGHIJKLMNOP10111213141516";
        let index = digit.index();
        let (start, length) = match self {
            Self::Numbers if index >= 9 => (26 + 2 * (index - 9), 2),
            Self::Plain | Self::Numbers => (index + 1, 1),
            Self::Hex => (index, 1),
            Self::Letters => (index + 10, 1),
        };
        SYMBOLS.get(start..start + length).unwrap_or_default()
    }
}
