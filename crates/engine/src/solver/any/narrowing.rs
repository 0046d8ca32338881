//! Singles and cage sums finish many puzzles, and leave fewer candidates to encode in the rest.

use crate::puzzle::{Candidate, Cell, CellSet, DigitSet, Puzzle};

/// The digits that each cell may hold: at least one. A cell with just one is *settled*, and no peer
/// of it has that digit.
pub(super) struct Candidates {
    digits: [DigitSet; Cell::COUNT],
    /// The cells that are not settled.
    pub open: CellSet,
}

impl Candidates {
    /// What is left of a puzzle's candidates, unless that shows that there is no solution.
    pub fn new(puzzle: &Puzzle, banned: &[Candidate]) -> Option<Self> {
        let mut this = Self { digits: [DigitSet::EMPTY; Cell::COUNT], open: puzzle.cells() };
        for cell in puzzle.cells().iter() {
            let given = puzzle.givens().get(cell).map_or(puzzle.size().digits(), DigitSet::only);
            this.digits[cell.index()] = puzzle.allowed(cell) & given;
        }
        for &Candidate { cell, digit } in banned {
            this.digits[cell.index()].remove(digit);
        }
        while this.naked_singles(puzzle)? || this.hidden_singles(puzzle) || this.cages(puzzle)? {}
        Some(this)
    }

    /// About what [`Self::new`] costs.
    pub fn work(puzzle: &Puzzle) -> u64 {
        8 * puzzle.cells().len() as u64
    }

    pub fn of(&self, cell: Cell) -> DigitSet {
        self.digits[cell.index()]
    }

    /// The digits that any of these cells may hold.
    #[inline(never)]
    pub fn among(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |all, cell| all | self.of(cell))
    }

    /// The sets of different digits with this sum that leave none of these cells empty.
    pub fn combinations(&self, cells: CellSet, sum: u16) -> Vec<DigitSet> {
        let mut combinations = self.among(cells).combinations(cells.len(), sum);
        combinations.retain(|&digits| cells.iter().all(|it| !(self.of(it) & digits).is_empty()));
        combinations
    }

    // Each of these says whether it changed anything.

    fn naked_singles(&mut self, puzzle: &Puzzle) -> Option<bool> {
        let before = self.open;
        for cell in before.iter() {
            let digits = self.of(cell);
            if digits.is_empty() {
                return None;
            } else if digits.single().is_some() {
                self.open.remove(cell);
                let peers = puzzle.peers(cell) & self.open;
                peers.iter().for_each(|peer| self.digits[peer.index()] -= digits);
            }
        }
        Some(self.open != before)
    }

    fn hidden_singles(&mut self, puzzle: &Puzzle) -> bool {
        let mut found = false;
        for unit in puzzle.units() {
            let cells = unit.cells() & self.open;
            let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for cell in cells.iter() {
                twice |= once & self.of(cell);
                once |= self.of(cell);
            }
            for cell in cells.iter() {
                if let Some(digit) = (self.of(cell) - twice).first() {
                    self.digits[cell.index()] = DigitSet::only(digit);
                    found = true;
                }
            }
        }
        found
    }

    fn cages(&mut self, puzzle: &Puzzle) -> Option<bool> {
        let mut found = false;
        for cage in puzzle.cages() {
            let Some(sum) = cage.sum else { continue };
            let cells = cage.cells & self.open;
            let rest = u16::from(sum).checked_sub(self.among(cage.cells - cells).sum())?;
            let useful = self.combinations(cells, rest).into_iter().reduce(|all, it| all | it)?;
            if useful != self.among(cells) {
                cells.iter().for_each(|cell| self.digits[cell.index()] &= useful);
                found = true;
            }
        }
        Some(found)
    }
}
