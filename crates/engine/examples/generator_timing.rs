//! Times the generator on one thread, for each target named: a level, a technique or `unrated`.
//!
//!     cargo run --release -p ninefold-engine --example generator_timing -- COUNT SYMMETRY TARGET...
//!
//! With `minimal` among the targets, those after it ask for minimal puzzles.

use std::error::Error;
use std::time::Instant;

use ninefold_engine::generate::{Generator, Order, Target};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [count, symmetry, targets @ ..] = &arguments[..] else {
        return Err("expected COUNT SYMMETRY TARGET...".into());
    };
    let (count, symmetry) = (count.parse::<u64>()?.max(1), symmetry.parse()?);
    let mut minimal = false;
    println!(
        "{:26} {:>9} {:>9} {:>9} {:>6} {:>7}",
        "", "mean ms", "95% ms", "attempts", "clues", "failed"
    );
    for name in targets {
        let target = match name.as_str() {
            "minimal" => {
                minimal = true;
                continue;
            }
            "unrated" => Target::Unrated,
            _ => {
                name.parse().map(Target::Level).or_else(|_| name.parse().map(Target::Technique))?
            }
        };
        let order = Order::new(target).with_symmetry(symmetry).with_minimal(minimal);
        let generator = Generator::new(order, 1)?;
        let (mut times, mut attempts, mut clues) = (Vec::new(), 0, Vec::new());
        for index in 0..count {
            let start = Instant::now();
            let mut numbers = (0..generator.budget()).inspect(|_| attempts += 1);
            let puzzle = numbers.find_map(|attempt| generator.attempt(index, attempt));
            times.push(start.elapsed().as_secs_f64() * 1e3);
            clues.extend(puzzle.map(|puzzle| puzzle.givens.filled().len()));
        }
        times.sort_by(f64::total_cmp);
        println!(
            "{name:26} {:9.3} {:9.3} {:9.1} {:6.1} {:7}",
            times.iter().sum::<f64>() / count as f64,
            times[times.len() * 95 / 100],
            f64::from(attempts) / count as f64,
            clues.iter().sum::<usize>() as f64 / clues.len() as f64,
            times.len() - clues.len()
        );
    }
    Ok(())
}
