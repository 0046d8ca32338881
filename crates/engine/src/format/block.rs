//! Gathers neighbouring rows, and decides where each puzzle among them begins and ends.

use super::collate::{Collator, Form};
use super::glyph::{Glyph, check_joined, to_grid};
use super::line::LONG;
use super::row::Row;
use super::{Cause, table};

/// Rows kept at most, a whole number of grids and of lines wrapped in up to six pieces.
const MAX_ROWS: usize = 900;

#[derive(Debug, Default)]
pub(super) struct Block {
    /// The rows since the last empty line.
    paragraph: Vec<Row>,
    /// Earlier paragraphs that are less than a grid: its bands, or its rows if it is double-spaced.
    bands: Vec<Row>,
    band_height: usize,
    after_rule: bool,
}

impl Block {
    pub(super) fn is_empty(&self) -> bool {
        self.paragraph.is_empty() && self.bands.is_empty()
    }

    /// Whether the rows so far have spaces for blanks, so that a line of spaces is one more.
    pub(super) fn has_gaps(&self) -> bool {
        self.paragraph.len() < 9
            && self.paragraph.iter().any(|row| row.glyphs.contains(&Glyph::Gap))
    }

    pub(super) fn push(&mut self, row: Row, out: &mut Collator) {
        if row.glyphs.len() >= 81 {
            self.end(out);
            return run(&[row], out);
        }
        self.paragraph.push(Row { ruled: std::mem::take(&mut self.after_rule), ..row });
        if self.paragraph.len() == MAX_ROWS {
            self.end(out);
        }
    }

    pub(super) fn rule(&mut self, out: &mut Collator) {
        // One frame ends and the next begins.
        if self.after_rule && self.paragraph.len() > 3 {
            self.gap(out);
        }
        self.after_rule = true;
    }

    /// An empty line.
    pub(super) fn gap(&mut self, out: &mut Collator) {
        self.after_rule = false;
        let mut rows = std::mem::take(&mut self.paragraph);
        let Some(first) = rows.first() else { return };
        let heading =
            self.bands.is_empty() && rows.len().is_multiple_of(2) && first.counts_columns();
        let height = rows.len() - usize::from(heading);
        let width = table::usual_width(&rows);
        let is_band =
            height < 9 && (4..LONG).contains(&width) && table::other_size(&rows).is_none();
        let regular = height == self.band_height && matches!(height, 1 | 3);
        let completes = self.bands.len() + height <= 9 && width == table::usual_width(&self.bands);
        if !(is_band && (regular || completes)) || self.bands.len() >= MAX_ROWS {
            settle(std::mem::take(&mut self.bands), out);
        }
        if is_band {
            self.band_height = height;
            self.bands.append(&mut rows);
        }
        settle(rows, out);
    }

    /// Anything that is not part of a grid.
    pub(super) fn end(&mut self, out: &mut Collator) {
        self.gap(out);
        settle(std::mem::take(&mut self.bands), out);
    }
}

fn settle(mut rows: Vec<Row>, out: &mut Collator) {
    let Some(line) = rows.first().map(|row| row.line) else { return };
    if let Some(side) = table::other_size(&rows).filter(|&side| side >= 16) {
        return out.fault(Cause::Size(side).at(line));
    }
    let width = table::usual_width(&rows);
    let alike = rows.len() == 9 && rows.iter().all(|row| row.glyphs.len() == width);
    let long = rows.iter().take(3).any(|row| row.glyphs.len() >= LONG) && width >= LONG;
    let side_by_side = alike && rows[0].groups.len() > 1;
    if is_wrapped(&rows) && !out.has_whole_lines() {
        return run(&rows, out);
    } else if long && !side_by_side || rows.len() < 4 && rows.iter().any(|r| r.glyphs.len() >= LONG)
    {
        return pieces(&rows, out);
    }
    let bare = bare_digits(&rows)
        .filter(|_| !out.has_whole_lines())
        .map(|digits| Cause::NoBlanks(digits).at(line));
    table::trim(&mut rows);
    let Some(line) = rows.first().map(|row| row.line) else { return };
    let width = table::usual_width(&rows);
    let has_digits = rows.iter().any(Row::has_digits);
    let has_fields = rows.iter().any(|row| row.glyphs.contains(&Glyph::Empty));
    if rows.len().is_multiple_of(9) && width >= 6 {
        for grid in rows.chunks(9) {
            let has_notes = grid.iter().any(|row| row.glyphs.contains(&Glyph::Notes));
            out.entry(table::read(grid), if has_notes { Form::Notes } else { Form::Grid });
        }
    } else if let Some(side) = table::other_size(&rows) {
        out.fault(Cause::Size(side).at(line));
    } else if has_digits && (rows.len() >= 4 && width >= 6 || width == 9 && has_fields) {
        out.fault(Cause::Rows(rows.len()).at(line));
    } else if let Some(error) = bare {
        out.stray(error);
    } else {
        out.remark();
        let is_margin = |row: &Row| row.glyphs.iter().all(|&glyph| glyph == Glyph::Empty);
        for row in rows.iter().filter(|row| !table::is_date(&row.glyphs) && !is_margin(row)) {
            let cause = match rows.len() {
                _ if !row.has_digits() && row.glyphs.len() < 9 => Cause::NoPuzzle,
                2.. if width == 9 && !out.has_whole_lines() => Cause::Rows(rows.len()),
                2.. if !out.has_whole_lines() => Cause::NoPuzzle,
                _ => Cause::Cells(row.glyphs.len()),
            };
            if row.worded && !row.glyphs.contains(&Glyph::Blank('.')) {
                out.title();
            } else {
                out.stray(cause.at(row.line));
            }
        }
    }
}

