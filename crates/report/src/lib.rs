//! What the `ninefold` command and the JavaScript module both say about a puzzle.
//!
//! Each module finds one kind of answer and makes its *record*: the JSON object that the command
//! prints with `--json` and the JavaScript module returns. `docs/command.md` lists the keys, which
//! are a promise to users. This crate's Rust interface is not.

pub mod check;
pub mod count;
mod evidence;
pub mod generate;
pub mod notation;
pub mod position;
pub mod rate;
pub mod solve;
pub mod step;
pub mod tutor;
