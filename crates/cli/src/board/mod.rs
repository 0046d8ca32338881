//! Draws a puzzle of any kind on a terminal.

mod boxes;
mod walls;

use console::Style;
use ninefold_engine::format::any::kind;
use ninefold_engine::puzzle::{Cell, CellSet, DigitSet, Grid, Puzzle, UnitKind};

/// The columns that a note under the board may take.
const NOTE_WIDTH: usize = 72;

/// The givens in bold and the other digits of `position` in colour, then the rules that do not show.
///
/// A marked cell is followed by `*`, so that it shows without colour too.
pub fn draw(puzzle: &Puzzle, position: &Grid, marked: CellSet) -> String {
    let board = Board { puzzle, position, marked };
    let grid = match puzzle.layout().boxes().filter(|_| puzzle.cages().is_empty()) {
        Some(shape) => boxes::draw(&board, shape),
        None => walls::draw(&board),
    };
    if puzzle.is_classic() { grid } else { grid + &board.notes() }
}

/// The givens alone.
pub fn plain(puzzle: &Puzzle) -> String {
    draw(puzzle, puzzle.givens(), CellSet::EMPTY)
}

struct Board<'a> {
    puzzle: &'a Puzzle,
    position: &'a Grid,
    marked: CellSet,
}

/// The signs for an empty cell that has a rule of its own.
const ODD: &str = "o";
const EVEN: &str = "e";
const LISTED: &str = "?";
const WINDOW: &str = "░";

impl Board<'_> {
    /// The columns of the widest symbol.
    fn symbol_width(&self) -> usize {
        let digits = self.puzzle.size().digits().iter();
        digits.map(|digit| self.puzzle.symbol(digit).len()).fold(1, usize::max)
    }

    /// The cell's symbol in `width` columns, and its mark in one more.
    fn cell(&self, cell: Cell, width: usize) -> String {
        let (symbol, style) = match (self.puzzle.givens().get(cell), self.position.get(cell)) {
            (Some(digit), _) => (self.puzzle.symbol(digit), Style::new().bold()),
            (None, Some(digit)) => (self.puzzle.symbol(digit), Style::new().cyan()),
            (None, None) => (self.blank(cell), Style::new().dim()),
        };
        let (style, mark) =
            if self.marked.contains(cell) { (style.yellow(), '*') } else { (style, ' ') };
        format!("{}{mark}", style.apply_to(format_args!("{symbol:>width$}")))
    }

    fn blank(&self, cell: Cell) -> &'static str {
        let digits = self.puzzle.size().digits();
        let mut units = self.puzzle.units_of(cell);
        match self.puzzle.allowed(cell) {
            odd if odd == digits & DigitSet::ODD => ODD,
            even if even == digits & DigitSet::EVEN => EVEN,
            some if some != digits => LISTED,
            _ if units.any(|unit| unit.kind() == UnitKind::Window) => WINDOW,
            _ => "·",
        }
    }

    /// The kind, what the signs on the board mean, and the digits that each listed cell may hold.
    /// They do not change as the board fills, so that it can be drawn again in place.
    fn notes(&self) -> String {
        let puzzle = self.puzzle;
        let empty = || (puzzle.cells() - puzzle.givens().filled()).iter();
        let mut notes = kind(puzzle);
        for (sign, meaning) in
            [(ODD, "odd"), (EVEN, "even"), (WINDOW, "window"), (LISTED, "one of:")]
        {
            if empty().any(|cell| self.blank(cell) == sign) {
                notes += &format!(" · {sign} {meaning}");
            }
        }
        let mut column = NOTE_WIDTH;
        for cell in empty().filter(|&cell| self.blank(cell) == LISTED) {
            let digits: Vec<_> = puzzle.allowed(cell).iter().map(|it| puzzle.symbol(it)).collect();
            let item = format!("  {cell}={}", digits.join(","));
            if column + item.len() > NOTE_WIDTH {
                notes.push('\n');
                column = 0;
            }
            notes += &item;
            column += item.len();
        }
        notes + "\n"
    }
}

#[cfg(test)]
mod tests;
