//! Tells a puzzle that is not finished from one that is mistyped.

use crate::diagnose::MIN_GIVENS;
use crate::puzzle::{Boxes, Cell, DigitSet, Puzzle, Unfinished};

/// Whether a person is plainly still entering the puzzle, so that talk of a typo would be noise.
///
/// That is so while regions or cages are missing. Without cages, it is so with too few givens for
/// one slip to explain, with three digits not used yet, or when entry by rows, columns or boxes has
/// not reached the end.
pub fn still_entering(puzzle: &Puzzle) -> bool {
    let (side, givens) = (puzzle.size().side(), puzzle.givens());
    let (cells, filled) = (side * side, givens.filled());
    match puzzle.unfinished() {
        Some(Unfinished::RegionSize(..) | Unfinished::NoRegion(_)) => return true,
        // Some puzzles are meant to have gaps between cages, but few of those lack givens too.
        Some(Unfinished::NoCage(_)) if filled.is_empty() => return true,
        Some(Unfinished::NoCage(_) | Unfinished::NoSum(_)) | None => {}
        Some(_) => return false,
    }
    let mut clued = filled;
    puzzle.cages().iter().filter(|cage| cage.sum.is_some()).for_each(|cage| clued |= cage.cells);
    let layout = puzzle.layout();
    layout.restricted.iter().for_each(|&(cell, _)| clued.insert(cell));

    // Each further rule lets a puzzle do with fewer givens, and so with longer runs of blanks.
    let is_plain = layout.boxes().is_some() && layout.rules.is_empty() && clued == filled;
    let least = if is_plain { MIN_GIVENS * cells / 81 } else { side - 1 };
    let digits: DigitSet = givens.entries().map(|given| given.digit).collect();
    if clued.len() + 1 < least || clued == filled && digits.len() + 2 < side {
        return true;
    }
    let tail = (if is_plain { side + 3 } else { 2 * side }).max(cells / 7);

    // Looks for a long run of blanks at the end, for entry by rows, by columns and by boxes. Each
    // order goes through blocks of some width: a row is as wide as the board, and a column 1 wide.
    // Few people enter by columns or boxes, so those need a longer run.
    let boxes = layout.boxes().map_or(side, Boxes::columns);
    [(side, tail), (1, tail + 5), (boxes, tail + 5)].into_iter().any(|(width, most)| {
        let (height, across) = (side / width, side / width);
        let blank = |&n: &usize| {
            let (block, within) = (n / side, n % side);
            let row = block / across * height + within / width;
            !clued.contains(Cell::at(row * 16 + block % across * width + within % width))
        };
        let head = (0..cells).take_while(blank).count();
        // A symmetric puzzle that begins with many blanks ends with as many.
        (0..cells).rev().take_while(blank).count() > most.max(head + side - 1)
    })
}
