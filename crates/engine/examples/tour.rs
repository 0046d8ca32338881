//! Prints the first step of each name that the puzzles on standard input need.
//!
//!     cargo run --release -p ninefold-engine --example tour < crates/engine/tests/data/tour.txt

use std::collections::BTreeMap;
use std::error::Error;

use ninefold_engine::grid::Grid;
use ninefold_engine::logic::Path;

fn main() -> Result<(), Box<dyn Error>> {
    let mut firsts = BTreeMap::new();
    for line in std::io::stdin().lines() {
        let Some(givens) = line?.split_whitespace().next().map(str::parse::<Grid>) else {
            continue;
        };
        let givens = givens?;
        for (number, step) in (1..).zip(Path::new(&givens)?) {
            let step = step.explain();
            firsts.entry((step.technique, step.title.clone())).or_insert((givens, number, step));
        }
    }
    for (givens, number, step) in firsts.into_values() {
        println!(
            "{givens} step {number}: {} {}\n  {}\n  {}",
            step.title, step.score, step.look, step.sentence
        );
        for (branch, opening) in (0..).zip(&step.branches) {
            println!("    {opening}");
            for link in step.links.iter().filter(|link| link.branch == branch) {
                println!("      {}", link.sentence);
            }
        }
    }
    Ok(())
}
