//! Puzzles to try. All were generated for this project.

use ninefold_engine::puzzle::{Grid, Puzzle, Size};
use ninefold_engine::rating::Level;

/// One for each level, easiest first.
const EXAMPLES: [&str; 6] = [
    ".63.2..49.7493...8.8.7.416362.1..3..8...6......14........28.4...9..175...1..49.87",
    "7.4.39.5.....4....6.27.5..85..9....24.6............87..37............59......83..",
    "...4....6..39...41.1.5.....287..64..4.............568.7......9.....81....6...7...",
    "4...27.9.1...9...4..8........643.5..2..95.13...5...6.....3.4.71...........98.....",
    "..3....9...1..4..76...31.5.....27..1.3.....4.9..46.....7.51...92..7..8...4....6..",
    ".2..9...5......83....4.7.6.6......4.3..179..6.7......9.3.8.5....58......2...6..5.",
];

/// Each example with the name of its level.
pub fn all() -> impl Iterator<Item = (&'static str, Puzzle)> {
    Level::all().zip(EXAMPLES).map(|(level, line)| (level.name(), puzzle(line)))
}

/// The one for a first visit: hard enough to have a search to watch and a technique to explain.
pub fn first() -> Puzzle {
    puzzle(EXAMPLES[2])
}

fn puzzle(line: &str) -> Puzzle {
    Puzzle::default().with_givens(Grid::from_line(line, Size::NINE).unwrap_or_default())
}
