//! The digits and candidates that a step starts from.

use std::sync::{Arc, OnceLock};

use super::deduction::Conclusion;
use super::pattern::forty_five::Border;
use super::pattern::leftovers::Leftovers;
use crate::puzzle::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Progress, Puzzle};

/// A board with its candidates, which are kept both by cell and by digit.
#[derive(Clone)]
pub(super) struct Position {
    shared: Arc<Shared>,
    grid: Grid,
    empty: CellSet,
    candidates: [DigitSet; Cell::COUNT],
    places: [CellSet; 16],
}

/// The puzzle, and tables that are made only if a technique asks for them.
struct Shared {
    puzzle: Puzzle,
    borders: OnceLock<Vec<Border>>,
    leftovers: OnceLock<Vec<Leftovers>>,
}

impl Position {
    /// The position of the givens.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::with_board(puzzle, puzzle.givens())
    }

    /// A player's position.
    pub fn resume(puzzle: &Puzzle, progress: &Progress) -> Self {
        let mut position = Self::with_board(puzzle, &progress.board(puzzle.givens()));
        for cell in position.empty.iter() {
            for digit in progress[cell].struck.iter() {
                position.strike(Candidate { cell, digit });
            }
        }
        position
    }

    /// The same digits, with every candidate that they allow.
    pub fn without_notes(&self) -> Self {
        Self::with_board(self.puzzle(), &self.grid)
    }

    /// The same with this candidate of an empty cell put back.
    pub fn with(&self, Candidate { cell, digit }: Candidate) -> Self {
        let mut position = self.clone();
        position.candidates[cell.index()].insert(digit);
        position.places[digit.index()].insert(cell);
        position
    }

    fn with_board(puzzle: &Puzzle, board: &Grid) -> Self {
        let empty = puzzle.cells() - board.filled();
        let mut blocked = [CellSet::EMPTY; 16];
        board.entries().for_each(|it| blocked[it.digit.index()] |= puzzle.peers(it.cell));
        let mut candidates = [DigitSet::EMPTY; Cell::COUNT];
        let mut places = [CellSet::EMPTY; 16];
        for digit in puzzle.size().digits().iter() {
            let free = empty - blocked[digit.index()];
            for cell in free.iter().filter(|&cell| puzzle.allowed(cell).contains(digit)) {
                candidates[cell.index()].insert(digit);
                places[digit.index()].insert(cell);
            }
        }
        let shared =
            Shared { puzzle: puzzle.clone(), borders: OnceLock::new(), leftovers: OnceLock::new() };
        Self { shared: Arc::new(shared), grid: *board, empty, candidates, places }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.shared.puzzle
    }

    pub fn borders(&self) -> &[Border] {
        self.shared.borders.get_or_init(|| Border::all(self.puzzle()))
    }

    pub fn leftovers(&self) -> &[Leftovers] {
        self.shared.leftovers.get_or_init(|| Leftovers::all(self.puzzle()))
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn empty(&self) -> CellSet {
        self.empty
    }

    /// A filled cell has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index()]
    }

    /// The cells that have exactly two candidates.
    pub fn pairs(&self) -> CellSet {
        self.empty.iter().filter(|&cell| self.candidates(cell).len() == 2).collect()
    }

    /// The digits that are a candidate in any of these cells.
    pub fn candidates_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |all, cell| all | self.candidates(cell))
    }

    /// The digits that are a candidate in any of these cells, and those that are in just one.
    pub fn tally(&self, cells: CellSet) -> (DigitSet, DigitSet) {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for cell in cells.iter() {
            twice |= once & self.candidates(cell);
            once |= self.candidates(cell);
        }
        (once, once - twice)
    }

    /// The digits that stand in these cells.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        (cells - self.empty).iter().filter_map(|cell| self.grid.get(cell)).collect()
    }

    /// The cells that have this candidate.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    pub fn has(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.candidates(cell).contains(digit)
    }

    /// The candidates of these cells that are among these digits.
    pub fn within(&self, cells: CellSet, digits: DigitSet) -> impl Iterator<Item = Candidate> {
        cells.iter().flat_map(move |cell| {
            (self.candidates(cell) & digits).iter().map(move |digit| Candidate { cell, digit })
        })
    }

    /// The empty cells that are peers of every one of these.
    pub fn seeing_all(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.empty, |seeing, cell| seeing & self.puzzle().peers(cell))
    }

    /// The candidates that are false if one of `cells` holds `digit`. None, if none of them can.
    pub fn shut_out(
        &self,
        cells: CellSet,
        digit: Digit,
    ) -> impl Iterator<Item = Candidate> + use<> {
        let holders = cells & self.places(digit);
        let seeing = if holders.is_empty() { holders } else { self.seeing_all(holders) };
        let victims = seeing & self.places(digit);
        victims.iter().map(move |cell| Candidate { cell, digit })
    }

    /// Whether every digit of this solution is on the board or still a candidate.
    pub fn allows(&self, solution: &Grid) -> bool {
        solution.entries().all(|it| self.has(it) || self.grid.get(it.cell) == Some(it.digit))
    }

    /// Returns the cells that it changed.
    pub fn apply(&mut self, conclusion: &Conclusion) -> CellSet {
        match conclusion {
            Conclusion::Place(placed) => self.place(*placed),
            Conclusion::Strike(struck) => {
                struck.iter().for_each(|&candidate| self.strike(candidate));
                struck.iter().map(|candidate| candidate.cell).collect()
            }
        }
    }

    /// Returns the cells that it changed.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) -> CellSet {
        let peers = self.puzzle().peers(cell) & self.places(digit);
        peers.iter().for_each(|cell| self.strike(Candidate { cell, digit }));
        self.candidates(cell).iter().for_each(|digit| self.strike(Candidate { cell, digit }));
        self.grid.set(cell, Some(digit));
        self.empty.remove(cell);
        peers | CellSet::only(cell)
    }

    fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell.index()].remove(digit);
        self.places[digit.index()].remove(cell);
    }
}
