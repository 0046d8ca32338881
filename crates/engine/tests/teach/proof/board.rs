//! The candidates on a board, and which of them rule each other out.

use ninefold_engine::puzzle::{
    Candidate, Cell, CellSet, Digit, DigitSet, Grid, Progress, Puzzle, Unit,
};

pub struct Board<'a> {
    pub puzzle: &'a Puzzle,
    pub grid: Grid,
    pub empty: CellSet,
    notes: [DigitSet; Cell::COUNT],
}

impl<'a> Board<'a> {
    pub fn new(puzzle: &'a Puzzle, progress: &Progress) -> Self {
        let grid = progress.board(puzzle.givens());
        let empty = puzzle.cells() - grid.filled();
        let mut notes = [DigitSet::EMPTY; Cell::COUNT];
        for cell in empty.iter() {
            notes[cell.index()] = puzzle.candidates(&grid, cell) - progress[cell].struck;
        }
        Self { puzzle, grid, empty, notes }
    }

    pub fn notes(&self, cell: Cell) -> DigitSet {
        self.notes[cell.index()]
    }

    pub fn has(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.notes(cell).contains(digit)
    }

    /// The candidates of these cells.
    pub fn within(&self, cells: CellSet) -> impl Iterator<Item = Candidate> {
        cells
            .iter()
            .flat_map(|cell| self.notes(cell).iter().map(move |digit| Candidate { cell, digit }))
    }

    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        self.within(cells).map(|it| it.digit).collect()
    }

    /// Those of the cells that have this candidate.
    pub fn places(&self, cells: CellSet, digit: Digit) -> CellSet {
        cells.iter().filter(|&cell| self.notes(cell).contains(digit)).collect()
    }

    /// Whether the unit still lacks the digit.
    pub fn lacks(&self, unit: Unit, digit: Digit) -> bool {
        unit.cells().iter().all(|cell| self.grid.get(cell) != Some(digit))
    }

    /// Each unit of the cell that lacks the digit, with the digit's places in it.
    pub fn homes(&self, cell: Cell, digit: Digit) -> impl Iterator<Item = (Unit, CellSet)> {
        let units = self.puzzle.units_of(cell).filter(move |&unit| self.lacks(unit, digit));
        units.map(move |unit| (unit, self.places(unit.cells(), digit)))
    }

    /// The cells that see all of these.
    pub fn seeing(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.puzzle.cells(), |all, cell| all & self.puzzle.peers(cell))
    }

    /// The candidates that go if the digit is in one of these cells.
    pub fn victims(&self, cells: CellSet, digit: Digit) -> impl Iterator<Item = Candidate> + use<> {
        each(self.places(self.seeing(cells), digit), digit)
    }

    pub fn all_differ(&self, cells: CellSet) -> bool {
        cells.iter().all(|cell| (cells - CellSet::only(cell)).is_within(self.puzzle.peers(cell)))
    }

    /// What the digits on the board add up to in these cells.
    pub fn total(&self, cells: CellSet) -> i32 {
        cells.iter().filter_map(|cell| self.grid.get(cell)).map(value).sum()
    }

    /// Whether one cell, or two that see each other, cannot hold both.
    pub fn are_rivals(&self, one: Candidate, other: Candidate) -> bool {
        if one.cell == other.cell {
            return one.digit != other.digit;
        }
        one.digit == other.digit && self.puzzle.peers(one.cell).contains(other.cell)
    }

    /// The same, or they are in a cage's last two cells and miss its sum.
    pub fn exclude(&self, one: Candidate, other: Candidate) -> bool {
        let both = CellSet::only(one.cell) | CellSet::only(other.cell);
        let cage = || self.puzzle.cage_of(one.cell).filter(|it| it.cells & self.empty == both);
        let left = || cage().and_then(|cage| Some(i32::from(cage.sum?) - self.total(cage.cells)));
        self.are_rivals(one, other)
            || both.len() == 2
                && left().is_some_and(|it| it != value(one.digit) + value(other.digit))
    }
}

pub fn value(digit: Digit) -> i32 {
    digit.value().into()
}

/// The digit in each of the cells.
pub fn each(cells: CellSet, digit: Digit) -> impl Iterator<Item = Candidate> + Clone {
    cells.iter().map(move |cell| Candidate { cell, digit })
}

pub fn union(areas: impl IntoIterator<Item = CellSet>) -> CellSet {
    areas.into_iter().fold(CellSet::EMPTY, |all, cells| all | cells)
}
