//! Tells from the shape of some rows whether they are a table, and of what size.

use super::glyph::{Glyph, count, has_zero_digit};
use super::row::Row;
use super::{LONG, trim};

/// The rows in a samurai's five grids.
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
        5 | 7 if is_labelled(rows, frame) => width - 1,
        4..=8 => {
            let is_too_high = |glyph| matches!(glyph, Glyph::Digit(it) if usize::from(it) > width);
            let fits =
                usual().filter(|row| row.len() <= width + 2).all(|row| !row.has(is_too_high));
            let is_short_classic =
                rows.len() == 9 && width > 6 && !(rows[0].is_margin() && rows[1].is_ruled);
            if fits && !is_short_classic { width } else { 9 }
        }
        // The first column may label the rows.
        11 | 13 | 17 if has_high_digits() && is_labelled(rows, frame) => width - 1,
        10..=17 | 19.. if has_high_digits() => width,
        10 if rows.len() == 10
            && !rows.iter().any(trim::is_date)
            && has_zero_digit(&glyphs(rows))
            && !is_labelled(rows, frame) =>
        {
            10
        }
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
    // In a small grid, so many different digits may well be givens.
    let is_enough =
        labels.len() >= 9 || labels.len() + 1 == width && labels.iter().all(|it| it.is_foreign());
    is_enough && (0..labels.len()).all(|at| !labels[..at].contains(&labels[at]))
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

pub(super) fn is_samurai(rows: &[Row]) -> bool {
    let is_across = |row: &Row| (SAMURAI_ROWS..SAMURAI_ROWS + 3).contains(&row.len());
    rows.len() == SAMURAI_ROWS && rows[6..9].iter().all(is_across)
}

/// Whether trimmed rows are meant as a grid. If so, failing to read them is a fault to report.
pub(super) fn is_meant(rows: &[Row], side: usize) -> bool {
    let width = usual_width(rows);
    if rows.is_empty() || side == 9 && width >= 6 && rows.len().is_multiple_of(9) {
        return !rows.is_empty();
    }
    let has = |is_wanted: fn(Glyph) -> bool| rows.iter().any(|row| row.has(is_wanted));
    let has_digits =
        side > 9 || rows.iter().any(Row::has_digits) || has(|it| it.letter().is_some());
    let blanks: usize = rows.iter().map(|row| count(&row.glyphs, Glyph::is_blank)).sum();
    let is_drawn = has(|glyph| glyph == Glyph::Blank('.')) && blanks * 4 > width * rows.len();
    let is_even = rows.len() > 1 && rows.iter().all(|row| row.len() == width);
    has_digits
        && (rows.len() >= 4 && (width >= 6 || rows.len().is_multiple_of(side))
            || (9..=13).contains(&width) && has(|glyph| glyph == Glyph::Empty)
            || width == 9 && rows.len() > 2
            || width >= 3
                && is_drawn
                && (width * rows.len() >= LONG || is_even && width * rows.len() >= 12))
}
