//! The law of leftovers: where some lines and as many regions differ, they hold the same digits.

use super::{Encoder, places};
use crate::puzzle::{Area, CellSet, Regions};

/// Between larger leftovers the law seldom says anything.
const MOST_CELLS: usize = 8;

impl Encoder<'_> {
    pub(super) fn leftovers(&mut self) {
        let Regions::Jigsaw(size, regions) = &self.puzzle.layout().regions else { return };
        for lines in (1..size.side()).flat_map(|length| Area::runs(self.puzzle, length)) {
            let mostly_within =
                regions.iter().filter(|&&it| 2 * (it & lines.cells).len() > it.len());
            let regions = mostly_within.fold(CellSet::EMPTY, |all, &region| all | region);
            let (inside, outside) = (lines.cells - regions, regions - lines.cells);
            if inside.len() == outside.len() && inside.len() <= MOST_CELLS && self.has_room() {
                self.is_also_among(inside, outside);
                self.is_also_among(outside, inside);
            }
        }
    }

    fn is_also_among(&mut self, cells: CellSet, others: CellSet) {
        let (cells, others) = (self.each_cell(cells), self.each_cell(others));
        for digit in self.puzzle.size().digits().iter() {
            let others = places(&others, digit);
            places(&cells, digit).iter().for_each(|&it| self.formula.implies_any(it, &others));
        }
    }
}
