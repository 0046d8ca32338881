//! Puzzles and a position that other programs can hold.

use ninefold_engine::format::Format;
use ninefold_engine::format::any::Position;
use ninefold_engine::puzzle::{Grid, Progress, Puzzle};
use ninefold_engine::solver::any::{Outcome, solve_within};

use crate::kinds;

pub const P: &str =
    "402100080000000205010000000000806709960040050005027000076000500040000020000010060";

pub fn classic() -> Puzzle {
    Puzzle::from_code(P).unwrap()
}

/// A 5 in r1c2, notes in r1c5, and a candidate struck in r1c6.
pub fn played() -> Position {
    let progress = Progress::parse(&format!("{:0<81}-15n379x-16nx3", "05"), &classic());
    Position::new(classic(), progress.unwrap())
}

/// Puzzles of every kind, less what no other program tells from something plainer.
pub fn puzzles() -> Vec<Puzzle> {
    let random = (0..66).map(|seed| kinds::random::puzzle(seed, 4 + seed as usize % 6, 12));
    let kept = kinds::samples().into_iter().map(|sample| sample.puzzle);
    let is_plain = |puzzle: &Puzzle| {
        let (layout, side) = (puzzle.layout(), puzzle.size().side());
        let regions = puzzle.units().iter().take(side).map(|unit| unit.cells());
        let is_rectangle = |cells: ninefold_engine::puzzle::CellSet| {
            let (first, last) = (cells.first().unwrap(), cells.iter().last().unwrap());
            let columns = (last.column() + 1).saturating_sub(first.column());
            (last.row() + 1 - first.row()) * columns == side
        };
        Format::FPuzzles.holds(puzzle)
            && (layout.boxes().is_some() || !regions.into_iter().all(is_rectangle))
            && layout.cages.iter().all(|cage| cage.sum.is_some() || cage.cells.len() > 1)
    };
    kept.chain(random).filter(is_plain).collect()
}

pub static SOLVED: std::sync::LazyLock<Vec<(Puzzle, Grid)>> = std::sync::LazyLock::new(|| {
    let samples = kinds::samples().into_iter();
    let mut solved: Vec<_> = samples.filter_map(|it| Some((it.puzzle, it.solution?))).collect();
    let Some(Outcome::Unique(solution)) = solve_within(&classic(), 1 << 30) else { panic!() };
    solved.extend(vec![(classic(), solution); 8]);
    solved
});
