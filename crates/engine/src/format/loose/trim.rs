//! Leaves out the lines that looked like a table's rows, but are rules, titles, headings or margins.

use super::glyph::{Glyph, count};
use super::row::Row;
use super::shape::usual_width;

/// Trims the rows of grids with this side. Returns the titles that stood before them, and after.
pub(super) fn trim(rows: &mut Vec<Row>, side: usize) -> (Vec<Row>, Vec<Row>) {
    drop_rules(rows, side);
    let (mut before, mut after) = (Vec::new(), Vec::new());
    let width = usual_width(rows);
    let Some(usual) = rows[rows.len() / 2..].iter().position(|row| row.len() == width) else {
        return (before, after);
    };
    let (mut start, mut end, usual) = (0, rows.len(), &rows[rows.len() / 2 + usual]);
    while end - start > side && !(end - start).is_multiple_of(side) {
        let (first, last) = (&rows[start], &rows[end - 1]);
        let is_heading = || first.counts_columns() && !is_unlike(last, usual);
        match (is_title(first, usual), is_title(last, usual)) {
            // Both ends look like titles. Keep the first if it is as wide as the grid's rows.
            (true, true) if first.len() == width && !is_heading() => end -= 1,
            (true, _) => start += 1,
            (_, true) => end -= 1,
            _ => break,
        }
    }
    // If a grid is one row short, a title must not be read in that row's place.
    let kept = &rows[start..end];
    let intrudes = |index: usize| {
        let row = &kept[index];
        row.len() == side && is_unlike(row, usual) && clashes(kept, index)
    };
    if has_heading(kept, usual, side) || kept.len() == side && intrudes(0) {
        start += 1;
    } else if kept.len() == side && intrudes(side - 1) {
        end -= 1;
    }
    after.extend(rows.drain(end..));
    before.extend(rows.drain(..start));
    drop_margins(rows, side);
    (before, after)
}

/// Whether a line above or below a grid is a title. It is asked only when there are rows to spare.
pub(super) fn is_title(row: &Row, usual: &Row) -> bool {
    // Digits and zeros alone may be a number, such as the puzzle's in a book.
    let is_number = !row.has(|glyph| !glyph.is_digit() && glyph != Glyph::Blank('0'));
    let repeats =
        |at: usize| row.glyphs[at].is_digit() && row.glyphs[..at].contains(&row.glyphs[at]);
    is_unlike(row, usual)
        || row.counts_columns()
        || row.len() + 1 == usual.len()
            && row.glyphs.iter().zip(1..).all(|(&it, n)| it == Glyph::Digit(n))
        || is_number
            && row.words() == 1
            && (row.len() != usual.len() || (0..row.len()).any(repeats))
}

/// Whether a row is drawn in another way than the usual one.
pub(super) fn is_unlike(row: &Row, usual: &Row) -> bool {
    // The first row may share its line with a name. Its blanks then show that it is a row.
    let has_rows_shape = row.len() == usual.len() && row.words() == usual.words();
    let is_after_name = has_rows_shape && count(&row.glyphs, Glyph::is_blank) > 2;
    row.len().abs_diff(usual.len()) > 2
        || row.is_barred != usual.is_barred
        || row.is_worded != usual.is_worded && !is_after_name
        || row.is_worded && row.words().abs_diff(usual.words()) > 2
        || (row.words() > 1) != (usual.words() > 1)
        || is_date(row)
        || is_words(row) && !usual.has(Glyph::is_foreign)
}

/// Whether short words were taken for a row of letters.
pub(super) fn is_words(row: &Row) -> bool {
    count(&row.glyphs, Glyph::is_foreign) * 2 > row.len()
}

/// Whether a title such as `2024-12-25` or `25.12.2024` was taken for a row.
pub(super) fn is_date(row: &Row) -> bool {
    let is_year = |part: &[Glyph]| matches!(part, [Glyph::Digit(2), Glyph::Blank('0'), _, _]);
    // This runs on every row, so look for a year at either end before splitting.
    let ends: [Option<&[Glyph; 4]>; 2] = [row.glyphs.first_chunk(), row.glyphs.last_chunk()];
    if !ends.into_iter().flatten().any(|end| is_year(end)) {
        return false;
    }
    let mut parts = row.glyphs.split(|glyph| matches!(glyph, Glyph::Blank('.' | '-')));
    let parts = [(); 4].map(|()| parts.next());
    matches!(parts, [Some(first), Some([_] | [_, _]), Some(last), None] if is_year(first) || is_year(last))
}

