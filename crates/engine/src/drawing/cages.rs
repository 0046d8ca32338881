//! The outlines of cages, and where their sums go.

use std::fmt::Write;

use super::{CELL, corner};
use crate::puzzle::{Cell, CellSet, Puzzle, Size};

/// How far inside its cells a cage's outline runs.
const INSET: usize = 5;
/// From a cell's left edge to its sum.
const INDENT: usize = 4;

/// What is written in the corner of a cage.
///
/// A cage in several pieces has a letter after its sum, and that letter alone in its other pieces.
#[derive(Debug, PartialEq, Eq)]
pub struct Sum {
    /// The cell in whose top left corner it stands.
    pub cell: Cell,
    /// Where the text starts.
    pub x: usize,
    /// Its baseline.
    pub y: usize,
    /// Such as `12`, `12a` or `a`.
    pub text: String,
}

/// The font size of sums. Smaller cells give more of their room to it, so that it can be read.
pub fn sum_size(size: Size) -> usize {
    size.side() + 7
}

/// Closed lines round some cells and round their holes, this far inside them.
pub fn outline(cells: CellSet, inset: usize) -> String {
    let mut path = String::new();
    trace(&mut path, cells, inset, None);
    path
}

/// The outlines of a puzzle's cages, and their sums.
pub(super) fn draw(puzzle: &Puzzle) -> (String, Vec<Sum>) {
    let (mut path, mut sums, mut scattered) = (String::new(), Vec::new(), 0);
    let font = sum_size(puzzle.size());
    for cage in puzzle.cages() {
        let mut letter = String::new();
        if !cage.cells.is_connected() {
            letter = letters(scattered);
            scattered += 1;
        }
        let mut rest = cage.cells;
        while let Some(cell) = rest.first() {
            let text = match cage.sum.filter(|_| rest == cage.cells) {
                Some(sum) => format!("{sum}{letter}"),
                None => letter.clone(),
            };
            // A figure is about 0.6 of the font size wide, and 0.75 high.
            let (width, baseline) = (text.len() * font * 3 / 5, INDENT + font * 3 / 4);
            let gap = ((INDENT + width + 2).min(CELL - INSET), baseline + 3);
            let piece = rest.first_piece();
            trace(&mut path, piece, INSET, (!text.is_empty()).then_some(gap));
            if !text.is_empty() {
                let (x, y) = corner(cell);
                sums.push(Sum { cell, x: x + INDENT, y: y + baseline, text });
            }
            rest -= piece;
        }
    }
    (path, sums)
}

/// `a` to `z`, then `aa`, `ab` and so on.
fn letters(number: usize) -> String {
    let mut name = if number < 26 { String::new() } else { letters(number / 26 - 1) };
    name.push(char::from(b'a' + (number % 26) as u8));
    name
}

/// The headings, clockwise: right, down, left and up. The one before a heading is to its left.
const HEADINGS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const RIGHT: usize = 0;
const UP: usize = 3;

/// The next cell in this heading, if it is one of `cells`.
fn next(cells: CellSet, from: Cell, heading: usize) -> Option<Cell> {
    let (down, right) = HEADINGS[heading % 4];
    Cell::new(from.row().wrapping_add_signed(down), from.column().wrapping_add_signed(right))
        .filter(|&cell| cells.contains(cell))
}

/// Walks round each edge of `cells` with the outside on its left, and writes down the corners.
///
/// The first line leaves out a `gap` of this width and height at the first cell's top left corner.
fn trace(path: &mut String, cells: CellSet, inset: usize, mut gap: Option<(usize, usize)>) {
    // Every closed line runs along the top of some cell.
    let mut tops = cells;
    while let Some(start) = tops.first() {
        tops.remove(start);
        if next(cells, start, UP).is_some() {
            continue;
        }
        let (left, top) = corner(start);
        let _ = write!(path, "M{} {}", left + gap.map_or(CELL / 2, |gap| gap.0), top + inset);
        let (mut cell, mut heading) = (start, RIGHT);
        loop {
            let ahead = next(cells, cell, heading);
            let round_the_bend = ahead.and_then(|ahead| next(cells, ahead, heading + 3));
            let (onward, turned) = match (ahead, round_the_bend) {
                (None, _) => (cell, (heading + 1) % 4),
                (Some(ahead), None) => (ahead, heading),
                (_, Some(beyond)) => (beyond, (heading + 3) % 4),
            };
            let is_home = (onward, turned) == (start, RIGHT);
            if let Some((_, height)) = gap.take_if(|_| is_home) {
                let _ = write!(path, "V{}", top + height);
                break;
            }
            if turned != heading {
                // On to the line that the next stretch runs along.
                let (x, y) = corner(onward);
                let _ = match turned {
                    0 => write!(path, "V{}", y + inset),
                    1 => write!(path, "H{}", x + CELL - inset),
                    2 => write!(path, "V{}", y + CELL - inset),
                    _ => write!(path, "H{}", x + inset),
                };
            }
            if is_home {
                path.push('z');
                break;
            }
            (cell, heading) = (onward, turned);
            if heading == RIGHT {
                tops.remove(cell);
            }
        }
    }
}