/// How many digits the rows have, if that is all they have and enough for a puzzle's givens.
fn bare_digits(rows: &[Row]) -> Option<usize> {
    let glyphs = || rows.iter().flat_map(|row| &row.glyphs).filter(|&&glyph| glyph != Glyph::Gap);
    let bare = glyphs().all(|glyph| glyph.is_digit()) && !rows.iter().any(|row| row.worded);
    Some(glyphs().count()).filter(|count| bare && rows.len() >= 5 && (17..=50).contains(count))
}

/// Whether the rows are one line of 81 cells, wrapped. Rows of about nine cells never are: there
/// a short row and a long one would make up for each other.
fn is_wrapped(rows: &[Row]) -> bool {
    let [first, middle @ .., last] = rows else { return false };
    let width = first.glyphs.len();
    let even = middle.iter().all(|row| row.glyphs.len() == width) && last.glyphs.len() <= width;
    let total: usize = rows.iter().map(|row| row.glyphs.len()).sum();
    // The three rows of a box, or of a cell's candidates, are not in reading order.
    let boxes = width == 3 || width == 9 || rows.iter().any(|row| row.barred) && rows.len() != 3;
    total == 81 && (even && !boxes || rows.len() <= 6 && !rows.iter().any(|row| row.barred))
}

/// Long rows: each is a puzzle of the wrong length, unless its neighbours complete it.
fn pieces(mut rows: &[Row], out: &mut Collator) {
    let barred = rows.iter().any(|row| row.barred);
    while !rows.is_empty() {
        let wrapped = (2..=rows.len().min(6)).find(|&count| is_wrapped(&rows[..count]));
        let mut count = wrapped.filter(|_| !barred && !out.has_whole_lines()).unwrap_or(1);
        // A wrapped line with a cell or two wrong is one fault, not several.
        let total: usize = rows.iter().take(7).map(|row| row.glyphs.len()).sum();
        if count == 1 && total.abs_diff(81) < 9 && total != 81 && !out.has_whole_lines() {
            count = rows.len().min(7);
        }
        if count == 1 && rows[0].glyphs.len() < LONG {
            out.stray(Cause::Cells(rows[0].glyphs.len()).at(rows[0].line));
        } else {
            run(&rows[..count], out);
        }
        rows = &rows[count..];
    }
}

/// A run of cells that is meant as a whole puzzle.
fn run(rows: &[Row], out: &mut Collator) {
    let glyphs: Vec<Glyph> = rows.iter().flat_map(|row| &row.glyphs).copied().collect();
    let groups = &rows[0].groups;
    let longest = groups.iter().copied().max().unwrap_or(0);
    let uneven = groups.iter().position(|&length| length != 9);
    let puzzle = match uneven {
        _ if rows.len() > 1 => to_grid(&glyphs).and_then(check_joined),
        Some(index) if groups.len() == 9 => {
            Err(Cause::RowLength { row: index + 1, cells: groups[index] })
        }
        // A short line and the number after it may add up to 81 by chance.
        _ if longest >= 2 * LONG && groups.iter().any(|&length| length < 9) => {
            Err(Cause::Cells(longest))
        }
        _ if glyphs.len() == 81 && groups.len() == 27 && longest > 3 => {
            let cells = |row: usize| groups[3 * row..][..3].iter().sum();
            match (0..9).find(|&row| cells(row) != 9) {
                Some(row) => Err(Cause::RowLength { row: row + 1, cells: cells(row) }),
                None => to_grid(&glyphs),
            }
        }
        _ => to_grid(&glyphs),
    };
    let form = if rows.len() == 1 && !rows[0].worded { Form::Line } else { Form::Grid };
    out.entry(puzzle.map_err(|cause| cause.at(rows[0].line)), form);
}
