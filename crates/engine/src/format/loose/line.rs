//! Finds puzzles written as one word, wherever in a line they stand.

use super::glyph::{Glyph, count, odd_blank};
use super::{LONG, Loose, square};
use crate::format::Cause;
use crate::format::choose::with_regions;
use crate::format::find::{Content, Find, Form, Sighting};
use crate::puzzle::{Digit, DigitSet, Size};

/// No row or puzzle is written with this many bytes, so a longer text is not taken apart into
/// glyphs.
pub(in crate::format) const MAX_ROW: usize = 1 << 15;

/// Whether a character parts words: white space, and the punctuation of prose, tables and code.
#[inline]
fn parts_words(character: char) -> bool {
    match character {
        '0'..='9' | '.' => false,
        ',' | ';' | ':' | '|' | '!' | '"' | '\'' | '`' | '=' | '&' | '/' | '\\' => true,
        '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>' => true,
        _ => character.is_whitespace(),
    }
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(parts_words).filter(|word| !word.is_empty())
}

/// Whether a word is a run of cells, allowing for a few mistyped ones.
pub(in crate::format) fn is_cells(word: &str) -> bool {
    let (mut length, mut usual, mut unusual, mut capitals, mut small) = (0, 0, 0, 0, 0);
    for character in word.chars() {
        length += 1;
        usual += usize::from(!Glyph::of(character).is_foreign());
        unusual += usize::from(matches!(character, '?' | '#' | '@' | '+' | '~' | 'o' | 'O'));
        capitals += usize::from(matches!(character, 'A'..='P'));
        small += usize::from(matches!(character, 'a'..='p'));
    }
    let is_mostly_usual =
        if length < LONG { usual * 3 >= length * 2 } else { usual * 5 >= length * 4 };
    let is_square = length > 81 && length.isqrt().pow(2) == length;
    let is_larger_grid = length >= 12 && usual + capitals == length && usual * 3 >= length
        || is_square && (usual + capitals.max(small) == length || usual * 3 >= length);
    length == 1 || is_mostly_usual || usual + unusual == length || is_larger_grid
}

/// Whether a word is cells, and enough for a puzzle.
pub(in crate::format) fn is_whole(word: &str) -> bool {
    word.len() >= 81 && is_cells(word) && words(word).count() == 1
}

/// The finds in a line that holds at least one whole puzzle as a word.
pub(super) fn read(number: usize, line: &str, listed: Option<Size>) -> Option<Vec<Find>> {
    if line.len() < 81 {
        return (line.len() > 16).then(|| small(number, line, listed))?;
    }
    let runs: Vec<(&str, Vec<Glyph>)> = words(line).filter_map(run).collect();
    if !runs.iter().any(|(word, glyphs)| glyphs.len() >= 81 || word.len() > MAX_ROW) {
        return with_spaces_for_blanks(number, line).or_else(|| small(number, line, listed));
    }
    let first = words(line).next().unwrap_or_default();
    let is_named = line.trim_start().starts_with(['"', '{']) && line.contains(':')
        || first.eq_ignore_ascii_case("solution");
    let form = if is_named { Form::Rows } else { Form::Line };
    let (mut finds, mut done) = (Vec::new(), 0);
    for (word, glyphs) in &runs {
        let start = word.as_ptr().addr() - line.as_ptr().addr();
        finds.extend(between_runs(number, &line[done..start]));
        done = start + word.len();
        finds.push(match word.len() > MAX_ROW {
            true => Find::Fault(Cause::Cells(word.chars().count()).at(number)),
            false => square::find(glyphs, square::of_line(glyphs, None), form, number),
        });
    }
    finds.extend(between_runs(number, &line[done..]));
    Some(without_solutions(with_maps(finds)))
}

/// A word that is a puzzle, or a damaged one, with its cells.
fn run(word: &str) -> Option<(&str, Vec<Glyph>)> {
    if word.len() < LONG || word.len() > MAX_ROW {
        return (word.len() > MAX_ROW && is_cells(word)).then_some((word, Vec::new()));
    }
    let glyphs = glyphs(word);
    // A hash or an ID may be as long as half a puzzle, but has few blanks among its digits.
    let is_piece = || {
        let inner = word.trim_start_matches('0');
        glyphs.iter().all(|glyph| !glyph.is_foreign())
            && inner.matches(['.', '0']).count() * 3 >= word.len()
            && count(&glyphs, Glyph::is_digit) > 2
    };
    let is_run = match glyphs.len() {
        81 if odd_blank(&glyphs).is_some() => true,
        _ if word.len() < 2 * LONG => is_piece(),
        _ => is_cells(word) || square::regions(&glyphs).is_some() || square::is_like_a_map(&glyphs),
    };
    is_run.then_some((word, glyphs))
}

