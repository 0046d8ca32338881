//! Gathers neighbouring rows, and tells whether they are tables, a wrapped line, or scraps.

use super::glyph::{Glyph, count};
use super::row::Row;
use super::shape::{self, usual_width};
use super::{Finds, LONG, table, trim, wrap};
use crate::format::Cause;
use crate::format::find::{Find, Prose};

/// The most rows held before they are read. Every size with boxes divides it, so no grid is cut.
const MOST_ROWS: usize = 5_040;

#[derive(Debug, Default)]
pub(super) struct Block {
    /// The rows since the last empty line.
    paragraph: Vec<Row>,
    /// Earlier paragraphs that are too short to be a grid. They may be its bands, or its single
    /// rows if it is double-spaced.
    bands: Vec<Row>,
    band_height: usize,
    is_after_rule: bool,
}

impl Block {
    pub(super) fn is_empty(&self) -> bool {
        self.paragraph.is_empty() && self.bands.is_empty()
    }

    /// Whether a grid has begun, and the next line should be one of its rows.
    pub(super) fn lacks_rows(&self) -> bool {
        self.paragraph.last().is_some_and(|row| row.len() == 9) && self.paragraph.len() < 9
    }

    /// Whether a line of spaces would be one more row.
    pub(super) fn has_spaces_for_blanks(&self) -> bool {
        self.paragraph.len() < 9 && self.paragraph.iter().any(|row| row.has(|it| it == Glyph::Gap))
    }

    pub(super) fn push(&mut self, mut row: Row, out: &mut Finds) {
        if row.len() >= 81 {
            self.end(out);
            let beside = row.beside.take();
            wrap::run(&[row], out);
            if let Some(beside) = beside {
                wrap::run(&[*beside], out);
            }
            return;
        }
        if self.paragraph.len() == MOST_ROWS || self.is_ended_by(&row) {
            self.end(out);
        }
        let is_ruled = std::mem::take(&mut self.is_after_rule);
        self.paragraph.push(Row { is_ruled, is_parted: self.paragraph.is_empty(), ..row });
    }

    /// Whether the rows so far make whole grids, and this row is the next grid's title or number.
    fn is_ended_by(&self, row: &Row) -> bool {
        let Some(last) = self.paragraph.last().filter(|last| last.len() < LONG) else {
            return false;
        };
        let is_title = || match row.len() == last.len() {
            true => trim::is_unlike(row, last),
            false => trim::is_title(row, last),
        };
        let is_like = |other: &&Row| other.len() == last.len() && !trim::is_unlike(other, last);
        let rows = || self.bands.iter().chain(&self.paragraph);
        let is_whole = || {
            rows().rev().take_while(is_like).count().is_multiple_of(shape::side(&self.paragraph))
        };
        self.bands.len() + self.paragraph.len() >= 4 && last.len() >= 4 && is_title() && is_whole()
    }

    /// Takes a line that looks like part of a frame. In a grid that is not 9x9, `------` may
    /// instead be a row of blanks, so `as_row` is compared with the row above.
    pub(super) fn rule(&mut self, as_row: impl FnOnce() -> Option<Row>, out: &mut Finds) {
        let above = self.paragraph.last().or(self.bands.last()).filter(|above| above.len() != 9);
        let is_like = |row: &Row, above: &Row| {
            row.len() == above.len() && row.glyphs.iter().all(|it| above.glyphs.contains(it))
        };
        if let Some(row) = above.and_then(|above| as_row().filter(|row| is_like(row, above))) {
            return self.push(row, out);
        }
        // One frame ends and the next begins.
        if self.is_after_rule && self.paragraph.len() > 3 {
            self.gap(out);
        }
        self.is_after_rule = true;
    }

