//! Trial and error, for positions in which no technique helps.

use super::deduction::Evidence;
use super::{Deduction, Position, Technique, next_deduction};
use crate::grid::{Candidate, Grid};

/// Settles a cell with the fewest candidates: of those, the one that lets patterns get furthest.
///
/// The search that proved the solution unique has refuted the cell's other candidates.
pub(super) fn most_helpful(position: &Position, solution: &Grid) -> Option<Deduction> {
    let choices = |candidate: &Candidate| position.candidates(candidate.cell).len();
    let open = || solution.entries().filter(|entry| position.empty().contains(entry.cell));
    let fewest = open().map(|candidate| choices(&candidate)).min()?;
    let best =
        open().filter(|candidate| choices(candidate) == fewest).min_by_key(|&candidate| {
            let mut after = position.clone();
            after.place(candidate);
            while let Some(deduction) = next_deduction(&after, Some(Technique::XyzWing.base())) {
                after.apply(&deduction);
            }
            after.all().count()
        })?;
    Some(Deduction::placing(Technique::TrialAndError, best, Evidence::Trial))
}
