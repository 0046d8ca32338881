//! A small picture of a puzzle, for lists, races and paper.

use ninefold_engine::drawing::{self, CELL, NoteGrid};
use ninefold_engine::puzzle::{Candidate, Cell, Grid, Puzzle};
use yew::prelude::*;

use super::lines;
use super::memo::{Drawing, memo};
use super::widgets::{list, when_loaded};

/// Room for the outer half of the frame.
const AROUND: usize = 3;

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
        when_loaded(|| self.svg())
    }
}

impl Miniature {
    fn svg(&self) -> Html {
        let sheet = lines::sheet("miniature", self.puzzle.size(), AROUND);
        // Each cell keeps its place in the list, so that a change in one leaves the others alone.
        let cells = self.puzzle.cells().iter().map(|cell| self.content(cell));
        lines::styled(sheet, &self.puzzle)
            .child(lines::view(&self.puzzle))
            .children(cells.collect())
            .html()
    }

    /// The cell's digit, or else those that it is restricted to.
    fn content(&self, cell: Cell) -> Html {
        let puzzle = &self.puzzle;
        let centred = |class, middle, digit| {
            lines::writing(class, middle, puzzle.symbol(digit)).with("dy", ".36em")
        };
        if let Some(digit) = self.board.get(cell) {
            let class = if puzzle.givens().get(cell).is_some() { "given" } else { "found" };
            let (x, y) = drawing::corner(cell);
            return centred(class, (x + CELL / 2, y + CELL / 2), digit).html();
        }
        let listed = drawing::listed(puzzle, cell);
        let grid = NoteGrid::new(puzzle, listed);
        let small = |digit| {
            let text = centred("listed", grid.middle(Candidate { cell, digit }), digit);
            text.with_text("font-size", grid.font_size().to_string()).html()
        };
        list(listed.iter().map(small).collect())
    }
}
