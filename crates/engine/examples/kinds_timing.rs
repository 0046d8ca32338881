//! Times the generator on one thread, for each kind, size and level that it accepts.
//!
//!     cargo run --release -p ninefold-engine --example kinds_timing -- COUNT KINDS [SIZE...]
//!
//! It makes COUNT puzzles for each order that has up to KINDS kinds at once.

use std::error::Error;
use std::time::Instant;

use ninefold_engine::generate::any::{Generator, Kinds, Order, OutOfBudget};
use ninefold_engine::generate::{self, Target};
use ninefold_engine::puzzle::Size;
use ninefold_engine::rating::Level;

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

fn main() -> Result<(), Box<dyn Error>> {
    let numbers: Vec<usize> =
        std::env::args().skip(1).map(|text| text.parse()).collect::<Result<_, _>>()?;
    let [count @ 1..=usize::MAX, most_kinds, ref sides @ ..] = numbers[..] else {
        return Err("expected COUNT KINDS [SIZE...]".into());
    };
    let sizes = Size::all().filter(|size| sides.is_empty() || sides.contains(&size.side()));
    let sets = (0..=u8::MAX).filter_map(Kinds::from_bits);

    println!("Milliseconds: the median, then the 95th percentile\n");
    println!("{:5}{}", "", LEVELS.map(|level| format!("{:>16}", level.name())).concat());
    let mut all = Vec::new();
    for kinds in sets.filter(|kinds| kinds.iter().count() <= most_kinds) {
        for size in sizes.clone() {
            let mut row = String::new();
            for level in LEVELS {
                let base = generate::Order::new(Target::Level(level));
                let order = Order::new(base).with_size(size).with_kinds(kinds);
                let Ok(generator) = Generator::new(order, 1) else { break };
                let mut times = times(generator, count)?;
                row += &summary(&mut times);
                all.extend(times);
            }
            if !row.is_empty() {
                println!("{:5}{row:48}  {kinds}", size.to_string());
            }
        }
    }
    if all.is_empty() {
        return Err("the generator accepts no such order".into());
    }
    println!("\nAll  {} of {} puzzles", summary(&mut all), all.len());
    Ok(())
}

fn times(generator: Generator, count: usize) -> Result<Vec<f64>, OutOfBudget> {
    let time = |index| {
        let start = Instant::now();
        generator.puzzle(index).map(|_| start.elapsed().as_secs_f64() * 1e3)
    };
    (0..count as u64).map(time).collect()
}

fn summary(times: &mut [f64]) -> String {
    times.sort_by(f64::total_cmp);
    format!("{:9.1}{:7.1}", times[times.len() / 2], times[times.len() * 95 / 100])
}
