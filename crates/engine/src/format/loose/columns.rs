//! Leaves out a table's labels and margins, where there is only one way to.

use std::ops::Range;

use super::glyph::{Glyph, count};
use super::row::{Row, counts_up};
use crate::format::Cause;

/// Which of the columns are the grid's. If they are too few or too many, the caller reports that.
pub(super) fn of_grid(rows: &[Row], width: usize) -> Result<Range<usize>, Cause> {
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
