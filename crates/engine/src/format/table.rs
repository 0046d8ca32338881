//! Makes a grid of nine rows, leaving out labels and margins only where there is one way to.

use std::ops::Range;

use super::glyph::{Glyph, to_grid};
use super::row::{Row, counts_up};
use super::{Cause, Entry};

/// The length that most rows have.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    let widths = || rows.iter().take(40).map(|row| row.glyphs.len());
    let votes = |&width: &usize| (widths().filter(|&other| other == width).count(), width == 9);
    widths().max_by_key(votes).unwrap_or(0)
}

/// Leaves out the lines that looked like rows but are rules, titles, column numbers or margins.
pub(super) fn trim(rows: &mut Vec<Row>) {
    drop_rules(rows);
    let width = usual_width(rows);
    let Some(usual) = rows.iter().skip(rows.len() / 2).find(|row| row.glyphs.len() == width) else {
        return;
    };
    let usual = usual.clone();
    let title = |row: &Row| {
        let length = row.glyphs.len();
        // A grid's first row may follow a name, and then shows itself by its blanks.
        let blanks = row.glyphs.iter().filter(|glyph| glyph.is_blank()).count();
        let drawn_alike = row.barred == usual.barred
            && (row.worded == usual.worded || length == width && blanks > 2)
            && (row.groups.len() > 1) == (usual.groups.len() > 1);
        length.abs_diff(width) > 2 || !drawn_alike || is_date(&row.glyphs) || row.counts_columns()
    };
    while rows.len() > 9 && !rows.len().is_multiple_of(9) {
        match (title(&rows[0]), title(&rows[rows.len() - 1])) {
            // Either end could go: a row of the usual width is likelier to be the grid's.
            (true, true) if rows[0].glyphs.len() == width && !rows[0].counts_columns() => {
                rows.pop()
            }
            (true, _) => Some(rows.remove(0)),
            (_, true) => rows.pop(),
            _ => break,
        };
    }
    // A title that clashes with the grid does not make up for a missing row.
    let intrudes = |index: usize| {
        rows.len() == 9
            && title(&rows[index])
            && !rows[index].counts_columns()
            && rows[index].glyphs.len() == 9
            && clashes(rows, index)
    };
    if has_heading(rows, &usual) || intrudes(0) {
        rows.remove(0);
    } else if intrudes(8) {
        rows.pop();
    }
    // A spreadsheet's empty rows, unless one of them could be the grid's own.
    let used = |row: &Row| row.glyphs.iter().any(|&glyph| glyph != Glyph::Empty);
    if let (Some(first), Some(last)) = (rows.iter().position(used), rows.iter().rposition(used))
        && last - first == 8
    {
        rows.truncate(last + 1);
        rows.drain(..first);
    }
}

/// Whether the first row heads the columns, even if that leaves the grid a row short.
fn has_heading(rows: &[Row], usual: &Row) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let markdown = rest.len() > 1 && rest[0].ruled && !rest[1..].iter().any(|row| row.ruled);
    if !first.counts_columns() {
        return markdown && first.glyphs.iter().all(|&glyph| glyph == Glyph::Empty);
    }
    let unlike = first.barred != usual.barred || first.glyphs.len() != usual.glyphs.len();
    let puzzle_below = rest.iter().all(|row| row.glyphs.iter().any(|glyph| !glyph.is_digit()));
    rest.len() == 8 && (markdown || unlike || puzzle_below && clashes(rows, 0))
}

/// Whether one row repeats a digit of its own or of its column.
fn clashes(rows: &[Row], index: usize) -> bool {
    let glyphs = &rows[index].glyphs;
    glyphs.iter().enumerate().filter(|(_, glyph)| glyph.is_digit()).any(|(column, glyph)| {
        glyphs[..column].contains(glyph)
            || rows.iter().filter(|row| row.glyphs.get(column) == Some(glyph)).count() > 1
    })
}

/// Nine dashes are an empty row where a dash is the blank, and a rule elsewhere.
fn drop_rules(rows: &mut Vec<Row>) {
    let sign = |row: &Row| match row.glyphs.iter().find(|&&glyph| glyph != Glyph::Empty) {
        Some(&glyph @ (Glyph::Blank('-' | '*' | '_' | '.') | Glyph::Other(_)))
            if !row.has_digits() =>
        {
            let drawn = || row.glyphs.iter().filter(|&&other| other != Glyph::Empty);
            (drawn().count() > 2 && drawn().all(|&other| other == glyph)).then_some(glyph)
        }
        _ => None,
    };
    let mut used: Vec<Glyph> = Vec::new();
    for &glyph in rows.iter().filter(|row| row.has_digits()).flat_map(|row| &row.glyphs) {
        if used.len() < 32 && !used.contains(&glyph) {
            used.push(glyph);
        }
    }
    let in_place = |places: &[usize]| places.iter().all(|&place| sign(&rows[place]).is_some());
    let between_bands: &[usize] = match rows.len() {
        11 if in_place(&[3, 7]) => &[3, 7],
        13 if in_place(&[0, 4, 8, 12]) => &[0, 4, 8, 12],
        _ => &[],
    };
    let (mut place, mut after_rule) = (0, false);
    rows.retain_mut(|row| {
        let has_blanks = used.iter().any(|glyph| !glyph.is_digit());
        let doubted =
            |&sign: &Glyph| if sign == Glyph::Blank('.') { has_blanks } else { !used.is_empty() };
        let unused = sign(row).filter(doubted).is_some_and(|sign| !used.contains(&sign));
        let rule = unused || between_bands.contains(&place);
        row.ruled |= after_rule;
        (place, after_rule) = (place + 1, rule);
        !rule
    });
}

