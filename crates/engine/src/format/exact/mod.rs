//! Forms with a definition, each read by its own rules.

pub(super) mod csv;
pub(super) mod hodoku;
pub(super) mod json;
pub(super) mod letter_map;
pub(super) mod link;
pub(super) mod markup;
pub(super) mod sadman;
pub(super) mod simple_sudoku;
pub(super) mod wrapped;

mod address;
mod arrow_killer;
mod coach;
mod code;
mod draft;
mod exchange;
mod f_puzzles;
mod fields;
mod gnome;
mod html;
mod html_table;
mod iss;
mod jsudoku;
mod ksudoku;
mod open_sudoku;
mod own;
mod scl;
mod scl_drawing;
mod scl_text;
mod solo;
mod sudoku_pad;
mod sudoku_wiki;
mod sumo_cue;
mod unpack;

use serde_json::Value;

use super::{Cause, Position};

/// What a form holds, or why it cannot be read.
pub(super) type Read = Result<Position, Cause>;

/// The position in the JSON of another program. `None` if it is no program's that we know.
fn program_json(value: &Value) -> Option<Read> {
    if coach::is_state(value) {
        Some(coach::state(value))
    } else if f_puzzles::is_state(value) {
        Some(f_puzzles::state(value))
    } else if gnome::is_save(value) {
        Some(gnome::save(value))
    } else if scl::is_state(value) {
        Some(scl::state(value))
    } else {
        None
    }
}