/// The finds in the text between a line's puzzles: a grid written as lists or in groups, or an
/// empty string in a list of puzzles, which is a fault.
fn between_runs(number: usize, text: &str) -> Vec<Find> {
    if text.len() < 81 || text.len() > MAX_ROW {
        let is_item = |item: &str| matches!(item.trim_matches(['[', ']', ' ']), "\"\"" | "null");
        let is_list = text.chars().all(|c| "[]\", nul".contains(c));
        // The first and the last quote belong to the strings around it.
        let inner = text.strip_prefix('"').unwrap_or(text);
        let items = inner.strip_suffix('"').unwrap_or(inner).split(',');
        let empty = items.filter(|item| is_list && is_item(item));
        return empty.map(|_| Find::Fault(Cause::Cells(0).at(number))).collect();
    }
    let mut loose = Loose::default();
    loose.read(number, text);
    loose.end();
    let has_blanks = text.matches('.').count() >= 2 * LONG;
    let is_kept = |find: &Find| match find {
        Find::Fault(_) => has_blanks,
        _ => matches!(find, Find::Grid(_) | Find::Map(_)),
    };
    loose.finds().filter(is_kept).collect()
}

/// Makes one jigsaw of a puzzle and the map of regions beside it.
fn with_maps(mut finds: Vec<Find>) -> Vec<Find> {
    if let [Find::Grid(grid), Find::Map(map)] | [Find::Map(map), Find::Grid(grid)] = &finds[..]
        && let Some(jigsaw) = with_regions(&grid.content, map)
    {
        finds = vec![Find::of(Ok(jigsaw), grid.form, grid.line)];
    }
    finds
}

/// Leaves out the solutions of the line's puzzles. A full grid beside a damaged puzzle goes too,
/// or it would be read as the puzzle.
fn without_solutions(finds: Vec<Find>) -> Vec<Find> {
    let is_full = |find: &Find| matches!(find, Find::Grid(grid) if grid.content.is_full());
    let is_solution = |at: usize| {
        let Find::Grid(Sighting { content, .. }) = &finds[at] else { return false };
        let mut neighbours = finds[at.saturating_sub(2)..].iter().take(4);
        content.is_full()
            && neighbours.any(|other| match other {
                Find::Grid(puzzle) => !is_full(other) && mostly_agree(content, &puzzle.content),
                _ => matches!(other, Find::Fault(_)),
            })
    };
    let solutions: Vec<bool> = (0..finds.len()).map(is_solution).collect();
    finds.into_iter().zip(solutions).filter(|(_, is)| !is).map(|(find, _)| find).collect()
}

/// Whether at least half the givens are in the solution. Not all need be: the puzzle may have a
/// typo.
fn mostly_agree(solution: &Content, puzzle: &Content) -> bool {
    let (board, givens) = (solution.givens(), puzzle.givens());
    let agreeing = givens.entries().filter(|given| board.get(given.cell) == Some(given.digit));
    solution.size() == puzzle.size() && 2 * agreeing.count() >= givens.filled().len()
}

/// A puzzle below 9x9 that shares its line with other words, its solution or its map of regions.
fn small(number: usize, line: &str, listed: Option<Size>) -> Option<Vec<Find>> {
    let is_square = |word: &&str| matches!(word.len(), 16 | 25 | 36 | 49 | 64) && word.is_ascii();
    let squares: Vec<Vec<Glyph>> = words(line)
        .filter(is_square)
        .take(3)
        .map(|it| it.chars().map(Glyph::of).collect())
        .collect();
    let rest: usize =
        words(line).filter(|word| !is_square(word) && is_cells(word)).map(str::len).sum();
    if !(1..=2).contains(&squares.len()) || rest > 8 || words(line).nth(1).is_none() {
        return None;
    }
    let has_map = squares.len() == 2 && squares.iter().any(|it| square::regions(it).is_some());
    let find = |glyphs: &Vec<Glyph>| {
        let read =
            if has_map { square::read(glyphs, None) } else { square::of_line(glyphs, listed) };
        Some(square::find(glyphs, read, Form::Line, number))
            .filter(|it| !matches!(it, Find::Fault(_)))
    };
    Some(without_solutions(with_maps(squares.iter().map(find).collect::<Option<_>>()?)))
}

