//! What is printed on an empty board, as SVG: over the main board, and in a miniature.

use ninefold_engine::drawing::{self, CELL, MARGIN};
use ninefold_engine::puzzle::{Puzzle, Size, Symbols};
use yew::prelude::*;

use super::memo::{Drawing, memo};
use super::tag::{Tag, tag};
use super::widgets::list;

/// A puzzle whose givens do not matter, so that a change of them redraws nothing.
pub struct Blank(pub Puzzle);

impl PartialEq for Blank {
    fn eq(&self, other: &Self) -> bool {
        self.0.has_layout_of(&other.0)
    }
}

pub fn view(puzzle: &Puzzle) -> Html {
    memo(Blank(puzzle.clone()))
}

impl Drawing for Blank {
    fn draw(&self) -> Html {
        let drawn = drawing::Drawing::new(&self.0);
        let layers = [
            ("shade gaps", &drawn.gaps),
            ("shade", &drawn.windows),
            ("shade parities", &drawn.parities),
            ("diagonals", &drawn.diagonals),
            ("thin", &drawn.lines),
            ("cages", &drawn.cages),
            ("walls", &drawn.walls),
            ("walls frame", &drawn.frame),
        ];
        let mut parts = Vec::new();
        for (class, data) in layers.into_iter().filter(|(_, data)| !data.is_empty()) {
            parts.push(path(class, data.clone()).html());
        }
        for sum in &drawn.sums {
            parts.push(writing("sum", (sum.x, sum.y), &sum.text).html());
        }
        list(parts)
    }
}

/// An SVG in the drawing's units, which covers a board and this much around it.
pub fn sheet(class: &'static str, size: Size, around: usize) -> Tag {
    let (start, length) = (MARGIN - around, size.side() * CELL + 2 * around);
    let svg = tag("svg").with("class", class).with("aria-hidden", "true");
    svg.with_text("viewBox", format!("{start} {start} {length} {length}"))
}

/// Tells the styles what the measures of everything inside an element depend on.
pub fn styled(element: Tag, puzzle: &Puzzle) -> Tag {
    let flag = |on| if on { "true" } else { "" };
    element
        .with_text("data-side", puzzle.size().side().to_string())
        .with("data-large", flag(is_large(puzzle)))
        .with("data-three-rows", flag(puzzle.size().side() > 13))
        .with("data-caged", flag(!puzzle.cages().is_empty()))
        .with("data-jigsaw", flag(puzzle.layout().boxes().is_none()))
        .with("data-two-figures", flag(puzzle.layout().symbols == Symbols::Numbers))
}

/// Whether its cells are too small on a phone for a finger, and for a full set of notes.
pub fn is_large(puzzle: &Puzzle) -> bool {
    puzzle.size() > Size::NINE
}

pub fn path(class: &'static str, data: String) -> Tag {
    tag("path").with("class", class).with_text("d", data)
}

pub fn writing(class: &'static str, (x, y): (usize, usize), words: &str) -> Tag {
    let text = tag("text").with("class", class).child(words.to_owned().into());
    text.with_text("x", x.to_string()).with_text("y", y.to_string())
}
