//! No picture makes the reader panic, or break the promises of a reading.

use fastrand::Rng;
use ninefold_engine::grid::CellSet;
use ninefold_engine::solver::{Outcome, solve};
use ninefold_vision::{Picture, Reading};

use crate::draw::board::{Board, PAPER};
use crate::draw::canvas::Canvas;
use crate::shot::{GIVENS, Shot};

#[track_caller]
fn assert_sound(reading: &Reading) {
    assert_eq!(reading.unique, matches!(solve(&reading.givens), Outcome::Unique(_)), "{reading:?}");
    assert!(reading.unique || !reading.doubtful.is_empty(), "{reading:?}");
    assert_eq!(reading.givens.filled() & reading.placed.filled(), CellSet::EMPTY, "{reading:?}");
    assert!(reading.corners().iter().all(|at| at.x.is_finite() && at.y.is_finite()), "{reading:?}");
}

/// Four places in and around the canvas.
fn any_corners(canvas: &Canvas, random: &mut Rng) -> [(f32, f32); 4] {
    let (width, height) = canvas.size();
    [(); 4].map(|()| ((1.4 * random.f32() - 0.2) * width, (1.4 * random.f32() - 0.2) * height))
}

#[test]
fn bytes_that_do_not_fit_the_width_make_no_picture() {
    for (width, bytes) in [(0, 0), (0, 4), (1, 0), (1, 3), (2, 12), (usize::MAX, 8)] {
        assert!(Picture::from_rgba(width, &vec![0; bytes]).is_none(), "{width}, {bytes}");
    }
}

#[test]
fn noise_of_any_size_holds_no_puzzle() {
    let mut random = Rng::with_seed(7);
    let mut sizes = vec![(1, 1), (1, 5000), (5000, 1), (2, 2), (3, 4000), (9, 9), (1601, 17)];
    sizes.extend((0..20).map(|_| (random.u32(1..400), random.u32(1..400))));
    for (width, height) in sizes {
        let mut canvas = Canvas::new(width, height, [0; 4]);
        random.fill(&mut canvas.0);
        let corners = any_corners(&canvas, &mut random);
        let shot = Shot::of(canvas);
        assert!(shot.read().is_err(), "{width}x{height}");
        if let Ok(reading) = shot.read_between(corners) {
            assert!(!reading.doubtful.is_empty(), "{width}x{height}: {reading:?}");
        }
    }
}

#[test]
fn a_mangled_page_gives_sound_readings_or_none() {
    let mut random = Rng::with_seed(8);
    for seed in 0..24 {
        let top_left = (random.f32() * 200.0 - 50.0, random.f32() * 200.0 - 50.0);
        let board = Board { top_left, cell: 4.0 + random.f32() * 40.0, ..Board::new(PAPER) };
        let mut canvas = Canvas::new(random.u32(200..500), random.u32(200..500), PAPER.ground);
        board.puzzle(&mut canvas, GIVENS);
        for _ in 0..random.u8(..8) {
            let [from, to, blot, _] = any_corners(&canvas, &mut random);
            canvas.line(from, to, 0.5 + 5.0 * random.f32(), PAPER.pen);
            canvas.blot(blot, 1.0 + 30.0 * random.f32(), PAPER.ink);
        }
        let photo = canvas.turned(360.0 * random.f32()).noisy(random.i8(0..60), seed);
        let corners = any_corners(&photo, &mut random);
        let shot = Shot::of(photo);
        if let Ok(readings) = shot.read() {
            assert!(!readings.is_empty());
            readings.iter().for_each(assert_sound);
        }
        shot.read_between(corners).iter().for_each(assert_sound);
    }
}
