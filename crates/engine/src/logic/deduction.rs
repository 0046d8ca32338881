//! What a technique finds: a conclusion and its evidence.

use super::chain::Chain;
use super::{Score, Technique};
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, Unit};

/// One step: a placement or some eliminations, and why they follow.
///
/// [`Step::explain`](super::Step::explain) turns its evidence into words and a drawing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    /// How it was found.
    pub technique: Technique,
    /// How hard it is.
    pub score: Score,
    /// The digit it places. The candidates that a placement clears are not listed.
    pub placement: Option<Candidate>,
    /// The candidates it strikes out, in reading order.
    pub eliminations: Vec<Candidate>,
    pub(super) evidence: Evidence,
}

/// The pattern behind a deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Evidence {
    /// The digit has one place in this unit.
    OnlyPlace(Unit),
    /// The cell has one candidate.
    OnlyCandidate,
    /// The digit's places in `base` all lie in `cover`, which may leave one place in `single_in`.
    Locked { digit: Digit, base: Unit, cover: Unit, single_in: Option<Unit> },
    /// The cells hold no other digits.
    Naked(Subset),
    /// The digits have no other places.
    Hidden(Subset),
    /// The digit's places in the `bases` all lie in as many `covers`.
    Fish { digit: Digit, bases: Vec<Unit>, covers: Vec<Unit> },
    /// Whatever the pivot is, it or one of the wings is `digit`.
    Wing { pivot: Cell, wings: [Cell; 2], digit: Digit },
    /// With only the `pair` in these cells, the two digits could be swapped.
    Loop { cells: CellSet, pair: DigitSet, escape: Escape },
    /// Without the `surplus` candidates the grid would have no solution, or several.
    Grave { surplus: Vec<Candidate>, escape: Escape },
    /// Some ways to fill the `cells` would leave one of the `excluders` with no candidate.
    Aligned { cells: Vec<Cell>, excluders: CellSet },
    /// Assumptions and what follows from them.
    Chain(Chain),
    /// A search refuted the cell's other candidates.
    Trial,
}

/// Digits that are bound to some cells of a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Subset {
    pub unit: Unit,
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// How a pattern with two solutions is avoided. One of its extra candidates must be true, and:
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Escape {
    /// they are all in one cell (type 1);
    OneCell,
    /// they are all this digit (type 2);
    OneDigit(Digit),
    /// they complete a naked subset with these other cells (type 3);
    Naked(Subset),
    /// that leaves a hidden subset in these other cells and one of theirs (type 3);
    Hidden(Subset),
    /// their two cells must also hold this digit for this unit (type 4).
    Bound(Unit, Digit),
}

impl Deduction {
    pub(super) fn placing(technique: Technique, candidate: Candidate, evidence: Evidence) -> Self {
        let score = technique.base();
        Self { technique, score, placement: Some(candidate), eliminations: Vec::new(), evidence }
    }

    /// The deduction that strikes out `struck`, unless there is nothing to strike out.
    pub(super) fn striking(
        technique: Technique,
        struck: impl Iterator<Item = Candidate>,
        evidence: impl FnOnce() -> Evidence,
    ) -> Option<Self> {
        let eliminations: Vec<_> = struck.collect();
        (!eliminations.is_empty()).then(|| Self {
            technique,
            score: technique.base(),
            placement: None,
            eliminations,
            evidence: evidence(),
        })
    }

    /// The same deduction, this many tenths above its technique's base.
    pub(super) fn harder_by(self, tenths: usize) -> Self {
        Self { score: self.technique.base().raised(tenths), ..self }
    }
}

/// The cells of all these units.
pub(super) fn cells_in(units: &[Unit]) -> CellSet {
    units.iter().fold(CellSet::EMPTY, |cells, unit| cells | unit.cells())
}
