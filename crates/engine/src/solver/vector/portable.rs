//! The back end for processors and browsers without vector instructions.

use super::packed::{Lanes, Packed};

pub(super) type Portable = Packed<[u32; 3]>;

#[inline(always)]
fn zip(a: [u32; 3], b: [u32; 3], operation: impl Fn(u32, u32) -> u32) -> [u32; 3] {
    [operation(a[0], b[0]), operation(a[1], b[1]), operation(a[2], b[2])]
}

impl Lanes for [u32; 3] {
    #[inline(always)]
    fn new(lanes: [u32; 3]) -> Self {
        lanes
    }

    #[inline(always)]
    fn lanes(self) -> [u32; 3] {
        self
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        zip(self, other, |a, b| a & b)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        zip(self, other, |a, b| a | b)
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        zip(self, other, |a, b| a ^ b)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        zip(self, other, |a, b| a & !b)
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        zip(self, other, u32::wrapping_add)
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        zip(self, other, u32::wrapping_sub)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        zip(self, other, Ord::max)
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        self.map(|lane| lane << BITS)
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        self.map(|lane| lane >> BITS)
    }

    #[inline(always)]
    fn rotations(self) -> [Self; 2] {
        [[self[1], self[2], self[0]], [self[2], self[0], self[1]]]
    }

    #[inline(always)]
    fn any(self) -> bool {
        self[0] | self[1] | self[2] != 0
    }
}
