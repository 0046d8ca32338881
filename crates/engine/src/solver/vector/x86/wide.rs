//! Nine fields in 256 bits: a 16-bit lane for each field, and a band in each 64 bits.
//!
//! ```text
//! lane  0 1 2 3   4 5 6 7   8 9 10 11   12 13 14 15
//! box   0 1 2 -   3 4 5 -   6 7 8  -    -  -  -  -
//! ```

use std::arch::x86_64::*;
use std::marker::PhantomData;
use std::mem::transmute;

use super::Instructions;
use crate::solver::vector::{Vector, cell_at};

/// `I` must include AVX2.
#[derive(Clone, Copy)]
pub(super) struct Wide<I>(__m256i, PhantomData<I>);

/// Evaluates intrinsics that touch no memory.
macro_rules! avx2 {
    ($intrinsics:expr) => {
        // SAFETY: only `BackEnd::run` brings `Wide` into use, for a processor that has AVX2.
        unsafe { $intrinsics }
    };
}

impl<I> Wide<I> {
    #[inline(always)]
    fn of(vector: __m256i) -> Self {
        Self(vector, PhantomData)
    }

    /// Looks each byte up in a table. One with its top bit set gives zero.
    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Self {
        // SAFETY: both types are 32 bytes, and any bytes are valid in both.
        let table = unsafe { transmute::<[[u8; 16]; 2], __m256i>([table; 2]) };
        Self::of(avx2!(_mm256_shuffle_epi8(table, self.0)))
    }

    /// Reorders the eight bytes of each band.
    #[inline(always)]
    fn shuffle_bands(self, order: u64) -> Self {
        let (even, odd) = (order as i64, (order + 0x0808_0808_0808_0808) as i64);
        Self::of(avx2!(_mm256_shuffle_epi8(self.0, _mm256_setr_epi64x(even, odd, even, odd))))
    }
}

impl<I: Instructions> Vector for Wide<I> {
    #[inline(always)]
    fn from_fields([a, b, c, d, e, f, g, h, i]: [u16; 9]) -> Self {
        let lanes = [a, b, c, 0, d, e, f, 0, g, h, i, 0, 0, 0, 0, 0];
        // SAFETY: both types are 32 bytes, and any bytes are valid in both.
        Self::of(unsafe { transmute::<[u16; 16], __m256i>(lanes) })
    }

    #[inline(always)]
    fn fields(self) -> [u16; 9] {
        // SAFETY: both types are 32 bytes, and any bytes are valid in both.
        let [a, b, c, _, d, e, f, _, g, h, i, ..] =
            unsafe { transmute::<__m256i, [u16; 16]>(self.0) };
        [a, b, c, d, e, f, g, h, i]
    }

