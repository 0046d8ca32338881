//! The model, driven as a person would drive it, with a stand-in for the browser.

mod asking;
mod backing_up;
mod drawing;
mod embedding;
mod entering;
mod explaining;
mod finishing;
mod generating;
mod hinting;
mod importing;
mod kinds;
mod marking;
mod migrating;
mod navigating;
mod page;
mod patterns;
mod playing;
mod positions;
mod printing;
mod rating;
mod reviewing;
mod samples;
mod saving;
mod sharing;
mod teaching;
mod waiting;
// proptest does not build for wasm, for which these tests are linted too.
#[cfg(not(target_family = "wasm"))]
mod wandering;
mod watching;

use ninefold_engine::puzzle::{Cell, Digit, Grid, Puzzle, Size};

use self::page::{Page, SITE};
use super::keys::Key;
use super::{Action, Dialog, Tab};

/// 25 clues. Its first row is 452179683.
const PUZZLE: &str =
    "4.21...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.";
/// After 23 singles it needs a naked triple, and then an XY-wing. Its first row is 892413576.
const HARD: &str =
    "...4....6..39...41.1.5.....287..64..4.............568.7......9.....81....6...7...";
/// Its rating is for a dynamic chain. Step 15 of the rating's path is a chain.
const EXTREME: &str =
    "020090005000000830000407060600000040300179006070000009030805000058000000200060050";

fn grid(line: &str) -> Grid {
    Grid::from_line(line, Size::NINE).unwrap()
}

fn classic(givens: Grid) -> Puzzle {
    Puzzle::default().with_givens(givens)
}

fn puzzle(line: &str) -> Puzzle {
    classic(grid(line))
}

fn load(givens: Grid, tab: Tab) -> Action {
    Action::Load(classic(givens).into(), tab)
}

fn link_to(line: &str, rest: &str) -> String {
    format!("?p={}{rest}", grid(line).code(Size::NINE))
}

/// A link to Play, with these first digits of a player.
fn link_with(line: &str, digits: &str) -> String {
    link_to(line, &format!("&view=play&pos={digits:0<81}"))
}

fn game(line: &str) -> Page {
    Page::open(&link_to(line, "&view=play"))
}

/// Counted from 1, as on screen.
fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row - 1, column - 1).unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

/// A grid that begins with these cells.
fn starting(cells: &str) -> Grid {
    grid(&format!("{cells:0<81}"))
}
