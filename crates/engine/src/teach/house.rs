//! Houses: the units and the cages, in which no digit repeats.

use crate::puzzle::{Cage, CellSet, Puzzle, Unit};

/// Cells in which no digit repeats. Only a unit must hold every digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum House {
    Unit(Unit),
    Cage(Cage),
}

impl House {
    /// The units, then the cages.
    pub fn all(puzzle: &Puzzle) -> impl Iterator<Item = Self> + Clone {
        let cages = puzzle.cages().iter().copied().map(Self::Cage);
        puzzle.units().iter().copied().map(Self::Unit).chain(cages)
    }

    /// Those that have every one of these cells.
    pub fn around(puzzle: &Puzzle, cells: CellSet) -> impl Iterator<Item = Self> + Clone {
        Self::all(puzzle).filter(move |house| cells.is_within(house.cells()))
    }

    /// `row`, `cage`.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Unit(unit) => unit.kind().name(),
            Self::Cage(_) => "cage",
        }
    }

    pub fn cells(self) -> CellSet {
        match self {
            Self::Unit(unit) => unit.cells(),
            Self::Cage(cage) => cage.cells,
        }
    }
}
