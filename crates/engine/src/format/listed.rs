//! The lines of large files, read quickly. The [finder](super::finder) would give the same.

use super::loose::LONG;
use super::title;
use crate::grid::Grid;

/// The bare lines at the start of some bytes: 81 digits and blanks, and a line ending.
#[inline]
pub(super) fn bare_lines(bytes: &[u8]) -> impl ExactSizeIterator<Item = Grid> {
    fn cells(line: &[u8; 82]) -> &[u8; 81] {
        line.first_chunk().expect("82 bytes hold 81")
    }
    let (lines, _) = bytes.as_chunks::<82>();
    let count = lines.iter().take_while(|line| line[81] == b'\n' && is_bare(cells(line))).count();
    lines[..count].iter().map(|line| of_bare(cells(line)))
}

// Neither of these two leaves its loop early, so both compile to vector instructions.
#[inline]
fn is_bare(line: &[u8; 81]) -> bool {
    // Among zeros, a dot may be a full stop after a line that is a cell short.
    let with = |blank: u8| {
        line.iter().fold(true, |all, &byte| all & ((byte == blank) | (byte.wrapping_sub(b'1') < 9)))
    };
    with(b'.') || with(b'0')
}

#[inline]
fn of_bare(line: &[u8; 81]) -> Grid {
    let mut values = *line;
    values.iter_mut().for_each(|value| *value = value.saturating_sub(b'0'));
    Grid::of(values)
}

fn bare(field: &[u8]) -> Option<Grid> {
    field.as_array().filter(|line| is_bare(line)).map(of_bare)
}

/// A bare puzzle alone, or before its solution, among short fields: a hash, a rating, a comment.
pub(super) fn record(line: &[u8]) -> Option<Grid> {
    if line.len() <= 81 {
        return bare(line);
    }
    let is_figures = is_made_of(line, b'f', *b",. \t");
    if !is_figures && !is_made_of(line, b'z', *b",. \t#=/-") {
        return None;
    }
    let (mut puzzle, mut start, mut other_bytes) = (None::<Grid>, 0, 0);
    for end in memchr::memchr3_iter(b',', b' ', b'\t', line).chain([line.len()]) {
        let field = &line[std::mem::replace(&mut start, end + 1)..end];
        other_bytes += if field.len() < LONG { field.len() } else { 0 };
        match puzzle {
            // So many could be a puzzle in groups.
            _ if other_bytes >= 81 => return None,
            _ if field.len() < LONG && !is_figures && title::may_name(field) => return None,
            _ if field.len() < LONG => {}
            // It stands in a comment.
            None if !is_figures && line[..end].iter().any(|byte| b"#/".contains(byte)) => {
                return None;
            }
            None => puzzle = Some(bare(field).filter(|grid| grid.values().contains(&0))?),
            Some(puzzle) if fills(&bare(field)?, &puzzle) => {}
            Some(_) => return None,
        }
    }
    puzzle
}

/// Whether a line has only digits, letters up to one, and some signs.
fn is_made_of<const N: usize>(line: &[u8], last_letter: u8, signs: [u8; N]) -> bool {
    line.iter().fold(true, |all, &byte| {
        let is_sign = signs.iter().fold(false, |any, &sign| any | (byte == sign));
        all & (byte.is_ascii_digit()
            | ((byte | 32).wrapping_sub(b'a') <= last_letter - b'a')
            | is_sign)
    })
}

fn fills(solution: &Grid, puzzle: &Grid) -> bool {
    let cells = solution.values().iter().zip(puzzle.values());
    cells.fold(true, |all, (&digit, &given)| all & (digit != 0) & ((given == 0) | (given == digit)))
}

/// A map of regions has no dots, and its first cell is like one of that cell's neighbours.
pub(super) fn may_be_map(line: &[u8]) -> bool {
    line.len() == 81 && line[0] != b'.' && (line[0] == line[1] || line[0] == line[9])
}
