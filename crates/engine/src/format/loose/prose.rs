//! Comments, and the lines that hold no cells.

use std::borrow::Cow;

use super::{LONG, letters, line, may_hold_cells};
use crate::format::Cause;
use crate::format::find::{Find, Prose};

/// What the message calls lines like `12: r1c1 r1c2`, which are refused.
pub(super) const CAGES: &str = "a list of cages";

const TITLES: [&str; 12] = [
    "answers",
    "solutions",
    "puzzle",
    "grid",
    "sudoku",
    "level",
    "solution",
    "easy",
    "medium",
    "hard",
    "expert",
    "no.",
];

/// Sorts a line of words: a title, a sentence, or a puzzle in a form that cannot be read.
pub(super) fn read(number: usize, text: &str) -> Find {
    if line::words(text).any(is_rounded) {
        return Find::Fault(Cause::Rounded.at(number));
    }
    let text = text.trim();
    let mut words = line::words(text);
    let first = words.next().unwrap_or_default();
    if is_cage(first, words.clone()) {
        return Find::Fault(Cause::variant(CAGES).at(number));
    } else if let Some(map) = (text.len() > LONG).then(|| letters::in_words(number, text)).flatten()
    {
        return map;
    }
    let is_title = TITLES.iter().any(|title| title.eq_ignore_ascii_case(first));
    let kind = if is_title
        && words.all(|word| !word.contains(char::is_alphabetic))
        && text.ends_with(char::is_numeric)
    {
        Prose::Number
    } else if is_title || text.contains(':') || text.starts_with(['<', '[', ';']) {
        Prose::Heading
    } else if text.starts_with(char::is_uppercase) || text.ends_with(['.', '!', '?']) {
        Prose::Sentence
    } else {
        Prose::Other
    };
    Find::Prose(kind, number)
}

/// Whether a line is like `12: r1c1 r1c2`.
fn is_cage<'a>(sum: &str, cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_cell = |word: &str| matches!(word.as_bytes(), [b'r' | b'R', _, b'c' | b'C', _]);
    matches!(sum.parse(), Ok(3..=45u8)) && cells.clone().count() > 1 && cells.clone().all(is_cell)
}

/// Whether a word is a puzzle that a spreadsheet rounded, like `5.3007E+80`. The power is lower
/// if the puzzle began with zeros.
pub(super) fn is_rounded(word: &str) -> bool {
    let Some((figures, power)) = word.split_once(['E', 'e']) else { return false };
    let is_large = power.starts_with('+') && matches!(power.parse(), Ok(50..=80));
    is_large && figures.parse::<f64>().is_ok()
}

/// Whether a whole line is a `#` comment.
pub(in crate::format) fn is_comment(line: &str) -> bool {
    line.trim_start().strip_prefix('#').is_some_and(|rest| !rest.starts_with(char::is_numeric))
}

/// The line without its `#`, `//` and `/* */` comments. The line is kept whole if that would hide
/// its only puzzle, as in "Puzzle # 5: …", unless it begins with the `#`.
pub(super) fn without_comments(line: &str) -> Cow<'_, str> {
    if memchr::memchr2(b'#', b'/', line.as_bytes()).is_none() {
        return line.into();
    }
    let (mut code, mut rest) = (String::new(), line);
    while let Some((before, opened)) = rest.split_once("/*")
        && let Some((_, after)) = opened.split_once("*/")
    {
        code += before;
        rest = after;
    }
    code += rest;
    let kept = before_comment(&code);
    let hides_cells =
        !is_comment(line) && !may_hold_cells(kept) && line::words(line).any(line::is_whole);
    if hides_cells { line.into() } else { kept.to_owned().into() }
}

/// A `#` opens no comment if it is a blank, marks a cell, begins `#N/A` or numbers a puzzle.
fn before_comment(line: &str) -> &str {
    // A grid may itself stand in a comment of source code.
    let line = line.trim_start().strip_prefix("//").unwrap_or(line);
    let line = line.split_once("//").map_or(line, |(code, _)| code);
    let Some((before, after)) = line.split_once('#') else { return line };
    let is_blank = after.contains('#') && !after.contains(char::is_alphabetic);
    let is_numbered = after.starts_with(|c: char| c.is_ascii_digit());
    let is_glued = before.ends_with(|c: char| !c.is_whitespace() && c != '|');
    let is_marker = is_glued
        && !after.contains(char::is_alphabetic)
        && (9..=11).contains(&line::words(line).count());
    let is_field = before.ends_with([',', ';', '\t']) && after.starts_with(char::is_uppercase);
    if is_blank || is_marker || is_field || is_numbered && !is_glued { line } else { before }
}
