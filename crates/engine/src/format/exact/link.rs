//! Finds the links and codes in a line, ours and those of other programs.

use super::address::{self, decoded, is_address};
use super::{Read, arrow_killer, code, iss, own};
use crate::format::clean::clean;
use crate::format::{Cause, loose};
use crate::puzzle::Puzzle;

/// The most bytes in a link or a code: 32 KB.
pub(in crate::format) const MAX_LINK: usize = 32 << 10;

/// The words of a line that are addresses or codes.
pub(in crate::format) fn words(line: &str) -> impl Iterator<Item = &str> {
    // Most lines are cells alone, and every link or code has a letter.
    let has_letter = line.bytes().any(|byte| byte.is_ascii_alphabetic());
    let tokens = if has_letter { line } else { "" }.split_whitespace();
    tokens.flat_map(unwrapped).filter(|word| is_link(word))
}

/// The parts of a word between brackets and quotes.
fn unwrapped(word: &str) -> impl Iterator<Item = &str> {
    // An arrow killer is written with `<`, `>` and quotes, so it must not be split at them.
    let mut inner = word.trim_matches(['"', '(', ')', '[', ']', ';', '!', '?']);
    if inner.len() > 81 && inner.starts_with(['`', '\'']) {
        inner = inner.trim_start_matches(['`', '\'']);
        inner = inner.get(..81).unwrap_or(inner);
    }
    let is_killer = arrow_killer::is_code(inner);
    let is_bracket = move |c: char| !is_killer && "<>\"'`()[]".contains(c);
    if is_killer { inner } else { word }.split(is_bracket).map(without_label).map(without_fields)
}

/// An address without the fields that a comma or a semicolon joins to it in a record.
fn without_fields(word: &str) -> &str {
    let is_separator = |c: char| matches!(c, ',' | ';' | '|');
    let Some(scheme) = word.find("://") else { return word };
    let is_in_query = word[..scheme].contains(['?', '/']);
    let start = word[..scheme].rfind(is_separator).filter(|_| !is_in_query).map_or(0, |at| at + 1);
    let address = &word[start..];
    let mut fields = address.split(is_separator).skip(1);
    match fields.find(|field| field.len() == 81 && loose::is_whole(field)) {
        Some(cells) => &address[..cells.as_ptr().addr() - address.as_ptr().addr() - 1],
        None => address,
    }
}

/// Slack writes a link as `<address|label>`.
fn without_label(word: &str) -> &str {
    match word.split_once('|') {
        Some((address, label)) if label.starts_with(char::is_alphabetic) => address,
        _ => word,
    }
}

fn is_link(word: &str) -> bool {
    let is_code = || code::reader(unpunctuated(word)).is_some();
    word.len() >= 3 && (is_address(word) || is_code() || own::read(word).is_some())
}

fn unpunctuated(word: &str) -> &str {
    word.trim_end_matches([',', ';', '!', '?'])
}

/// What a link or code holds. `None` if it has nothing to do with a puzzle.
pub(in crate::format) fn read(word: &str) -> Option<Read> {
    if word.len() > MAX_LINK {
        return is_link(word).then_some(Err(Cause::LongLink));
    }
    let word = unpunctuated(word);
    let foreign = || if is_address(word) { address::read(word) } else { code::read(word) };
    let found = own::read(word).or_else(foreign)?;
    Some(found.map(|position| own::with_progress(word, position)))
}

/// Whether a link that failed held so little that it may never have been a puzzle's.
pub(in crate::format) fn is_slight(found: &Read) -> bool {
    matches!(found, Err(Cause::Cells(..20) | Cause::NoPuzzle | Cause::OnlyId))
}

/// Whether the first word of the next line is more of a link that a mail program wrapped.
pub(in crate::format) fn continues(link: &str, next: &str) -> bool {
    let is_puzzle = || next.len() >= 81 && loose::word(next).is_ok();
    let is_own_entry = || is_address(next) || own::read(next).is_some() || is_puzzle();
    let is_list = next.starts_with(['[', '{', '(', '"']);
    if next.is_empty() || is_list || link.len() > MAX_LINK || is_own_entry() {
        return false;
    } else if iss::continues(&decoded(link), &decoded(next)) {
        return true;
    }
    let is_prose =
        next.len() < 12 && !next.chars().skip(1).any(|c| c.is_numeric() || c.is_uppercase());
    let completes = || matches!(read(&format!("{link}{next}")), Some(Ok(_)));
    match read(link) {
        Some(Ok(position)) => own::continues(link, next, &position.puzzle),
        Some(Err(Cause::Cells(..81) | Cause::CutDots(_) | Cause::Damaged)) => {
            !is_prose && !is_another_code(next) || completes()
        }
        // SudokuWiki's regions come after its cells.
        Some(Err(Cause::Code(_))) => next.contains('=') || completes(),
        _ => false,
    }
}

fn is_another_code(word: &str) -> bool {
    matches!(read(word), Some(Ok(_)))
}

/// The names and values in a query, still percent-encoded.
pub(crate) fn parameters(query: &str) -> impl Iterator<Item = (&str, &str)> {
    query.split('&').filter_map(|pair| pair.split_once('='))
}

/// The query of each link in the text that holds this puzzle, and of any link wrapped in it.
pub(crate) fn queries_of(text: &str, puzzle: &Puzzle) -> Vec<String> {
    let text = clean(&text.replace("&amp;", "&"));
    let holds_it = |link: &&str| matches!(read(link), Some(Ok(found)) if found.puzzle == *puzzle);
    words(&text).filter(holds_it).flat_map(own::queries).collect()
}
