//! Code that is left out of the first load, and fetched once the board is usable.
//!
//! `scripts/lib/split` moves into a second wasm file every function that can be reached only
//! through [`run`]. That is for what nobody can be waiting for yet: all that involves a worker,
//! most dialogs, and solving or editing a puzzle that is not classic.

use std::cell::Cell;
use std::future::poll_fn;
use std::hint::black_box;
use std::task::Poll;

/// The number by which `scripts/lib/split` knows the ways into late code.
const MARK: u32 = 0x1A7E_C0DE;

pub const STILL_LOADING: &str = "Ninefold is still loading. Try again in a moment.";

thread_local! {
    /// Only a wasm file is ever split.
    static IS_HERE: Cell<bool> = const { Cell::new(!cfg!(target_family = "wasm")) };
}

pub fn is_here() -> bool {
    IS_HERE.get()
}

/// Call when the loader says that the second file is in place, or that this build has none.
pub fn arrive() {
    IS_HERE.set(true);
}

/// Lets a test of the model see the time before the file is here.
#[cfg(test)]
pub fn hold_back() {
    IS_HERE.set(false);
}

/// Runs late code, if it is here.
pub fn run<T, F: FnOnce() -> T>(code: F) -> Option<T> {
    // Through a pointer that no optimiser can follow, so that none inlines it into early code.
    is_here().then(|| black_box(enter::<T, F> as fn(F) -> T)(code))
}

/// Keeps a task that late code starts out of the first file, as its address is taken.
pub fn task(task: impl Future<Output = ()>) -> impl Future<Output = ()> {
    let mut task = Box::pin(task);
    poll_fn(move |context| run(|| task.as_mut().poll(context)).unwrap_or(Poll::Ready(())))
}

fn enter<T, F: FnOnce() -> T>(code: F) -> T {
    black_box(MARK);
    code()
}
