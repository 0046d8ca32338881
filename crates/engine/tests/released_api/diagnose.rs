//! The released items of `diagnose`.

use std::fmt::{Debug, Display};

use ninefold_engine::diagnose::{
    Count, Counter, Estimate, MIN_GIVENS, Repair, Slip, certain, contradiction, estimate,
    givens_to_add, repairs, solutions, still_entering,
};
use ninefold_engine::grid::{Candidate, Cell, CellSet, Digit, Grid};

fn _free_items() {
    let _: fn(&Grid) -> Option<CellSet> = contradiction;
    let _: fn(&Grid) -> bool = still_entering;
    let _: fn(&Grid) -> Estimate = estimate;
    let _: fn(&Grid) -> Vec<Repair> = repairs;
    let _: fn(&Grid) -> Option<Grid> = certain;
    let _: fn(&Grid, &Grid) -> Vec<Candidate> = givens_to_add;
    let _: fn(&Grid, usize) -> Vec<Grid> = solutions;
    const _: usize = MIN_GIVENS;
}

fn _count() {
    implements!(Count: Copy, Debug, Eq, Display);
    serde!(Count);
    let _: fn(u64) -> Count = Count::Exact;
    let _: fn(u64) -> Count = Count::AtLeast;
    let _ = |(Count::Exact(..) | Count::AtLeast(..)): Count| ();
}

fn _counter() {
    implements!(Counter: Clone, Debug);
    const _: u32 = Counter::SLICE;
    let _: fn(&Grid, u64) -> Counter = Counter::new;
    let _: fn(&mut Counter, u32) -> Option<Count> = Counter::advance;
    let _: fn(&Counter) -> u64 = Counter::found;
    let _: fn(&Counter) -> u32 = Counter::progress;
}

fn _estimate() {
    implements!(Estimate: Copy, Debug, PartialEq, Display);
    serde!(Estimate);
    let _: fn(Estimate) -> f64 = |it| it.solutions;
    let _: fn(Estimate) -> f64 = |it| it.error;
    let _: fn(Estimate) -> u64 = |it| it.probes;
    let _: fn(&Estimate) -> bool = Estimate::is_countable;
}

fn _repair() {
    implements!(Repair: Copy, Debug, Eq, Display);
    serde!(Repair);
    let _: fn(Repair) -> Slip = |it| it.slip;
    let _: fn(Repair) -> Grid = |it| it.puzzle;
    let _: fn(&Repair) -> CellSet = Repair::cells;
}

fn _slip() {
    implements!(Slip: Copy, Debug, Eq);
    serde!(Slip);
    let _ = |cell: Cell, typed: Digit, meant: Digit| Slip::WrongDigit { cell, typed, meant };
    let _ = |digit: Digit, from: Cell, to: Cell| Slip::Moved { digit, from, to };
    let _: fn(Candidate) -> Slip = Slip::LeftOut;
    let _: fn(Candidate) -> Slip = Slip::Extra;
    let _: fn(Slip) -> &'static str = Slip::slug;
}