    /// Takes an empty line. It ends a grid, unless the rows before it are too few to be one.
    pub(super) fn gap(&mut self, out: &mut Finds) {
        self.is_after_rule = false;
        let Some(first) = self.paragraph.first() else { return };
        let (rows, width) = (self.paragraph.len(), usual_width(&self.paragraph));
        let has_heading = self.bands.is_empty() && rows.is_multiple_of(2) && first.counts_columns();
        let height = rows - usize::from(has_heading);
        let is_band = match width {
            // Rows this long are the pieces of a wrapped line.
            _ if first.len() >= 2 * LONG => false,
            4..LONG => height < shape::side(&self.paragraph).min(width.max(5)) && height != width,
            LONG..=36 => (3..=6).contains(&height),
            _ => false,
        };
        let is_regular = height == self.band_height && height <= 6;
        let completes = self.bands.len() + height <= 9 && width == usual_width(&self.bands);
        if !(is_band && (is_regular || completes)) || self.bands.len() >= MOST_ROWS {
            settle(&mut self.bands, out);
        }
        if is_band {
            self.band_height = height;
            self.bands.append(&mut self.paragraph);
        }
        settle(&mut self.paragraph, out);
    }

    /// Reads all the rows that are held, because something that is no part of a grid has come.
    pub(super) fn end(&mut self, out: &mut Finds) {
        self.gap(out);
        settle(&mut self.bands, out);
    }
}

/// Reads the rows, and empties the list.
fn settle(rows: &mut Vec<Row>, out: &mut Finds) {
    if rows.is_empty() || wrap::read(rows, out) {
        return rows.clear();
    }
    if let Some(digits) = bare_digits(rows).filter(|_| out.listed.is_none()) {
        out.push(Find::Scrap(Cause::NoBlanks(digits).at(rows[0].line)));
        return rows.clear();
    }
    let side = shape::side(rows);
    let (before, after) = trim::trim(rows, side);
    before.iter().for_each(|row| title(row, out));
    if shape::is_meant(rows, side) {
        table::read(rows, side, out);
    } else {
        scraps(rows, out);
    }
    after.iter().for_each(|row| title(row, out));
    rows.clear();
}

/// Handles a line that was left out of a table. A long one may be a puzzle of its own.
fn title(row: &Row, out: &mut Finds) {
    if row.len() >= LONG && row.has_digits() {
        wrap::run(std::slice::from_ref(row), out);
    }
}

/// The number of digits, if the rows look like a puzzle whose blanks were lost in copying.
fn bare_digits(rows: &[Row]) -> Option<usize> {
    let is_bare = |row: &Row| !row.is_worded && !row.has(|it| !it.is_digit() && it != Glyph::Gap);
    // Rows of equal length have lost nothing: spaces are their blanks, or the grid is solved.
    let is_even = || {
        let width = usual_width(rows);
        width > 3 && rows.iter().filter(|row| row.len() != width).count() * 4 < rows.len()
    };
    if rows.len() < 5 || !rows.iter().all(is_bare) || is_even() {
        return None;
    }
    let digits = rows.iter().map(|row| count(&row.glyphs, Glyph::is_digit)).sum();
    (17..=50).contains(&digits).then_some(digits)
}

/// Reports rows that make no grid: numbers in prose, or lines of a list that lost most of their
/// cells.
fn scraps(rows: &[Row], out: &mut Finds) {
    let is_in_list = out.listed.is_some();
    for row in rows {
        let cause = match rows.len() {
            _ if !row.has_digits() && row.len() < 9 => Cause::NoPuzzle,
            2.. if !is_in_list && usual_width(rows) == 9 => Cause::Rows(rows.len()),
            2.. if !is_in_list => Cause::NoPuzzle,
            _ => Cause::Cells(row.len()),
        };
        if row.len() >= LONG && row.has_digits() {
            title(row, out);
        } else if trim::is_date(row) || row.is_margin() {
            out.push(Find::Prose(Prose::Remark, row.line));
        } else if row.is_worded && !row.has(|glyph| glyph == Glyph::Blank('.')) {
            out.push(Find::Prose(Prose::Heading, row.line));
        } else if trim::is_words(row) {
            out.push(Find::Prose(Prose::Other, row.line));
        } else {
            out.push(Find::Scrap(cause.at(row.line)));
        }
    }
}
