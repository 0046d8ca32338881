//! Drawing a full grid for a layout, by tabu search.
//!
//! Each row starts as a shuffle of the digits. Each step makes the swap within a row that leaves the
//! fewest clashes, and a digit may not come straight back to the cell that it has left.
//!
//! The solver is not asked, because which solution it finds may change and a seed's puzzle may not.
//! Backtracking with singles, conflict weights and restarts was tried: it is a little quicker on
//! small boards, and a hundred times slower on large jigsaws.

use crate::puzzle::{Cell, CellSet, Digit, Grid, Puzzle, UnitKind};
use crate::random::Random;

/// A random solution of an empty puzzle without cages, unless the steps run out.
pub(super) fn full_grid(puzzle: &Puzzle, random: &mut Random) -> Option<Grid> {
    let side = puzzle.size().side();
    let mut board = Board::shuffled(puzzle, random);
    let cells: Vec<Cell> = puzzle.cells().iter().collect();
    let mut clashing = Vec::new();
    for step in 1..side.pow(4) / 4 + 20 {
        clashing.clear();
        clashing.extend(cells.iter().filter(|cell| board.clashes(cell.index()) > 0));
        if clashing.is_empty() {
            return Some(board.grid(&cells));
        }
        if let Some((one, other)) = board.best_swap(&clashing, step, random) {
            for (cell, digit) in [(one, board.digits[other]), (other, board.digits[one])] {
                board.barred_until[cell][board.digits[cell]] = step + 2 + random.below(3);
                board.change(cell, digit);
            }
        }
    }
    None
}

/// A full board whose rows hold every digit. Cells and digits are their indices.
struct Board {
    side: usize,
    /// Each cell's peers in other rows.
    peers: Vec<Vec<Cell>>,
    digits: [usize; Cell::COUNT],
    /// How many of those peers hold each digit.
    seen: [[i8; 16]; Cell::COUNT],
    /// The step from which a cell may hold a digit again.
    barred_until: Vec<[usize; 16]>,
}

impl Board {
    fn shuffled(puzzle: &Puzzle, random: &mut Random) -> Self {
        let side = puzzle.size().side();
        let implied = implied_units(puzzle);
        let peers = |cell: Cell| {
            let units = implied.iter().filter(|unit| unit.contains(cell));
            let peers = units.fold(puzzle.peers(cell), |peers, &unit| peers | unit);
            peers.iter().filter(|peer| peer.row() != cell.row()).collect()
        };
        let mut board = Self {
            side,
            peers: (0..Cell::COUNT).map(Cell::at).map(peers).collect(),
            digits: std::array::from_fn(|cell| Cell::at(cell).column()),
            seen: [[0; 16]; Cell::COUNT],
            barred_until: vec![[0; 16]; Cell::COUNT],
        };
        board.digits.chunks_mut(16).take(side).for_each(|row| random.shuffle(&mut row[..side]));
        puzzle.cells().iter().for_each(|cell| board.count(cell.index(), 1));
        board
    }

    fn clashes(&self, cell: usize) -> i8 {
        self.seen[cell][self.digits[cell]]
    }

    /// Adds a cell's digit to what its peers see, or takes it away.
    fn count(&mut self, cell: usize, change: i8) {
        for peer in &self.peers[cell] {
            self.seen[peer.index()][self.digits[cell]] += change;
        }
    }

    fn change(&mut self, cell: usize, digit: usize) {
        self.count(cell, -1);
        self.digits[cell] = digit;
        self.count(cell, 1);
    }

    /// One of the best swaps of a clashing cell that are not barred, even if it adds clashes.
    fn best_swap(
        &self,
        clashing: &[Cell],
        step: usize,
        random: &mut Random,
    ) -> Option<(usize, usize)> {
        let (mut best, mut least, mut ties) = (None, i8::MAX, 0);
        for cell in clashing {
            let (one, row) = (cell.index(), cell.index() - cell.column());
            for other in (row..row + self.side).filter(|&other| other != one) {
                let (leaving, coming) = (self.digits[one], self.digits[other]);
                let added = self.seen[one][coming] - self.clashes(one) + self.seen[other][leaving]
                    - self.clashes(other);
                if added > least
                    || step < self.barred_until[one][coming].max(self.barred_until[other][leaving])
                {
                    continue;
                }
                ties = if added < least { 1 } else { ties + 1 };
                least = added;
                if random.below(ties) == 0 {
                    best = Some((one, other));
                }
            }
        }
        best
    }

    fn grid(&self, cells: &[Cell]) -> Grid {
        let mut grid = Grid::EMPTY;
        for &cell in cells {
            grid.set(cell, Some(Digit::at(self.digits[cell.index()])));
        }
        grid
    }
}

/// The further units that windows imply: the rest of the rows or columns that a window lies in,
/// where that is as many cells as a unit has. They hold every digit too, which the search would be
/// slow to find out.
fn implied_units(puzzle: &Puzzle) -> Vec<CellSet> {
    let cells_of = |kind| {
        puzzle.units().iter().filter(move |unit| unit.kind() == kind).map(|unit| unit.cells())
    };
    let windows: CellSet = cells_of(UnitKind::Window).flat_map(CellSet::iter).collect();
    let mut implied = Vec::new();
    for kind in [UnitKind::Row, UnitKind::Column] {
        for window in cells_of(UnitKind::Window) {
            let lines = cells_of(kind).filter(|line| line.meets(window));
            implied.push(lines.flat_map(CellSet::iter).collect::<CellSet>() - windows);
        }
    }
    implied.retain(|cells| cells.len() == puzzle.size().side());
    let covered = implied.iter().fold(windows, |covered, &cells| covered | cells);
    let rest = puzzle.cells() - covered;
    implied.extend((rest.len() == puzzle.size().side()).then_some(rest));
    implied
}
