//! The search itself: a stack of choices, advanced one placement at a time.

use super::locks::{Locked, Locks};
use super::{Choice, Step};
use crate::puzzle::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Puzzle};
use crate::trace::{Counters, Ending, Method};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Frame {
    choice: Choice,
    digit: Digit,
    locked: Locked,
}

/// All that a search cannot work out again from its puzzle: the digits on its stack, and its tallies.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(in crate::trace) struct Checkpoint {
    path: Vec<Digit>,
    counters: Counters,
    /// In reading order.
    heat: Vec<u64>,
}

/// A backtracking search that yields each placement. It stops at the first solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    method: Method,
    /// The highest digit.
    side: u8,
    locks: Locks,
    stack: Vec<Frame>,
    /// Where the method goes from here, or how the search ended.
    ahead: Result<Choice, Ending>,
    retreated: CellSet,
    counters: Counters,
    heat: [u64; Cell::COUNT],
}

impl Search {
    /// A search at its start. Givens that clash end it at once, and so does a layout with a fault.
    #[inline(never)]
    pub fn new(puzzle: &Puzzle, method: Method) -> Self {
        let locks = Locks::new(puzzle);
        let is_faulty = puzzle.unfinished().is_some_and(|it| it.is_fault());
        let ahead = if !is_faulty && puzzle.clashes(puzzle.givens()).is_empty() {
            Choice::new(method, &locks, None).ok_or(Ending::Solved)
        } else {
            Err(Ending::NoSolution)
        };
        Self {
            method,
            side: puzzle.size().side() as u8,
            locks,
            stack: Vec::new(),
            ahead,
            retreated: CellSet::EMPTY,
            counters: Counters::default(),
            heat: [0; Cell::COUNT],
        }
    }

    /// What it searches.
    pub fn puzzle(&self) -> &Puzzle {
        self.locks.puzzle()
    }

    /// About how many placements of a classic puzzle take as long as one here: 1, 2, 4, 8 or 16.
    pub fn cost(&self) -> u64 {
        self.locks.cost()
    }

    /// How it chooses.
    pub fn method(&self) -> Method {
        self.method
    }

    /// The givens and the digits placed on the way here.
    pub fn grid(&self) -> &Grid {
        self.locks.grid()
    }

    /// The lock list's entry for an empty cell; none for a filled one.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.locks.candidates(cell)
    }

    /// The work done so far.
    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// How many placements each cell has had, by [`Cell::index`].
    pub fn heat(&self) -> &[u64; Cell::COUNT] {
        &self.heat
    }

    /// How many placements stand on the board.
    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    /// The cells whose digit was one of several to try.
    pub fn guesses(&self) -> CellSet {
        let choices = self.stack.iter().map(|frame| frame.choice);
        choices.filter(|choice| choice.options.len() > 1).map(|choice| choice.cell).collect()
    }

    /// The latest step, unless the search is at its root.
    pub fn step(&self) -> Option<Step> {
        let frame = self.stack.last()?;
        let Choice { cell, options, unit } = frame.choice;
        let placed = Candidate { cell, digit: frame.digit };
        let unit = unit.map(|index| self.puzzle().units()[usize::from(index)]);
        Some(Step { placed, options, unit, retreated: self.retreated })
    }

    /// The cell that the method turns to next, if it has nothing left and so forces a retreat.
    pub fn dead_end(&self) -> Option<Cell> {
        self.ahead.ok().filter(|choice| choice.options.is_empty()).map(|choice| choice.cell)
    }

    /// How it ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ahead.err()
    }

    /// Makes one placement, after any retreats. False if the search has ended instead.
    // Out of line, so that it keeps the engine's optimisation level in a size-optimised page.
    #[inline(never)]
    pub(in crate::trace) fn advance(&mut self) -> bool {
        let Ok(mut choice) = self.ahead else { return false };
        self.retreated = CellSet::EMPTY;
        // The highest digit that has been tried in the chosen cell.
        let mut passed = 0;
        loop {
            let untried = choice.options & DigitSet::from_bits((u32::MAX << passed) as u16);
            let next = untried.first();
            self.counters.tried += u64::from(match choice.unit {
                Some(_) => u8::from(next.is_some()),
                None => next.map_or(self.side, Digit::value) - passed,
            });
            if let Some(digit) = next {
                self.counters.placements += 1;
                self.heat[choice.cell.index()] += 1;
                self.push(choice, digit);
                return true;
            }
            let Some(frame) = self.stack.pop() else {
                self.ahead = Err(Ending::NoSolution);
                return false;
            };
            self.locks.take_back(frame.locked);
            self.retreated.insert(frame.choice.cell);
            self.counters.backtracks += 1;
            (choice, passed) = (frame.choice, frame.digit.value());
        }
    }

    fn push(&mut self, choice: Choice, digit: Digit) {
        let locked = self.locks.place(Candidate { cell: choice.cell, digit });
        self.stack.push(Frame { choice, digit, locked });
        self.ahead = Choice::new(self.method, &self.locks, Some(choice.cell)).ok_or(Ending::Solved);
    }

    /// Placements between checkpoints: a few milliseconds to replay, on any puzzle.
    pub(super) fn stride(&self) -> u64 {
        (1 << 15) / self.cost()
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        let path = self.stack.iter().map(|frame| frame.digit).collect();
        let heat = self.puzzle().cells().iter().map(|cell| self.heat[cell.index()]).collect();
        Checkpoint { path, counters: self.counters, heat }
    }

    /// Takes a search that is at its start to a checkpoint of the same puzzle and method.
    /// The retreats of the checkpoint's own step are not restored.
    pub(super) fn restore(&mut self, checkpoint: &Checkpoint) {
        for &digit in &checkpoint.path {
            if let Ok(choice) = self.ahead {
                self.push(choice, digit);
            }
        }
        self.counters = checkpoint.counters;
        for (cell, &heat) in self.puzzle().cells().iter().zip(&checkpoint.heat) {
            self.heat[cell.index()] = heat;
        }
    }
}

impl Iterator for Search {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.advance() { self.step() } else { None }
    }
}
