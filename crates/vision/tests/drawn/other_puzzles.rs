//! What is not a classic puzzle is named for what it is.

use ninefold_vision::{Refusal, Variant};

use crate::draw::board::{Board, LIGHT_APP, PAPER};
use crate::draw::canvas::{Canvas, Font};
use crate::shot::{GIVENS, Shot, solution};

const CAGES: &str = "\
    aabbbcdef\
    gghhccdef\
    ggiicjkkf\
    lmminjkof\
    lppqnjoor\
    sptqnuvvr\
    sttqwuuxx\
    syzwwAAxx\
    syzwBBBCC";

const REGIONS: &str = "\
    111222233\
    111222333\
    114422333\
    144555663\
    444555666\
    744555669\
    777886699\
    777888999\
    778888999";

/// One solution with [`REGIONS`].
const JIGSAW_GIVENS: &str =
    "6....8.17..21..93551..3...4..149....2.....8....36.1........4......7..1.9....46.5.";

const SHADE: [u8; 4] = [200, 198, 192, 255];

#[track_caller]
fn assert_variant(canvas: Canvas, variant: Variant) {
    let shot = Shot::of(canvas);
    assert_eq!(shot.first().variant, Some(variant));
}

#[track_caller]
fn assert_refused(canvas: Canvas, refusal: Refusal) {
    let shot = Shot::of(canvas);
    assert_eq!(shot.read().err(), Some(refusal));
}

/// The puzzle, with shade in the cells whose row and column pass the test.
fn shaded(is_shaded: impl Fn(usize, usize) -> bool) -> Canvas {
    let board = Board::new(PAPER);
    let mut canvas = board.canvas();
    for cell in (0..81).filter(|cell| is_shaded(cell / 9, cell % 9)) {
        canvas.square(board.centre(cell), board.cell, SHADE);
    }
    board.puzzle(&mut canvas, GIVENS);
    canvas
}

#[test]
fn six_by_six() {
    let board = Board { boxes: (3, 2), cell: 70.0, ..Board::new(PAPER) };
    assert_refused(board.picture("1..4.6.5..2.2.1..4.6.2..3..6.5.4..1."), Refusal::OtherSize(6));
}

#[test]
fn sixteen_by_sixteen() {
    let mut random = fastrand::Rng::with_seed(5);
    let symbols = "123456789ABCDEFG....................";
    let cells: String =
        (0..256).filter_map(|_| random.choice(symbols.bytes())).map(char::from).collect();
    let board = Board { boxes: (4, 4), cell: 40.0, ..Board::new(PAPER) };
    assert_refused(board.picture(&cells), Refusal::OtherSize(16));
}

#[test]
fn a_killer_with_clues_or_with_none() {
    for givens in [GIVENS, ""] {
        let board = Board { cell: 64.0, ..Board::new(LIGHT_APP) };
        let mut canvas = board.picture(givens);
        board.cages(&mut canvas, CAGES, &solution(GIVENS));
        assert_variant(canvas, Variant::Killer);
    }
}

fn jigsaw(givens: &str) -> Canvas {
    let board = Board::new(PAPER);
    let mut canvas = board.canvas();
    board.lines(&mut canvas, |cell| REGIONS.as_bytes()[cell]);
    board.givens(&mut canvas, givens);
    canvas
}

#[test]
fn a_jigsaw() {
    assert_variant(jigsaw(JIGSAW_GIVENS), Variant::Jigsaw);
}

#[test]
fn a_jigsaw_whose_clues_also_make_a_classic_puzzle() {
    assert_variant(jigsaw(GIVENS), Variant::Jigsaw);
}

#[test]
fn drawn_diagonals() {
    let board = Board::new(PAPER);
    let (mut canvas, corners) = (board.canvas(), board.corners());
    canvas.line(corners[0], corners[2], 1.5, [130, 128, 124, 255]);
    canvas.line(corners[1], corners[3], 1.5, [130, 128, 124, 255]);
    board.puzzle(&mut canvas, GIVENS);
    assert_variant(canvas, Variant::Diagonal);
}

#[test]
fn shaded_diagonals() {
    assert_variant(shaded(|row, column| row == column || row + column == 8), Variant::Diagonal);
}

#[test]
fn shaded_windows() {
    assert_variant(shaded(|row, column| row % 4 > 0 && column % 4 > 0), Variant::Windoku);
}

#[test]
fn shaded_boxes_are_only_a_style() {
    Shot::of(shaded(|row, column| (row / 3 + column / 3) % 2 == 0)).assert_givens();
}

#[test]
fn an_empty_grid() {
    assert_refused(Board::new(PAPER).picture(""), Refusal::TooFewDigits);
}

#[test]
fn a_page_with_no_grid() {
    let mut canvas = Canvas::new(600, 600, PAPER.ground);
    assert_refused(canvas.clone(), Refusal::NoGrid);
    for line in 1..14 {
        let text = format!("Platform {line}: the {}:45 leaves in 28 minutes", line + 6);
        canvas.text(&text, (300.0, 42.0 * line as f32), 17.0, Font::Serif, PAPER.ink);
    }
    assert_refused(canvas.tilted((0.0, 0.1)).noisy(8, 6), Refusal::NoGrid);
}
