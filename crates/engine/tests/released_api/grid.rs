//! The released items of `grid`.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign};
use std::str::FromStr;

use ninefold_engine::grid::{
    Candidate, Cell, CellSet, Clash, Digit, DigitSet, Grid, LineError, Unit, UnitKind,
};

fn _clash() {
    implements!(Clash: Copy, Debug, Eq, Display);
    serde!(Clash);
    let _ = |unit: Unit, digit: Digit, cells: CellSet| Clash { unit, digit, cells };
}

fn _grid() {
    implements!(Grid: Copy, Eq, Hash, Default, Display, Debug, FromStr<Err = LineError>);
    serde!(Grid);
    const _: Grid = Grid::EMPTY;
    let _ = |it: Grid| matches!(it, Grid::EMPTY);
    let _: fn([u8; 81]) -> Option<Grid> = Grid::from_values;
    const_fn!(Grid::values, fn(&Grid) -> &[u8; 81]);
    const_fn!(Grid::get, fn(&Grid, Cell) -> Option<Digit>);
    let _: fn(&mut Grid, Cell, Option<Digit>) = Grid::set;
    let _: fn(Grid, Cell, Option<Digit>) -> Grid = Grid::with;
    fn _entries(it: &Grid) -> impl Iterator<Item = Candidate> + Send + Sync + use<'_> {
        Grid::entries(it)
    }
    let _: fn(&Grid) -> CellSet = Grid::filled;
    let _: fn(&Grid, Digit) -> CellSet = Grid::cells_with;
    let _: fn(&Grid, Cell) -> DigitSet = Grid::candidates;
    let _: fn(&Grid) -> Vec<Clash> = Grid::clashes;
}

fn _line_error() {
    implements!(LineError: Copy, Eq, Error);
    let _: fn(usize) -> LineError = LineError::Length;
    let _ = |cell: Cell, found: char| LineError::Symbol { cell, found };
    let _ = |(LineError::Length(..) | LineError::Symbol { .. }): LineError| ();
}

fn _candidate() {
    implements!(Candidate: Copy, Debug, Ord, Hash, Display);
    serde!(Candidate);
    let _ = |cell: Cell, digit: Digit| Candidate { cell, digit };
}

fn _cell() {
    implements!(Cell: Copy, Default, Ord, Hash, Display, Debug);
    serde!(Cell);
    const_fn!(Cell::new, fn(usize) -> Option<Cell>);
    const_fn!(Cell::from_row_column, fn(usize, usize) -> Option<Cell>);
    fn _all() -> impl DoubleEndedIterator<Item = Cell> + Clone + Send + Sync {
        Cell::all()
    }
    const_fn!(Cell::index, fn(Cell) -> usize);
    const_fn!(Cell::row, fn(Cell) -> usize);
    const_fn!(Cell::column, fn(Cell) -> usize);
    const_fn!(Cell::units, fn(Cell) -> [Unit; 3]);
    let _: fn(Cell) -> CellSet = Cell::peers;
}

fn _cell_set() {
    implements!(CellSet: Copy, Default, Eq, Hash, FromIterator<Cell>, Debug, Not<Output = CellSet>);
    implements!(CellSet: BitOr<Output = CellSet>, BitOrAssign, BitAnd<Output = CellSet>);
    implements!(CellSet: BitAndAssign, Sub<Output = CellSet>, SubAssign);
    serde!(CellSet);
    const _: CellSet = CellSet::EMPTY;
    let _ = |it: CellSet| matches!(it, CellSet::EMPTY);
    const _: CellSet = CellSet::ALL;
    let _ = |it: CellSet| matches!(it, CellSet::ALL);
    const_fn!(CellSet::only, fn(Cell) -> CellSet);
    const_fn!(CellSet::len, fn(CellSet) -> usize);
    const_fn!(CellSet::is_empty, fn(CellSet) -> bool);
    const_fn!(CellSet::contains, fn(CellSet, Cell) -> bool);
    let _: fn(&mut CellSet, Cell) = CellSet::insert;
    let _: fn(&mut CellSet, Cell) = CellSet::remove;
    const_fn!(CellSet::first, fn(CellSet) -> Option<Cell>);
    const_fn!(CellSet::single, fn(CellSet) -> Option<Cell>);
    fn _iter(it: CellSet) -> impl Iterator<Item = Cell> + Clone + Send + Sync {
        CellSet::iter(it)
    }
}

fn _digit() {
    implements!(Digit: Copy, Ord, Hash, Display, Debug);
    serde!(Digit);
    const_fn!(Digit::new, fn(u8) -> Option<Digit>);
    fn _all() -> impl DoubleEndedIterator<Item = Digit> + Clone + Send + Sync {
        Digit::all()
    }
    const_fn!(Digit::value, fn(Digit) -> u8);
    const_fn!(Digit::index, fn(Digit) -> usize);
}

fn _digit_set() {
    implements!(DigitSet: Copy, Default, Eq, Hash, FromIterator<Digit>, Debug);
    implements!(DigitSet: Not<Output = DigitSet>, BitOr<Output = DigitSet>, BitOrAssign);
    implements!(DigitSet: BitAnd<Output = DigitSet>, BitAndAssign, Sub<Output = DigitSet>);
    implements!(DigitSet: SubAssign);
    serde!(DigitSet);
    const _: DigitSet = DigitSet::EMPTY;
    let _ = |it: DigitSet| matches!(it, DigitSet::EMPTY);
    const _: DigitSet = DigitSet::ALL;
    let _ = |it: DigitSet| matches!(it, DigitSet::ALL);
    const_fn!(DigitSet::only, fn(Digit) -> DigitSet);
    const_fn!(DigitSet::len, fn(DigitSet) -> usize);
    const_fn!(DigitSet::is_empty, fn(DigitSet) -> bool);
    const_fn!(DigitSet::contains, fn(DigitSet, Digit) -> bool);
    let _: fn(&mut DigitSet, Digit) = DigitSet::insert;
    let _: fn(&mut DigitSet, Digit) = DigitSet::remove;
    const_fn!(DigitSet::first, fn(DigitSet) -> Option<Digit>);
    const_fn!(DigitSet::single, fn(DigitSet) -> Option<Digit>);
    fn _iter(it: DigitSet) -> impl Iterator<Item = Digit> + Clone + Send + Sync {
        DigitSet::iter(it)
    }
}

fn _unit() {
    implements!(Unit: Copy, Ord, Hash, Display, Debug);
    serde!(Unit);
    fn _all() -> impl DoubleEndedIterator<Item = Unit> + Clone + Send + Sync {
        Unit::all()
    }
    const_fn!(Unit::index, fn(Unit) -> usize);
    const_fn!(Unit::kind, fn(Unit) -> UnitKind);
    const_fn!(Unit::position, fn(Unit) -> usize);
    const_fn!(Unit::cells, fn(Unit) -> CellSet);
}

fn _unit_kind() {
    implements!(UnitKind: Copy, Debug, Eq, Hash);
    let _ = |(UnitKind::Box | UnitKind::Row | UnitKind::Column): UnitKind| ();
    numbered!(UnitKind::Box, UnitKind::Row, UnitKind::Column);
}
