//! The classic solver alone, as a wasm file with no imports. `js/classic.ts` calls it.

#![cfg_attr(target_family = "wasm", no_main)]

use std::cell::Cell;

use ninefold_engine::grid::Grid;
use ninefold_engine::solver::{self, Outcome};

thread_local! {
    /// Holds a puzzle and then its solution, as 81 characters.
    static LINE: Cell<[u8; 81]> = const { Cell::new([0; 81]) };
}

/// Where the puzzle goes, and where the solution is.
#[unsafe(no_mangle)]
extern "C" fn buffer() -> *mut u8 {
    LINE.with(Cell::as_ptr).cast()
}

/// Replaces the puzzle with a solution, and returns how many there are: 0, 1, or 2 for several.
/// Any character but `1` to `9` is a blank.
#[unsafe(no_mangle)]
extern "C" fn solve() -> u32 {
    let value = |symbol| if matches!(symbol, b'1'..=b'9') { symbol - b'0' } else { 0 };
    let (solution, count) =
        match Grid::from_values(LINE.get().map(value)).map(|it| solver::solve(&it)) {
            Some(Outcome::Unique(solution)) => (solution, 1),
            Some(Outcome::Multiple(solution, _)) => (solution, 2),
            Some(Outcome::None) | None => return 0,
        };
    LINE.set(solution.values().map(|value| b'0' + value));
    count
}

/// So that the workspace builds natively too.
#[cfg(not(target_family = "wasm"))]
fn main() {}
