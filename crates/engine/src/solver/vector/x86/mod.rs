//! The back ends of x86-64, and the choice among them at run time.
//!
//! A back end is a layout and the instructions that it is compiled to.
//!
//! | Back end | Layout     | What the compiler gains                          |
//! |----------|------------|--------------------------------------------------|
//! | SSE4.1   | [`Narrow`] | 128-bit vectors                                  |
//! | AVX      | [`Narrow`] | A result in a third register, which saves copies |
//! | AVX2     | [`Wide`]   | 256-bit vectors                                  |
//! | AVX-512  | [`Wide`]   | Logic on three inputs, masks and 32 registers    |

mod narrow;
mod processor;
mod wide;

use std::sync::LazyLock;

use super::Task;
use super::portable::Portable;
use narrow::Narrow;
use wide::Wide;

/// Extensions of x86-64 that code can be compiled to.
trait Instructions: Copy {
    fn are_present() -> bool;

    /// As [`Vector::enable`](super::Vector::enable).
    fn enable<T>(code: impl FnOnce() -> T) -> T;
}

/// Names a set of instructions, so that the same list is detected and switched on.
macro_rules! instructions {
    ($name:ident: $($feature:tt),+) => {
        #[derive(Clone, Copy)]
        struct $name;

        impl Instructions for $name {
            fn are_present() -> bool {
                $(is_x86_feature_detected!($feature))&&+
            }

            #[inline(always)]
            fn enable<T>(code: impl FnOnce() -> T) -> T {
                $(#[target_feature(enable = $feature)])+
                fn call<T>(code: impl FnOnce() -> T) -> T {
                    code()
                }
                // SAFETY: only `BackEnd::run` brings this type into use, if they are present.
                unsafe { call(code) }
            }
        }
    };
}

instructions!(Sse41: "sse4.1");
instructions!(Avx: "avx");
instructions!(Avx2: "avx2");
instructions!(Avx512: "avx2", "avx512f", "avx512bw", "avx512vl");

#[derive(Clone, Copy)]
enum Kind {
    Avx512,
    Avx2,
    Avx,
    Sse41,
    Portable,
}

/// A back end that this processor can run. Only [`Self::all`] makes one.
#[derive(Clone, Copy)]
pub(in crate::solver) struct BackEnd(Kind);

impl BackEnd {
    #[inline(always)]
    pub fn fastest() -> Self {
        static FASTEST: LazyLock<BackEnd> = LazyLock::new(|| {
            // Where a wide operation takes two turns, the narrow layout does less in all.
            let is_slow = |kind| matches!(kind, Kind::Avx2) && processor::has_narrow_units();
            let mut all = BackEnd::all().into_iter().map(|(_, back_end)| back_end);
            all.find(|back_end| !is_slow(back_end.0)).unwrap_or(BackEnd(Kind::Portable))
        });
        *FASTEST
    }

    /// Each of them with its name, the newest first.
    pub fn all() -> Vec<(&'static str, Self)> {
        let known = [
            ("AVX-512", Kind::Avx512, Avx512::are_present()),
            ("AVX2", Kind::Avx2, Avx2::are_present()),
            ("AVX", Kind::Avx, Avx::are_present()),
            ("SSE4.1", Kind::Sse41, Sse41::are_present()),
            ("integers", Kind::Portable, true),
        ];
        let present = known.into_iter().filter(|&(_, _, is_present)| is_present);
        present.map(|(name, kind, _)| (name, Self(kind))).collect()
    }

    #[inline(always)]
    pub fn run<T: Task>(self, task: T) -> T::Output {
        match self.0 {
            Kind::Avx512 => task.run::<Wide<Avx512>>(),
            Kind::Avx2 => task.run::<Wide<Avx2>>(),
            Kind::Avx => task.run::<Narrow<Avx>>(),
            Kind::Sse41 => task.run::<Narrow<Sse41>>(),
            Kind::Portable => task.run::<Portable>(),
        }
    }
}
