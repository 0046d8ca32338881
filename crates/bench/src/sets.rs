//! Puzzles with known answers: read from a folder, or generated from a seed.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use ninefold_bench::{Answer, Values};
use ninefold_engine::grid::{Cell, Digit, Grid};
use ninefold_engine::solver::{Outcome, solve, work};

use crate::reference;

/// The sets that a data folder holds for timing.
pub const NAMES: [&str; 8] =
    ["easy", "minimal", "17clue", "top1465", "hard11", "hard1106", "multi", "unsolvable"];

pub struct Set {
    pub name: String,
    pub puzzles: Vec<Values>,
    /// The number of solutions of each puzzle, up to 2.
    pub counts: Vec<u8>,
}

impl Set {
    /// Reads `NAME.txt`, and the counts that begin the lines of `NAME.answers`.
    pub fn read(folder: &Path, name: &str) -> Result<Self> {
        let puzzles =
            lines(&folder.join(format!("{name}.txt")), |line| Ok(*line.parse::<Grid>()?.values()))?;
        let counts = lines(&folder.join(format!("{name}.answers")), |line| {
            Ok(line.split(' ').next().unwrap_or(line).parse()?)
        })?;
        ensure!(!puzzles.is_empty(), "{name}.txt has no puzzles");
        ensure!(puzzles.len() == counts.len(), "{name}.txt and {name}.answers differ in length");
        Ok(Self { name: name.to_owned(), puzzles, counts })
    }

    /// Sets of `size` puzzles from easy to hard, with answers from the reference solver.
    pub fn generate(size: usize, rng: &mut Rng) -> Vec<Self> {
        let minimal: Vec<_> = (0..size).map(|_| thinned(0, rng)).collect();
        let easy = (0..size).map(|_| thinned(36, rng)).collect();
        let mut hardest = minimal.clone();
        hardest.sort_by_cached_key(|grid| std::cmp::Reverse(work(grid)));
        hardest.truncate(size.div_ceil(50));
        let hard =
            hardest.iter().cycle().take(size).map(|grid| grid_of(shuffled(grid.values(), rng)));
        let hard = hard.collect();
        let multi = minimal.iter().map(|grid| grid.with(any_given(grid, rng), None)).collect();
        let unsolvable = minimal.iter().map(|grid| spoiled(grid, rng)).collect();
        let sparse = (0..size).map(|_| scattered(rng.usize(0..=15), rng)).collect();
        let sets = [
            ("easy", easy),
            ("minimal", minimal),
            ("hard", hard),
            ("multi", multi),
            ("unsolvable", unsolvable),
            ("sparse", sparse),
        ];
        sets.into_iter().map(|(name, grids): (_, Vec<Grid>)| Self::answered(name, &grids)).collect()
    }

    fn answered(name: &str, grids: &[Grid]) -> Self {
        let puzzles: Vec<_> = grids.iter().map(|grid| *grid.values()).collect();
        let counts = puzzles.iter().map(|puzzle| reference::count(puzzle, 2) as u8).collect();
        Self { name: name.to_owned(), puzzles, counts }
    }

    /// Checks every count and solution. Without `evidence`, a solution may be left out.
    pub fn check(&self, answers: &[Answer], evidence: bool) -> Result<()> {
        ensure!(answers.len() == self.puzzles.len(), "{} answers to {}", answers.len(), self.name);
        for ((puzzle, &count), answer) in self.puzzles.iter().zip(&self.counts).zip(answers) {
            ensure!(answer.count != Answer::MISSING.count, "no answer to {}", line(puzzle));
            ensure!(
                answer.count == count,
                "{} solutions, not {count}, to {}",
                answer.count,
                line(puzzle)
            );
            let solutions = &answer.solutions[..usize::from(count.min(2))];
            let sound = |solution: &Values| {
                (!evidence && *solution == [0; 81]) || reference::solves(solution, puzzle)
            };
            let repeated = evidence && matches!(solutions, [one, other] if one == other);
            ensure!(
                solutions.iter().all(sound) && !repeated,
                "a wrong solution to {}",
                line(puzzle)
            );
        }
        Ok(())
    }
}

