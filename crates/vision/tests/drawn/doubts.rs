//! What the picture does not show is not made up, and what is unsure is marked.

use ninefold_engine::grid::{Cell, Grid};

use crate::draw::board::{Board, PAPER};
use crate::shot::{GIVENS, Shot, changed, grid};

/// The 4 in r1c1. Without it, the puzzle has several solutions.
const NEEDED: usize = 0;

#[test]
fn a_missing_clue_is_not_invented() {
    let printed = changed(GIVENS, NEEDED, '.');
    let shot = Shot::of(Board::new(PAPER).picture(&printed));
    let reading = shot.first();
    assert_eq!((reading.givens, reading.placed), (grid(&printed), Grid::EMPTY));
    assert!(!reading.unique && !reading.doubtful.is_empty(), "{reading:?}");
}

#[test]
fn a_clue_under_a_blot_is_not_invented_and_its_cell_is_doubtful() {
    let board = Board::new(PAPER);
    let mut canvas = board.picture(GIVENS);
    canvas.blot(board.centre(NEEDED), 0.45 * board.cell, [60, 55, 55, 255]);
    let shot = Shot::of(canvas);
    let reading = shot.first();
    assert_eq!(reading.givens, grid(&changed(GIVENS, NEEDED, '.')));
    assert!(reading.doubtful.contains(Cell::new(NEEDED).unwrap()), "{reading:?}");
}

#[test]
fn a_clear_misprint_is_kept_and_its_cell_is_doubtful() {
    // A second 2 in row 1.
    let printed = changed(GIVENS, NEEDED, '2');
    let shot = Shot::of(Board::new(PAPER).picture(&printed));
    let reading = shot.first();
    assert_eq!((reading.givens, reading.unique), (grid(&printed), false));
    assert!(reading.doubtful.contains(Cell::new(NEEDED).unwrap()), "{reading:?}");
}

#[test]
fn a_picture_blurred_more_and_more_is_never_wrong_in_silence() {
    for sigma in [3.0, 4.0, 5.0, 7.0] {
        let shot = Shot::of(Board::new(PAPER).picture(GIVENS).blurred(sigma).noisy(10, 4));
        for reading in shot.read().unwrap_or_default() {
            let right = (reading.givens, reading.placed) == (grid(GIVENS), Grid::EMPTY);
            assert!(right || !reading.doubtful.is_empty(), "blur {sigma}: {reading:?}");
        }
    }
}

#[test]
fn a_thumb_over_a_clue_is_doubtful_and_the_clear_clues_are_not() {
    let board = Board::new(PAPER);
    let mut canvas = board.picture(GIVENS);
    canvas.blot(board.centre(NEEDED), 0.5 * board.cell, [215, 140, 125, 255]);
    let shot = Shot::of(canvas);
    let reading = shot.first();
    assert!(reading.doubtful.contains(Cell::new(NEEDED).unwrap()), "{reading:?}");
    assert!((reading.doubtful & reading.givens.filled()).is_empty(), "{reading:?}");
}
