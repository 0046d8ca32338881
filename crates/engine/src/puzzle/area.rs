//! Areas: a few units side by side, for the rule of 45 and the law of leftovers.

use super::{CellSet, Puzzle, Unit, UnitKind};

/// Units of one kind, which never overlap. So it holds each digit once for each of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Area {
    /// Bit `i` stands for `puzzle.units()[i]`. No puzzle has more than 59.
    units: u64,
    pub cells: CellSet,
}

impl Area {
    /// Each unit of these kinds, as an area of its own.
    pub fn singles(puzzle: &Puzzle, kinds: &[UnitKind]) -> Vec<Self> {
        let units = puzzle.units().iter().enumerate();
        let wanted = units.filter(|(_, unit)| kinds.contains(&unit.kind()));
        wanted.map(|(index, unit)| Self { units: 1 << index, cells: unit.cells() }).collect()
    }

    /// Every run of `length` rows, then of columns.
    pub fn runs(puzzle: &Puzzle, length: usize) -> Vec<Self> {
        let mut runs = Vec::new();
        for kind in [UnitKind::Row, UnitKind::Column] {
            runs.extend(Self::singles(puzzle, &[kind]).windows(length).map(Self::join));
        }
        runs
    }

    /// Every two, then every three boxes or regions that touch.
    pub fn clusters(puzzle: &Puzzle) -> [Vec<Self>; 2] {
        let regions = Self::singles(puzzle, &[UnitKind::Box, UnitKind::Region]);
        let surroundings: Vec<CellSet> = regions.iter().map(|it| it.cells.around()).collect();
        let touch = |one: usize, other: usize| surroundings[one].meets(regions[other].cells);
        let (mut pairs, mut triples) = (Vec::new(), Vec::new());
        for a in 0..regions.len() {
            for b in a + 1..regions.len() {
                pairs.extend(touch(a, b).then(|| Self::join(&[regions[a], regions[b]])));
                for c in b + 1..regions.len() {
                    let joints = [touch(a, b), touch(a, c), touch(b, c)];
                    if joints.iter().filter(|&&joint| joint).count() >= 2 {
                        triples.push(Self::join(&[regions[a], regions[b], regions[c]]));
                    }
                }
            }
        }
        [pairs, triples]
    }

    pub fn join(parts: &[Self]) -> Self {
        parts.iter().fold(Self::default(), |all, part| Self {
            units: all.units | part.units,
            cells: all.cells | part.cells,
        })
    }

    pub fn unit_count(self) -> usize {
        self.units.count_ones() as usize
    }

    pub fn units(self, puzzle: &Puzzle) -> Vec<Unit> {
        let units = puzzle.units().iter().enumerate();
        units.filter(|(index, _)| self.units >> index & 1 == 1).map(|(_, &unit)| unit).collect()
    }
}
