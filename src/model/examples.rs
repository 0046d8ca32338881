//! Puzzles to try, one for each level. All were generated for this project.

use ninefold_engine::grid::Grid;
use ninefold_engine::rating::Level;

const EXAMPLES: [(Level, &str); 6] = [
    (
        Level::Easy,
        ".63.2..49.7493...8.8.7.416362.1..3..8...6......14........28.4...9..175...1..49.87",
    ),
    (
        Level::Medium,
        "7.4.39.5.....4....6.27.5..85..9....24.6............87..37............59......83..",
    ),
    (
        Level::Hard,
        "...4....6..39...41.1.5.....287..64..4.............568.7......9.....81....6...7...",
    ),
    (
        Level::Expert,
        "4...27.9.1...9...4..8........643.5..2..95.13...5...6.....3.4.71...........98.....",
    ),
    (Level::Master, ""),
    (Level::Extreme, ""),
];

/// Each example with the name of its level.
pub fn all() -> impl Iterator<Item = (&'static str, Grid)> {
    EXAMPLES.into_iter().filter_map(|(level, line)| Some((level.name(), line.parse().ok()?)))
}

/// The one for a first visit: hard enough to have a search to watch and a technique to explain.
pub fn first() -> Grid {
    all().nth(2).map(|(_, givens)| givens).unwrap_or_default()
}
