//! Recognises puzzles written as one word, wherever in a line it stands.

use super::glyph::{Glyph, odd_blank, to_grid};
use super::{Cause, variant};
use crate::grid::Grid;

/// A run of this many cells is meant as a puzzle, or a piece of one; no date or number is so long.
pub(super) const LONG: usize = 20;

/// No row or puzzle is written with this many bytes, so a longer text is not taken apart into glyphs.
pub(super) const HUGE: usize = 1 << 15;

/// The form of large files: 81 digits and dots, and nothing else.
fn bare(line: &[u8; 81]) -> Option<Grid> {
    is_bare(line).then(|| of_bare(line))
}

/// The bare lines at the start of some bytes, with their line endings 82 bytes each.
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

/// The form of large tables, read quickly: one bare puzzle among plain fields, such as its
/// solution, a hash or a rating. Anything less plain is left to [`read`].
pub(super) fn record(line: &[u8]) -> Option<Grid> {
    let plain =
        |byte: u8| byte.is_ascii_alphanumeric() | matches!(byte, b'.' | b',' | b' ' | b'\t');
    if !line.iter().fold(line.len() > 81, |all, &byte| all & plain(byte)) {
        return None;
    }
    let (mut puzzle, mut start) = (None, 0);
    for end in memchr::memchr3_iter(b',', b' ', b'\t', line).chain([line.len()]) {
        let field = &line[std::mem::replace(&mut start, end + 1)..end];
        if field.len() >= LONG {
            let grid = bare(field.try_into().ok()?)?;

            if grid.values().contains(&0) && puzzle.replace(grid).is_some() {
                return None;
            }
        } else if variant::is_possible(field) {
            return None;
        }
    }
    puzzle
}

/// The words of a line, between white space and the punctuation of prose, tables and code.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> {
    let parts = |c: char| c.is_whitespace() || ",;:|!\"'`()[]{}<>=&/\\".contains(c);
    line.split(parts).filter(|word| !word.is_empty())
}

/// Whether a word is a run of cells, allowing for a few mistyped ones.
pub(super) fn is_cells(word: &str) -> bool {
    let count = |wanted: fn(char) -> bool| word.chars().filter(|&c| wanted(c)).count();
    let length = count(|_| true);
    let usual = count(|c| !Glyph::of(c).is_foreign());
    let unusual = count(|c| "?#@+~oO".contains(c));
    let larger_grid = length >= 12 && usual + count(|c| matches!(c, 'A'..='P')) == length;
    let enough = if length < LONG { usual * 3 >= length * 2 } else { usual * 5 >= length * 4 };
    length == 1 || enough || usual + unusual == length || larger_grid && usual * 3 >= length
}

/// The puzzles of a line that holds at least one whole puzzle as a word.
///
/// Damaged ones count too: beside a damaged puzzle, its solution must not pass for the puzzle.
pub(super) fn read(line: &str) -> Option<Vec<Result<Grid, Cause>>> {
    let mut found = Vec::new();
    let mut whole = false;
    for word in words(line).filter(|word| word.len() >= 2 * LONG) {
        if word.len() > HUGE {
            whole |= is_cells(word);
            found.extend(is_cells(word).then(|| (Err(Cause::Cells(word.chars().count())), false)));
            continue;
        }
        let glyphs = glyphs(word);
        if is_cells(word) || glyphs.len() == 81 && odd_blank(&glyphs).is_some() {
            whole |= glyphs.len() >= 81;
            let blanks = glyphs.iter().filter(|glyph| glyph.is_blank()).count();
            let full = blanks == 0 && odd_blank(&glyphs).is_none();
            found.push((to_grid(&glyphs), full));
        }
    }
    if found.iter().any(|&(_, full)| !full) {
        found.retain(|&(_, full)| !full);
    }
    if whole {
        return Some(found.into_iter().map(|(puzzle, _)| puzzle).collect());
    }
    let spaces = line.len() == 81 && line.contains("  ") && line.contains(|c| c != ' ');
    (spaces && line.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9')))
        .then(|| vec![to_grid(&line.replace(' ', ".").chars().map(Glyph::of).collect::<Vec<_>>())])
}

/// The cells of a word that is meant as a whole puzzle.
pub(super) fn glyphs(word: &str) -> Vec<Glyph> {
    let glyphs: Vec<Glyph> = word.chars().map(Glyph::of).collect();
    if glyphs.len() == 81 && odd_blank(&glyphs).is_some() {
        return glyphs;
    }
    let glyphs = without_played(glyphs);
    let glyphs = without_punctuation(&glyphs);
    of_candidates(glyphs).unwrap_or_else(|| glyphs.to_vec())
}

/// HoDoKu writes a player's digit as `+5`.
fn without_played(glyphs: Vec<Glyph>) -> Vec<Glyph> {
    let mut cells = Vec::with_capacity(glyphs.len());
    for glyph in glyphs {
        let played = glyph.is_digit() && cells.pop_if(|last| *last == Glyph::Other('+')).is_some();
        cells.push(if played { Glyph::Played } else { glyph });
    }
    cells
}

/// Drops a sentence's full stop or a chat's `**`, which the puzzle itself does not use as a blank.
fn without_punctuation(glyphs: &[Glyph]) -> &[Glyph] {
    let Some(inner) = glyphs.get(3..glyphs.len().saturating_sub(3)) else { return glyphs };
    let has_blanks = inner.iter().any(|glyph| !glyph.is_digit());
    let stray = |glyph: &&Glyph| match **glyph {
        Glyph::Blank('0' | 'x' | 'X') => false,
        Glyph::Blank(_) => !inner.contains(glyph) && (has_blanks || glyphs.len() > 81),
        Glyph::Other(symbol) => {
            !symbol.is_alphanumeric() && glyphs.len() > 81 && !inner.contains(glyph)
        }
        _ => false,
    };
    let start = glyphs.iter().take(3).take_while(stray).count();
    let end = glyphs.len() - glyphs.iter().rev().take(3).take_while(stray).count();
    &glyphs[start..end]
}

/// Nine places a cell, with digit d at place d. A lone candidate is a filled cell.
fn of_candidates(glyphs: &[Glyph]) -> Option<Vec<Glyph>> {
    let cell = |places: &[Glyph]| {
        let in_place =
            |(glyph, digit): (&Glyph, u8)| glyph.is_blank() || *glyph == Glyph::Digit(digit);
        let mut digits = places.iter().filter(|glyph| glyph.is_digit());
        let (first, second) = (digits.next()?, digits.next());
        places.iter().zip(1..).all(in_place).then_some(second.map_or(*first, |_| Glyph::Notes))
    };
    (glyphs.len() == 729).then(|| glyphs.chunks(9).map(cell).collect())?
}
