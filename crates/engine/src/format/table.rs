//! Makes a grid of nine rows, leaving out labels and margins only where there is one way to.

use std::ops::Range;

use super::mark::{Mark, to_grid};
use super::row::{Row, counts_up};
use super::{Cause, Entry};

/// The length that most rows have.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    let widths = || rows.iter().take(40).map(|row| row.marks.len());
    let votes = |&width: &usize| (widths().filter(|&other| other == width).count(), width == 9);
    widths().max_by_key(votes).unwrap_or(0)
}

/// Leaves out the lines that looked like rows but are rules, titles, column numbers or margins.
pub(super) fn trim(rows: &mut Vec<Row>) {
    drop_rules(rows);
    let width = usual_width(rows);
    let Some(usual) = rows.iter().skip(rows.len() / 2).find(|row| row.marks.len() == width) else {
        return;
    };
    let usual = usual.clone();
    let title = |row: &Row| {
        let length = row.marks.len();
        // A grid's first row may follow a name, and then shows itself by its blanks.
        let blanks = row.marks.iter().filter(|mark| mark.is_blank()).count();
        let drawn_alike = row.barred == usual.barred
            && (row.worded == usual.worded || length == width && blanks > 2)
            && (row.groups.len() > 1) == (usual.groups.len() > 1);
        length.abs_diff(width) > 2 || !drawn_alike || is_date(&row.marks) || row.counts_columns()
    };
    while rows.len() > 9 && !rows.len().is_multiple_of(9) {
        match (title(&rows[0]), title(&rows[rows.len() - 1])) {
            // Either end could go: a row of the usual width is likelier to be the grid's.
            (true, true) if rows[0].marks.len() == width && !rows[0].counts_columns() => rows.pop(),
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
            && rows[index].marks.len() == 9
            && clashes(rows, index)
    };
    if has_heading(rows, &usual) || intrudes(0) {
        rows.remove(0);
    } else if intrudes(8) {
        rows.pop();
    }
    // A spreadsheet's empty rows, unless one of them could be the grid's own.
    let used = |row: &Row| row.marks.iter().any(|&mark| mark != Mark::Empty);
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
        return markdown && first.marks.iter().all(|&mark| mark == Mark::Empty);
    }
    let unlike = first.barred != usual.barred || first.marks.len() != usual.marks.len();
    let puzzle_below = rest.iter().all(|row| row.marks.iter().any(|mark| !mark.is_digit()));
    rest.len() == 8 && (markdown || unlike || puzzle_below && clashes(rows, 0))
}

/// Whether one row repeats a digit of its own or of its column.
fn clashes(rows: &[Row], index: usize) -> bool {
    let marks = &rows[index].marks;
    marks.iter().enumerate().filter(|(_, mark)| mark.is_digit()).any(|(column, mark)| {
        marks[..column].contains(mark)
            || rows.iter().filter(|row| row.marks.get(column) == Some(mark)).count() > 1
    })
}

/// Nine dashes are an empty row where a dash is the blank, and a rule elsewhere.
fn drop_rules(rows: &mut Vec<Row>) {
    let sign = |row: &Row| match row.marks.iter().find(|&&mark| mark != Mark::Empty) {
        Some(&mark @ (Mark::Blank('-' | '*' | '_' | '.') | Mark::Other(_)))
            if !row.has_digits() =>
        {
            let drawn = || row.marks.iter().filter(|&&other| other != Mark::Empty);
            (drawn().count() > 2 && drawn().all(|&other| other == mark)).then_some(mark)
        }
        _ => None,
    };
    let mut used: Vec<Mark> = Vec::new();
    for &mark in rows.iter().filter(|row| row.has_digits()).flat_map(|row| &row.marks) {
        if used.len() < 32 && !used.contains(&mark) {
            used.push(mark);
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
        let has_blanks = used.iter().any(|mark| !mark.is_digit());
        let doubted =
            |&sign: &Mark| if sign == Mark::Blank('.') { has_blanks } else { !used.is_empty() };
        let unused = sign(row).filter(doubted).is_some_and(|sign| !used.contains(&sign));
        let rule = unused || between_bands.contains(&place);
        row.ruled |= after_rule;
        (place, after_rule) = (place + 1, rule);
        !rule
    });
}

