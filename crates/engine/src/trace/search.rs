//! The search itself: a stack of choices, advanced one placement at a time.

use std::fmt;

use super::locks::{Locked, Locks};
use super::method::{Choice, Method};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Unit};

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Ending {
    /// The grid is full.
    Solved,
    /// Every choice failed, and the search is back at the givens.
    NoSolution,
}

/// The work done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Counters {
    /// Digits put on the board.
    pub placements: u64,
    /// Digits looked at while counting from 1 to 9 in a cell, whether they fitted or not.
    pub tried: u64,
    /// Placements taken back.
    pub backtracks: u64,
}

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
        let Candidate { cell, digit } = self.placed;
        if !self.retreated.is_empty() {
            let back = self.retreated.len();
            return write!(f, "Back {back} to {cell:#}. Trying {digit} instead.");
        }
        write!(f, "Row {}, column {} ", cell.row() + 1, cell.column() + 1)?;
        if let Some(unit) = self.unit {
            return write!(f, "is the only spot for {digit} in {unit}.");
        }
        if !self.is_guess() {
            return write!(f, "can only hold {digit}.");
        }
        f.write_str("can hold ")?;
        for (at, option) in self.options.iter().enumerate() {
            let joint = match self.options.len() - at {
                1 => ".",
                2 => " or ",
                _ => ", ",
            };
            write!(f, "{option}{joint}")?;
        }
        write!(f, " Trying {digit}.")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Frame {
    choice: Choice,
    digit: Digit,
    locked: Locked,
}

impl Frame {
    fn placed(&self) -> Candidate {
        Candidate { cell: self.choice.cell, digit: self.digit }
    }
}

/// All that a search cannot work out again from its givens: the digits on its stack, and its tallies.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Checkpoint {
    path: Vec<Digit>,
    counters: Counters,
    heat: Vec<u64>,
}

/// A backtracking search that yields each placement. It stops at the first solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    method: Method,
    locks: Locks,
    stack: Vec<Frame>,
    /// Where the method goes from here, or how the search ended.
    ahead: Result<Choice, Ending>,
    retreated: CellSet,
    counters: Counters,
    heat: [u64; 81],
}

impl Search {
    /// A search at its start. Givens that clash end it at once.
    pub fn new(givens: &Grid, method: Method) -> Self {
        let locks = Locks::new(givens);
        let ahead = if givens.clashes().is_empty() {
            method.choose(&locks).ok_or(Ending::Solved)
        } else {
            Err(Ending::NoSolution)
        };
        Self {
            method,
            locks,
            stack: Vec::new(),
            ahead,
            retreated: CellSet::EMPTY,
            counters: Counters::default(),
            heat: [0; 81],
        }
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

    /// How many placements each cell has had, in reading order.
    pub fn heat(&self) -> &[u64; 81] {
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
        let Choice { options, unit, .. } = frame.choice;
        Some(Step { placed: frame.placed(), options, unit, retreated: self.retreated })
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
    pub(super) fn advance(&mut self) -> bool {
        let Ok(mut choice) = self.ahead else { return false };
        self.retreated = CellSet::EMPTY;
        // The highest digit that has been tried in the chosen cell.
        let mut passed = 0;
        loop {
            let untried = DigitSet::from_bits(choice.options.bits() >> passed << passed);
            let next = untried.first();
            self.counters.tried += u64::from(match choice.unit {
                Some(_) => u8::from(next.is_some()),
                None => next.map_or(9, Digit::value) - passed,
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
            self.locks.take_back(frame.placed(), frame.locked);
            self.retreated.insert(frame.choice.cell);
            self.counters.backtracks += 1;
            (choice, passed) = (frame.choice, frame.digit.value());
        }
    }

    fn push(&mut self, choice: Choice, digit: Digit) {
        let locked = self.locks.place(Candidate { cell: choice.cell, digit });
        self.stack.push(Frame { choice, digit, locked });
        self.ahead = self.method.choose(&self.locks).ok_or(Ending::Solved);
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        let path = self.stack.iter().map(|frame| frame.digit).collect();
        Checkpoint { path, counters: self.counters, heat: self.heat.to_vec() }
    }

    /// Takes a search that is at its start to a checkpoint of the same givens and method.
    /// The retreats of the checkpoint's own step are not restored.
    pub(super) fn restore(&mut self, checkpoint: &Checkpoint) {
        for &digit in &checkpoint.path {
            if let Ok(choice) = self.ahead {
                self.push(choice, digit);
            }
        }
        self.counters = checkpoint.counters;
        self.heat.iter_mut().zip(&checkpoint.heat).for_each(|(heat, &saved)| *heat = saved);
    }
}

impl Iterator for Search {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        if self.advance() { self.step() } else { None }
    }
}
