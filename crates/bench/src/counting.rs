//! The race to count every solution of grids that have millions.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ninefold_engine::diagnose::Count;
use ninefold_engine::diagnose::any::Counter;
use ninefold_engine::grid::Grid;
use ninefold_engine::puzzle::Puzzle;
use ninefold_engine::solver::back_ends::BackEnd;

use crate::outside;
use crate::table::Times;

/// Counts the solutions of a grid, and says how long that took.
type Runner<'a> = Box<dyn Fn(&Grid) -> Result<(Duration, u64)> + 'a>;

/// Each grid with its number of solutions.
fn grids() -> Result<Vec<(Grid, u64)>> {
    let lines = include_str!("millions.txt").lines().filter(|line| !line.starts_with('#'));
    let read = |line: &str| {
        let (grid, count) = line.split_once(' ').context("a grid has no count")?;
        Ok((grid.parse()?, count.parse()?))
    };
    lines.map(read).collect()
}

/// As the command and the page count: in slices.
fn ninefold(grid: &Grid) -> u64 {
    let mut counter = Counter::new(&Puzzle::from(*grid), u64::MAX);
    loop {
        if let Some(Count::Exact(count) | Count::AtLeast(count)) = counter.advance(Counter::SLICE) {
            return count;
        }
    }
}

fn rival(grid: &Grid) -> u64 {
    let sudoku = sudoku::Sudoku::from_bytes(*grid.values());
    sudoku.map_or(0, |sudoku| sudoku.solutions_count_up_to(usize::MAX) as u64)
}

fn timed(count: impl Fn(&Grid) -> u64 + 'static) -> Runner<'static> {
    Box::new(move |grid| {
        let began = Instant::now();
        let count = count(grid);
        Ok((began.elapsed(), count))
    })
}

/// Prints the time of Ninefold, of each of these back ends alone, and of each rival.
pub fn race(back_ends: &[(&str, BackEnd)], outside: &[(&str, &str)], rounds: usize) -> Result<()> {
    let mut runners = vec![("Ninefold", timed(ninefold))];
    for &(name, back_end) in back_ends {
        runners.push((name, timed(move |grid| back_end.count_up_to(grid, u64::MAX))));
    }
    let ours = runners.len();
    runners.push(("sudoku crate", timed(rival)));
    for &(name, command) in outside {
        runners.push((name, Box::new(move |grid| outside::count(command, grid.to_string()))));
    }

    let grids = grids()?;
    let time = |runner: usize, index: usize| {
        let (grid, expected) = &grids[index];
        let (time, count) = runners[runner].1(grid)?;
        ensure!(count == *expected, "{count} solutions, not {expected}, to {grid}");
        Ok(time.as_secs_f64() * 1e9 / count as f64)
    };
    let solvers: Vec<_> = runners.iter().map(|runner| runner.0).collect();
    let titles: Vec<_> = grids.iter().map(|(_, count)| count.to_string()).collect();
    let titles: Vec<_> = titles.iter().map(String::as_str).collect();
    Times::take(&solvers, &titles, rounds, &time)?.print("ns a solution", ours);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_solvers_give_the_smallest_count_that_is_kept() {
        let (grid, count) = grids().unwrap().into_iter().min_by_key(|&(_, count)| count).unwrap();
        assert_eq!((ninefold(&grid), rival(&grid)), (count, count));
    }
}