/// Whether a title such as `2024-12-25` or `25.12.2024` was taken for a row.
pub(super) fn is_date(marks: &[Mark]) -> bool {
    let parts: Vec<&[Mark]> = marks.split(|mark| matches!(mark, Mark::Blank('.' | '-'))).collect();
    let year = |part: &[Mark]| matches!(part, [Mark::Digit(2), Mark::Blank('0'), _, _]);
    matches!(parts[..], [first, [_] | [_, _], last] if year(first) || year(last))
}

/// The side of a square grid of another size.
pub(super) fn other_size(rows: &[Row]) -> Option<usize> {
    let width = usual_width(rows);
    let framed = rows.iter().all(|row| row.barred && row.marks.first() == Some(&Mark::Empty));
    let side = if framed { width.saturating_sub(2) } else { width };
    (side == rows.len() && side != 9 && (4..=36).contains(&side)).then_some(side)
}

/// The puzzle in nine rows.
pub(super) fn read(rows: &[Row]) -> Entry {
    let width = usual_width(rows);
    let columns = columns(rows, width).map_err(|cause| cause.at(rows[0].line))?;
    let margins = width - columns.len();
    let written_blanks = rows.iter().any(|row| row.marks.iter().any(|mark| mark.is_blank()));
    let labelled = rows.iter().filter(|row| row.worded).count() > 6;
    let mut marks = Vec::with_capacity(81);
    for (index, row) in rows.iter().enumerate() {
        let gaps = row.marks.iter().filter(|&&mark| written_blanks && mark == Mark::Gap).count();
        let label = labelled && !row.worded && row.marks.first().is_some_and(|m| m.is_foreign());
        let cells = row.marks.len().saturating_sub(margins + gaps + usize::from(label));
        if cells != 9 || gaps > 0 || label {
            return Err(Cause::RowLength { row: index + 1, cells }.at(row.line));
        }
        marks.extend_from_slice(&row.marks[columns.start..][..9]);
    }
    to_grid(&marks).map_err(|cause| match cause {
        Cause::Symbol { cell, .. } | Cause::Number(cell) => cause.at(rows[cell.row()].line),
        _ => cause.at(rows[0].line),
    })
}

/// Which of the columns are the grid's. A range that is not nine long makes every row wrong.
fn columns(rows: &[Row], width: usize) -> Result<Range<usize>, Cause> {
    let usual = || rows.iter().filter(move |row| row.marks.len() == width);
    let column = |index: usize| usual().map(move |row| row.marks[index]);
    let numbered = |index: usize| {
        let labels = |digits: &str| {
            let fits = |(row, digit): (&Row, char)| {
                row.marks.len() != width || row.marks[index] == Mark::of(digit)
            };
            rows.iter().zip(digits.chars()).all(fits)
        };
        ["123456789", "012345678", "987654321"].into_iter().any(labels)
    };
    // The same sign down a whole column, and nowhere else, is a bullet or a comment's margin.
    let bullets = |index: usize| {
        let sign = column(index).next().filter(|mark| matches!(mark, Mark::Blank('-' | '*')));
        usual()
            .all(|row| (0..width).all(|other| (Some(row.marks[other]) == sign) == (other == index)))
    };
    let label = |index| numbered(index) || column(index).all(Mark::is_foreign) || bullets(index);
    let empty = |index| column(index).all(|m| m == Mark::Empty || matches!(m, Mark::Label(_)));
    let spare = |index: &usize| empty(*index) || label(*index);
    if width <= 9 {
        // Row numbers before rows that are all a cell short would pass for a first column.
        let repeats = |row: &Row| row.marks.split_first().is_some_and(|(a, rest)| rest.contains(a));
        let numbers = rows.iter().filter_map(|row| row.marks.first().copied());
        let labelled = counts_up(numbers) && rows.iter().filter(|row| repeats(row)).count() > 1;
        let other_blanks = usual().any(|row| row.marks.iter().skip(1).any(|mark| mark.is_blank()));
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