fn lines<T>(path: &Path, parse: impl Fn(&str) -> Result<T>) -> Result<Vec<T>> {
    let place = path.display();
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read {place}"))?;
    let parse = |(index, line)| parse(line).with_context(|| format!("{place}, line {}", index + 1));
    text.lines().enumerate().map(parse).collect()
}

fn grid_of(values: Values) -> Grid {
    Grid::from_values(values).expect("the values came from a grid")
}

/// The 81 characters of a puzzle.
pub fn line(puzzle: &Values) -> String {
    grid_of(*puzzle).to_string()
}

/// The same puzzle with its digits renamed and its lines reordered, and perhaps transposed.
pub fn shuffled(puzzle: &Values, rng: &mut Rng) -> Values {
    let mut three = || {
        let mut order = [0, 1, 2];
        rng.shuffle(&mut order);
        order
    };
    let mut order = || three().map(|band| three().map(|line| band * 3 + line)).concat();
    let (rows, columns) = (order(), order());
    let mut digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    rng.shuffle(&mut digits[1..]);
    let (down, across) = if rng.bool() { (9, 1) } else { (1, 9) };
    std::array::from_fn(|cell| {
        digits[usize::from(puzzle[rows[cell / 9] * down + columns[cell % 9] * across])]
    })
}

pub fn any_cell(rng: &mut Rng) -> Cell {
    Cell::new(rng.usize(..81)).expect("there are 81 cells")
}

/// A random filled cell, or any cell of an empty grid.
pub fn any_given(grid: &Grid, rng: &mut Rng) -> Cell {
    rng.choice(grid.filled().iter().collect::<Vec<_>>()).unwrap_or_default()
}

/// A random digit that would not clash in this cell.
pub fn any_digit(grid: &Grid, cell: Cell, rng: &mut Rng) -> Option<Digit> {
    let digits = grid.candidates(cell);
    digits.iter().nth(rng.usize(..digits.len().max(1)))
}

/// A grid with this many random givens, 25 at most, that do not clash.
pub fn scattered(givens: usize, rng: &mut Rng) -> Grid {
    let (mut grid, mut left) = (Grid::EMPTY, givens);
    while left > 0 {
        let cell = any_cell(rng);
        if let (None, Some(digit)) = (grid.get(cell), any_digit(&grid, cell, rng)) {
            grid.set(cell, Some(digit));
            left -= 1;
        }
    }
    grid
}

/// A random puzzle with one solution, thinned until it has `fewest` givens or none can go.
fn thinned(fewest: usize, rng: &mut Rng) -> Grid {
    let mut grid = loop {
        if let Outcome::Multiple(solution, _) = solve(&scattered(12, rng)) {
            break grid_of(shuffled(solution.values(), rng));
        }
    };
    let mut cells: Vec<_> = Cell::all().collect();
    rng.shuffle(&mut cells);
    for cell in cells {
        if grid.filled().len() > fewest
            && matches!(solve(&grid.with(cell, None)), Outcome::Unique(_))
        {
            grid.set(cell, None);
        }
    }
    grid
}

/// The puzzle with one digit changed or added, so that it has no clash and no solution.
fn spoiled(puzzle: &Grid, rng: &mut Rng) -> Grid {
    loop {
        let cell = any_cell(rng);
        let grid = puzzle.with(cell, any_digit(puzzle, cell, rng));
        if solve(&grid) == Outcome::None {
            return grid;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_check_takes_right_answers_and_no_others() {
        for set in Set::generate(3, &mut Rng::with_seed(1)) {
            let mut answers = vec![Answer::MISSING; 3];
            assert!(set.check(&answers, true).is_err());
            ninefold_bench::ninefold(&set.puzzles, &mut answers);
            set.check(&answers, true).unwrap();

            let mut wrong = answers.clone();
            wrong[2].count = (wrong[2].count + 1) % 3;
            assert!(set.check(&wrong, false).is_err());
            match answers[2].count {
                0 => continue,
                1 => answers[2].solutions[0].swap(0, 1),
                _ => answers[2].solutions[1] = answers[2].solutions[0],
            }
            assert!(set.check(&answers, true).is_err());
        }
    }
}
