//! Rows that are not a table's: whole puzzles in groups, or the pieces of a line that was wrapped.

use super::row::Row;
use super::shape::{self, usual_width};
use super::{Finds, LONG, check_joined, square};
use crate::format::Cause;
use crate::format::find::{Find, Form};

/// The most pieces of unequal length that are joined into one line.
const MOST_PIECES: usize = 6;

/// Reads the rows if each is a whole puzzle or a piece of a wrapped one, and says whether they
/// were.
pub(super) fn read(rows: &[Row], out: &mut Finds) -> bool {
    if is_wrapped(rows) && out.listed.is_none() {
        run(rows, out);
        return true;
    }
    let (width, listed) = (usual_width(rows), out.listed);
    let is_small_puzzle = |row: &Row| square::of_line(&row.glyphs, listed).is_ok();
    let has_long = rows.iter().take(3).any(|row| row.len() >= LONG);
    let are_lines = match width {
        16 => rows.iter().filter(|row| is_small_puzzle(row)).count() * 2 > rows.len(),
        LONG.. => has_long && !shape::is_wide(rows),
        _ => has_long && rows.len() < 4,
    };
    if are_lines {
        pieces(rows, out);
    }
    are_lines
}

/// Whether the rows are one line of 81 cells, wrapped. Rows of about nine cells are never joined,
/// since a short row and a long one would hide each other's typo.
fn is_wrapped(rows: &[Row]) -> bool {
    let [first, middle @ .., last] = rows else { return false };
    if rows.iter().map(Row::len).sum::<usize>() != 81 {
        return false;
    }
    let width = first.len();
    let is_even = middle.iter().all(|row| row.len() == width) && last.len() <= width;
    let is_barred = rows.iter().any(|row| row.is_barred);
    // The three rows of a box, or of a cell's candidates, are not in reading order.
    let is_boxes = width == 3 || width == 9 || is_barred && rows.len() != 3;
    is_even && !is_boxes || rows.len() <= MOST_PIECES && !is_barred
}

/// Each row is a puzzle of its own, unless its neighbours complete it.
fn pieces(mut rows: &[Row], out: &mut Finds) {
    while let Some(first) = rows.first() {
        let near = &rows[..rows.len().min(MOST_PIECES + 1)];
        let total: usize = near.iter().map(Row::len).sum();
        let is_small_puzzle = || square::of_line(&first.glyphs, out.listed).is_ok();
        let count = match (2..near.len() + 1).find(|&count| is_wrapped(&rows[..count])) {
            _ if out.listed.is_some() => 1,
            Some(count) if !near.iter().any(|row| row.is_barred) => count,
            // A wrapped line with a cell or two wrong is one fault, not several.
            _ if total.abs_diff(81) < 9 && total != 81 && !is_small_puzzle() => near.len(),
            _ => 1,
        };
        if count == 1 && first.len() < LONG && !is_small_puzzle() {
            out.push(Find::Scrap(Cause::Cells(first.len()).at(first.line)));
        } else {
            run(&rows[..count], out);
        }
        rows = &rows[count..];
    }
}

/// A run of cells that is meant as a whole puzzle.
pub(super) fn run(rows: &[Row], out: &mut Finds) {
    let glyphs = shape::glyphs(rows);
    let read = || square::of_line(&glyphs, out.listed);
    let (puzzle, form) = match rows {
        [row] if row.is_worded => (check_groups(row).and_then(|()| read()), Form::Rows),
        [row] => (check_groups(row).and_then(|()| read()), Form::Line),
        _ => (read().and_then(check_joined), Form::Rows),
    };
    out.push(square::find(&glyphs, puzzle, form, rows[0].line));
}

/// Checks each row's length, if the line comes in 9 or 27 groups. That finds a missing cell even
/// when an extra one elsewhere brings the total to 81.
fn check_groups(row: &Row) -> Result<(), Cause> {
    let groups = &row.groups;
    let longest = groups.iter().copied().max().unwrap_or(0);
    let per_row = match groups.len() {
        9 => 1,
        // A short line and the number after it may add up to 81 by chance.
        _ if longest >= 2 * LONG && groups.iter().any(|&length| length < 9) => {
            return Err(Cause::Cells(longest));
        }
        27 if row.len() == 81 => 3,
        _ => return Ok(()),
    };
    let lengths = groups.chunks(per_row).map(|groups| groups.iter().sum::<usize>());
    let uneven = lengths.zip(1..).find(|&(cells, _)| cells != 9);
    uneven.map_or(Ok(()), |(cells, row)| Err(Cause::RowLength { row, cells }))
}