    #[inline(always)]
    fn from_digits(digits: &[u8; 81]) -> [Self; 9] {
        const BITS: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0];
        let word = |at: usize| digits[at..].first_chunk().map_or(0, |it| i64::from_le_bytes(*it));
        let mut cells = [Self::splat(0); 9];
        for (spot, cell) in cells.iter_mut().enumerate() {
            // A band's cells are bytes 0, 3 and 6 of a word. The last is read from a byte earlier,
            // to end within the grid.
            let [top, middle, bottom] = [cell_at(spot, 0), cell_at(spot, 3), cell_at(spot, 6)];
            let words =
                avx2!(_mm256_setr_epi64x(word(top), word(middle), word(bottom - 1) >> 8, 0));
            let twice = Self::of(words).shuffle_bands(0x8080_0606_0303_0000);
            // The bit of a 9 is that of a 1, in the high byte.
            let indices = avx2!(_mm256_subs_epu8(twice.0, _mm256_set1_epi16(8 << 8)));
            *cell = Self::of(indices).look_up(BITS);
        }
        cells
    }

    #[inline(always)]
    fn digits(cells: &[Self; 9]) -> [u8; 81] {
        // Each shift of a de Bruijn sequence has other top four bits. `DIGITS` tells them apart.
        const SEQUENCE: i16 = 0x09af;
        const DIGITS: [u8; 16] = [1, 2, 3, 6, 4, 0, 7, 0, 0, 5, 9, 0, 0, 8, 0, 0];
        let mut digits = [0; 81];
        for (row, cells) in cells.as_chunks::<3>().0.iter().enumerate() {
            let mut columns = *cells;
            for column in &mut columns {
                let shifted = avx2!(_mm256_mullo_epi16(column.0, _mm256_set1_epi16(SEQUENCE)));
                *column = Self::of(avx2!(_mm256_srli_epi16::<12>(shifted))).look_up(DIGITS);
            }
            // In each band, the first eight cells of the row make a word, and the ninth is apart.
            let eight = columns[0]
                .shuffle_bands(0x8004_8080_0280_8000)
                .or(columns[1].shuffle_bands(0x0480_8002_8080_0080))
                .or(columns[2].shuffle_bands(0x8080_0280_8000_8080));
            // SAFETY: both types are 32 bytes, and any bytes are valid in both.
            let words = unsafe { transmute::<__m256i, [[u8; 8]; 4]>(eight.0) };
            for (band, word) in words[..3].iter().enumerate() {
                let start = band * 27 + row * 9;
                digits[start..start + 8].copy_from_slice(word);
                digits[start + 8] = columns[2].fields()[band * 3 + 2] as u8;
            }
        }
        digits
    }

    #[inline(always)]
    fn splat(value: u16) -> Self {
        Self::of(avx2!(_mm256_set1_epi16(value as i16))).and(Self::from_fields([u16::MAX; 9]))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self::of(avx2!(_mm256_and_si256(self.0, other.0)))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self::of(avx2!(_mm256_or_si256(self.0, other.0)))
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self::of(avx2!(_mm256_xor_si256(self.0, other.0)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self::of(avx2!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::of(avx2!(_mm256_add_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn if_zero(self) -> Self {
        Self::of(avx2!(_mm256_cmpeq_epi16(self.0, _mm256_setzero_si256())))
    }

    #[inline(always)]
    fn across(self) -> [Self; 2] {
        // The bytes of lanes 1, 2, 0 and of lanes 2, 0, 1, from the right. 0x80 gives a zero.
        [self.shuffle_bands(0x8080_0100_0504_0302), self.shuffle_bands(0x8080_0302_0100_0504)]
    }

    #[inline(always)]
    fn down(self) -> [Self; 2] {
        avx2!([
            Self::of(_mm256_permute4x64_epi64::<0b11_00_10_01>(self.0)),
            Self::of(_mm256_permute4x64_epi64::<0b11_01_00_10>(self.0))
        ])
    }

    #[inline(always)]
    fn any(self) -> bool {
        avx2!(_mm256_testz_si256(self.0, self.0)) == 0
    }

    #[inline(always)]
    fn peak(vectors: [Self; 9]) -> u32 {
        let mut highest = vectors[0].0;
        for Self(vector, _) in vectors {
            highest = avx2!(_mm256_max_epu16(highest, vector));
        }
        let boxes = Self::from_fields([0, 1, 2, 3, 4, 5, 6, 7, 8]);
        let keys = Self::of(avx2!(_mm256_slli_epi16::<4>(highest))).or(boxes).0;
        let keys =
            avx2!(_mm_max_epu16(_mm256_castsi256_si128(keys), _mm256_extracti128_si256::<1>(keys)));
        // There is a horizontal minimum but no maximum.
        let least =
            avx2!(_mm_cvtsi128_si32(_mm_minpos_epu16(_mm_xor_si128(keys, _mm_set1_epi16(-1)))));
        u32::from(!(least as u16))
    }

    #[inline(always)]
    fn enable<T>(code: impl FnOnce() -> T) -> T {
        I::enable(code)
    }
}
