//! The engine's solver and the modules that it needs, for `scripts/test-neon`.
//!
//! The whole engine would take minutes to build, and needs a later Rust than that script has.

#![allow(dead_code, unused_imports, reason = "the rest of the engine is left out")]

#[path = "../engine/src/grid/mod.rs"]
pub mod grid;
#[path = "../engine/src/puzzle/mod.rs"]
pub mod puzzle;
#[path = "../engine/src/solver/mod.rs"]
pub mod solver;
