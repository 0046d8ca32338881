//! One classic puzzle, however it was printed and photographed.

use ninefold_engine::grid::CellSet;

use crate::draw::board::{Board, DARK_APP, LIGHT_APP, Look, PAPER};
use crate::draw::canvas::{Canvas, Font};
use crate::shot::{GIVENS, Shot};

fn page() -> Canvas {
    Board::new(PAPER).picture(GIVENS)
}

#[test]
fn a_plain_grid_is_read_with_no_doubt_in_any_font() {
    for font in [Font::Sans, Font::Bold, Font::Serif] {
        let shot = Shot::of(Board::new(Look { font, ..PAPER }).picture(GIVENS));
        assert_eq!(shot.assert_givens().doubtful, CellSet::EMPTY, "{font:?}");
        assert_eq!(shot.read().unwrap().len(), 1);
    }
}

#[test]
fn a_small_and_a_large_picture() {
    for cell in [24.0, 260.0] {
        Shot::of(Board { cell, ..Board::new(PAPER) }.picture(GIVENS)).assert_givens();
    }
}

#[test]
fn a_grid_that_fills_its_picture() {
    let board = Board { top_left: (1.0, 1.0), ..Board::new(LIGHT_APP) };
    Shot::of(board.picture(GIVENS)).assert_givens();
}

#[test]
fn perspective() {
    for lean in [(0.0, 0.2), (-0.18, 0.0), (0.1, -0.12)] {
        Shot::of(page().tilted(lean)).assert_givens();
    }
}

#[test]
fn a_shadow() {
    Shot::of(page().shadowed(0.35)).assert_givens();
}

#[test]
fn blur() {
    Shot::of(page().blurred(1.8)).assert_givens();
}

#[test]
fn noise() {
    Shot::of(page().noisy(30, 1)).assert_givens();
}

#[test]
fn perspective_shadow_blur_and_noise_together() {
    let photo = page().turned(-6.0).tilted((0.06, 0.12)).shadowed(0.5).blurred(1.1).noisy(12, 2);
    Shot::of(photo).assert_givens();
}

#[test]
fn a_bent_page() {
    for arch in [0.035, -0.035] {
        Shot::of(page().bent(arch).blurred(0.7)).assert_givens();
    }
}

#[test]
fn any_way_up() {
    for degrees in [90.0, 180.0, 270.0, 30.0, -30.0, 210.0] {
        Shot::of(page().turned(degrees)).assert_givens();
    }
}

#[test]
fn a_thick_outer_border() {
    let (board, mut canvas) = (Board::new(PAPER), page());
    board.border(&mut canvas, 9.0, 18.0);
    Shot::of(canvas.tilted((0.05, 0.08))).assert_givens();
}

#[test]
fn a_phones_screenshot_light_or_dark() {
    for look in [LIGHT_APP, DARK_APP] {
        let board = Board { top_left: (12.0, 230.0), cell: 64.0, ..Board::new(look) };
        let mut canvas = Canvas::new(600, 1200, look.ground);
        canvas.text("Hard    Mistakes 0/3    12:47", (300.0, 180.0), 18.0, Font::Sans, look.ink);
        canvas.text("1  2  3  4  5  6  7  8  9", (300.0, 980.0), 34.0, Font::Sans, look.pen);
        board.puzzle(&mut canvas, GIVENS);
        Shot::of(canvas).assert_givens();
    }
}

#[test]
fn a_transparent_background_is_not_its_hidden_black() {
    let look = Look { ground: [0; 4], ink: [0, 0, 0, 255], thin_lines: [0, 0, 0, 255], ..PAPER };
    Shot::of(Board::new(look).picture(GIVENS)).assert_givens();
}
