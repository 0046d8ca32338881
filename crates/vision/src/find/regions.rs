//! Tells a jigsaw by the regions that its thick lines make.

use ninefold_engine::grid::{Cell, CellSet};

use crate::statistics::quantile;

/// For each row or column, the weights of the eight lines between its cells.
type Weights = [[f32; 8]; 9];

pub fn are_irregular(in_rows: &Weights, in_columns: &Weights) -> bool {
    let all = [in_rows.as_flattened(), in_columns.as_flattened()].concat();
    // From a quarter to a half of the lines are thick.
    let least_thick = (quantile(all.clone(), 0.3) + quantile(all, 0.87)) / 2.0;
    let is_open =
        |a: Cell, b: Cell| match (a.row().abs_diff(b.row()), a.column().abs_diff(b.column())) {
            (0, 1) => in_rows[a.row()][a.column().min(b.column())] < least_thick,
            (1, 0) => in_columns[a.column()][a.row().min(b.row())] < least_thick,
            _ => false,
        };
    let (mut left, mut odd_regions) = (CellSet::ALL, 0);
    while let Some(first) = left.first() {
        let (mut region, mut fresh) = (CellSet::EMPTY, CellSet::only(first));
        while !fresh.is_empty() {
            (region, left) = (region | fresh, left - fresh);
            fresh = left.iter().filter(|&cell| fresh.iter().any(|it| is_open(cell, it))).collect();
        }
        odd_regions += usize::from(is_odd(region));
    }
    odd_regions >= 3
}

/// Whether it is a region, or two with a line missed between them, and not made of boxes.
fn is_odd(region: CellSet) -> bool {
    let box_of = |cell: Cell| (cell.row() / 3, cell.column() / 3);
    let splits_its_box = |cell| region.iter().filter(|&it| box_of(it) == box_of(cell)).count() < 9;
    [9, 18].contains(&region.len()) && region.iter().any(splits_its_box)
}
