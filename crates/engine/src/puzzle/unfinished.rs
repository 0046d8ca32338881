//! What a layout still lacks, or has plainly wrong, before any digit is looked at.

use std::fmt;

use super::{Cage, CellSet, Puzzle, Regions, Size};

/// A fault of the regions or the cages, or a sign that they are still being drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unfinished {
    /// This region has too few cells for the size, or too many.
    RegionSize(CellSet, Size),
    /// These cells are in no region.
    NoRegion(CellSet),
    /// So many different digits cannot fill this cage, or cannot have its sum.
    CageSum(Cage, Size),
    /// The cages cover the board and add up to the first number, not to the second.
    Total(u16, u16),
    /// These cells are in no cage, though others are. A puzzle may be meant so.
    NoCage(CellSet),
    /// This cage has no sum. A puzzle may be meant so.
    NoSum(Cage),
}

impl Unfinished {
    /// Whether it rules out a solution, whatever the givens.
    pub fn is_fault(&self) -> bool {
        !matches!(self, Self::NoCage(_) | Self::NoSum(_))
    }

    /// The cells to look at. There are none if any could be the cause.
    pub fn cells(&self) -> CellSet {
        match *self {
            Self::RegionSize(cells, _) | Self::NoRegion(cells) | Self::NoCage(cells) => cells,
            Self::CageSum(cage, _) | Self::NoSum(cage) => cage.cells,
            Self::Total(..) => CellSet::EMPTY,
        }
    }
}

impl Puzzle {
    /// The first thing that is unfinished. Faults come before all else.
    pub fn unfinished(&self) -> Option<Unfinished> {
        let (size, cages) = (self.size(), self.cages());
        if let Regions::Jigsaw(_, regions) = &self.layout().regions {
            if let Some(&region) = regions.iter().find(|cells| cells.len() != size.side()) {
                return Some(Unfinished::RegionSize(region, size));
            }
            let rest = regions.iter().fold(self.cells(), |rest, &cells| rest - cells);
            if !rest.is_empty() {
                return Some(Unfinished::NoRegion(rest));
            }
        }
        let (mut rest, mut total) = (self.cells(), 0);
        for &cage in cages {
            let possible = cage.possible_sums(size);
            if !possible.contains(&cage.sum.map_or(*possible.start(), u16::from)) {
                return Some(Unfinished::CageSum(cage, size));
            }
            rest -= cage.cells;
            total += u16::from(cage.sum.unwrap_or(0));
        }
        let needed = size.unit_sum() * size.side() as u16;
        match cages.iter().find(|cage| cage.sum.is_none()) {
            Some(&cage) => Some(Unfinished::NoSum(cage)),
            None if cages.is_empty() => None,
            None if !rest.is_empty() => Some(Unfinished::NoCage(rest)),
            None => (total != needed).then_some(Unfinished::Total(total, needed)),
        }
    }
}

/// A clause in lower case: `cages add up to 398, not 405`.
impl fmt::Display for Unfinished {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, head) = (self.cells().len(), self.cells().first().unwrap_or_default());
        let (cells, are) = if count == 1 { ("cell", "is") } else { ("cells", "are") };
        match *self {
            Self::RegionSize(_, size) => {
                write!(f, "the region at {head} has {count} {cells}, not {}", size.side())
            }
            Self::NoRegion(_) => write!(f, "{count} {cells} {are} in no region"),
            Self::CageSum(cage, size) if count > size.side() => {
                write!(f, "{cage} has {count} cells, more than {}", size.side())
            }
            Self::CageSum(cage, _) => {
                write!(f, "{cage} cannot make {} with {count} {cells}", cage.sum.unwrap_or(0))
            }
            Self::Total(total, needed) => write!(f, "cages add up to {total}, not {needed}"),
            Self::NoCage(_) => write!(f, "{count} {cells} {are} in no cage"),
            Self::NoSum(cage) => write!(f, "{cage} has no sum"),
        }
    }
}
