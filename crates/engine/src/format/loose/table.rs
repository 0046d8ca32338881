//! Makes grids of a table's rows, leaving out labels and margins only where there is one way to.

use std::ops::Range;

use super::glyph::{Glyph, count, has_zero_digit};
use super::row::{Row, counts_up};
use super::{Finds, LONG, check_joined, square, trim};
use crate::format::find::{Find, Form};
use crate::format::{Cause, ReadError};
use crate::puzzle::Boxes;

/// A samurai's five grids take so many rows.
const SAMURAI_ROWS: usize = 21;

/// The length that most rows have.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    let widths = || rows[..rows.len().min(40)].iter().map(Row::len);
    let first = widths().next().unwrap_or(0);
    if widths().all(|width| width == first) {
        return first;
    }
    let votes = |&width: &usize| (widths().filter(|&other| other == width).count(), width == 9);
    widths().max_by_key(votes).unwrap_or(0)
}

/// The side of the grids in some rows. It is 9 unless their width and their digits both say not.
pub(super) fn side(rows: &[Row]) -> usize {
    let is_framed = |row: &Row| row.is_barred && row.glyphs.first() == Some(&Glyph::Empty);
    let whole = usual_width(rows);
    let frame = usize::from(rows.iter().filter(|row| row.len() == whole).all(is_framed));
    let width = whole.saturating_sub(2 * frame);
    let has_high_digits = || has_high_digits(rows, width, frame);
    let usual = || rows.iter().take(40).filter(|row| !row.is_worded && row.len() >= width);
    match width {
        4..=8 => {
            let is_too_high = |glyph| matches!(glyph, Glyph::Digit(it) if usize::from(it) > width);
            let fits =
                usual().filter(|row| row.len() <= width + 2).all(|row| !row.has(is_too_high));
            let is_short_classic = rows.len() == 9 && width > 6;
            if fits && !is_short_classic { width } else { 9 }
        }
        // The first column may label the rows.
        11 | 13 | 17 if has_high_digits() && is_labelled(rows, frame) => width - 1,
        10..=17 | 19.. if has_high_digits() => width,
        10 if rows.len() == 10 && has_zero_digit(&glyphs(rows)) && !is_labelled(rows, frame) => 10,
        12 | 16 if rows.len() == width && !rows.iter().any(Row::is_margin) => width,
        _ => 9,
    }
}

/// The cells of all the rows.
pub(super) fn glyphs(rows: &[Row]) -> Vec<Glyph> {
    rows.iter().flat_map(|row| &row.glyphs).copied().collect()
}

/// Whether several rows have letters or numbers above 9, and not as labels, blanks or candidates.
fn has_high_digits(rows: &[Row], width: usize, frame: usize) -> bool {
    let (rows, edge) = (&rows[..rows.len().min(40)], frame + 1);
    let inner = || rows.iter().filter_map(|it| it.glyphs.get(edge..it.len().saturating_sub(edge)));
    let is_number = |glyph: Glyph| glyph.number().is_some_and(|it| usize::from(it) <= width);
    let is_high = |glyph: Glyph| glyph.letter().is_some() || is_number(glyph);
    let has_marks = inner().flatten().filter(|&&it| it.is_marks() && !is_number(it)).count() > 2;
    let with_high =
        || inner().filter_map(|cells| Some((cells, *cells.iter().find(|&&it| is_high(it))?)));
    let is_blank = with_high().all(|(cells, high)| count(cells, |glyph| glyph == high) > 1);
    with_high().count() > 1 && !has_marks && !(is_blank && width < 12)
}

/// Whether a column has a different letter or number in every row.
fn is_labelled(rows: &[Row], column: usize) -> bool {
    let width = usual_width(rows);
    let labels =
        rows.iter().take(width).filter(|row| row.len() == width).map(|it| it.glyphs[column]);
    let labels: Vec<Glyph> = labels.filter(|&label| label != Glyph::Empty).collect();
    labels.len() >= 9 && (0..labels.len()).all(|at| !labels[..at].contains(&labels[at]))
}

/// Whether long rows are one table: a large grid, a samurai, or grids side by side.
pub(super) fn is_wide(rows: &[Row]) -> bool {
    let width = usual_width(rows);
    let is_alike = rows.iter().all(|row| row.len() == width);
    is_samurai(rows)
        || width <= 36 && rows.len() >= 9 && side(rows) != 9
        || is_alike
            && (rows.len() == width && width < 36 || rows.len().is_multiple_of(9))
            && rows[0].words() > 1
}

fn is_samurai(rows: &[Row]) -> bool {
    let is_across = |row: &Row| (SAMURAI_ROWS..SAMURAI_ROWS + 3).contains(&row.len());
    rows.len() == SAMURAI_ROWS && rows[6..9].iter().all(is_across)
}

