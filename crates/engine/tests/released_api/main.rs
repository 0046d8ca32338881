//! Every public item of release 0.1.0, used so that removing or changing one fails to compile.
//!
//! Other people's code relies on these lines. Add to them at a release, and never edit one to make
//! a change compile. A function whose name starts with `_` is only compiled, never run.

/// The type has these traits, and the automatic ones that every released type has.
macro_rules! implements {
    ($type:ty: $($trait:path),+) => {{
        use std::panic::{RefUnwindSafe, UnwindSafe};
        fn check<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe $(+ $trait)+>() {}
        check::<$type>();
    }};
}

/// With the `serde` feature, the type can be written and read.
macro_rules! serde {
    ($type:ty) => {
        #[cfg(feature = "serde")]
        implements!($type: serde::Serialize, serde::de::DeserializeOwned);
    };
}

/// The function has this signature, and can be called in a constant.
macro_rules! const_fn {
    ($function:path, fn($($input:ty),*) -> $output:ty) => {{
        let _: fn($($input),*) -> $output = $function;
        const fn _call() {
            let _ = $function($(crate::_any::<$input>()),*);
        }
    }};
}

/// Cast to integers, the variants count up from 0.
macro_rules! numbered {
    ($($variant:path),+) => {
        const _: () = {
            let numbers = [$($variant as usize),+];
            let mut index = 0;
            while index < numbers.len() {
                assert!(numbers[index] == index);
                index += 1;
            }
        };
    };
}

mod diagnose;
mod format;
mod generate;
mod grid;
mod logic;
mod rating;
mod score;
mod solver;
mod trace;

/// Stands for an argument in code that is never run.
const fn _any<T>() -> T {
    unreachable!()
}
