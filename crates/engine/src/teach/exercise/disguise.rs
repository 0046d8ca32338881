//! Changes how a classic position looks, and nothing of its logic.

use crate::puzzle::{Cell, Digit, Grid, Progress, Puzzle, Size};
use crate::random::Random;

/// Where each row, column and digit goes.
pub struct Disguise {
    rows: [usize; 9],
    columns: [usize; 9],
    is_transposed: bool,
    digits: Vec<Digit>,
}

impl Disguise {
    pub fn new(random: &mut Random) -> Self {
        let mut digits: Vec<Digit> = Size::NINE.digits().iter().collect();
        random.shuffle(&mut digits);
        Self {
            rows: lines(random),
            columns: lines(random),
            is_transposed: random.below(2) == 1,
            digits,
        }
    }

    pub fn apply(&self, puzzle: &Puzzle, progress: &Progress) -> (Puzzle, Progress) {
        let renamed = |digit: Digit| self.digits[digit.index()];
        let (mut givens, mut moved) = (Grid::EMPTY, Progress::default());
        for from in puzzle.cells().iter() {
            let to = self.cell(from);
            givens.set(to, puzzle.givens().get(from).map(renamed));
            moved[to].digit = progress[from].digit.map(renamed);
            moved[to].struck = progress[from].struck.iter().map(renamed).collect();
        }
        (puzzle.with_givens(givens), moved)
    }

    fn cell(&self, cell: Cell) -> Cell {
        let (row, column) = (self.rows[cell.row()], self.columns[cell.column()]);
        let moved =
            if self.is_transposed { Cell::new(column, row) } else { Cell::new(row, column) };
        moved.unwrap_or(cell)
    }
}

/// An order of nine lines that keeps those of a box together.
fn lines(random: &mut Random) -> [usize; 9] {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    random.shuffle(&mut bands);
    bands.iter_mut().for_each(|band| random.shuffle(band));
    std::array::from_fn(|line| bands[line / 3][line % 3])
}
