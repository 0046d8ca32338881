//! Small sets of numbers below 9, and the scan orders that are built on them.

use std::ops::{BitAnd, BitOr, ControlFlow, Sub};

use crate::grid::{Cell, CellSet, DigitSet, Unit, UnitKind};

/// A set of numbers below 9: usually places in a unit, counted in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spots(u16);

struct UnitTable {
    /// For each unit, its cells.
    cells: [[Cell; 9]; 27],
    /// For each cell, its box, row and column, with its own spot in each.
    homes: [[(Unit, Spots); 3]; 81],
}

static UNIT_TABLE: UnitTable = {
    let mut cells = [[Cell::at(0); 9]; 27];
    let mut homes = [[(Unit::at(UnitKind::Box, 0), Spots::EMPTY); 3]; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::at(index);
        let spots = [cell.row() % 3 * 3 + cell.column() % 3, cell.column(), cell.row()];
        let mut kind = 0;
        while kind < 3 {
            let unit = cell.units()[kind];
            cells[unit.index()][spots[kind]] = cell;
            homes[index][kind] = (unit, Spots::only(spots[kind]));
            kind += 1;
        }
        index += 1;
    }
    UnitTable { cells, homes }
};

/// Not every target counts bits in one instruction, and this is the innermost loop.
static SIZES: [u8; 512] = {
    let mut sizes = [0; 512];
    let mut bits = 0;
    while bits < 512 {
        sizes[bits] = bits.count_ones() as u8;
        bits += 1;
    }
    sizes
};

impl Spots {
    pub const EMPTY: Self = Self(0);

    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & 0o777)
    }

    pub const fn only(spot: usize) -> Self {
        Self(1 << spot)
    }

    /// The indices of the sets that pass a test, found without a branch for each.
    #[inline]
    pub fn matching(sets: &[Self; 9], test: impl Fn(Self) -> bool) -> Self {
        Self((0..9).fold(0, |bits, index| bits | u16::from(test(sets[index])) << index))
    }

    pub fn len(self) -> usize {
        usize::from(SIZES[usize::from(self.0 & 0o777)])
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The member, if there is exactly one.
    pub fn single(self) -> Option<usize> {
        (self.len() == 1).then(|| self.0.trailing_zeros() as usize)
    }

    /// The members, lowest first.
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            let spot = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(spot)
        })
    }

    /// The cells at these spots of a unit.
    pub fn cells(self, unit: Unit) -> CellSet {
        self.iter().map(|spot| cells_of(unit)[spot]).collect()
    }

    /// The digits with these indices.
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits(self.0)
    }
}

impl From<DigitSet> for Spots {
    fn from(digits: DigitSet) -> Self {
        Self(digits.bits())
    }
}

impl BitOr for Spots {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Spots {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Spots {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// A unit's cells in reading order.
pub(super) fn cells_of(unit: Unit) -> &'static [Cell; 9] {
    &UNIT_TABLE.cells[unit.index()]
}

/// A cell's box, row and column, each with the cell's own spot in it.
pub(super) fn homes(cell: Cell) -> [(Unit, Spots); 3] {
    UNIT_TABLE.homes[cell.index()]
}

/// The boxes, then the columns, then the rows: the order in which the scale scans units.
pub(super) static SCAN: [Unit; 27] = {
    let mut units = [Unit::at(UnitKind::Box, 0); 27];
    let mut index = 0;
    while index < 27 {
        let kind = [UnitKind::Box, UnitKind::Column, UnitKind::Row][index / 9];
        units[index] = Unit::at(kind, index % 9);
        index += 1;
    }
    units
};

/// The peers of a cell that are among `cells`: those of its box, then its row, then its column.
pub(super) fn peers_among(cell: Cell, cells: CellSet) -> impl Iterator<Item = Cell> + Clone {
    let peers = cell.peers() & cells;
    let [in_box, in_row, in_column] = homes(cell).map(|(unit, _)| peers & unit.cells());
    in_box.iter().chain((in_row - in_box).iter()).chain((in_column - in_box).iter())
}

/// The cells that see all of `cells`.
pub(super) fn seeing_all(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |seeing, cell| seeing & cell.peers())
}

/// The units that hold all of `cells`: box, row, column.
pub(super) fn shared_units(cells: CellSet) -> impl Iterator<Item = Unit> {
    let units = cells.first().into_iter().flat_map(Cell::units);
    units.filter(move |unit| (cells - unit.cells()).is_empty())
}

/// Visits each way to choose `count` of the non-empty `sets` whose union has `size` members.
///
/// `visit` gets the indices and the union. Choices come by largest index, then the next largest.
pub(super) fn choose<B>(
    sets: &[Spots; 9],
    count: usize,
    size: usize,
    visit: &mut impl FnMut(Spots, Spots) -> ControlFlow<B>,
) -> ControlFlow<B> {
    fn extend<B>(
        sets: &[Spots; 9],
        (left, size): (usize, usize),
        open: Spots,
        (chosen, union): (Spots, Spots),
        visit: &mut impl FnMut(Spots, Spots) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if left == 0 {
            return if union.len() == size {
                visit(chosen, union)
            } else {
                ControlFlow::Continue(())
            };
        }
        for index in open.iter().skip(left - 1) {
            let grown = (chosen | Spots::only(index), union | sets[index]);
            if grown.1.len() <= size {
                extend(sets, (left - 1, size), open & Spots((1 << index) - 1), grown, visit)?;
            }
        }
        ControlFlow::Continue(())
    }
    let open = Spots::matching(sets, |set| (1..=size).contains(&set.len()));
    if open.len() < count {
        return ControlFlow::Continue(());
    }
    extend(sets, (count, size), open, (Spots::EMPTY, Spots::EMPTY), visit)
}

/// `sets` without those of one member, which are singles and no part of a larger pattern.
pub(super) fn without_singles(sets: [Spots; 9]) -> [Spots; 9] {
    sets.map(|set| if set.0 & set.0.wrapping_sub(1) == 0 { Spots::EMPTY } else { set })
}
