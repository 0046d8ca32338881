//! The `data` of a game in OpenSudoku's XML: 81 digits, or a version and some fields for each cell.
//!
//! ```text
//! versions 1 to 3   value|notes|editable|
//! version 4         value|notes|more notes|editable|
//! version 5         value|notes|more notes|colour|editable|
//! ```

use super::draft::Draft;
use super::{Read, address};
use crate::format::Cause;
use crate::puzzle::DigitSet;

pub(in crate::format) fn game(data: &str) -> Read {
    let Some(versioned) = data.trim().strip_prefix("version:") else {
        return address::classic_cells(data);
    };
    let versioned = versioned.trim_start();
    let (version, cells) = versioned.split_once(char::is_whitespace).unwrap_or((versioned, ""));
    let (width, notes) = match version {
        "0" => return address::classic_cells(cells),
        "1" | "2" | "3" => (3, 1..2),
        "4" => (4, 1..3),
        "5" => (5, 1..3),
        _ => return Err(Cause::Code("only versions 0 to 5 of OpenSudoku's games are read".into())),
    };
    // Version 2 doubles the bar after a note.
    let fields = cells.split('|').map(str::trim).filter(|field| !field.is_empty());
    let fields: Vec<&str> = fields.collect();

    let mut draft = Draft::new(9)?;
    for (cell, fields) in draft.each(fields.chunks_exact(width))? {
        let is_given = match fields[width - 1] {
            "0" => true,
            "1" => false,
            _ => return Err(Cause::Damaged),
        };
        draft.fill(cell, number(fields[0])?, is_given)?;
        for field in &fields[notes.clone()] {
            let digits = digits(&draft, field, version)?;
            draft.progress[cell].notes |= digits;
        }
    }
    draft.finish()
}

/// Version 1 lists the digits, as in `1,4,`. Later ones write a mask.
fn digits(draft: &Draft, field: &str, version: &str) -> Result<DigitSet, Cause> {
    if field == "-" {
        Ok(DigitSet::EMPTY)
    } else if version == "1" {
        let digits = field.split_terminator(',').map(|digit| draft.digit(number(digit)?));
        digits.filter_map(Result::transpose).collect()
    } else {
        draft.digits(number(field)?)
    }
}

fn number(field: &str) -> Result<usize, Cause> {
    field.parse().or(Err(Cause::Damaged))
}
