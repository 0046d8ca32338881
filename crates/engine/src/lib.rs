//! Everything Ninefold knows about Sudoku.
//!
//! The engine does no I/O and reads no clock: callers supply seeds, budgets and limits, so the
//! same call gives the same result everywhere.

pub mod diagnose;
pub mod format;
pub mod generate;
pub mod grid;
pub mod logic;
pub mod rating;
pub mod solver;
pub mod trace;
