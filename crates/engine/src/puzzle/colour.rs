//! The colours that a player gives to cells and to notes. They mean nothing to the engine.

use std::num::NonZeroU8;

use super::Digit;

/// One of nine colours, known by its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(NonZeroU8);

impl Colour {
    /// How many there are.
    pub const COUNT: u8 = 9;

    /// The colour with this number, from 1.
    pub fn new(number: u8) -> Option<Self> {
        NonZeroU8::new(number).filter(|_| number <= Self::COUNT).map(Self)
    }

    /// Its number, from 1.
    pub fn number(self) -> u8 {
        self.0.get()
    }
}

/// A colour, or none, for each digit of a cell: four bits apiece, the lowest digit's lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NoteColours(u64);

impl NoteColours {
    /// The colour of this digit's note.
    pub fn get(self, digit: Digit) -> Option<Colour> {
        Colour::new((self.0 >> (4 * digit.index()) & 0xf) as u8)
    }

    /// Gives this digit's note a colour, or takes it away.
    pub fn set(&mut self, digit: Digit, colour: Option<Colour>) {
        let shift = 4 * digit.index();
        self.0 = self.0 & !(0xf << shift) | u64::from(colour.map_or(0, Colour::number)) << shift;
    }
}
