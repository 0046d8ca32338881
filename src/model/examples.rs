//! The puzzle for a first visit.

use ninefold_engine::puzzle::{Grid, Puzzle, Size};

/// Generated for this project: hard enough to have a search to watch and a technique to explain.
const EXAMPLE: &str =
    "...4....6..39...41.1.5.....287..64..4.............568.7......9.....81....6...7...";

pub fn puzzle() -> Puzzle {
    Puzzle::default().with_givens(Grid::from_line(EXAMPLE, Size::NINE).unwrap_or_default())
}
