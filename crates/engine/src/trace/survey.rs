//! Running a search ahead of its viewer, to learn its length and its shape.

use super::Method;
use super::replay::STRIDE;
use super::search::{Checkpoint, Ending, Search};
use crate::grid::Grid;

/// The depth plot has at most this many ranges, however long the run.
const MOST_RANGES: usize = 256;

/// The least and greatest depth over a stretch of placements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct DepthRange {
    /// The fewest placements that stood on the board.
    pub low: u8,
    /// The most.
    pub high: u8,
}

impl DepthRange {
    fn join(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }
}

/// What is known of a whole run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Outlook {
    /// The placements surveyed: the total once there is an ending, a lower bound until then.
    pub placements: u64,
    /// How the run ends, if the survey has got there.
    pub ending: Option<Ending>,
    /// The depth of the search over equal stretches, of which the last may be cut short.
    pub depths: Vec<DepthRange>,
    /// The placements in a stretch.
    pub stretch: u64,
}

/// What a survey has found: its outlook, and news for [`Replay::learn`](super::Replay::learn).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Report {
    /// The run so far.
    pub outlook: Outlook,
    pub(super) first_checkpoint: usize,
    pub(super) checkpoints: Vec<Checkpoint>,
}

/// A search that keeps only what a timeline needs, in constant memory.
#[derive(Clone, Debug)]
pub struct Survey {
    search: Search,
    depths: Vec<DepthRange>,
    stretch: u64,
}

impl Survey {
    /// A survey at its start.
    pub fn new(givens: &Grid, method: Method) -> Self {
        Self { search: Search::new(givens, method), depths: Vec::new(), stretch: 1 }
    }

    /// Goes on for at most `budget` placements.
    pub fn run(&mut self, budget: u64) -> Report {
        let first_checkpoint = (self.placements() / STRIDE) as usize;
        let mut checkpoints = Vec::new();
        for _ in 0..budget {
            if !self.search.advance() {
                break;
            }
            self.plot();
            if self.placements().is_multiple_of(STRIDE) {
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
        let depth = self.search.depth() as u8;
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
