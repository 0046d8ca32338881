//! Times the rating of the puzzles on standard input, on one thread, level by level.
//!
//!     cargo run --release -p ninefold-engine --example rating_timing < PUZZLES
//!
//! With `--explain` it times the whole worded path instead, and with `--deep` the deep rating.

use std::collections::BTreeMap;
use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use ninefold_engine::grid::Grid;
use ninefold_engine::logic::Path;
use ninefold_engine::rating::{rate, rate_deep};

fn main() -> Result<(), Box<dyn Error>> {
    let [explain, deep] = ["--explain", "--deep"].map(|flag| std::env::args().any(|it| it == flag));
    let mut levels = BTreeMap::<_, Vec<f64>>::new();
    for line in std::io::stdin().lines() {
        let Some(givens) = line?.split_whitespace().next().map(str::parse::<Grid>) else {
            continue;
        };
        let givens = givens?;
        let mut start = Instant::now();
        let level = if deep { rate_deep(&givens, |_| {})?.rating } else { rate(&givens)? }.level;
        if explain {
            start = Instant::now();
            Path::new(&givens)?.for_each(|step| drop(black_box(step.explain())));
        }
        levels.entry(level).or_default().push(start.elapsed().as_secs_f64() * 1e3);
    }
    println!("{:8} {:>8} {:>9} {:>9}", "", "puzzles", "mean ms", "worst ms");
    for (level, times) in levels {
        let mean = times.iter().sum::<f64>() / times.len() as f64;
        println!(
            "{level:8} {:8} {mean:9.3} {:9.3}",
            times.len(),
            times.iter().copied().fold(0.0, f64::max)
        );
    }
    Ok(())
}
