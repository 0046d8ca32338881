//! The back end for WebAssembly with simd128.

use std::arch::wasm32::*;

use super::packed::{Lanes, Packed};

pub(super) type Simd128 = Packed<v128>;

impl Lanes for v128 {
    #[inline(always)]
    fn new([a, b, c]: [u32; 3]) -> Self {
        u32x4(a, b, c, 0)
    }

    #[inline(always)]
    fn lanes(self) -> [u32; 3] {
        [
            u32x4_extract_lane::<0>(self),
            u32x4_extract_lane::<1>(self),
            u32x4_extract_lane::<2>(self),
        ]
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        v128_and(self, other)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        v128_or(self, other)
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        v128_xor(self, other)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        v128_andnot(self, other)
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        u32x4_add(self, other)
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        u32x4_sub(self, other)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        u32x4_max(self, other)
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        u32x4_shl(self, BITS as u32)
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        u32x4_shr(self, BITS as u32)
    }

    #[inline(always)]
    fn rotations(self) -> [Self; 2] {
        [u32x4_shuffle::<1, 2, 0, 3>(self, self), u32x4_shuffle::<2, 0, 1, 3>(self, self)]
    }

    #[inline(always)]
    fn any(self) -> bool {
        v128_any_true(self)
    }
}
