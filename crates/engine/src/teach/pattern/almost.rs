//! Almost locked sets: cells of one house that have one digit more than there are cells. If one
//! digit is taken away, the set needs all of the others.

use crate::puzzle::{Cell, CellSet};
use crate::teach::Set;
use crate::teach::house::House;
use crate::teach::position::Position;

/// On a board above 9x9 there are too many larger sets to look at.
const MOST_CELLS_ON_A_LARGE_BOARD: usize = 3;

/// For cells that see each other.
pub fn is_almost_locked(position: &Position, cells: CellSet) -> bool {
    cells.is_within(position.empty()) && position.candidates_in(cells).len() == cells.len() + 1
}

/// Those of up to so many cells, each once, the smallest first.
pub fn all(position: &Position, most_cells: usize) -> Vec<Set> {
    let side = position.puzzle().size().side();
    let most_cells = most_cells.min(if side > 9 { MOST_CELLS_ON_A_LARGE_BOARD } else { side });
    let lone = |cell| Set { cells: CellSet::only(cell), digits: position.candidates(cell) };
    let mut sets: Vec<Set> = position.pairs().iter().filter(|_| most_cells > 0).map(lone).collect();
    let mut earlier: Vec<CellSet> = Vec::new();
    for house in House::all(position.puzzle()).filter(|_| most_cells > 1) {
        let open = house.cells() & position.empty();
        let cells: Vec<Cell> = open.iter().collect();
        subsets(position, &cells, Set::default(), most_cells, most_cells + 1, &mut |set| {
            let is_new = || earlier.iter().all(|&house| !set.cells.is_within(house));
            if set.digits.len() == set.cells.len() + 1 && set.cells.len() > 1 && is_new() {
                sets.push(set);
            }
        });
        earlier.push(open);
    }
    sets.sort_by_key(|set| set.cells.len());
    sets
}

/// Tells of each way to add up to so many of `cells` to a set, and have at most so many digits.
pub fn subsets(
    position: &Position,
    cells: &[Cell],
    set: Set,
    most_cells: usize,
    most_digits: usize,
    tell: &mut impl FnMut(Set),
) {
    for (index, &cell) in cells.iter().enumerate() {
        let digits = set.digits | position.candidates(cell);
        if digits.len() <= most_digits {
            let larger = Set { cells: set.cells | CellSet::only(cell), digits };
            tell(larger);
            if most_cells > 1 {
                subsets(position, &cells[index + 1..], larger, most_cells - 1, most_digits, tell);
            }
        }
    }
}
