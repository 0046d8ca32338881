//! What [`any`] does for every puzzle, in the nouns of a classic grid.

use super::{Count, any};
use crate::grid::{Candidate, CellSet, Grid};
use crate::puzzle::{self, Puzzle};

/// Givens that have no solution together, but have one as soon as any of them is dropped.
///
/// So at least one of them is wrong. `None` if the grid has a solution.
///
/// ```
/// use ninefold_engine::diagnose::contradiction;
///
/// // Row 1 needs a 9 in its last cell, but that column has one. The 5 below plays no part.
/// let grid = format!("{:.<80}9", "12345678.5").parse()?;
/// assert_eq!(contradiction(&grid).map(|cells| cells.len()), Some(9));
/// # Ok::<(), ninefold_engine::grid::LineError>(())
/// ```
pub fn contradiction(grid: &Grid) -> Option<CellSet> {
    any::contradiction(&Puzzle::from(*grid)).map(puzzle::CellSet::classic)
}

/// Whether a person is plainly still entering givens, so that talk of a typo would be noise.
///
/// That is so with too few givens for one slip to explain, with three digits not used yet, or when
/// entry by rows, columns or boxes has not reached the end.
///
/// ```
/// use ninefold_engine::diagnose::still_entering;
///
/// let puzzle = "4.21...8.......2.5.1..........8.67.996..4..5...5.27....76...5...4.....2.....1..6.";
/// assert!(still_entering(&format!("{:.<81}", &puzzle[..63]).parse()?));
/// assert!(!still_entering(&puzzle.parse()?));
/// # Ok::<(), ninefold_engine::grid::LineError>(())
/// ```
pub fn still_entering(grid: &Grid) -> bool {
    any::still_entering(&Puzzle::from(*grid))
}

/// The first solutions, at most `limit` of them. A higher limit only adds to the end of the list.
///
/// ```
/// use ninefold_engine::diagnose::{certain, givens_to_add, solutions};
///
/// let grid = "4.21...8.......2.5.1..........8.67..96..4..5...5.27....76...5...4.....2.....1..6.";
/// let grid = grid.parse()?;
/// let both = solutions(&grid, 10);
/// assert_eq!(both.len(), 2);
/// assert!(certain(&grid).is_some_and(|certain| certain.filled().len() < 81));
/// assert_eq!(givens_to_add(&grid, &both[1]).len(), 1);
/// # Ok::<(), ninefold_engine::grid::LineError>(())
/// ```
pub fn solutions(grid: &Grid, limit: usize) -> Vec<Grid> {
    let found = any::solutions(&Puzzle::from(*grid), limit);
    found.grids.iter().filter_map(puzzle::Grid::classic).collect()
}

/// The digits on which all solutions agree, givens included. `None` if there is no solution.
pub fn certain(grid: &Grid) -> Option<Grid> {
    any::certain(&Puzzle::from(*grid))?.classic()
}

/// Givens that leave `solution` as the only one, none of which could be spared.
///
/// The list is empty if the grid is unique already, or `solution` is not one of its solutions.
pub fn givens_to_add(grid: &Grid, solution: &Grid) -> Vec<Candidate> {
    let added = any::givens_to_add(&Puzzle::from(*grid), &(*solution).into());
    added.into_iter().filter_map(puzzle::Candidate::classic).collect()
}

/// A count under way.
///
/// ```
/// use ninefold_engine::diagnose::{Count, Counter};
/// use ninefold_engine::grid::Grid;
///
/// let mut counter = Counter::new(&Grid::EMPTY, 1_000);
/// let count = loop {
///     if let Some(count) = counter.advance(Counter::SLICE) {
///         break count;
///     }
/// };
/// assert_eq!(count, Count::AtLeast(1_000));
/// ```
#[derive(Clone, Debug)]
pub struct Counter(any::Counter);

impl Counter {
    /// Work for some tens of milliseconds.
    pub const SLICE: u32 = any::Counter::SLICE;

    /// A count that stops at `limit` solutions.
    pub fn new(grid: &Grid, limit: u64) -> Self {
        Self(any::Counter::new(&Puzzle::from(*grid), limit))
    }

    /// Counts about `work` more solutions, and gives the result once there is one.
    pub fn advance(&mut self, work: u32) -> Option<Count> {
        self.0.advance(work)
    }

    /// The solutions counted so far.
    pub fn found(&self) -> u64 {
        self.0.found()
    }

    /// Roughly how far the count has come, in thousandths. It never goes back.
    pub fn progress(&self) -> u32 {
        self.0.progress()
    }
}
