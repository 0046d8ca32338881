//! The loops that are timed. They are the same natively and in a browser.

pub mod any;

use ninefold_engine::grid::Grid;
use ninefold_engine::solver::{FRAME_BUDGET, Outcome, solve_within};

/// The values of a grid in reading order, 0 for a blank.
pub type Values = [u8; 81];

/// What a solver says of a puzzle. It is plain bytes, so that a page can send it back.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Answer {
    /// 0, 1, or 2 for several solutions.
    pub count: u8,
    /// The first `count` of them.
    pub solutions: [Values; 2],
}

impl Answer {
    /// No answer, which no check accepts.
    pub const MISSING: Self = Self { count: u8::MAX, solutions: [[0; 81]; 2] };
}

/// Solves as the page does. A puzzle that outlasts the page's budget gets no answer.
pub fn ninefold(puzzles: &[Values], answers: &mut [Answer]) {
    ninefold_by(solve_within, puzzles, answers);
}

/// The same with another form of [`solve_within`].
pub fn ninefold_by(
    solve_within: impl Fn(&Grid, u64) -> Option<Outcome>,
    puzzles: &[Values],
    answers: &mut [Answer],
) {
    for (puzzle, answer) in puzzles.iter().zip(answers) {
        match Grid::from_values(*puzzle).and_then(|grid| solve_within(&grid, FRAME_BUDGET)) {
            Some(Outcome::None) => answer.count = 0,
            Some(Outcome::Unique(only)) => {
                (answer.count, answer.solutions[0]) = (1, *only.values())
            }
            Some(Outcome::Multiple(one, other)) => {
                *answer = Answer { count: 2, solutions: [*one.values(), *other.values()] }
            }
            None => *answer = Answer::MISSING,
        }
    }
}

/// Solves with the `sudoku` crate, by its call that allocates nothing.
#[cfg(feature = "rival")]
pub fn rival(puzzles: &[Values], answers: &mut [Answer]) {
    for (puzzle, answer) in puzzles.iter().zip(answers) {
        if let Ok(sudoku) = sudoku::Sudoku::from_bytes(*puzzle) {
            answer.count = sudoku.solutions_up_to_buffer(&mut answer.solutions, 2) as u8;
        }
    }
}

/// A module holds one solver: the rival if that feature is on, and otherwise ours.
#[cfg(target_arch = "wasm32")]
mod exports {
    use std::slice::{from_raw_parts, from_raw_parts_mut};

    use super::{Answer, Values};

    /// Solves classic puzzles, in memory that the page has added for them and their answers.
    ///
    /// # Safety
    /// Each pointer must lead to so many bytes, which nothing else uses.
    #[unsafe(no_mangle)]
    unsafe extern "C" fn solve(
        puzzles: *const Values,
        bytes: usize,
        answers: *mut Answer,
        room: usize,
    ) {
        #[cfg(not(feature = "rival"))]
        use super::ninefold as solver;
        #[cfg(feature = "rival")]
        use super::rival as solver;

        let (count, room) = (bytes / size_of::<Values>(), room / size_of::<Answer>());
        // SAFETY: the caller vouches for the memory, and any bytes are valid in both types.
        unsafe { solver(from_raw_parts(puzzles, count), from_raw_parts_mut(answers, room)) }
    }

    /// The same for puzzles of any kind.
    ///
    /// # Safety
    /// As for [`solve`].
    #[cfg(not(feature = "rival"))]
    #[unsafe(no_mangle)]
    unsafe extern "C" fn solve_any(codes: *const u8, bytes: usize, answers: *mut u8, room: usize) {
        // SAFETY: the caller vouches for the memory.
        unsafe {
            super::any::ninefold(from_raw_parts(codes, bytes), from_raw_parts_mut(answers, room))
        }
    }
}
