//! The rule of 45: sums that follow from the cages, and that clauses alone are slow to find.

use crate::puzzle::{CellSet, Puzzle, UnitKind};

/// The digits of `plus`, less those of `minus`, come to `total`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Sum {
    pub plus: CellSet,
    pub minus: CellSet,
    pub total: i32,
}

pub(super) fn derived(puzzle: &Puzzle) -> Vec<Sum> {
    let mut sums = Vec::new();
    if puzzle.cages().is_empty() {
        return sums;
    }
    for (area, units) in areas(puzzle) {
        let mut innies = Sum {
            plus: area,
            minus: CellSet::EMPTY,
            total: units * i32::from(puzzle.size().unit_sum()),
        };
        let mut crossing = Vec::new();
        for cage in puzzle.cages().iter().filter(|cage| cage.cells.meets(area)) {
            let Some(sum) = cage.sum else { continue };
            if cage.cells.is_within(area) {
                innies.plus -= cage.cells;
                innies.total -= i32::from(sum);
            } else {
                crossing.push((cage.cells, i32::from(sum)));
            }
        }
        let turn = |sum: Sum, (cells, total): (CellSet, i32)| Sum {
            plus: sum.plus - cells,
            minus: sum.minus | (cells - area),
            total: sum.total - total,
        };
        let mut add = |sum: Sum| {
            let sum = if sum.plus.len() < sum.minus.len() {
                Sum { plus: sum.minus, minus: sum.plus, total: -sum.total }
            } else {
                sum
            };
            if sum.plus.len() + sum.minus.len() <= 9 && !sums.contains(&sum) {
                sums.push(sum)
            }
        };
        if innies.plus != area {
            add(innies);
        }
        add(crossing.iter().copied().fold(innies, turn));
        add(crossing
            .iter()
            .copied()
            .filter(|it| (it.0 - area).len() < (it.0 & area).len())
            .fold(innies, turn));
        if units <= 0i32 {
            for &cage in crossing.iter().filter(|it| (it.0 - area).len() == 1) {
                add(turn(innies, cage));
            }
        }
    }
    sums
}

/// Sets of cells that are made of whole units, and of how many.
fn areas(puzzle: &Puzzle) -> Vec<(CellSet, i32)> {
    let units = puzzle.units();
    let mut areas = Vec::new();
    for (index, first) in units.iter().enumerate() {
        let is_line = matches!(first.kind(), UnitKind::Row | UnitKind::Column);
        let run = units[index..].iter().take_while(|unit| unit.kind() == first.kind());
        let mut area = CellSet::EMPTY;
        for (count, unit) in (1..).zip(run).take(if is_line { usize::MAX } else { 1 }) {
            area |= unit.cells();
            areas.push((area, count));
        }
    }
    if 0i32 > 0 {
        let regions = &units[..puzzle.size().side()];
        let near = |cells: CellSet| {
            cells.iter().fold(cells, |all, cell| all | puzzle.size().neighbours(cell))
        };
        let mut from = 0;
        let mut blocks: Vec<(CellSet, i32)> = regions.iter().map(|u| (u.cells(), 1)).collect();
        for _ in 0..0i32 {
            let to = blocks.len();
            for at in from..to {
                let (cells, count) = blocks[at];
                let near = near(cells);
                for u in regions {
                    if u.cells().meets(near) && !u.cells().meets(cells) {
                        let b = (cells | u.cells(), count + 1);
                        if !blocks.contains(&b) {
                            blocks.push(b);
                            areas.push(b)
                        }
                    }
                }
            }
            from = to;
        }
    }
    areas
}
