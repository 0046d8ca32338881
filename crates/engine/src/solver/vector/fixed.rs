//! The back ends of a target whose vector instructions are known when it is compiled.

use super::Task;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
use super::neon::Neon as Fastest;
use super::portable::Portable;
#[cfg(not(any(
    all(target_arch = "aarch64", target_feature = "neon"),
    all(target_arch = "wasm32", target_feature = "simd128")
)))]
use super::portable::Portable as Fastest;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use super::simd128::Simd128 as Fastest;

/// A back end that this processor can run.
#[derive(Clone, Copy)]
pub(in crate::solver) struct BackEnd {
    is_portable: bool,
}

impl BackEnd {
    #[inline(always)]
    pub fn fastest() -> Self {
        Self { is_portable: false }
    }

    /// Each of them, with its name.
    #[cfg(any(test, feature = "bench"))]
    pub fn all() -> Vec<(&'static str, Self)> {
        vec![("vectors", Self::fastest()), ("integers", Self { is_portable: true })]
    }

    #[inline(always)]
    pub fn run<T: Task>(self, task: T) -> T::Output {
        if self.is_portable { task.run::<Portable>() } else { task.run::<Fastest>() }
    }
}
