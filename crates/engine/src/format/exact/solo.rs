//! A game ID of Simon Tatham's Solo: `SETTINGS:givens[,regions][,cages,sums]`.

use super::Read;
use super::draft::{Draft, sets};
use crate::format::Cause;
use crate::puzzle::{Boxes, Cell, CellSet, Regions, Rule};

/// The parts of an ID like `2x3x:a1b2`.
struct Id<'a> {
    /// Of a box. Their product is the size, for a jigsaw too.
    rows: usize,
    columns: usize,
    flags: &'a str,
    is_seed: bool,
    description: &'a str,
}

fn split(word: &str) -> Option<Id<'_>> {
    let (rows, rest) = leading_number(word.trim_end_matches('.'))?;
    let (columns, rest) = match rest.strip_prefix('x').and_then(leading_number) {
        Some(found) => found,
        None => (1, rest),
    };
    let (flags, description) = rest.split_once([':', '#'])?;
    let is_seed = rest[flags.len()..].starts_with('#');
    let has_size = word.starts_with(&format!("{rows}x{columns}")) || flags.contains('j');
    let is_written = |b: u8| b.is_ascii_lowercase() || b.is_ascii_digit() || b"_,".contains(&b);
    // `9x9:` before a plain line of cells is only a label.
    let is_coded = description.contains(|c: char| c.is_ascii_lowercase() && c != 'x' || c == '_');
    let is_id = has_size
        && rows.max(columns) < 256
        && flags.bytes().chain(description.bytes()).all(is_written)
        && (is_coded || is_seed && !description.is_empty());
    is_id.then_some(Id { rows, columns, flags, is_seed, description })
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

pub(super) fn is_code(word: &str) -> bool {
    split(word).is_some()
}

pub(super) fn read(word: &str) -> Read {
    let id = split(word).ok_or(Cause::Damaged)?;
    if id.is_seed {
        return Err(Cause::Seed);
    }
    let mut draft = Draft::new(id.rows * id.columns)?;
    let mut parts = id.description.split(',');
    let mut next = || parts.next().ok_or(Cause::Damaged);
    draft.give(numbers(next()?)?)?;
    draft.rules.extend(id.flags.contains('x').then_some(Rule::Diagonal));
    if id.flags.contains('j') || id.columns == 1 {
        draft.set_regions(pieces(&draft, next()?)?)?;
    } else {
        draft.regions = Boxes::new(id.rows, id.columns).map(Regions::Boxes);
    }
    if id.flags.contains('k') {
        let cages = pieces(&draft, next()?)?;
        let sums = draft.each(numbers(next()?)?)?;
        for cells in cages {
            let inside = sums.iter().filter(|&&(cell, _)| cells.contains(cell));
            draft.cage(cells, inside.map(|&(_, sum)| sum).max().unwrap_or(0))?;
        }
    }
    // More parts mean a rule that the settings left out.
    if next().is_ok() { Err(Cause::Damaged) } else { draft.finish() }
}

/// Numbers, with `_` between two and `a` to `z` for runs of 1 to 26 zeros.
fn numbers(mut text: &str) -> Result<Vec<usize>, Cause> {
    let mut numbers = Vec::new();
    while let Some(&first) = text.as_bytes().first() {
        if first.is_ascii_digit() {
            let (number, rest) =
                leading_number(text).filter(|it| it.0 > 0).ok_or(Cause::Damaged)?;
            numbers.push(number);
            text = rest;
        } else {
            numbers.extend((b'a'..=first).map(|_| 0));
            text = &text[1..];
        }
    }
    Ok(numbers)
}

/// The pieces that walls cut the board into.
///
/// The edges between cells are listed along each row, then down each column. `_` is a wall, `a` to
/// `y` are 1 to 25 gaps and a wall, and `z` is 26 gaps. One more wall ends the list.
fn pieces(draft: &Draft, text: &str) -> Result<Vec<CellSet>, Cause> {
    let mut gaps = Vec::new();
    for symbol in text.bytes() {
        if symbol.is_ascii_digit() {
            return Err(Cause::Damaged);
        }
        gaps.extend((b'a'..=symbol).map(|_| true));
        gaps.extend((symbol != b'z').then_some(false));
    }
    let side = draft.size.side();
    if gaps.len() != 2 * side * (side - 1) + 1 {
        return Err(Cause::Damaged);
    }
    let mut labels: [usize; Cell::COUNT] = std::array::from_fn(|index| index);
    for edge in (0..gaps.len() - 1).filter(|&edge| gaps[edge]) {
        let (line, step) = (edge / (side - 1), edge % (side - 1));
        let (one, other) = match line.checked_sub(side) {
            None => (draft.cell_at(line, step)?, draft.cell_at(line, step + 1)?),
            Some(column) => (draft.cell_at(step, column)?, draft.cell_at(step + 1, column)?),
        };
        let (kept, merged) = (labels[one.index()], labels[other.index()]);
        labels = labels.map(|label| if label == merged { kept } else { label });
    }
    Ok(sets(draft.size.cells().iter().map(|cell| (cell, labels[cell.index()]))))
}
