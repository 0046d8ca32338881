//! Paths, hints and exercises, with every step proved and its words held against its drawing.

#[path = "../kinds/mod.rs"]
mod kinds;
mod lessons;
mod proof;

mod exercises;
mod paths;
mod rated;
mod reference;
mod sweep;
mod tampering;
mod tutor;