/// Whether trimmed rows look like cells, so that they are grids or else a fault.
pub(super) fn is_meant(rows: &[Row], side: usize) -> bool {
    let width = usual_width(rows);
    if rows.is_empty() || side == 9 && width >= 6 && rows.len().is_multiple_of(9) {
        return !rows.is_empty();
    }
    let has = |is_wanted: fn(Glyph) -> bool| rows.iter().any(|row| row.has(is_wanted));
    let has_digits = side > 9 || rows.iter().any(Row::has_digits);
    let blanks: usize = rows.iter().map(|row| count(&row.glyphs, Glyph::is_blank)).sum();
    let is_drawn = has(|glyph| glyph == Glyph::Blank('.')) && blanks * 4 > width * rows.len();
    has_digits
        && (rows.len() >= 4 && (width >= 6 || rows.len().is_multiple_of(side))
            || (9..=13).contains(&width) && has(|glyph| glyph == Glyph::Empty)
            || width >= 3 && width * rows.len() >= LONG && (is_drawn || width == 9))
}

/// Reports the grids in trimmed rows, or why they are none.
pub(super) fn read(rows: &[Row], side: usize, out: &mut Finds) {
    let (line, width) = (rows[0].line, usual_width(rows));
    let cause = match rows.len() {
        _ if is_samurai(rows) => Cause::rule("samurai"),
        _ if side > 16 => Cause::Size(side),
        count if count.is_multiple_of(side) => {
            // Titles between grids may have made up the number.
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
        return out.push(grid(rows, is_in_doubt).unwrap_or_else(Find::Fault));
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
    let columns = columns(rows, width).map_err(|cause| cause.at(line))?;
    let has_written_blanks = rows.iter().any(|row| row.has(Glyph::is_blank));
    let is_labelled = rows.iter().filter(|row| row.is_worded).count() > 6;
    let mut glyphs = Vec::with_capacity(side * side);
    for (index, row) in rows.iter().enumerate() {
        // Among written blanks a space is none, and among labelled rows a letter is a label.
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

/// Which of the columns are the grid's. A range of another length makes every row wrong.
fn columns(rows: &[Row], width: usize) -> Result<Range<usize>, Cause> {
    let side = rows.len();
    let usual = || rows.iter().filter(move |row| row.len() == width);
    let column = |index: usize| usual().map(move |row| row.glyphs[index]);
    let is_numbered = |index: usize| {
        let fits = |(row, number): (&Row, usize)| {
            let label = row.glyphs.get(index).copied();
            row.len() != width || label == Glyph::of_token(&number.to_string())
        };
        let counts = |numbers: &mut dyn Iterator<Item = usize>| rows.iter().zip(numbers).all(fits);
        counts(&mut (1..)) || counts(&mut (0..)) || counts(&mut (1..=side).rev())
    };
    // The same sign down a whole column, and nowhere else, is a bullet or a comment's margin.
    let is_bullets = |index: usize| {
        let sign = column(index).next().filter(|glyph| matches!(glyph, Glyph::Blank('-' | '*')));
        let is_only_there =
            |row: &Row| (0..width).all(|at| (Some(row.glyphs[at]) == sign) == (at == index));
        sign.is_some() && usual().all(is_only_there)
    };
    if width <= side {
        // Row numbers before rows that are all a cell short would pass for a first column.
        let repeats =
            |row: &&Row| row.glyphs.split_first().is_some_and(|(it, rest)| rest.contains(it));
        let numbers = rows.iter().filter_map(|row| row.glyphs.first().copied());
        let is_labelled = counts_up(numbers) && rows.iter().filter(repeats).count() > 1;
        let has_other_blanks = || usual().any(|row| count(&row.glyphs[1..], Glyph::is_blank) > 0);
        return Ok(
            usize::from(width > 0 && (is_labelled || is_bullets(0) && has_other_blanks()))..width
        );
    }
    let is_label = |at| is_numbered(at) || column(at).all(Glyph::is_foreign) || is_bullets(at);
    let is_empty = |at| column(at).all(|glyph| matches!(glyph, Glyph::Empty | Glyph::Label(_)));
    let is_spare = |at: &usize| is_empty(*at) || is_label(*at);
    let left = (0..width).take_while(is_spare).count();
    let right = (0..width).rev().take_while(is_spare).count();
    let starts = (width - side).saturating_sub(right)..=left.min(width - side);
    let is_framed = usual().all(|row| row.is_barred);
    let after_label = starts.clone().find(|&start| start > 0 && is_label(start - 1));
    let in_frame =
        starts.clone().find(|&start| is_framed && start > 0 && start + side + 1 == width);
    match after_label.or(in_frame) {
        // Numbers on both sides of rows that are a cell short.
        _ if width == side + 1 && is_numbered(0) && is_numbered(side) => Ok(1..side),
        Some(start) => Ok(start..start + side),
        None if starts.is_empty() => Ok(left..width - right),
        // One bar on each side of rows that are a cell short.
        None if is_framed && width == side + 1 && is_empty(0) && is_empty(side) => Ok(1..side),
        None if starts.start() == starts.end() => Ok(*starts.start()..starts.start() + side),
        None => Err(Cause::Margins(width)),
    }
}
