//! The search of [`any`] in the nouns of a classic grid.

use std::fmt;

use super::{Counters, Ending, Method, Report, any};
use crate::grid::{Candidate, Cell, CellSet, DigitSet, Grid, Unit};
use crate::puzzle::{self, Puzzle};

/// One placement and the retreats that came before it. Prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The digit and its cell.
    pub placed: Candidate,
    /// What the cell could hold when the search came to it.
    pub options: DigitSet,
    /// The unit in which the digit had no other spot, if that is why it was placed.
    pub unit: Option<Unit>,
    /// The cells whose digits were taken back first. If any were, this cell is among them.
    pub retreated: CellSet,
}

impl Step {
    /// Whether the cell had more than one digit to try.
    pub fn is_guess(&self) -> bool {
        self.options.len() > 1
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let step = any::Step {
            placed: self.placed.into(),
            options: self.options.into(),
            unit: self.unit.map(Into::into),
            retreated: self.retreated.into(),
        };
        f.write_str(&step.words(&Puzzle::default()))
    }
}

/// A backtracking search that yields each placement. It stops at the first solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    any: any::Search,
    /// Copies of what `any` has, in the shapes that are lent out.
    grid: Grid,
    heat: [u64; 81],
}

impl Search {
    /// A search at its start. Givens that clash end it at once.
    pub fn new(givens: &Grid, method: Method) -> Self {
        Self::wrap(any::Search::new(&Puzzle::from(*givens), method))
    }

    fn wrap(any: any::Search) -> Self {
        let mut search = Self { any, grid: Grid::EMPTY, heat: [0; 81] };
        search.copy(CellSet::ALL);
        search
    }

    fn copy(&mut self, cells: CellSet) {
        for cell in cells.iter() {
            let there = puzzle::Cell::from(cell);
            self.grid.set(cell, self.any.grid().get(there).and_then(puzzle::Digit::classic));
            self.heat[cell.index()] = self.any.heat()[there.index()];
        }
    }

    /// How it chooses.
    pub fn method(&self) -> Method {
        self.any.method()
    }

    /// The givens and the digits placed on the way here.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The lock list's entry for an empty cell; none for a filled one.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self.any.candidates(cell.into()).bits())
    }

    /// The work done so far.
    pub fn counters(&self) -> Counters {
        self.any.counters()
    }

    /// How many placements each cell has had, in reading order.
    pub fn heat(&self) -> &[u64; 81] {
        &self.heat
    }

    /// How many placements stand on the board.
    pub fn depth(&self) -> usize {
        self.any.depth()
    }

    /// The cells whose digit was one of several to try.
    pub fn guesses(&self) -> CellSet {
        self.any.guesses().classic()
    }

    /// The latest step, unless the search is at its root.
    pub fn step(&self) -> Option<Step> {
        let step = self.any.step()?;
        Some(Step {
            placed: step.placed.classic()?,
            options: DigitSet::from_bits(step.options.bits()),
            unit: step.unit.and_then(puzzle::Unit::classic),
            retreated: step.retreated.classic(),
        })
    }

    /// The cell that the method turns to next, if it has nothing left and so forces a retreat.
    pub fn dead_end(&self) -> Option<Cell> {
        self.any.dead_end()?.classic()
    }

    /// How it ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.any.ending()
    }
}

impl Iterator for Search {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let step = if self.any.advance() { self.step() } else { None };
        self.copy(step.map_or(CellSet::ALL, |it| it.retreated | CellSet::only(it.placed.cell)));
        step
    }
}

/// A search that can go to any position, backwards too.
///
/// Position N is the board after N placements. A search with no solution has one position more:
/// its last retreat, back to the givens.
#[derive(Clone, Debug)]
pub struct Replay {
    any: any::Replay,
    search: Search,
}

impl Replay {
    /// A replay at position 0.
    pub fn new(givens: &Grid, method: Method) -> Self {
        let any = any::Replay::new(&Puzzle::from(*givens), method);
        Self { search: Search::wrap(any.search().clone()), any }
    }

    /// The search as it stands at the current position.
    pub fn search(&self) -> &Search {
        &self.search
    }

    /// The current position.
    pub fn position(&self) -> u64 {
        self.any.position()
    }

    /// Moves towards `target`, making at most `budget` placements, and says whether it has arrived.
    /// The end of the search counts as arrival.
    pub fn seek(&mut self, target: u64, budget: u64) -> bool {
        let arrived = self.any.seek(target, budget);
        self.search = Search::wrap(self.any.search().clone());
        arrived
    }

    /// Takes the checkpoints from a survey of the same givens and method. Reports come in order.
    pub fn learn(&mut self, report: &Report) {
        self.any.learn(report);
    }
}

/// A search that keeps only what a timeline needs, in constant memory.
#[derive(Clone, Debug)]
pub struct Survey(any::Survey);

impl Survey {
    /// A survey at its start.
    pub fn new(givens: &Grid, method: Method) -> Self {
        Self(any::Survey::new(&Puzzle::from(*givens), method))
    }

    /// Goes on for at most `budget` placements.
    pub fn run(&mut self, budget: u64) -> Report {
        self.0.run(budget)
    }
}
