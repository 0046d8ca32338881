//! A position that goes out to other programs, and comes back.

use ninefold_engine::format::any::{Position, write_position};
use ninefold_engine::format::{self, Format};
use ninefold_engine::puzzle::{Cell, DigitSet, Grid, Progress, Puzzle};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::samples::*;
use crate::texts::position;

#[test]
fn a_position_goes_out_as_each_program_writes_it() {
    let write = |format| write_position(&played(), format).unwrap();
    let line = write(Format::Hodoku);
    assert_eq!(line, format!(":0000:x:4+5{}:316::\n", P[2..].replace('0', ".")));
    let top = "+------------------+-------------------------+---------------------+\n\
               | 4     5     2    | 1        379     9      | 369    8      367   |\n\
               | 3678  389   3789 | 34679    36789   3489   | 2      13479  5     |\n";
    assert!(write(Format::Marks).starts_with(top), "{}", write(Format::Marks));
    assert!(write(Format::SudokuWiki).contains("/sudoku.htm?bd=S9B040e02019i7m8m083a"));
    for format in [Format::Marks, Format::Hodoku, Format::SudokuWiki, Format::FPuzzles] {
        let text = format::write(&P.parse().unwrap(), format);
        assert_eq!(Some(text), format::any::write(&classic(), format));
    }
}

#[test]
fn a_lone_note_does_not_go_out_as_a_digit() {
    let guess = Progress::parse(&format!("{:081}-12n9x", 0), &classic()).unwrap();
    let grid = write_position(&Position::new(classic(), guess), Format::Marks).unwrap();
    assert_eq!(grid, format::any::write(&classic(), Format::Marks).unwrap());
}

#[test]
fn a_format_is_written_only_if_it_holds_the_puzzle() {
    for puzzle in puzzles() {
        for format in [Format::Marks, Format::Hodoku, Format::SudokuWiki, Format::FPuzzles] {
            assert_eq!(format::any::write(&puzzle, format).is_some(), format.holds(&puzzle));
        }
        assert_eq!(Format::Marks.holds(&puzzle), puzzle.is_classic());
    }
}

/// Some digits of the solution placed, and some wrong candidates struck.
fn play(puzzle: &Puzzle, solution: &Grid, dice: &[u16]) -> Position {
    let empty = puzzle.cells() - puzzle.givens().filled();
    let cells = || empty.iter().zip(dice.iter().cycle());
    let mut progress = Progress::default();
    for (cell, _) in cells().skip(1).filter(|(_, die)| *die % 4 == 0) {
        progress[cell].digit = solution.get(cell);
    }
    let candidates = progress.candidates(puzzle);
    for (cell, die) in cells() {
        let wrong = candidates[cell.index()].iter().filter(|&it| Some(it) != solution.get(cell));
        progress[cell].struck = wrong.filter(|digit| die >> digit.index() & 3 == 1).collect();
    }
    Position::new(puzzle.clone(), progress)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_position_comes_back(pick: prop::sample::Index, dice in prop::collection::vec(any::<u16>(), 50)) {
        let (puzzle, solution) = pick.get(&SOLVED);
        let sent = play(puzzle, solution, &dice);
        for format in [Format::Hodoku, Format::SudokuWiki, Format::FPuzzles] {
            let Some(text) = write_position(&sent, format) else { continue };
            let back = position(&text);
            prop_assert_eq!(&back.puzzle, puzzle);
            prop_assert_eq!(back.progress.digits(), sent.progress.digits());
            prop_assert_eq!(back.progress.candidates(puzzle), sent.progress.candidates(puzzle));
        }
    }

    /// The grid does not tell a player's digits from givens, so only the board comes back.
    #[test]
    fn a_pencil_mark_grid_comes_back(dice in prop::collection::vec(any::<u16>(), 50)) {
        let (puzzle, solution) = SOLVED.last().unwrap();
        let sent = play(puzzle, solution, &dice);
        let back = position(&write_position(&sent, Format::Marks).unwrap());
        let open = |Position { puzzle, progress, .. }: &Position, cell: Cell| {
            let digit = progress.board(puzzle.givens()).get(cell);
            digit.map_or(progress.candidates(puzzle)[cell.index()], DigitSet::only)
        };
        for cell in puzzle.cells().iter() {
            let (before, after) = (open(&sent, cell), open(&back, cell));
            // A last candidate comes back as a digit, which its peers then lose.
            let lost = (before - after).iter().all(|digit| {
                puzzle.peers(cell).iter().any(|peer| open(&sent, peer) == DigitSet::only(digit))
            });
            prop_assert!((after - before).is_empty() && lost, "{cell}");
        }
    }
}
