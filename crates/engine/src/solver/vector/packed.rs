//! Nine fields in 128 bits or fewer: a band in each of three 32-bit lanes.
//!
//! ```text
//!  bit   31 30 29      20 19      10 9        0
//! lane 0 | -  |  box 2   |  box 1   |  box 0   |
//! lane 1 | -  |  box 5   |  box 4   |  box 3   |
//! lane 2 | -  |  box 8   |  box 7   |  box 6   |
//! ```
//!
//! Nine 16-bit lanes would need a second register for one field's sake.

use super::{Vector, cell_at};

/// Three 32-bit lanes. A fourth, if the register has one, starts as zero and stays in its place.
pub(super) trait Lanes: Copy {
    fn new(lanes: [u32; 3]) -> Self;
    fn lanes(self) -> [u32; 3];
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn shift_left<const BITS: i32>(self) -> Self;
    fn shift_right<const BITS: i32>(self) -> Self;
    /// Lanes 1, 2, 0 and lanes 2, 0, 1.
    fn rotations(self) -> [Self; 2];
    fn any(self) -> bool;

    /// As [`Vector::enable`].
    #[inline(always)]
    fn enable<T>(code: impl FnOnce() -> T) -> T {
        code()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Packed<L>(L);

const FIELD: u32 = 0x3ff;

impl<L: Lanes> Vector for Packed<L> {
    #[inline(always)]
    fn from_fields(fields: [u16; 9]) -> Self {
        let field = |index: usize| u32::from(fields[index]);
        let band = |first| field(first) | field(first + 1) << 10 | field(first + 2) << 20;
        Self(L::new([band(0), band(3), band(6)]))
    }

    #[inline(always)]
    fn fields(self) -> [u16; 9] {
        let lanes = self.0.lanes();
        std::array::from_fn(|index| (lanes[index / 3] >> (index % 3 * 10) & FIELD) as u16)
    }

    #[inline(always)]
    fn from_digits(digits: &[u8; 81]) -> [Self; 9] {
        const BITS: [u16; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 256, 0, 0, 0, 0, 0, 0];
        let mut cells = [Self::splat(0); 9];
        for (spot, cell) in cells.iter_mut().enumerate() {
            let bit = |box_| BITS[usize::from(digits[cell_at(spot, box_)] & 15)];
            // Written out, since `array::from_fn` is not inlined into every program.
            *cell = Self::from_fields([
                bit(0),
                bit(1),
                bit(2),
                bit(3),
                bit(4),
                bit(5),
                bit(6),
                bit(7),
                bit(8),
            ]);
        }
        cells
    }

    #[inline(always)]
    fn digits(cells: &[Self; 9]) -> [u8; 81] {
        let mut digits = [0; 81];
        for (spot, cell) in cells.iter().enumerate() {
            for (box_, field) in cell.fields().into_iter().enumerate() {
                digits[cell_at(spot, box_)] = u32::from(field).trailing_zeros() as u8 + 1;
            }
        }
        digits
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self(L::new([u32::from(value) * (1 | 1 << 10 | 1 << 20); 3]))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(self.0.and(other.0))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(self.0.or(other.0))
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(self.0.xor(other.0))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(self.0.without(other.0))
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0.add(other.0))
    }

    #[inline(always)]
    fn if_zero(self) -> Self {
        // Adding 511 carries into the tenth bit unless the field is zero, and 512 - 1 is the mask.
        let zero = Self::splat(512).without(self.add(Self::splat(511))).0;
        Self(zero.sub(zero.shift_right::<9>()))
    }

    #[inline(always)]
    fn across(self) -> [Self; 2] {
        [
            Self(self.0.shift_right::<10>().or(self.0.shift_left::<20>())),
            Self(self.0.shift_right::<20>().or(self.0.shift_left::<10>())),
        ]
    }

    #[inline(always)]
    fn down(self) -> [Self; 2] {
        self.0.rotations().map(Self)
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0.any()
    }

    #[inline(always)]
    fn peak(vectors: [Self; 9]) -> u32 {
        // Lanes compare by their top bits first, so each stack takes a turn there.
        let [mut left, mut middle, mut right] = [L::new([0; 3]); 3];
        for Self(vector) in vectors {
            left = left.max(vector.shift_left::<22>());
            middle = middle.max(vector.shift_left::<12>());
            right = right.max(vector);
        }
        let key = |field: L, stack: u32| {
            field.and(L::new([FIELD << 4; 3])).or(L::new([stack, 3 + stack, 6 + stack]))
        };
        let bands = key(left.shift_right::<18>(), 0)
            .max(key(middle.shift_right::<18>(), 1))
            .max(key(right.shift_right::<16>(), 2));
        let [second, third] = bands.rotations();
        bands.max(second).max(third).lanes()[0]
    }

    #[inline(always)]
    fn enable<T>(code: impl FnOnce() -> T) -> T {
        L::enable(code)
    }
}
