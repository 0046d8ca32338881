//! The lanes of a [`Packed`] vector in 128 bits.

use std::arch::x86_64::*;
use std::marker::PhantomData;
use std::mem::transmute;

use super::Instructions;
use crate::solver::vector::packed::{Lanes, Packed};

/// `I` must include SSE4.1.
pub(super) type Narrow<I> = Packed<Register<I>>;

#[derive(Clone, Copy)]
pub(super) struct Register<I>(__m128i, PhantomData<I>);

/// Evaluates intrinsics that touch no memory.
macro_rules! sse {
    ($intrinsics:expr) => {
        // SAFETY: only `BackEnd::run` brings `Narrow` into use, for a processor that has SSE4.1.
        unsafe { $intrinsics }
    };
}

impl<I> Register<I> {
    #[inline(always)]
    fn of(vector: __m128i) -> Self {
        Self(vector, PhantomData)
    }
}

impl<I: Instructions> Lanes for Register<I> {
    #[inline(always)]
    fn new([a, b, c]: [u32; 3]) -> Self {
        Self::of(sse!(_mm_setr_epi32(a as i32, b as i32, c as i32, 0)))
    }

    #[inline(always)]
    fn lanes(self) -> [u32; 3] {
        // SAFETY: both types are 16 bytes, and any bytes are valid in both.
        let [a, b, c, _] = unsafe { transmute::<__m128i, [u32; 4]>(self.0) };
        [a, b, c]
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self::of(sse!(_mm_and_si128(self.0, other.0)))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self::of(sse!(_mm_or_si128(self.0, other.0)))
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self::of(sse!(_mm_xor_si128(self.0, other.0)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self::of(sse!(_mm_andnot_si128(other.0, self.0)))
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::of(sse!(_mm_add_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::of(sse!(_mm_sub_epi32(self.0, other.0)))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self::of(sse!(_mm_max_epu32(self.0, other.0)))
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        Self::of(sse!(_mm_slli_epi32::<BITS>(self.0)))
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        Self::of(sse!(_mm_srli_epi32::<BITS>(self.0)))
    }

    #[inline(always)]
    fn rotations(self) -> [Self; 2] {
        sse!([
            Self::of(_mm_shuffle_epi32::<0b11_00_10_01>(self.0)),
            Self::of(_mm_shuffle_epi32::<0b11_01_00_10>(self.0))
        ])
    }

    #[inline(always)]
    fn any(self) -> bool {
        sse!(_mm_testz_si128(self.0, self.0)) == 0
    }

    #[inline(always)]
    fn enable<T>(code: impl FnOnce() -> T) -> T {
        I::enable(code)
    }
}
