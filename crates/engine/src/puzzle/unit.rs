//! Units: the sets of cells that hold every digit once.

use std::fmt;

use super::size::block;
use super::{Boxes, Cell, CellSet, Layout, Regions, Rule};
use crate::grid;

/// The kinds of unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum UnitKind {
    /// A rectangle.
    Box,
    /// What a jigsaw has in place of a box.
    Region,
    /// Across.
    Row,
    /// Down.
    Column,
    /// From corner to corner: first the falling one, then the rising one.
    Diagonal,
    /// A shaded box of a windoku.
    Window,
}

impl UnitKind {
    /// The noun, in lower case.
    pub const fn name(self) -> &'static str {
        ["box", "region", "row", "column", "diagonal", "window"][self as usize]
    }
}

/// A unit of some puzzle. Prints as `row 4`, `the rising diagonal` or `the region at r1c4`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Unit {
    kind: UnitKind,
    position: u8,
    cells: CellSet,
}

impl Unit {
    /// What it is.
    #[inline]
    pub const fn kind(self) -> UnitKind {
        self.kind
    }

    /// From 0 among the units of its kind, in reading order.
    #[inline]
    pub const fn position(self) -> usize {
        self.position as usize
    }

    /// Its cells.
    #[inline]
    pub const fn cells(self) -> CellSet {
        self.cells
    }

    /// The classic unit of this kind and position, for a unit of a classic puzzle.
    pub(crate) fn classic(self) -> Option<grid::Unit> {
        let kind = match self.kind {
            UnitKind::Box => grid::UnitKind::Box,
            UnitKind::Row => grid::UnitKind::Row,
            UnitKind::Column => grid::UnitKind::Column,
            _ => return None,
        };
        (self.position < 9).then(|| grid::Unit::at(kind, self.position()))
    }
}

impl From<grid::Unit> for Unit {
    fn from(unit: grid::Unit) -> Self {
        let kind = [UnitKind::Box, UnitKind::Row, UnitKind::Column][unit.kind() as usize];
        Self { kind, position: unit.position() as u8, cells: unit.cells().into() }
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            UnitKind::Diagonal if self.position == 0 => f.write_str("the falling diagonal"),
            UnitKind::Diagonal => f.write_str("the rising diagonal"),
            // No one can tell which of nine odd shapes is the fifth.
            UnitKind::Region => {
                write!(f, "the region at {}", self.cells.first().unwrap_or_default())
            }
            kind => write!(f, "{} {}", kind.name(), self.position() + 1),
        }
    }
}

impl fmt::Debug for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The units of a layout, in the order of their kinds. A region of the wrong size is not one.
pub(super) fn units(layout: &Layout) -> Vec<Unit> {
    let side = layout.size().side();
    let mut units: Vec<Unit> = Vec::new();
    let mut add = |kind, cells| {
        let earlier = units.last().filter(|unit| unit.kind == kind);
        units.push(Unit { kind, position: earlier.map_or(0, |unit| unit.position + 1), cells });
    };
    match &layout.regions {
        Regions::Boxes(boxes) => tile(*boxes, 0, &mut |cells| add(UnitKind::Box, cells)),
        Regions::Jigsaw(_, regions) => {
            let whole = regions.iter().filter(|cells| cells.len() == side);
            whole.for_each(|&cells| add(UnitKind::Region, cells));
        }
    }
    (0..side).for_each(|row| add(UnitKind::Row, block((row, 0), (1, side))));
    (0..side).for_each(|column| add(UnitKind::Column, block((0, column), (side, 1))));
    for rising in [false, true].into_iter().filter(|_| layout.has(Rule::Diagonal)) {
        let cell = |row| Cell::new(row, if rising { side - 1 - row } else { row });
        add(UnitKind::Diagonal, (0..side).filter_map(cell).collect());
    }
    if let Some(boxes) = layout.window_shape().filter(|_| layout.has(Rule::Windoku)) {
        tile(boxes, 1, &mut |cells| add(UnitKind::Window, cells));
    }
    units
}

/// As many boxes as fit on the board with this gap around each.
fn tile(boxes: Boxes, gap: usize, add: &mut dyn FnMut(CellSet)) {
    let starts = |length: usize| (gap..=boxes.size().side() - gap - length).step_by(length + gap);
    for top in starts(boxes.rows()) {
        for left in starts(boxes.columns()) {
            add(block((top, left), (boxes.rows(), boxes.columns())));
        }
    }
}
