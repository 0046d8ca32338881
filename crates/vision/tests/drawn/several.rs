//! Pictures with more than one grid, or with less.

use ninefold_vision::Refusal;

use crate::draw::board::{Board, PAPER};
use crate::draw::canvas::Canvas;
use crate::shot::{GIVENS, OTHER_GIVENS, Shot, grid, solution};

fn board_at(left: f32, cell: f32) -> Board {
    Board { top_left: (left, 75.0), cell, ..Board::new(PAPER) }
}

#[test]
fn a_whole_grid_beside_one_that_is_cut_off() {
    let mut canvas = Canvas::new(900, 600, PAPER.ground);
    board_at(-100.0, 50.0).puzzle(&mut canvas, OTHER_GIVENS);
    board_at(400.0, 50.0).puzzle(&mut canvas, GIVENS);
    Shot::of(canvas).assert_givens();
}

#[test]
fn the_unsolved_grid_comes_first_and_yesterdays_solution_is_offered() {
    for solved_cell in [28.0, 50.0] {
        let mut canvas = Canvas::new(1060, 600, PAPER.ground);
        board_at(50.0, solved_cell).puzzle(&mut canvas, &solution(OTHER_GIVENS));
        board_at(560.0, 50.0).puzzle(&mut canvas, GIVENS);
        let shot = Shot::of(canvas);
        shot.assert_givens();
        let others: Vec<_> = shot.read().unwrap()[1..].iter().map(|other| other.givens).collect();
        assert_eq!(others, [grid(&solution(OTHER_GIVENS))]);
    }
}

#[test]
fn two_puzzles_are_both_offered() {
    let mut canvas = Canvas::new(1060, 600, PAPER.ground);
    board_at(50.0, 50.0).puzzle(&mut canvas, GIVENS);
    board_at(560.0, 50.0).puzzle(&mut canvas, OTHER_GIVENS);
    let shot = Shot::of(canvas);
    let mut found: Vec<_> = shot.read().unwrap().iter().map(|one| one.givens.to_string()).collect();
    found.sort();
    assert_eq!(found, [GIVENS, OTHER_GIVENS]);
}

#[test]
fn a_lone_grid_that_is_cut_off_is_refused() {
    let mut canvas = Canvas::new(600, 600, PAPER.ground);
    board_at(225.0, 50.0).puzzle(&mut canvas, GIVENS);
    let shot = Shot::of(canvas);
    assert_eq!(shot.read().err(), Some(Refusal::CutOff));
}

#[test]
fn yesterdays_solution_does_not_stand_in_for_a_puzzle_that_is_cut_off() {
    let mut canvas = Canvas::new(750, 600, PAPER.ground);
    board_at(50.0, 28.0).puzzle(&mut canvas, &solution(OTHER_GIVENS));
    board_at(375.0, 50.0).puzzle(&mut canvas, GIVENS);
    assert_eq!(Shot::of(canvas).read().err(), Some(Refusal::CutOff));
}