/// Whether the first row heads the columns, even if that leaves the grid a row short.
fn has_heading(rows: &[Row], usual: &Row, side: usize) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let is_markdown = rest.len() > 1 && rest[0].is_ruled && !rest[1..].iter().any(|it| it.is_ruled);
    if !first.counts_columns() {
        return is_markdown && (first.is_margin() || side < 9 && rest.len() == side);
    }
    let is_over_a_puzzle = rest.iter().all(|row| row.has(|glyph| !glyph.is_digit()));
    let is_unlike = first.is_barred != usual.is_barred || first.len() != usual.len();
    rows.len() == side && (is_markdown || is_unlike || is_over_a_puzzle && clashes(rows, 0))
}

/// Whether the row at `index` has a digit twice, or a digit that is also elsewhere in its column.
fn clashes(rows: &[Row], index: usize) -> bool {
    let glyphs = &rows[index].glyphs;
    glyphs.iter().enumerate().filter(|(_, glyph)| glyph.is_digit()).any(|(column, glyph)| {
        glyphs[..column].contains(glyph)
            || rows.iter().filter(|row| row.glyphs.get(column) == Some(glyph)).count() > 1
    })
}

/// Drops a spreadsheet's empty rows around and between grids, unless they could be a grid's own.
fn drop_margins(rows: &mut Vec<Row>, side: usize) {
    let is_used = |row: &Row| !row.is_margin();
    let (Some(first), Some(last)) = (rows.iter().position(is_used), rows.iter().rposition(is_used))
    else {
        return;
    };
    let used = &rows[first..=last];
    let is_spaced_by = |&gap: &usize| {
        (used.len() + gap).is_multiple_of(side + gap)
            && used.chunks(side + gap).all(|grid| grid[side..].iter().all(Row::is_margin))
    };
    // If several grids make a whole number with the empty rows counted, those rows are theirs.
    if let Some(gap) =
        (1..4).find(is_spaced_by).filter(|_| used.len() == side || !rows.len().is_multiple_of(side))
    {
        let mut places = 0..;
        rows.retain(|_| {
            places.next().is_some_and(|at| {
                (first..=last).contains(&at) && (at - first) % (side + gap) < side
            })
        });
    }
}

/// Drops the rules. Nine dashes are an empty row if other rows use dashes as blanks, else a rule.
fn drop_rules(rows: &mut Vec<Row>, side: usize) {
    if rows.iter().all(Row::has_digits) {
        return;
    }
    let signs: Vec<Option<Glyph>> = rows.iter().map(only_sign).collect();
    let cells = || rows.iter().zip(&signs).filter(|(_, sign)| sign.is_none()).map(|(row, _)| row);
    let has_blanks = cells().take(40).any(|row| row.has(|glyph| !glyph.is_digit()));
    let is_unused = |sign: Glyph| {
        let is_in_doubt =
            if sign == Glyph::Blank('.') { has_blanks } else { cells().next().is_some() };
        is_in_doubt && !cells().take(40).any(|row| row.glyphs.contains(&sign))
    };
    let between_bands: &[usize] = match (side, rows.len()) {
        (9, 11) => &[3, 7],
        (9, 13) => &[0, 4, 8, 12],
        _ => &[],
    };
    let is_banded = between_bands.iter().all(|&place| signs[place].is_some());
    let is_rule = |place: usize| {
        is_banded && between_bands.contains(&place) || signs[place].is_some_and(is_unused)
    };
    let mut rules = (0..rows.len()).map(is_rule).collect::<Vec<_>>().into_iter();
    let mut is_after_rule = false;
    rows.retain_mut(|row| {
        row.is_ruled |= is_after_rule;
        is_after_rule = rules.next().unwrap_or_default();
        !is_after_rule
    });
}

/// The sign, if the row is just one sign repeated and so could be a rule.
fn only_sign(row: &Row) -> Option<Glyph> {
    let mut drawn = row.glyphs.iter().copied().filter(|&glyph| glyph != Glyph::Empty);
    let sign = drawn.next()?;
    let is_sign = matches!(sign, Glyph::Blank('-' | '*' | '_' | '.') | Glyph::Other(_));
    (is_sign && drawn.clone().count() > 1 && drawn.all(|other| other == sign)).then_some(sign)
}
