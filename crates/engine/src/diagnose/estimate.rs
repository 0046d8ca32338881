//! Estimates the number of solutions by random probes of the search tree (Knuth, 1975).
//!
//! A probe guesses its way down at random. If it ends in a solution it scores the product of the
//! choices it had, and otherwise nothing. The mean score is an unbiased estimate of the count.

use std::fmt;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::grid::{Candidate, Cell, CellSet, Digit, Grid};
use crate::solver::count_up_to;

/// Below this many solutions counting is quicker than probing, and probes would seldom hit one.
const COUNTED: u64 = 5_000;

/// About how many solutions there are. Prints as `6.67 × 10²¹ ± 0.9%`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Estimate {
    /// The best guess.
    pub solutions: f64,
    /// Half the width of the 95% confidence interval, as a share of the guess. 0 if it is exact.
    pub error: f64,
    /// How many probes it rests on.
    pub probes: u64,
}

impl Estimate {
    pub(super) fn exact(count: u64) -> Self {
        Self { solutions: count as f64, error: 0.0, probes: 0 }
    }

    /// Whether an exact count of a classic grid would end within about a minute: up to 100 million.
    pub fn is_countable(&self) -> bool {
        self.solutions <= 1e8
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
        let scientific = format!("{:.2e}", self.solutions);
        match scientific.split_once('e').filter(|_| self.error > 0.0) {
            Some((mantissa, exponent)) => {
                let digits = exponent.chars().filter_map(|digit| digit.to_digit(10));
                let exponent: String = digits.map(|digit| RAISED[digit as usize]).collect();
                write!(f, "{mantissa} × 10{exponent} ± {:.1}%", self.error * 100.0)
            }
            None => write!(f, "{:.0}", self.solutions),
        }
    }
}

/// Probes until the error is 1%, or for 200,000 probes. The same grid gets the same estimate.
///
/// ```
/// use ninefold_engine::diagnose::estimate;
///
/// let grid = "4.21...8.......2.5.1..........8.67..96..4..5...5.27....76...5...4.....2.....1..6.";
/// assert_eq!(estimate(&grid.parse()?).to_string(), "2");
/// # Ok::<(), ninefold_engine::grid::LineError>(())
/// ```
pub fn estimate(grid: &Grid) -> Estimate {
    estimate_aloud(grid, &mut |_| {})
}

/// [`estimate`], telling the rougher ones on the way.
pub(super) fn estimate_aloud(grid: &Grid, tell: &mut dyn FnMut(Estimate)) -> Estimate {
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

/// The scores of the probes so far.
pub(super) struct Probes {
    /// There are known to be this many solutions at least.
    counted: u64,
    random: Xoshiro256PlusPlus,
    made: u64,
    sum: f64,
    sum_of_squares: f64,
}

impl Probes {
    pub fn new(counted: u64) -> Self {
        let random = Xoshiro256PlusPlus::seed_from_u64(0);
        Self { counted, random, made: 0, sum: 0.0, sum_of_squares: 0.0 }
    }

    pub fn make(&mut self, count: u64, mut probe: impl FnMut(&mut Xoshiro256PlusPlus) -> f64) {
        for _ in 0..count {
            let score = probe(&mut self.random);
            self.sum += score;
            self.sum_of_squares += score * score;
        }
        self.made += count;
    }

    /// What they say. Until one has hit a solution, the error is 100%.
    pub fn estimate(&self) -> Estimate {
        let (probes, counted) = (self.made, self.counted as f64);
        if self.sum == 0.0 {
            return Estimate { solutions: counted, error: 1.0, probes };
        }
        let mean = self.sum / probes as f64;
        let variance = (self.sum_of_squares / probes as f64 - mean * mean).max(0.0);
        let error = 1.96 * (variance / probes as f64).sqrt() / mean;
        Estimate { solutions: mean.max(counted), error, probes }
    }
}

/// One of so many choices, counted from 0.
pub(super) fn pick(random: &mut Xoshiro256PlusPlus, choices: usize) -> usize {
    ((u64::from(random.next_u32()) * choices as u64) >> 32) as usize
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
