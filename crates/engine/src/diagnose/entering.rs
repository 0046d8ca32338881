//! Tells a puzzle that is not finished from one that is mistyped.

use super::MIN_GIVENS;
use crate::grid::{DigitSet, Grid};

/// More blanks than this at the very end are rare in a finished puzzle.
const TAIL: usize = 12;

/// Whether a person is plainly still entering givens, so that talk of a typo would be noise.
///
/// That is so with too few givens for one slip to explain, with three digits not used yet, or when
/// entry by rows, columns or boxes has not reached the end.
///
/// ```
/// use ninefold_engine::diagnose::still_entering;
///
/// let puzzle = "4.21...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.";
/// assert!(still_entering(&format!("{:.<81}", &puzzle[..63]).parse()?));
/// assert!(!still_entering(&puzzle.parse()?));
/// # Ok::<(), ninefold_engine::grid::LineError>(())
/// ```
pub fn still_entering(grid: &Grid) -> bool {
    let orders: [fn(usize) -> usize; 3] =
        [|n| n, |n| n % 9 * 9 + n / 9, |n| n / 27 * 27 + n / 9 % 3 * 3 + n % 9 / 3 * 9 + n % 3];
    // Few people go by columns or boxes, so it takes more blanks to show it.
    let unfinished = orders.iter().zip([TAIL, TAIL + 5, TAIL + 5]).any(|(order, most)| {
        let blank = |&n: &usize| grid.values()[order(n)] == 0;
        let head = (0..81).take_while(blank).count();
        // A symmetric puzzle that begins with many blanks ends with as many.
        (0..81).rev().take_while(blank).count() > most.max(head + 8)
    });
    let digits: DigitSet = grid.entries().map(|given| given.digit).collect();
    grid.filled().len() + 1 < MIN_GIVENS || digits.len() < 7 || unfinished
}
