//! The back end for 64-bit Arm.

use std::arch::aarch64::*;

use super::packed::{Lanes, Packed};

pub(super) type Neon = Packed<uint32x4_t>;

/// Evaluates intrinsics that touch no memory.
macro_rules! neon {
    ($intrinsics:expr) => {
        // SAFETY: this module is compiled only for targets that have NEON.
        unsafe { $intrinsics }
    };
}

/// Moves whole lanes: lane `n` of the result is lane `order[n]`.
#[inline(always)]
fn shuffle(vector: uint32x4_t, order: [u32; 3]) -> uint32x4_t {
    // Indices past the sixteenth byte give zero, which is what the fourth lane holds.
    let bytes = uint32x4_t::new(order.map(|lane| 0x0302_0100 + lane * 0x0404_0404));
    let bytes = neon!(vreinterpretq_u8_u32(vsetq_lane_u32::<3>(u32::MAX, bytes)));
    neon!(vreinterpretq_u32_u8(vqtbl1q_u8(vreinterpretq_u8_u32(vector), bytes)))
}

impl Lanes for uint32x4_t {
    #[inline(always)]
    fn new([a, b, c]: [u32; 3]) -> Self {
        neon!(vcombine_u32(vcreate_u32(u64::from(a) | u64::from(b) << 32), vcreate_u32(c.into())))
    }

    #[inline(always)]
    fn lanes(self) -> [u32; 3] {
        neon!([vgetq_lane_u32::<0>(self), vgetq_lane_u32::<1>(self), vgetq_lane_u32::<2>(self)])
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        neon!(vandq_u32(self, other))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        neon!(vorrq_u32(self, other))
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        neon!(veorq_u32(self, other))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        neon!(vbicq_u32(self, other))
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        neon!(vaddq_u32(self, other))
    }

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        neon!(vsubq_u32(self, other))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        neon!(vmaxq_u32(self, other))
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        neon!(vshlq_n_u32::<BITS>(self))
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        neon!(vshrq_n_u32::<BITS>(self))
    }

    #[inline(always)]
    fn rotations(self) -> [Self; 2] {
        [shuffle(self, [1, 2, 0]), shuffle(self, [2, 0, 1])]
    }

    #[inline(always)]
    fn any(self) -> bool {
        neon!(vmaxvq_u32(self)) != 0
    }
}
