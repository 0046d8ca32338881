//! The whole engine as a wasm file with no imports. `js/engine.ts` calls it.

#![cfg_attr(target_family = "wasm", no_main)]

use std::cell::RefCell;

thread_local! {
    /// Holds a request, and then the reply to it.
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a request of this length.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) {
    BUFFER.set(vec![0; length]);
}

/// Where the request goes, and where the reply is. The other two functions may move it.
#[unsafe(no_mangle)]
extern "C" fn buffer() -> *mut u8 {
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

/// Replaces the request with its reply, and returns the length of that.
#[unsafe(no_mangle)]
extern "C" fn answer() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = ninefold_module::answer(buffer).into_bytes();
        buffer.len()
    })
}

/// So that the workspace builds natively too.
#[cfg(not(target_family = "wasm"))]
fn main() {}
