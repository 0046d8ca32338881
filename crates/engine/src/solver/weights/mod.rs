//! The careful choice of a guess, for grids on which the quick choice stalls.
//!
//! A sparse grid can hide a contradiction in a few cells, and a search that guesses elsewhere meets
//! it again under each of billions of guesses. So every dead end adds weight to what lies around
//! it, and the search turns to where the weight is. This follows the dom/wdeg heuristic of
//! Boussemart, Hemery, Lecoutre and Sais.
//!
//! Cells are numbered `spot * 9 + box` here, as they lie in a board.

mod candidates;
mod cells;

pub(super) use candidates::CandidateWeights;
pub(super) use cells::CellWeights;

/// The candidates of every cell.
pub(super) type Fields = [u16; 81];

/// A candidate, with its digit counted from 0.
#[derive(Clone, Copy, Default)]
pub(super) struct RawCandidate {
    pub cell: u8,
    pub digit: u8,
}

/// What a search has learned from its dead ends. The methods add their cost to `work`.
pub(super) trait Weights {
    /// Notes a dead end that followed a guess on this candidate.
    fn blame(&mut self, guess: RawCandidate, fields: &Fields, work: &mut u64);

    /// The next guess, or `None` if every cell is filled.
    fn choose(&mut self, fields: &Fields, work: &mut u64) -> Option<RawCandidate>;

    /// Halves all blame, so that an early false lead does not last.
    fn fade(&mut self);

    /// The work after which the search first starts again: about what fills an empty grid.
    fn first_span(&self) -> u64;
}
