//! A pixel in one integer, so that two of its channels are blended by one multiplication.

use crate::colour::Colour;

/// Every other byte.
const PAIR: u32 = 0x00ff_00ff;

/// Red, green, blue and grey, from the lowest byte up.
#[derive(Clone, Copy)]
pub struct Pixel(u32);

impl Pixel {
    /// Takes red, green, blue and a byte that it ignores.
    #[inline]
    pub fn new(rgba: [u8; 4]) -> Self {
        let rgb = u32::from_le_bytes(rgba) & 0x00ff_ffff;
        let grey = (77 * (rgb & 255) + 151 * (rgb >> 8 & 255) + 28 * (rgb >> 16)) >> 8;
        Self(rgb | grey << 24)
    }

    pub fn mean(pixels: impl Iterator<Item = Self>) -> Self {
        let Colour([red, green, blue]) = Colour::mean(pixels.map(Self::colour));
        Self::new([red, green, blue, 0.0].map(|value| (value + 0.5) as u8))
    }

    /// `share` is in 256ths.
    #[inline]
    pub fn towards(self, other: Self, share: u32) -> Self {
        let blend = |a: u32, b: u32| {
            ((a & PAIR) * (256 - share) + (b & PAIR) * share + 0x0080_0080) >> 8 & PAIR
        };
        Self(blend(self.0, other.0) | blend(self.0 >> 8, other.0 >> 8) << 8)
    }

    /// A point in a square of pixels, given by rows.
    #[inline]
    pub fn between([a, b, c, d]: [Self; 4], across: u32, down: u32) -> Self {
        a.towards(b, across).towards(c.towards(d, across), down)
    }

    #[inline]
    pub fn grey(self) -> u32 {
        self.0 >> 24
    }

    #[inline]
    pub fn colour(self) -> Colour {
        let [red, green, blue, _] = self.0.to_le_bytes();
        Colour([red.into(), green.into(), blue.into()])
    }
}
