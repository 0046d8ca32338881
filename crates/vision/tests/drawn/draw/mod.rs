//! Draws the pictures that tests read. The command's tests use this module too.

pub mod board;
pub mod camera;
pub mod canvas;