/// Whether a title such as `2024-12-25` or `25.12.2024` was taken for a row.
pub(super) fn is_date(glyphs: &[Glyph]) -> bool {
    let parts: Vec<&[Glyph]> =
        glyphs.split(|glyph| matches!(glyph, Glyph::Blank('.' | '-'))).collect();
    let year = |part: &[Glyph]| matches!(part, [Glyph::Digit(2), Glyph::Blank('0'), _, _]);
    matches!(parts[..], [first, [_] | [_, _], last] if year(first) || year(last))
}

/// The side of a square grid of another size.
pub(super) fn other_size(rows: &[Row]) -> Option<usize> {
    let width = usual_width(rows);
    let framed = rows.iter().all(|row| row.barred && row.glyphs.first() == Some(&Glyph::Empty));
    let side = if framed { width.saturating_sub(2) } else { width };
    (side == rows.len() && side != 9 && (4..=36).contains(&side)).then_some(side)
}

/// The puzzle in nine rows.
pub(super) fn read(rows: &[Row]) -> Entry {
    let width = usual_width(rows);
    let columns = columns(rows, width).map_err(|cause| cause.at(rows[0].line))?;
    let margins = width - columns.len();
    let written_blanks = rows.iter().any(|row| row.glyphs.iter().any(|glyph| glyph.is_blank()));
    let labelled = rows.iter().filter(|row| row.worded).count() > 6;
    let mut glyphs = Vec::with_capacity(81);
    for (index, row) in rows.iter().enumerate() {
        let gaps =
            row.glyphs.iter().filter(|&&glyph| written_blanks && glyph == Glyph::Gap).count();
        let label = labelled && !row.worded && row.glyphs.first().is_some_and(|m| m.is_foreign());
        let cells = row.glyphs.len().saturating_sub(margins + gaps + usize::from(label));
        if cells != 9 || gaps > 0 || label {
            return Err(Cause::RowLength { row: index + 1, cells }.at(row.line));
        }
        glyphs.extend_from_slice(&row.glyphs[columns.start..][..9]);
    }
    to_grid(&glyphs).map_err(|cause| match cause {
        Cause::Symbol { cell, .. } | Cause::Number(cell) => cause.at(rows[cell.row()].line),
        _ => cause.at(rows[0].line),
    })
}

/// Which of the columns are the grid's. A range that is not nine long makes every row wrong.
fn columns(rows: &[Row], width: usize) -> Result<Range<usize>, Cause> {
    let usual = || rows.iter().filter(move |row| row.glyphs.len() == width);
    let column = |index: usize| usual().map(move |row| row.glyphs[index]);
    let numbered = |index: usize| {
        let labels = |digits: &str| {
            let fits = |(row, digit): (&Row, char)| {
                row.glyphs.len() != width || row.glyphs[index] == Glyph::of(digit)
            };
            rows.iter().zip(digits.chars()).all(fits)
        };
        ["123456789", "012345678", "987654321"].into_iter().any(labels)
    };
    // The same sign down a whole column, and nowhere else, is a bullet or a comment's margin.
    let bullets = |index: usize| {
        let sign = column(index).next().filter(|glyph| matches!(glyph, Glyph::Blank('-' | '*')));
        usual().all(|row| {
            (0..width).all(|other| (Some(row.glyphs[other]) == sign) == (other == index))
        })
    };
    let label = |index| numbered(index) || column(index).all(Glyph::is_foreign) || bullets(index);
    let empty = |index| column(index).all(|m| m == Glyph::Empty || matches!(m, Glyph::Label(_)));
    let spare = |index: &usize| empty(*index) || label(*index);
    if width <= 9 {
        // Row numbers before rows that are all a cell short would pass for a first column.
        let repeats =
            |row: &Row| row.glyphs.split_first().is_some_and(|(a, rest)| rest.contains(a));
        let numbers = rows.iter().filter_map(|row| row.glyphs.first().copied());
        let labelled = counts_up(numbers) && rows.iter().filter(|row| repeats(row)).count() > 1;
        let other_blanks =
            usual().any(|row| row.glyphs.iter().skip(1).any(|glyph| glyph.is_blank()));
        return Ok(usize::from(labelled || other_blanks && bullets(0)).min(width)..width);
    }
    let left = (0..width).take_while(spare).count();
    let right = (0..width).rev().take_while(spare).count();
    let starts = (width - 9).saturating_sub(right)..=left.min(width - 9);
    let framed = usual().all(|row| row.barred);
    let after_label = starts.clone().find(|&start| start > 0 && label(start - 1));
    let in_frame = starts.clone().find(|&start| framed && start > 0 && start + 10 == width);
    match after_label.or(in_frame) {
        Some(start) => Ok(start..start + 9),
        None if starts.is_empty() => Ok(left..width - right),
        // One bar on each side of eight cells.
        None if framed && width == 10 && empty(0) && empty(9) => Ok(1..9),
        None if starts.start() == starts.end() => Ok(*starts.start()..starts.start() + 9),
        None => Err(Cause::Margins(width)),
    }
}
