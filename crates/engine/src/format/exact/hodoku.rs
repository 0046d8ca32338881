//! A line of HoDoKu's library: `:technique:digits:cells:removed:…`, or just `cells:removed`.
//!
//! Among the cells, `+5` is a player's digit. A removed candidate is its digit, row and column.

use super::Read;
use super::draft::Draft;
use crate::format::Cause;
use crate::puzzle::{Cell, Digit};

/// The position, if the line is in this form.
pub(in crate::format) fn line(line: &str) -> Option<Read> {
    if line.len() < 40 || !line.contains(':') {
        return None;
    }
    let line = line.trim().trim_matches(['"', '`']);
    let fields: Vec<&str> = line.splitn(6, ':').collect();
    match fields[..] {
        ["", _, _, cells, ref rest @ ..] if is_cells(cells) => {
            Some(read(cells, rest.first().unwrap_or(&"")))
        }
        [cells, removed, ref rest @ ..] if is_cells(cells) => {
            // After a plain line of cells, one number could be anything.
            let is_marked = cells.contains('+') || removed.trim().contains(' ');
            let is_all = rest.iter().all(|field| field.is_empty());
            (is_marked && is_all && candidates(removed).is_some()).then(|| read(cells, removed))
        }
        _ => None,
    }
}

fn is_cells(field: &str) -> bool {
    let is_cell = |byte: u8| byte.is_ascii_digit() || b".+".contains(&byte);
    (40..200).contains(&field.len()) && field.bytes().all(is_cell) && !field.contains("++")
}

fn candidates(removed: &str) -> Option<Vec<(Cell, Digit)>> {
    let candidate = |word: &str| {
        let (digit, place) = word.split_at_checked(1)?;
        let is_digits = word.bytes().all(|byte| matches!(byte, b'1'..=b'9'));
        Cell::from_code(place).zip(Digit::new(digit.parse().ok()?)).filter(|_| is_digits)
    };
    removed.split_whitespace().map(candidate).collect()
}

fn read(cells: &str, removed: &str) -> Read {
    let (mut values, mut is_given) = (Vec::new(), true);
    for symbol in cells.chars() {
        if symbol != '+' {
            values.push((symbol.to_digit(10).unwrap_or(0) as usize, is_given));
        }
        is_given = symbol != '+';
    }
    let mut draft = Draft::new(9)?;
    for (cell, (value, is_given)) in draft.each(values)? {
        draft.fill(cell, value, is_given)?;
    }
    for (cell, digit) in candidates(removed).ok_or(Cause::Damaged)? {
        draft.progress[cell].struck.insert(digit);
    }
    draft.finish()
}
