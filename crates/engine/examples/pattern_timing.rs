//! Times the generator on a few patterns: `pattern_timing [SEEDS]`.

use std::time::Instant;

use ninefold_engine::generate::any::{Generator, Kind, Order};
use ninefold_engine::generate::{self, Target};
use ninefold_engine::rating::Level;

const HEART: &str =
    ".xx...xx. x..x.x..x x...x...x x.......x x.......x .x.....x. ..x...x.. ...x.x... ....x....";
const SMALL_HEART: &str =
    "......... .xx...xx. x..x.x..x x...x...x x.......x .x.....x. ..x...x.. ...x.x... ....x....";
const SMILE: &str =
    "..xxxxx.. .x.....x. x..x.x..x x.......x x.x...x.x x..xxx..x x.......x .x.....x. ..xxxxx..";
const BOLD_HEART: &str =
    ".xx...xx. xxxx.xxxx x..xxx..x x...x...x x.......x xx.....xx .xx...xx. ..xx.xx.. ...xxx...";
const CROSS: &str =
    "x.......x .x.....x. ..x...x.. ...x.x... ...xx.x.. ...x.x... ..x...x.. .x.....x. x.......x";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seeds = std::env::args().nth(1).map_or(Ok(20), |text| text.parse())?;
    let unrated = Order::new(generate::Order::new(Target::Unrated));
    let at = |level| Order::new(generate::Order::new(Target::Level(level)));
    let levels = [unrated, at(Level::Easy), at(Level::Hard), at(Level::Extreme)];
    let kinds = [unrated.with_kinds(Kind::Diagonal), unrated.with_kinds(Kind::Jigsaw)];
    let cases = [
        ("bold heart", BOLD_HEART, &levels[..]),
        ("smile", SMILE, &levels),
        ("heart", HEART, &levels),
        ("heart", HEART, &kinds),
        ("small heart", SMALL_HEART, &levels[..1]),
        ("cross", CROSS, &levels[..1]),
    ];
    for (name, cells, orders) in cases {
        for &order in orders {
            let (mut made, mut times) = (0, Vec::new());
            for seed in 0..seeds {
                let start = Instant::now();
                let generator = Generator::with_pattern(order, cells.parse()?, seed)?;
                made += u64::from(generator.puzzle(0).is_ok());
                times.push(start.elapsed());
            }
            times.sort();
            let (Some(median), Some(worst)) = (times.get(times.len() / 2), times.last()) else {
                continue;
            };
            let clues = cells.matches('x').count();
            println!(
                "{name} ({clues}), {order}: {made} of {seeds}, median {median:.1?}, worst {worst:.1?}"
            );
        }
    }
    Ok(())
}
