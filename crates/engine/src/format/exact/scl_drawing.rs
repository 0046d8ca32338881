//! The few drawings in SudokuPad's form whose meaning is beyond doubt.
//!
//! A point is `[down, right]`, in cells from the top left corner.

use serde_json::Value;

use super::draft::Draft;
use super::fields::{items, text};
use super::json::is_set;
use crate::format::Cause;
use crate::puzzle::{CellSet, DigitSet};

/// A line from corner to corner is a diagonal. One between the centres of cells is another rule.
pub(super) fn line(draft: &mut Draft, line: &Value) -> Result<(), Cause> {
    let side = draft.size.side() as f64;
    let points: Option<Vec<_>> = items(&line["wayPoints"])?.iter().map(point).collect();
    let points = points.unwrap_or_default();
    let spans = [0.0, side].iter().all(|&edge| points.iter().any(|&(down, _)| down == edge));
    let falls = points.iter().all(|&(down, right)| down == right);
    let rises = points.iter().all(|&(down, right)| down + right == side);
    if !spans || !falls && !rises {
        return Err(Cause::rule("drawn lines"));
    }
    draft.diagonal(rises);
    Ok(())
}

/// A circle or a rectangle: the mark of an odd or even cell, or whole cells in a colour.
pub(super) fn shape(draft: &mut Draft, shape: &Value) -> Result<(), Cause> {
    if is_set(&shape["text"]) {
        return Err(Cause::rule("clues written on the grid"));
    }
    let refusal = || Cause::rule("drawn shapes");
    let centre = point(&shape["center"]).ok_or_else(refusal)?;
    let extent = shape["height"].as_f64().zip(shape["width"].as_f64()).ok_or_else(refusal)?;
    let is_round = shape["rounded"] == true;
    let colour = text(&shape["backgroundColor"]).trim_start_matches('#');
    if shape["angle"].as_f64().is_some_and(|angle| angle != 0.0) {
        return Err(refusal());
    }
    // These are the size and the grey that SudokuPad gives to f-puzzles' odd and even cells.
    if extent == (0.7, 0.7) && colour.eq_ignore_ascii_case("CFCFCF") {
        let cell = covered(draft, centre, (1.0, 1.0)).and_then(CellSet::single);
        let digits = if is_round { DigitSet::ODD } else { DigitSet::EVEN };
        draft.restrict(cell.ok_or_else(refusal)?, digits);
    } else {
        let cells = covered(draft, centre, extent).filter(|_| !is_round);
        draft.shaded |= cells.ok_or_else(refusal)?;
    }
    Ok(())
}

fn point(value: &Value) -> Option<(f64, f64)> {
    value[0].as_f64().zip(value[1].as_f64())
}

/// The cells under a rectangle, if its edges lie on the lines of the grid.
fn covered(draft: &Draft, centre: (f64, f64), extent: (f64, f64)) -> Option<CellSet> {
    let side = draft.size.side() as f64;
    let edge = |at: f64| (at.fract() == 0.0 && (0.0..=side).contains(&at)).then_some(at as usize);
    let span =
        |middle: f64, length: f64| Some(edge(middle - length / 2.0)?..edge(middle + length / 2.0)?);
    let (rows, columns) = (span(centre.0, extent.0)?, span(centre.1, extent.1)?);
    let cells = draft.size.cells().iter();
    Some(cells.filter(|it| rows.contains(&it.row()) && columns.contains(&it.column())).collect())
}
