//! Ninefold's own links and codes. A classic puzzle's `p` is read like any site's parameter.

use super::Read;
use super::address::decoded;
use super::link::parameters;
use crate::format::{Cause, KIND_PARAMETER, Position};
use crate::puzzle::Puzzle;

fn unpunctuated(text: &str) -> &str {
    text.trim_end_matches(|c: char| !c.is_ascii_alphanumeric())
}

/// What a link to a puzzle that is not classic holds, or its code alone.
pub(super) fn read(word: &str) -> Option<Read> {
    if !word.contains('=') {
        let code = Some(unpunctuated(word)).filter(|code| code.starts_with('s'));
        return code.and_then(Puzzle::from_code).map(|puzzle| Ok(puzzle.into()));
    }
    queries(word).iter().find_map(|query| {
        let (_, value) = parameters(query).find(|&(name, _)| name == KIND_PARAMETER)?;
        let value = decoded(value);
        let code = unpunctuated(&value);
        // Other sites use the name too, but their values do not begin with an `s` and a size.
        let is_ours = matches!(code.as_bytes(), [b's'] | [b's', b'4'..=b'9' | b'A'..=b'G', ..])
            || word.starts_with('?');
        match Puzzle::from_code(code) {
            Some(puzzle) => Some(Ok(puzzle.into())),
            None => is_ours.then_some(Err(Cause::Damaged)),
        }
    })
}

/// The position with the progress that its link holds. Damaged progress is left to
/// [`Link::in_text`](crate::link::Link::in_text) to report, since the puzzle is still sound.
pub(super) fn with_progress(link: &str, position: Position) -> Position {
    let progress = |query: &String| crate::link::progress(query, &position.puzzle)?.ok();
    match queries(link).iter().find_map(progress) {
        Some(progress) => Position::new(position.puzzle, progress),
        None => position,
    }
}

/// Whether a word is the rest of a link that was wrapped in a parameter after its puzzle.
pub(super) fn continues(link: &str, next: &str, puzzle: &Puzzle) -> bool {
    let last = link.rsplit_once('&').map(|(_, last)| last);
    if !last.is_some_and(|last| last.starts_with("pos=")) {
        let is_in_name = last.is_some_and(|last| !last.contains('=')) && next.contains('=');
        return link.contains('?')
            && (is_in_name || next.starts_with('&') || next.contains("&pos="));
    }
    let next = unpunctuated(next);
    let is_progress =
        |byte: u8| matches!(byte, b'0'..=b'9' | b'A'..=b'G') || b"nxcpqdk-".contains(&byte);
    let has_marks =
        matches!(next.as_bytes(), [b'c' | b'p' | b'q', b'1'..=b'9', ..] | [.., b'-', b'k']);
    let has_notes = has_marks || next.contains('n') && next.contains('x');
    let is_whole = |query: &String| matches!(crate::link::progress(query, puzzle), Some(Ok(_)));
    !next.is_empty()
        && next.bytes().all(is_progress)
        && (has_notes || !queries(link).iter().any(is_whole))
}

/// The query of any link that is wrapped in this one, as mail and search sites do, then its own.
pub(super) fn queries(link: &str) -> Vec<String> {
    let Some(query) = query(link) else { return Vec::new() };
    let values = parameters(&query).take(64).map(|(_, value)| decoded(value));
    let wrapped = values.filter(|value| value.contains('?'));
    let mut queries: Vec<String> = wrapped.filter_map(|value| self::query(&value)).collect();
    queries.push(query);
    queries
}

fn query(link: &str) -> Option<String> {
    let query = link.split_once('?').map_or(link, |(_, query)| query).split('#').next()?;
    query.contains('=').then(|| unpunctuated(query).replace("&amp;", "&"))
}
