//! Running a search ahead of its viewer, to learn its length and its shape.

use super::Search;
use crate::puzzle::Puzzle;
use crate::trace::{DepthRange, Method, Outlook, Report};

/// The depth plot has at most this many ranges, however long the run.
const MOST_RANGES: usize = 256;

/// A search that keeps only what a timeline needs, in constant memory.
#[derive(Clone, Debug)]
pub struct Survey {
    search: Search,
    depths: Vec<DepthRange>,
    stretch: u64,
}

impl Survey {
    /// A survey at its start.
    pub fn new(puzzle: &Puzzle, method: Method) -> Self {
        Self { search: Search::new(puzzle, method), depths: Vec::new(), stretch: 1 }
    }

    /// The [cost](Search::cost) of a placement. Checkpoints come that much more often, so a limit on
    /// the placements surveyed should be divided by it.
    #[doc(hidden)]
    pub fn cost(&self) -> u64 {
        self.search.cost()
    }

    /// Goes on for at most `budget` placements, divided by their cost.
    pub fn run(&mut self, budget: u64) -> Report {
        let stride = self.search.stride();
        let first_checkpoint = (self.placements() / stride) as usize;
        let mut checkpoints = Vec::new();
        for _ in 0..budget.div_ceil(self.cost()) {
            if !self.search.advance() {
                break;
            }
            self.plot();
            // A stride is a power of two, and a division would slow every placement.
            if self.placements() & (stride - 1) == 0 {
                checkpoints.push(self.search.checkpoint());
            }
        }
        let outlook = Outlook {
            placements: self.placements(),
            ending: self.search.ending(),
            depths: self.depths.clone(),
            stretch: self.stretch,
        };
        Report { outlook, first_checkpoint, checkpoints }
    }

    fn placements(&self) -> u64 {
        self.search.counters().placements
    }

    fn plot(&mut self) {
        let depth = u8::try_from(self.search.depth()).unwrap_or(u8::MAX);
        let here = DepthRange { low: depth, high: depth };
        let plotted = self.depths.len() as u64 * self.stretch;
        let within = self.placements() <= plotted;
        match self.depths.last_mut() {
            Some(last) if within => *last = last.join(here),
            _ => {
                if self.depths.len() == MOST_RANGES {
                    self.depths = self.depths.chunks(2).map(|pair| pair[0].join(pair[1])).collect();
                    self.stretch *= 2;
                }
                self.depths.push(here);
            }
        }
    }
}
