//! Times the reading of the puzzles on standard input in several layouts, beside their solving.
//!
//!     cargo run --release -p ninefold-engine --example reading_timing < PUZZLES

use std::error::Error;
use std::hint::black_box;
use std::io::Read;
use std::time::Instant;

use ninefold_engine::format::{Format, Reader, read, write};
use ninefold_engine::grid::Grid;
use ninefold_engine::solver::solve;

const PUZZLES: usize = 50_000;
const ROUNDS: usize = 9;

type Layout = fn(usize, &Grid) -> String;

const LAYOUTS: [(&str, Layout); 6] = [
    ("one a line", |_, grid| write(grid, Format::Line)),
    ("with a comment", |number, grid| format!("{grid} # no. {number}\n")),
    ("nine lines", |_, grid| write(grid, Format::Sdk) + "\n"),
    ("under titles", |number, grid| format!("Grid {number}\n{}", write(grid, Format::Sdk))),
    ("in frames", |_, grid| write(grid, Format::Grid) + "\n"),
    ("CSV", |_, grid| write(grid, Format::Csv) + "\n"),
];

fn main() -> Result<(), Box<dyn Error>> {
    let mut input = Vec::new();
    std::io::stdin().read_to_end(&mut input)?;
    let given: Vec<Grid> = read(&input)?.into_iter().collect::<Result<_, _>>()?;
    let puzzles: Vec<Grid> = given.into_iter().cycle().take(PUZZLES).collect();
    let solving = median_seconds(|| puzzles.iter().for_each(|it| _ = black_box(solve(it))));

    println!("{:16} {:>12} {:>11}", "", "puzzles/s", "of solving");
    for (name, layout) in LAYOUTS {
        let text: String = puzzles.iter().zip(1..).map(|(grid, at)| layout(at, grid)).collect();
        let mut entries = Vec::new();
        let seconds = median_seconds(|| {
            entries.clear();
            let mut reader = Reader::new();
            text.as_bytes().chunks(1 << 16).for_each(|chunk| reader.push(chunk, &mut entries));
            reader.finish(&mut entries);
        });
        if !entries.iter().map(Result::as_ref).eq(puzzles.iter().map(Ok)) {
            return Err(format!("the puzzles were misread: {name}").into());
        }
        println!("{name:16} {:12.0} {:11.2}", PUZZLES as f64 / seconds, seconds / solving);
    }
    Ok(())
}

fn median_seconds(mut work: impl FnMut()) -> f64 {
    let mut times = [0.0; ROUNDS];
    for time in &mut times {
        let start = Instant::now();
        work();
        *time = start.elapsed().as_secs_f64();
    }
    times.sort_by(f64::total_cmp);
    times[ROUNDS / 2]
}
