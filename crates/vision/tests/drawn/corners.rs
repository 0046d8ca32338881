//! A grid's corners: those that the reader finds, those that a person drags, and the view between.

use image::RgbaImage;
use ninefold_vision::Reading;

use crate::draw::board::{Board, DARK_APP, LIGHT_APP, PAPER};
use crate::draw::canvas::{Canvas, Place};
use crate::shot::{GIVENS, OTHER_GIVENS, Shot, grid};

#[track_caller]
fn assert_corners(reading: &Reading, expected: [Place; 4]) {
    let found = reading.corners();
    let mut misses = found.iter().zip(expected).map(|(at, (x, y))| (at.x - x).hypot(at.y - y));
    assert!(misses.all(|pixels| pixels < 5.0), "{found:?}, not {expected:?}");
}

#[test]
fn corners_run_clockwise_from_the_first_cell() {
    let board = Board::new(PAPER);
    for turns in 0..4 {
        let shot = Shot::of(board.picture(GIVENS).turned(90.0 * turns as f32));
        let mut expected = board.corners();
        expected.rotate_left(turns);
        assert_corners(&shot.first(), expected);
    }
}

#[test]
fn corners_are_in_the_pixels_of_a_large_picture_too() {
    let board = Board { top_left: (1500.0, 300.0), cell: 100.0, ..Board::new(PAPER) };
    let shot = Shot::of(board.picture(GIVENS));
    assert_corners(&shot.first(), board.corners());
}

#[test]
fn rough_corners_serve_in_any_order() {
    let shot = Shot::of(Board::new(PAPER).picture(GIVENS));
    // The true ones are at 75 and 525, and a cell is 50 wide.
    let rough = [(63.0, 84.0), (536.0, 66.0), (515.0, 517.0), (82.0, 538.0)];
    for order in [[0, 1, 2, 3], [2, 3, 0, 1], [3, 2, 1, 0], [0, 2, 1, 3], [1, 3, 0, 2]] {
        let reading = shot.read_between(order.map(|corner| rough[corner])).unwrap();
        assert_eq!(reading.givens, grid(GIVENS), "{order:?}");
    }
}

#[test]
fn corners_choose_among_grids() {
    let boards = [(50.0, GIVENS), (560.0, OTHER_GIVENS)]
        .map(|(left, givens)| (Board { top_left: (left, 75.0), ..Board::new(PAPER) }, givens));
    let mut canvas = Canvas::new(1060, 600, PAPER.ground);
    for (board, givens) in boards {
        board.puzzle(&mut canvas, givens);
    }
    let shot = Shot::of(canvas);
    for (board, givens) in boards {
        assert_eq!(shot.read_between(board.corners()).unwrap().givens, grid(givens));
    }
}

#[test]
fn corners_that_enclose_nothing_are_refused() {
    let board = Board::new(PAPER);
    let (shot, [a, b, c, _]) = (Shot::of(board.picture(GIVENS)), board.corners());
    for corners in [
        [a; 4],
        [a, a, c, c],
        [a, (200.0, 200.0), (300.0, 300.0), c],
        [a, b, c, (f32::NAN, 525.0)],
        [a, b, c, (f32::NEG_INFINITY, f32::INFINITY)],
        [(f32::NAN, f32::NAN); 4],
        [(5e3, 5e3), (6e3, 5e3), (6e3, 6e3), (5e3, 6e3)],
        [(-1e30, -1e30), (1e30, -1e30), (1e30, 1e30), (-1e30, 1e30)],
    ] {
        let outcome = shot.read_between(corners);
        assert!(outcome.is_err(), "{corners:?}: {outcome:?}");
    }
}

#[test]
fn the_straightened_picture_is_the_grid_flat_and_upright() {
    let shot = Shot::of(Board::new(PAPER).picture(GIVENS).turned(100.0).tilted((0.05, 0.12)));
    let pixels = shot.first().straighten(&shot.picture, 360);
    assert_eq!(pixels.len(), 360 * 360 * 4);
    let flat = RgbaImage::from_raw(360, 360, pixels).unwrap();
    assert!(flat.pixels().all(|pixel| pixel[3] == 255));

    let has_ink = |cell: u32| {
        let middle = (10..30).flat_map(|y| (10..30).map(move |x| (x, y)));
        middle.into_iter().any(|(x, y)| flat[(cell % 9 * 40 + x, cell / 9 * 40 + y)][0] < 128)
    };
    let has_clue: Vec<_> = GIVENS.chars().map(|symbol| symbol != '.').collect();
    assert_eq!((0..81).map(has_ink).collect::<Vec<_>>(), has_clue);
}

#[test]
fn a_screenshot_is_found_to_the_pixel_whether_its_lines_are_dark_or_light() {
    for look in [LIGHT_APP, DARK_APP] {
        let board = Board::new(look);
        let found = Shot::of(board.picture(GIVENS)).first().corners();
        for (corner, (right, down)) in found.iter().zip([(0., 0.), (9., 0.), (9., 9.), (0., 9.)]) {
            let (x, y) = board.at(right, down);
            assert!((corner.x - x).hypot(corner.y - y) < 1.5, "{found:?}");
        }
    }
}

#[test]
fn a_straightened_picture_may_have_any_size() {
    let shot = Shot::of(Board::new(PAPER).picture(GIVENS));
    let reading = shot.first();
    for side in [0, 1, 7, 1000] {
        assert_eq!(reading.straighten(&shot.picture, side).len(), side * side * 4);
    }
}
