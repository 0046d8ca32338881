//! GNOME Sudoku's saved game: JSON that lists the cells in which something is written.

use serde_json::Value;

use super::Read;
use super::draft::Draft;
use super::fields::{self, items, number};

pub(super) fn is_save(json: &Value) -> bool {
    let first = &json["cells"][0];
    first["position"].is_array() && first["fixed"].is_boolean()
}

pub(super) fn save(json: &Value) -> Read {
    let mut draft = Draft::new(9)?;
    for fields in items(&json["cells"])? {
        let place = &fields["position"];
        let cell = draft.cell_at(number(&place[0])?, number(&place[1])?)?;
        draft.fill(cell, number(&fields["value"])?, fields["fixed"] == true)?;
        draft.progress[cell].notes = fields::digits(&draft, &fields["earmarks"])?;
    }
    draft.finish()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::format::exact::program_json;
    use crate::puzzle::Size;

    #[test]
    fn a_save_has_givens_digits_and_notes() {
        let save = json!({ "time_elapsed": 3.5, "cells": [
            { "position": [0, 1], "value": 7, "fixed": true, "earmarks": [] },
            { "position": [0, 2], "value": 4, "fixed": false, "earmarks": [] },
            { "position": [1, 0], "value": 0, "fixed": false, "earmarks": [2, 9] },
        ]});
        let position = program_json(&save).unwrap().unwrap();
        assert_eq!(position.puzzle.code(), format!("{:0<81}", "07"));
        assert_eq!(position.progress.text(Size::NINE), format!("{:0<81}-21n29x", "004"));
        assert_eq!(program_json(&json!({ "cells": [1, 2] })), None);
    }
}
