//! Prints how many placements each search method takes on the puzzles of standard input, one a line.
//!
//! `head -n 1000 puzzles.txt | cargo run --release -p ninefold-engine --example placements`

use std::error::Error;

use ninefold_engine::grid::Grid;
use ninefold_engine::trace::{Method, Search};

/// Searches are stopped here: a few would take minutes each.
const LIMIT: usize = 1_000_000;
/// About 17 minutes at the classic pace.
const WATCHABLE: usize = 50_000;

fn main() -> Result<(), Box<dyn Error>> {
    let text = std::io::read_to_string(std::io::stdin())?;
    let puzzles: Vec<Grid> = text.lines().map(str::parse).collect::<Result<_, _>>()?;
    if puzzles.is_empty() {
        return Err("no puzzles on standard input".into());
    }
    println!("| Method | Median | 99th percentile | Most | Under {WATCHABLE} |");
    for &method in Method::ALL {
        let placements = |puzzle| Search::new(puzzle, method).take(LIMIT).count();
        let mut counts: Vec<usize> = puzzles.iter().map(placements).collect();
        counts.sort_unstable();
        let [median, high, most] = [50, 99, 100].map(|percent| {
            let count = counts[(counts.len() - 1) * percent / 100];
            format!("{count}{}", if count == LIMIT { "+" } else { "" })
        });
        let short = counts.partition_point(|&count| count < WATCHABLE);
        let share = 100.0 * short as f64 / counts.len() as f64;
        println!("| `{method}` | {median} | {high} | {most} | {share:.1}% |");
    }
    Ok(())
}
