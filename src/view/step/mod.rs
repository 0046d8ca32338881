//! One step, wherever it shows: its marks on the board, its words, and the key to the marks.

mod key;
mod lesson;
mod marks;
mod overlay;
mod sketch;
#[cfg(test)]
mod tests;

use ninefold_engine::puzzle::Puzzle;
use ninefold_engine::teach::Explanation;
use yew::prelude::*;

pub use self::key::{in_full as key_in_full, in_inner_chain as key_in_inner_chain};
pub use self::lesson::{Lesson, follow_button, link_transport, outcome, words};
pub use self::overlay::numeral;
pub use self::sketch::{sketch, supposition};
use super::board::Scene;

/// Marks the step on the scene, and returns what lies over the board. With `followed`, a chain is
/// drawn only as far as that link.
pub fn draw(
    puzzle: &Puzzle,
    step: &Explanation,
    followed: Option<usize>,
    scene: &mut Scene,
) -> Html {
    marks::mark(step, followed, scene);
    // Marks add notes, which may move the others, so the overlay comes last.
    overlay::draw(puzzle, step, followed, scene)
}
