//! What a search and a survey have to tell, which is the same for every kind of puzzle.

use super::any::Checkpoint;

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
    /// Digits looked at while counting up from 1 in a cell, whether they fitted or not.
    pub tried: u64,
    /// Placements taken back.
    pub backtracks: u64,
}

/// The least and greatest depth over a stretch of placements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct DepthRange {
    /// The fewest placements that stood on the board.
    pub low: u8,
    /// The most. The one depth that does not fit, 256, is given as 255.
    pub high: u8,
}

impl DepthRange {
    pub(super) fn join(self, other: Self) -> Self {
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