fn with_spaces_for_blanks(number: usize, line: &str) -> Option<Vec<Find>> {
    let is_cell = |byte: u8| matches!(byte, b' ' | b'1'..=b'9');
    let is_such = line.len() == 81 && line.contains("  ") && line.bytes().all(is_cell);
    let glyphs: Vec<Glyph> =
        is_such.then(|| line.replace(' ', "."))?.chars().map(Glyph::of).collect();
    let has_digits = glyphs.iter().any(|glyph| glyph.is_digit());
    has_digits.then(|| vec![Find::of(square::read(&glyphs, None), Form::Line, number)])
}

/// The cells of a word that is meant as a whole puzzle.
pub(super) fn glyphs(word: &str) -> Vec<Glyph> {
    let glyphs: Vec<Glyph> = without_ellipsis(word).chars().map(Glyph::of).collect();
    if glyphs.len() == 81 && odd_blank(&glyphs).is_some() {
        return glyphs;
    }
    let glyphs = with_played(glyphs);
    let glyphs = without_punctuation(&glyphs);
    of_candidates(glyphs).unwrap_or_else(|| glyphs.to_vec())
}

/// Drops a word that three dots join to the cells, as in `is...`.
fn without_ellipsis(word: &str) -> &str {
    let is_letter = |c: char| c.is_alphabetic() && !matches!(c, 'x' | 'X');
    let after = word.trim_start_matches(is_letter);
    let start = after.strip_prefix("...").filter(|_| word.len() - after.len() > 1).unwrap_or(word);
    let before = start.trim_end_matches(is_letter);
    let cells = before.strip_suffix("...").filter(|_| start.len() - before.len() > 1);
    Some(cells.unwrap_or(start)).filter(|cells| cells.len() == 81).unwrap_or(word)
}

/// HoDoKu writes a player's digit as `+5`.
fn with_played(glyphs: Vec<Glyph>) -> Vec<Glyph> {
    let mut cells = Vec::with_capacity(glyphs.len());
    for glyph in glyphs {
        match (cells.last_mut(), glyph) {
            (Some(last @ Glyph::Other('+')), Glyph::Digit(digit)) => *last = Glyph::Played(digit),
            _ => cells.push(glyph),
        }
    }
    cells
}

/// Drops a sentence's full stop or a chat's `**`, which the puzzle itself does not use as a blank.
fn without_punctuation(glyphs: &[Glyph]) -> &[Glyph] {
    let Some(inner) = glyphs.get(3..glyphs.len().saturating_sub(3)) else { return glyphs };
    let has_blanks = inner.iter().any(|glyph| !glyph.is_digit());
    let is_stray = |glyph: &&Glyph| match **glyph {
        Glyph::Blank('0' | 'x' | 'X') => false,
        Glyph::Blank(_) => !inner.contains(glyph) && (has_blanks || glyphs.len() > 81),
        Glyph::Other(symbol) => {
            !symbol.is_alphanumeric() && glyphs.len() > 81 && !inner.contains(glyph)
        }
        _ => false,
    };
    let start = glyphs.iter().take(3).take_while(is_stray).count();
    let end = glyphs.len() - glyphs.iter().rev().take(3).take_while(is_stray).count();
    &glyphs[start..end]
}

/// Reads 729 characters as candidates: nine for each cell, with digit d in place d. A cell with
/// one candidate is a filled cell.
fn of_candidates(glyphs: &[Glyph]) -> Option<Vec<Glyph>> {
    let cell = |places: &[Glyph]| {
        let mut digits = DigitSet::EMPTY;
        for (&glyph, value) in places.iter().zip(1..).filter(|(glyph, _)| !glyph.is_blank()) {
            digits.insert(Digit::new(value).filter(|_| glyph == Glyph::Digit(value))?);
        }
        let first = digits.first()?.value();
        Some(if digits.len() == 1 { Glyph::Digit(first) } else { Glyph::Marks(digits) })
    };
    (glyphs.len() == 729).then(|| glyphs.chunks(9).map(cell).collect())?
}
