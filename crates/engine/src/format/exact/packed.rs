//! Unpacks the compressed puzzles of other programs.

use std::ops::Range;

use data_encoding::Specification;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde_json::Value;

use super::json::is_set;
use crate::format::glyph::{Glyph, to_grid};
use crate::format::{Cause, MAX_UNPACKED, line};
use crate::grid::Grid;

const BLANK: Glyph = Glyph::Blank('0');

/// The limit grows with the input, so that a text full of links still takes linear time.
fn unpacked_limit(packed: &str) -> usize {
    MAX_UNPACKED.min(100 * packed.len())
}

/// Sudoku Exchange: each character is a digit and up to five zeros after it.
pub(in crate::format) fn zero_runs(packed: &str) -> Result<Vec<Glyph>, Cause> {
    let mut glyphs = Vec::new();
    for byte in packed.bytes() {
        let index = match byte {
            b'0'..=b'9' => byte - b'0',
            b'A'..=b'Z' => byte - b'A' + 10,
            b'a'..=b'x' => byte - b'a' + 36,
            _ => return Err(Cause::Damaged),
        };
        glyphs.push(Glyph::of(char::from(b'0' + index % 10)));
        glyphs.extend((0..index / 10).map(|_| BLANK));
    }
    Ok(glyphs)
}

/// SudokuWiki: `S9B`, then two base-36 digits a cell, of which 1 to 9 are the givens.
pub(in crate::format) fn sudoku_wiki(packed: &str) -> Result<Grid, Cause> {
    let Some(cells) = packed.trim_end_matches('.').strip_prefix("S9B") else {
        return Err(Cause::variant("another kind of SudokuWiki puzzle"));
    };
    let cell = |pair: &[u8]| match u32::from_str_radix(str::from_utf8(pair).ok()?, 36).ok()? {
        given @ 1..=9 => Some(Glyph::Digit(given as u8)),
        other => (other < 18 + 512).then_some(BLANK),
    };
    let glyphs: Option<Vec<Glyph>> = cells.as_bytes().chunks_exact(2).map(cell).collect();
    to_grid(&glyphs.ok_or(Cause::Damaged)?)
}

/// Simon Tatham's Solo: `3x3:`, then digits, with `a` to `z` for runs of blanks.
pub(in crate::format) fn solo(word: &str) -> Option<Result<Grid, Cause>> {
    fn number(text: &str) -> Option<(usize, &str)> {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        Some((text[..text.len() - rest.len()].parse::<u8>().ok()?.into(), rest))
    }
    let (settings, cells) = word.trim_end_matches('.').split_once([':', '#'])?;
    let (columns, rest) = number(settings)?;
    let (rows, flags) = match rest.strip_prefix('x').and_then(number) {
        Some(found) => found,
        None => (1, rest.contains('j').then_some(rest)?),
    };
    let seed = word[settings.len()..].starts_with('#');
    let written = |b: u8| b.is_ascii_lowercase() || b.is_ascii_digit() || b"_,".contains(&b);
    let coded = cells.contains(|c: char| c.is_ascii_lowercase() && c != 'x' || c == '_');
    if cells.is_empty() || !flags.bytes().chain(cells.bytes()).all(written) || !seed && !coded {
        return None;
    }
    let rules = [('x', "diagonal"), ('j', "jigsaw"), ('k', "killer")];
    if let Some((_, rule)) = rules.iter().find(|(flag, _)| flags.contains(*flag)) {
        return Some(Err(Cause::variant(rule)));
    } else if seed || columns * rows != 9 {
        return Some(Err(if seed { Cause::Seed } else { Cause::Size(columns * rows) }));
    }
    let mut glyphs = Vec::new();
    for byte in cells.bytes().take(1_000) {
        match byte {
            b'a'..=b'z' => glyphs.extend((b'a'..=byte).map(|_| BLANK)),
            b'1'..=b'9' => glyphs.push(Glyph::of(byte.into())),
            b'_' => {}
            _ => return Some(Err(Cause::Damaged)),
        }
    }
    Some(to_grid(&glyphs))
}

/// sudoku.coach: JSON, compressed with zlib, in base 32.
pub(in crate::format) fn sudoku_coach(code: &str) -> Result<Grid, Cause> {
    let packed = code.trim_end_matches('.').strip_prefix("SCv7_32_").ok_or(Cause::Damaged)?;
    let mut alphabet = Specification::new();
    alphabet.symbols.push_str("0123456789abcdefghijklmnopqrstuv");
    // Filling up with zeros gives a valid length; zlib ignores what follows its stream.
    let padded = packed.to_owned() + &"0".repeat(packed.len().wrapping_neg() % 8);
    let bytes = alphabet.encoding().ok().and_then(|base| base.decode(padded.as_bytes()).ok());
    let json =
        decompress_to_vec_zlib_with_limit(&bytes.ok_or(Cause::Damaged)?, unpacked_limit(code))
            .map_err(|error| match error.status {
                TINFLStatus::HasMoreOutput => Cause::Unpacked,
                _ => Cause::Damaged,
            })?;
    state(&json).unwrap_or(Err(Cause::Damaged))
}

