//! Makes grids of a table's rows.

use super::glyph::{Glyph, count};
use super::row::{Oddity, Row};
use super::shape::{is_samurai, usual_width};
use super::{Finds, check_joined, columns, square, trim};
use crate::format::find::{Find, Form};
use crate::format::{Cause, ReadError};
use crate::puzzle::Boxes;

/// Reports the grids in trimmed rows, or why they are none.
pub(super) fn read(rows: &[Row], side: usize, out: &mut Finds) {
    let (line, width) = (rows[0].line, usual_width(rows));
    let cause = match rows.len() {
        _ if is_samurai(rows) => Cause::rule("samurai"),
        count if side > 16 && 2 * count == side => square::side_by_side(),
        _ if side > 16 => Cause::Size(side),
        count if count.is_multiple_of(side) => {
            // Titles between the grids may be why the count comes out even.
            let is_odd = |row: &Row| trim::is_unlike(row, &rows[side / 2]);
            let is_in_doubt = count > side && rows.iter().any(is_odd);
            return rows.chunks(side).for_each(|rows| grids(rows, is_in_doubt, out));
        }
        count if side != 9 => {
            Cause::Square(format!("{count} rows, {side} needed for {side}x{side}"))
        }
        count if count == width && count > 16 => Cause::Size(count),
        count => Cause::Rows(count),
    };
    out.push(Find::Fault(cause.at(line)));
}

/// Reports the grid in as many rows as it has, or the grids that stand side by side in them.
fn grids(rows: &[Row], is_in_doubt: bool, out: &mut Finds) {
    let line = rows[0].line;
    let Some(starts) = side_by_side(rows) else {
        out.push(grid(rows, is_in_doubt).unwrap_or_else(Find::Fault));
        // Runs beside most of the rows are a second grid. Beside only a few, they are remarks.
        let beside: Vec<Row> =
            rows.iter().filter_map(|row| row.beside.as_deref().cloned()).collect();
        if 2 * beside.len() > rows.len() {
            read(&beside, rows.len(), out);
        }
        return;
    };
    for start in starts {
        let glyphs: Vec<_> =
            rows.iter().flat_map(|row| &row.glyphs[start..][..9]).copied().collect();
        let read = square::read(&glyphs, None).and_then(check_joined);
        out.push(square::find(&glyphs, read, Form::Rows, line));
    }
}

/// The first column of each of several classic grids. Empty fields or a space must part them.
fn side_by_side(rows: &[Row]) -> Option<Vec<usize>> {
    let width = rows[0].len();
    if rows.len() != 9 || width < 18 || rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let is_parted = |row: &Row, start: usize, spacers: usize| {
        let mut ends = row.groups.iter().scan(0, |end, length| {
            *end += length;
            Some(*end)
        });
        row.glyphs[start - spacers..start].iter().all(|&glyph| glyph == Glyph::Empty)
            && (row.groups.is_empty() || ends.any(|end| end == start))
    };
    (0..4).filter(|spacers| (width + spacers).is_multiple_of(9 + spacers)).find_map(|spacers| {
        let starts: Vec<usize> = (0..width).step_by(9 + spacers).collect();
        let is_clear = |&start: &usize| rows.iter().all(|row| is_parted(row, start, spacers));
        // A spreadsheet's margin is no second, empty grid.
        let is_used = |&at: &usize| {
            rows.iter().any(|row| {
                count(&row.glyphs[at..][..9], |it| {
                    it != Glyph::Empty && !matches!(it, Glyph::Label(_))
                }) > 1
            })
        };
        (starts[1..].iter().all(is_clear) && starts.iter().all(is_used)).then_some(starts)
    })
}

fn grid(rows: &[Row], is_in_doubt: bool) -> Result<Find, ReadError> {
    let (side, width, line) = (rows.len(), usual_width(rows), rows[0].line);
    check_drawing(rows).map_err(|cause| cause.at(line))?;
    let columns = columns::of_grid(rows, width).map_err(|cause| cause.at(line))?;
    let has_written_blanks = rows.iter().any(|row| row.has(Glyph::is_blank));
    let is_labelled = rows.iter().filter(|row| row.is_worded).count() > 6;
    let mut glyphs = Vec::with_capacity(side * side);
    for (index, row) in rows.iter().enumerate() {
        // If blanks are written out, a space is not one. If most rows have labels, a first letter
        // is one.
        let gaps = count(&row.glyphs, |glyph| has_written_blanks && glyph == Glyph::Gap);
        let has_label =
            is_labelled && !row.is_worded && row.glyphs.first().is_some_and(|it| it.is_foreign());
        let spare = gaps + usize::from(has_label);
        let length = row.len() - usize::from(index + 1 == side && ends_with_stop(rows));
        let cells = length.saturating_sub(width - columns.len() + spare);
        if cells != side || spare > 0 {
            return Err(row_length(index + 1, cells, side).at(row.line));
        }
        glyphs.extend_from_slice(&row.glyphs[columns.start..][..side]);
    }
    let read = square::read(&glyphs, boxes(rows));
    let read = if is_in_doubt { read.and_then(check_joined) } else { read };
    match square::find(&glyphs, read, Form::Rows, line) {
        Find::Fault(ReadError {
            cause: cause @ (Cause::Symbol { cell, .. } | Cause::Number(cell)),
            ..
        }) => Err(cause.at(rows[cell.row()].line)),
        find => Ok(find),
    }
}

/// Refuses rows whose signs, walls or labels show that they are not a plain grid's rows.
fn check_drawing(rows: &[Row]) -> Result<(), Cause> {
    let is_usual =
        |oddity| 2 * rows.iter().filter(|it| it.oddity == Some(oddity)).count() > rows.len();
    let is_off_boxes = |row: &&Row| row.walls & 0b1_1011_0110 != 0;
    if is_usual(Oddity::Compared) {
        Err(Cause::rule("greater than"))
    } else if is_usual(Oddity::Misnamed) {
        Err(Cause::Square("these are boxes or columns; write the grid row by row".into()))
    } else if rows.iter().filter(is_off_boxes).count() > 2 {
        Err(Cause::Square("walls that are not a box's cannot be read; write a jigsaw's regions as a second grid of letters".into()))
    } else {
        Ok(())
    }
}

fn row_length(row: usize, cells: usize, side: usize) -> Cause {
    match side {
        9 => Cause::RowLength { row, cells },
        _ => Cause::Square(format!("row {row} has {cells} cells, {side} needed for {side}x{side}")),
    }
}

/// Whether the last row ends with a sentence's full stop, in a grid that has no other dot.
fn ends_with_stop(rows: &[Row]) -> bool {
    let dot = Glyph::Blank('.');
    let dots = || rows.iter().map(|row| count(&row.glyphs, |glyph| glyph == dot)).sum::<usize>();
    rows.last().is_some_and(|row| row.glyphs.last() == Some(&dot))
        && dots() == 1
        && rows.iter().any(|row| row.has(|glyph| !glyph.is_digit() && glyph != dot))
}

/// The boxes that the walls within every row show, or else those between the rows.
fn boxes(rows: &[Row]) -> Option<Boxes> {
    let (side, parts) = (rows.len(), rows[0].parts);
    let of_height = |height: usize| {
        Boxes::new(height, side.checked_div(height)?).filter(|it| it.size().side() == side)
    };
    let is_walled = |row: &Row| row.is_ruled || row.is_parted;
    // As many boxes stand side by side as one has rows.
    let across = of_height(parts).filter(|_| rows.iter().all(|row| row.parts == parts));
    across.or_else(|| of_height(1 + rows[1..].iter().position(is_walled)?))
}
