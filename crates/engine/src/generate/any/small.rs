//! Hard puzzles on boards up to 6x6, where only one set of givens in thousands is hard.
//!
//! Grading after each given that goes would take seconds, and the solver's set-up costs more than a
//! search this small. So the givens go while a bare search finds one solution, and are graded once.

use super::attempt::Aim;
use crate::puzzle::{Cell, CellSet, Puzzle};
use crate::random::Random;
use crate::teach::{Grade, grade_up_to};

/// The largest side of a small board.
pub(super) const SIDE: usize = 6;

/// How many sets of givens are graded in one try.
const SETS: usize = 32;

/// A puzzle without cages that has the level of the aim.
pub(super) fn puzzle(aim: &Aim, random: &mut Random) -> Option<(Puzzle, Grade)> {
    let board = Board::new(aim);
    let mut orbits = aim.orbits(aim.blank.cells());
    (0..SETS).find_map(|_| {
        random.shuffle(&mut orbits);
        let mut givens = aim.blank.cells();
        for &orbit in &orbits {
            if board.is_unique(givens - orbit) {
                givens -= orbit;
            }
        }
        let puzzle = aim.give(&aim.blank, givens);
        let grade = grade_up_to(&puzzle, aim.level).ok()?;
        (grade.level == aim.level).then_some((puzzle, grade))
    })
}

/// Cells as one word, with a byte for each row.
type Cells = u64;

/// For each digit, the cells that may hold it.
type Places = [Cells; SIDE];

struct Board {
    peers: [Cells; 64],
    /// The index of each cell's digit in the solution.
    digits: [usize; 64],
    cells: Cells,
    /// The places on an empty board.
    open: Places,
}

fn bit(cell: Cell) -> usize {
    cell.row() * 8 + cell.column()
}

fn word(cells: CellSet) -> Cells {
    cells.iter().fold(0, |word, cell| word | 1 << bit(cell))
}

impl Board {
    fn new(Aim { blank, solution, .. }: &Aim) -> Self {
        let cells = word(blank.cells());
        let open = std::array::from_fn(|digit| if digit < blank.size().side() { cells } else { 0 });
        let mut board = Self { peers: [0; 64], digits: [0; 64], cells, open };
        for entry in solution.entries() {
            board.peers[bit(entry.cell)] = word(blank.peers(entry.cell));
            board.digits[bit(entry.cell)] = entry.digit.index();
        }
        board
    }

    fn is_unique(&self, givens: CellSet) -> bool {
        let (mut places, mut empty) = (self.open, self.cells);
        for cell in givens.iter().map(bit) {
            places[self.digits[cell]] &= !self.peers[cell];
            empty &= !(1 << cell);
        }
        !self.has_other_solution(places, empty, false)
    }

    /// Whether the empty cells can be filled so that the board differs from the solution.
    fn has_other_solution(&self, places: Places, empty: Cells, differs: bool) -> bool {
        // The cells with at least one, two and three candidates.
        let (mut one, mut two, mut three) = (0, 0, 0);
        for cells in places {
            three |= two & cells;
            two |= one & cells;
            one |= cells;
        }
        let choices = [empty & !one, empty & !two, empty & !three, empty];
        let Some(tightest) = choices.into_iter().find(|&cells| cells != 0) else { return differs };
        let cell = tightest.trailing_zeros() as usize;
        (0..SIDE).filter(|&digit| places[digit] >> cell & 1 != 0).any(|digit| {
            let mut places = places;
            places[digit] &= !self.peers[cell];
            let differs = differs || digit != self.digits[cell];
            self.has_other_solution(places, empty & !(1 << cell), differs)
        })
    }
}