/// f-puzzles: JSON, compressed with lz-string, in base 64.
pub(in crate::format) fn f_puzzles(packed: &str) -> Result<Grid, Cause> {
    let json = String::from_utf16_lossy(&lz_string(packed.trim_end_matches('.'))?);
    state(json.as_bytes()).unwrap_or(Err(Cause::Damaged))
}

/// The puzzle in the JSON of sudoku.coach or f-puzzles, if it is either.
pub(in crate::format) fn state(json: &[u8]) -> Option<Result<Grid, Cause>> {
    const HARMLESS: [&str; 10] = [
        "size",
        "grid",
        "title",
        "author",
        "ruleset",
        "solution",
        "highlightConflicts",
        "disabledlogic",
        "truecandidatesoptions",
        "successMessage",
    ];
    let Value::Object(state) = serde_json::from_slice(json).ok()? else { return None };
    let givens = state.get("givenDigits").and_then(Value::as_str);
    let rows = state.get("grid").and_then(Value::as_array);
    if givens.is_none() && !rows?.first()?.get(0)?.is_object() {
        return None;
    }
    let size = state.get("size").or(state.get("gridSize")).and_then(Value::as_u64);
    if let Some(size) = size.filter(|&size| size != 9) {
        return Some(Err(Cause::Size(size as usize)));
    }
    let is_rule = |key: &str| match givens {
        Some(_) => key == "givenConstraints" || key == "regions",
        None => !HARMLESS.contains(&key),
    };
    if let Some((rule, _)) = state.iter().find(|(key, value)| is_rule(key) && is_set(value)) {
        return Some(Err(Cause::variant(rule)));
    }
    Some(match givens {
        Some(line) => to_grid(&line::glyphs(line)),
        None => f_puzzles_rows(rows?),
    })
}

fn f_puzzles_rows(rows: &[Value]) -> Result<Grid, Cause> {
    let mut glyphs = Vec::new();
    for (row, cells) in rows.iter().enumerate() {
        let cells = cells.as_array().ok_or(Cause::Damaged)?;
        if cells.len() != 9 {
            return Err(Cause::RowLength { row: row + 1, cells: cells.len() });
        }
        for (column, cell) in cells.iter().enumerate() {
            let own_box = row / 3 * 3 + column / 3;
            if cell["region"].as_u64().is_some_and(|region| region != own_box as u64) {
                return Err(Cause::variant("jigsaw"));
            }
            let value = &cell["value"];
            glyphs.push(match value.as_u64().or_else(|| value.as_str()?.parse().ok()) {
                _ if cell["given"] != true => BLANK,
                Some(digit @ 1..=9) => Glyph::Digit(digit as u8),
                _ => Glyph::Number,
            });
        }
    }
    to_grid(&glyphs)
}

/// Pieroxy's lz-string, a form of LZW. The crates for it set no limit on what they unpack.
fn lz_string(packed: &str) -> Result<Vec<u16>, Cause> {
    let sextet = |byte: u8| match byte {
        b'A'..=b'Z' => Some(byte - b'A'),
        b'a'..=b'z' => Some(byte - b'a' + 26),
        b'0'..=b'9' => Some(byte - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    };
    let sextets = packed.bytes().map_while(sextet);
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |bit| sextet >> bit & 1));
    let mut take = |count: u32| {
        let add = |value: usize, place| Some(value | usize::from(bits.next()?) << place);
        (0..count).try_fold(0, add).ok_or(Cause::Damaged)
    };
    let mut text: Vec<u16> = Vec::new();
    // Each phrase is a stretch of the text so far. Codes 0 to 2 are commands.
    let mut phrases: Vec<Range<usize>> = vec![0..0; 3];
    let mut previous: Option<Range<usize>> = None;
    while text.len() <= unpacked_limit(packed) {
        let start = text.len();
        let highest = if previous.is_some() { phrases.len() } else { 2 };
        match take(highest.ilog2() + 1)? {
            2 => return Ok(text),
            literal @ (0 | 1) => {
                text.push(take(8 << literal)? as u16);
                phrases.push(start..start + 1);
            }
            code if code < phrases.len() => text.extend_from_within(phrases[code].clone()),
            code => {
                // The phrase that this very step defines.
                let last =
                    previous.clone().filter(|_| code == phrases.len()).ok_or(Cause::Damaged)?;
                text.extend_from_within(last.clone());
                text.push(text[last.start]);
            }
        }
        phrases.extend(previous.replace(start..text.len()).map(|last| last.start..last.end + 1));
    }
    Err(Cause::Unpacked)
}
