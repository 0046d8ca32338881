//! The vector that the solver computes with, and the choice of its back end.

#[cfg(not(target_arch = "x86_64"))]
mod fixed;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod packed;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(target_arch = "x86_64")]
mod x86;

#[cfg(not(target_arch = "x86_64"))]
pub(super) use fixed::BackEnd;
#[cfg(target_arch = "x86_64")]
pub(super) use x86::BackEnd;

/// The index in reading order of the cell at this spot of this box.
pub(super) const fn cell_at(spot: usize, box_: usize) -> usize {
    box_ / 3 * 27 + box_ % 3 * 3 + spot / 3 * 9 + spot % 3
}

/// Nine fields of ten bits, one for each box in reading order.
///
/// The bits of a register that belong to no field are its padding. [`Self::across`] and
/// [`Self::if_zero`] may leave litter there, and an [`and`](Self::and) with a clean vector clears
/// it. Where a method does not say otherwise, it takes litter and passes it on.
pub(super) trait Vector: Copy {
    /// The vector with these fields.
    fn from_fields(fields: [u16; 9]) -> Self;

    /// The fields.
    fn fields(self) -> [u16; 9];

    /// A vector for each spot, from digits in reading order. A digit becomes its bit, and 0 none.
    fn from_digits(digits: &[u8; 81]) -> [Self; 9];

    /// The other way round, for fields of one bit each.
    fn digits(cells: &[Self; 9]) -> [u8; 81];

    /// The vector with this value in every field.
    fn splat(value: u16) -> Self;

    fn and(self, other: Self) -> Self;

    fn or(self, other: Self) -> Self;

    fn xor(self, other: Self) -> Self;

    /// The bits of `self` that are not in `other`.
    fn without(self, other: Self) -> Self;

    /// The sums of the fields, which must fit in ten bits.
    fn add(self, other: Self) -> Self;

    /// For fields of nine bits: all nine set where the field is zero, and none elsewhere.
    fn if_zero(self) -> Self;

    /// For each box, the fields of the boxes one and two to its right, wrapping round.
    /// `self` must be clean.
    fn across(self) -> [Self; 2];

    /// For each box, the fields of the boxes one and two below it, wrapping round.
    fn down(self) -> [Self; 2];

    /// Whether any bit of a clean vector is set.
    fn any(self) -> bool;

    /// The highest `field * 16 + box` in any of these clean vectors.
    fn peak(vectors: [Self; 9]) -> u32;

    /// Calls `code` with this back end's instructions switched on. They reach only what is inlined
    /// into `code`, which is why all that touches a vector is `#[inline(always)]`.
    fn enable<T>(code: impl FnOnce() -> T) -> T;
}

/// A computation that gives the same result on every back end.
pub(super) trait Task {
    type Output;

    fn run<V: Vector>(self) -> Self::Output;
}

/// Runs a task on the fastest back end that this processor has.
#[inline(always)]
pub(super) fn run<T: Task>(task: T) -> T::Output {
    BackEnd::fastest().run(task)
}
