//! The hunt for half-entered puzzles of other kinds that stall the solver. It goes by the work
//! counter, which no load disturbs.

use fastrand::Rng;
use ninefold_engine::puzzle::{Digit, Grid, Puzzle};
use ninefold_engine::solver::any::{FRAME_BUDGET, solve_within};

use super::Set;

/// The budgets that are tried, in frames.
const FRAMES: [u64; 3] = [1, 10, 100];

/// Makes a puzzle into what a person might have on the board.
type Spoil = fn(&Puzzle, &mut Rng) -> Puzzle;

const WAYS: [(&str, Spoil); 3] = [
    ("partly entered", partly_entered),
    ("with a slip too", with_slip),
    ("random givens", scattered),
];

/// Prints, for each set and each way, how many of `tries` grids outlast each budget. Then the grids
/// that outlast them all.
pub fn run(sets: &[Set], tries: usize, rng: &mut Rng) {
    let mut stalls = Vec::new();
    println!("Of {tries} grids, those that outlast {FRAMES:?} frames of {FRAME_BUDGET} units.\n");
    println!("| {:<16} |{}", "Set", WAYS.map(|(name, _)| format!(" {name:>16} |")).concat());
    for set in sets {
        print!("| {:<16} |", set.name);
        for (_, spoil) in WAYS {
            let mut counts = [0; FRAMES.len()];
            for _ in 0..tries {
                let puzzle = spoil(&set.samples[rng.usize(..set.samples.len())].puzzle, rng);
                let outlasts =
                    |frames: &&u64| solve_within(&puzzle, *frames * FRAME_BUDGET).is_none();
                let outlasted = FRAMES.iter().take_while(outlasts).count();
                counts[..outlasted].iter_mut().for_each(|count| *count += 1);
                stalls.extend((outlasted == FRAMES.len()).then(|| (&set.name, puzzle.code())));
            }
            print!(" {:>16} |", counts.map(|count| count.to_string()).join(", "));
        }
        println!();
    }
    stalls.iter().for_each(|(set, code)| println!("{set} {code}"));
}

/// The first of its cages and of its givens, as many of each as chance has it.
fn partly_entered(puzzle: &Puzzle, rng: &mut Rng) -> Puzzle {
    let mut layout = puzzle.layout().clone();
    layout.cages.truncate(rng.usize(..=layout.cages.len()));
    let entries = puzzle.givens().entries().take(rng.usize(..=puzzle.givens().filled().len()));
    let givens = entries.fold(Grid::EMPTY, |grid, it| grid.with(it.cell, Some(it.digit)));
    Puzzle::new(layout).expect("fewer cages are still a layout").with_givens(givens)
}

/// Partly entered, with one sum a little off or one given that does not belong.
fn with_slip(puzzle: &Puzzle, rng: &mut Rng) -> Puzzle {
    let puzzle = partly_entered(puzzle, rng);
    let mut layout = puzzle.layout().clone();
    let Some(sum) = rng.choice(&mut layout.cages).and_then(|cage| cage.sum.as_mut()) else {
        return with_any_given(&puzzle, rng);
    };
    *sum = sum.saturating_add_signed([-3, -2, -1, 1, 2, 3][rng.usize(..6)]).max(1);
    Puzzle::new(layout).expect("any sum above 0 will do").with_givens(*puzzle.givens())
}

/// Its regions and rules, with random givens in up to a third of the cells.
fn scattered(puzzle: &Puzzle, rng: &mut Rng) -> Puzzle {
    let mut layout = puzzle.layout().clone();
    layout.cages.truncate(rng.usize(..=layout.cages.len() / 2));
    let empty = Puzzle::new(layout).expect("fewer cages are still a layout");
    (0..rng.usize(..=empty.cells().len() / 3)).fold(empty, |puzzle, _| with_any_given(&puzzle, rng))
}

/// The puzzle with one given changed or added, so that it repeats no digit.
fn with_any_given(puzzle: &Puzzle, rng: &mut Rng) -> Puzzle {
    let cell = puzzle.size().cell(rng.usize(..puzzle.cells().len())).unwrap_or_default();
    let digits: Vec<Digit> = puzzle.candidates(puzzle.givens(), cell).iter().collect();
    puzzle.with_givens(puzzle.givens().with(cell, rng.choice(digits)))
}
