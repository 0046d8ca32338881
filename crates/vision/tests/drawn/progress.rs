//! A player's digits and notes among the clues.

use ninefold_engine::grid::Cell;

use crate::draw::board::{Board, DARK_APP, LIGHT_APP, PAPER};
use crate::shot::{GIVENS, Shot, changed, grid, solution};

/// The solution's digits in every `nth` blank.
fn placed(nth: usize) -> String {
    let solution = solution(GIVENS);
    let blanks = GIVENS.match_indices('.').map(|(cell, _)| cell).step_by(nth);
    blanks.fold(".".repeat(81), |cells, cell| {
        changed(&cells, cell, char::from(solution.as_bytes()[cell]))
    })
}

#[test]
fn a_players_digits_are_told_by_their_colour() {
    for look in [LIGHT_APP, DARK_APP] {
        for placed in [placed(20), placed(3), placed(1)] {
            let board = Board::new(look);
            let mut canvas = board.picture(GIVENS);
            board.placed(&mut canvas, &placed);
            Shot::of(canvas).assert_position(GIVENS, grid(&placed));
        }
    }
}

#[test]
fn blue_digits_on_a_photographed_page() {
    let (board, placed) = (Board::new(PAPER), placed(3));
    let mut canvas = board.picture(GIVENS);
    board.placed(&mut canvas, &placed);
    let photo = canvas.tilted((0.04, 0.1)).shadowed(0.6).blurred(0.8).noisy(8, 3);
    Shot::of(photo).assert_position(GIVENS, grid(&placed));
}

#[test]
fn a_mistake_stays_as_written() {
    // r1c2 is 5. A 3 there clashes with nothing, and an 8 with the clue in r1c8.
    for mistake in ['3', '8'] {
        let (board, placed) = (Board::new(LIGHT_APP), changed(&placed(3), 1, mistake));
        let mut canvas = board.picture(GIVENS);
        board.placed(&mut canvas, &placed);
        Shot::of(canvas).assert_position(GIVENS, grid(&placed));
    }
}

#[test]
fn highlights_do_not_turn_clues_into_a_players_digits() {
    let (board, placed) = (Board::new(LIGHT_APP), placed(3));
    let mut canvas = board.canvas();
    let selected = Cell::from_row_column(4, 4).unwrap();
    for peer in selected.peers().iter() {
        canvas.square(board.centre(peer.index()), board.cell, [226, 235, 243, 255]);
    }
    canvas.square(board.centre(selected.index()), board.cell, [187, 222, 251, 255]);
    board.puzzle(&mut canvas, GIVENS);
    board.placed(&mut canvas, &placed);
    Shot::of(canvas).assert_position(GIVENS, grid(&placed));
}

#[test]
fn small_notes_are_not_digits() {
    for look in [LIGHT_APP, DARK_APP] {
        let (board, placed) = (Board::new(look), placed(5));
        let mut canvas = board.picture(GIVENS);
        board.placed(&mut canvas, &placed);
        for cell in Cell::all().filter(|&cell| grid(GIVENS).get(cell).is_none()) {
            let notes = grid(GIVENS).candidates(cell);
            for note in notes.iter().filter(|_| grid(&placed).get(cell).is_none()) {
                board.note(&mut canvas, cell.index(), note.value(), look.ink);
            }
        }
        Shot::of(canvas).assert_position(GIVENS, grid(&placed));
    }
}

#[test]
fn a_lone_note_in_the_middle_is_not_a_digit() {
    let board = Board::new(LIGHT_APP);
    let mut canvas = board.picture(GIVENS);
    // It is right, too, so the solver has nothing against it.
    board.note(&mut canvas, 1, 5, LIGHT_APP.ink);
    Shot::of(canvas).assert_givens();
}
