//! The digits and candidates that a step starts from.

use crate::puzzle::{Candidate, Cell, CellSet, DigitSet, Grid, Progress, Puzzle};

#[derive(Clone)]
pub(super) struct Position {
    pub puzzle: Puzzle,
    pub grid: Grid,
    pub candidates: [DigitSet; Cell::COUNT],
}

impl Position {
    pub fn new(puzzle: &Puzzle, progress: &Progress) -> Self {
        let (grid, candidates) = (progress.board(puzzle.givens()), progress.candidates(puzzle));
        Self { puzzle: puzzle.clone(), grid, candidates }
    }

    pub fn empty(&self) -> CellSet {
        self.puzzle.cells() - self.grid.filled()
    }

    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell, Some(digit));
        self.candidates[cell.index()] = DigitSet::EMPTY;
        self.puzzle.peers(cell).iter().for_each(|peer| self.candidates[peer.index()].remove(digit));
    }

    pub fn single(&self) -> Option<Candidate> {
        let naked =
            |cell: Cell| Some(Candidate { cell, digit: self.candidates[cell.index()].single()? });
        let hidden = |cells: CellSet| {
            self.puzzle.size().digits().iter().find_map(|digit| {
                let places =
                    cells.iter().filter(|cell| self.candidates[cell.index()].contains(digit));
                Some(Candidate { cell: places.collect::<CellSet>().single()?, digit })
            })
        };
        let in_unit = || self.puzzle.units().iter().find_map(|unit| hidden(unit.cells()));
        self.puzzle.cells().iter().find_map(naked).or_else(in_unit)
    }
}
