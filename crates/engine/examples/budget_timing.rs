//! How long the generator takes to give an order up, and how likely it is to.
//!
//!     cargo run --release -p ninefold-engine --example budget_timing -- MILLISECONDS [TEXT...]
//!
//! It takes each order whose name holds every TEXT, runs its attempts for so long, and scales up to
//! the whole budget. A line has the seconds, the puzzles that so many attempts would yield, and the
//! order. It reads processor time from Linux, so that other work on the machine does not count.

use std::error::Error;

use ninefold_engine::generate::any::{Generator, Kinds, Order};
use ninefold_engine::generate::{self, Symmetry, Target};
use ninefold_engine::logic::Technique;
use ninefold_engine::puzzle::Size;
use ninefold_engine::rating::Level;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [milliseconds, texts @ ..] = &arguments[..] else {
        return Err("expected MILLISECONDS [TEXT...]".into());
    };
    let milliseconds: f64 = milliseconds.parse()?;
    let is_wanted = |order: &Order| texts.iter().all(|text| order.to_string().contains(text));
    for order in classic_orders().into_iter().chain(other_orders()).filter(is_wanted) {
        let Ok(generator) = Generator::new(order, 1) else { continue };
        let start = processor_seconds()?;
        let (mut attempts, mut puzzles, mut seconds) = (0, 0, 0.0);
        while seconds < milliseconds / 1e3 {
            puzzles += u32::from(generator.attempt(0, attempts).is_some());
            attempts += 1;
            seconds = processor_seconds()? - start;
        }
        let scale = f64::from(generator.budget()) / f64::from(attempts);
        println!("{:7.1} {:8.0}  {order}", seconds * scale, f64::from(puzzles) * scale);
    }
    Ok(())
}

fn classic_orders() -> Vec<Order> {
    let targets = (Level::all().map(Target::Level))
        .chain(Technique::all().map(Target::Technique))
        .chain(generate::ratings().map(|rating| Target::Range(rating, rating)));
    let mut orders = Vec::new();
    for target in targets {
        for symmetry in Symmetry::all() {
            let order = generate::Order::new(target).with_symmetry(symmetry);
            orders.extend([order, order.with_minimal(true)].map(Order::new));
        }
    }
    orders
}

/// Every size and level, with every mix of kinds.
fn other_orders() -> Vec<Order> {
    let mut orders = Vec::new();
    for kinds in (0..=u8::MAX).filter_map(Kinds::from_bits) {
        for level in Level::all() {
            let order = Order::new(generate::Order::new(Target::Level(level))).with_kinds(kinds);
            orders.extend(Size::all().map(|size| order.with_size(size)));
        }
    }
    orders.retain(|order| !order.is_classic());
    orders
}

fn processor_seconds() -> Result<f64, Box<dyn Error>> {
    let statistics = std::fs::read_to_string("/proc/thread-self/schedstat")?;
    let nanoseconds: f64 = statistics.split(' ').next().unwrap_or_default().parse()?;
    Ok(nanoseconds / 1e9)
}
