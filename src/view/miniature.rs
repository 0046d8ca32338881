//! A small picture of a grid, for lists, races and paper.

use ninefold_engine::puzzle::{Candidate, Grid, Puzzle};
use yew::prelude::*;

use super::memo::{Drawing, memo};
use super::tag::tag;

const LINES: &str = "M10 0v90M20 0v90M40 0v90M50 0v90M70 0v90M80 0v90M0 10h90M0 20h90M0 40h90M0 50h90M0 70h90M0 80h90";
const BOXES: &str = "M0 0h90v90H0zM30 0v90M60 0v90M0 30h90M0 60h90";

pub fn view(puzzle: &Puzzle, board: &Grid) -> Html {
    memo(Miniature { puzzle: puzzle.clone(), board: *board })
}

#[derive(PartialEq)]
struct Miniature {
    puzzle: Puzzle,
    board: Grid,
}

impl Drawing for Miniature {
    fn draw(&self) -> Html {
        let Self { puzzle, board } = self;
        let (givens, side) = (puzzle.givens(), puzzle.size().side() * 10 + 1);
        let digit = |Candidate { cell, digit }| {
            tag("text")
                .with("class", if givens.get(cell).is_some() { "given" } else { "found" })
                .with_text("x", (cell.column() * 10 + 5).to_string())
                .with_text("y", (cell.row() * 10 + 5).to_string())
                .with("dy", ".36em")
                .child(puzzle.symbol(digit).into())
                .html()
        };
        // Each cell keeps its place in the list, so that a change in one leaves the others alone.
        let cell = |cell| {
            board
                .get(cell)
                .map_or_else(Html::default, |found| digit(Candidate { cell, digit: found }))
        };
        tag("svg")
            .with("class", "miniature")
            .with_text("viewBox", format!("-.5 -.5 {side} {side}"))
            .with("aria-hidden", "true")
            .child(tag("path").with("d", LINES).html())
            .child(tag("path").with("class", "boxes").with("d", BOXES).html())
            .children(puzzle.cells().iter().map(cell).collect())
            .html()
    }
}
