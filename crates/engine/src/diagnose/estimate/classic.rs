//! Probes of a classic grid. Each follows one path, on a set of cells for each digit.

use rand_xoshiro::Xoshiro256PlusPlus;

use super::Estimate;
use super::probes::{Probes, pick};
use crate::grid::{Candidate, Cell, CellSet, Digit, Grid};
use crate::solver::count_up_to;

/// Below this many solutions counting is quicker than probing, and probes would seldom hit one.
const COUNTED: u64 = 5_000;

/// [`estimate`](super::estimate), passing each rougher estimate on the way to `tell`.
pub fn estimate_aloud(grid: &Grid, tell: &mut dyn FnMut(Estimate)) -> Estimate {
    let counted = count_up_to(grid, COUNTED);
    let mut root = PartialGrid { places: [CellSet::ALL; 9], open: CellSet::ALL };
    grid.entries().for_each(|given| root.place(given));
    if counted < COUNTED || !root.settle() {
        return Estimate::exact(counted);
    }
    let mut probes = Probes::new(counted);
    loop {
        probes.make(5_000, |random| root.probe(random));
        let estimate = probes.estimate();
        if estimate.error <= 0.01 || estimate.probes >= 200_000 {
            return estimate;
        }
        tell(estimate);
    }
}

#[derive(Clone, Copy, Debug)]
struct PartialGrid {
    /// For each digit, the cells that hold it or still may.
    places: [CellSet; 9],
    open: CellSet,
}

impl PartialGrid {
    fn probe(mut self, random: &mut Xoshiro256PlusPlus) -> f64 {
        let mut score = 1.0;
        while let Some(cell) = self.next_cell() {
            let digits = Digit::all().filter(|digit| self.places[digit.index()].contains(cell));
            let choices = digits.clone().count();
            let Some(digit) = digits.clone().nth(pick(random, choices)) else { return 0.0 };
            score *= choices as f64;
            self.place(Candidate { cell, digit });
            if !self.settle() {
                return 0.0;
            }
        }
        score
    }

    /// An open cell with the fewest candidates.
    fn next_cell(&self) -> Option<Cell> {
        let at_least: [_; 6] = self.at_least();
        at_least[1..]
            .iter()
            .map(|&more| self.open - more)
            .chain([self.open])
            .find_map(CellSet::first)
    }

    /// The cells with at least one candidate, at least two, and so on.
    fn at_least<const N: usize>(&self) -> [CellSet; N] {
        let mut at_least = [CellSet::EMPTY; N];
        for places in self.places {
            for count in (1..N).rev() {
                at_least[count] |= at_least[count - 1] & places;
            }
            at_least[0] |= places;
        }
        at_least
    }

    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        self.places.iter_mut().for_each(|places| places.remove(cell));
        let places = &mut self.places[digit.index()];
        *places = (*places - cell.peers()) | CellSet::only(cell);
        self.open.remove(cell);
    }

    /// Places every single. Returns whether a solution is still possible.
    fn settle(&mut self) -> bool {
        loop {
            let [some, several] = self.at_least();
            if some != CellSet::ALL {
                return false;
            }
            let before = self.open;
            let naked = self.open - several;
            for digit in Digit::all() {
                let places = self.places[digit.index()] & self.open;
                // Hidden singles cost more to find, so they wait until no naked one is left.
                let forced = if naked.is_empty() { alone_in_a_unit(places) } else { naked };
                while let Some(cell) = (self.places[digit.index()] & self.open & forced).first() {
                    self.place(Candidate { cell, digit });
                }
            }
            if self.open == before {
                return true;
            }
        }
    }
}

/// The cells of a set that share a row, a column or a box with no other.
///
/// A unit is three runs of three cells, so two steps of shifting gather all nine on its first cell.
fn alone_in_a_unit(cells: CellSet) -> CellSet {
    const FIRST_OF_ROWS: u128 = 0o001_001_001_001_001_001_001_001_001;
    const FIRST_OF_COLUMNS: u128 = 0o777;
    const FIRST_OF_BOXES: u128 = 0o111_000_000_111_000_000_111;
    let gather = |(once, twice): (u128, u128), step: u32| {
        let (b, c) = (once >> step, once >> (2 * step));
        (once | b | c, twice | twice >> step | twice >> (2 * step) | once & (b | c) | b & c)
    };
    let spread = |bits: u128, step: u32| bits | bits << step | bits << (2 * step);
    let units = |near, far, first: u128| {
        let (once, twice) = gather(gather((cells.bits(), 0), near), far);
        spread(spread(once & !twice & first, near), far)
    };
    let alone =
        units(1, 3, FIRST_OF_ROWS) | units(9, 27, FIRST_OF_COLUMNS) | units(1, 9, FIRST_OF_BOXES);
    cells & CellSet::from_bits(alone)
}
