//! A puzzle of any kind as a JSON object. docs/formats.md describes the form.
//!
//! `frame` cuts objects out of a text, `read` and `write` know the keys, and `foreign` knows the
//! rules that the form has no place for. Other JSON, such as nine lists of nine, is passed on.

mod fault;
mod foreign;
mod frame;
mod object;
mod read;
mod write;

use serde_json::Value;

pub(in crate::format) use frame::Framer;
pub(in crate::format) use object::is_set;
pub(in crate::format) use write::write;

use self::fault::Fault;
use self::object::Object;
use super::program_json;
use crate::format::{Cause, Position};
use crate::puzzle::Symbols;

/// What the key `symbols` may hold.
const SYMBOLS: [(Symbols, &str); 4] = [
    (Symbols::Plain, "plain"),
    (Symbols::Numbers, "numbers"),
    (Symbols::Hex, "hex"),
    (Symbols::Letters, "letters"),
];

/// The puzzles in a value, at any depth. There are none if it is some other JSON.
fn puzzles(value: &Value) -> Vec<Result<Position, Cause>> {
    match value {
        Value::Object(_) if let Some(read) = program_json(value) => {
            vec![read.map(Position::into_pencil_mark_puzzle)]
        }
        Value::Array(items) => items.iter().flat_map(puzzles).collect(),
        Value::Object(fields) => {
            // The command's `--json` prints such records. Their other keys are about that puzzle.
            let inner = fields.get("puzzle").filter(|inner| inner.is_object()).map(puzzles);
            match (inner, Object::new(fields)) {
                (_, object) if read::is_form(&object) => {
                    vec![read::read(&object).map(Position::from)]
                }
                (Some(found), _) if !found.is_empty() => found,
                (_, object) => {
                    let found: Vec<_> = fields.values().flat_map(puzzles).collect();
                    // The grids of a samurai are no puzzles of their own.
                    let lacking = (!found.is_empty()).then(|| foreign::in_object(&object));
                    match lacking.flatten() {
                        Some(cause @ Cause::Rule(_)) => vec![Err(cause)],
                        _ => found,
                    }
                }
            }
        }
        _ => Vec::new(),
    }
}

/// Whether a text that is not valid JSON was meant as a puzzle in this form.
///
/// Its givens must not go on alone, as a classic puzzle: the rules may be in the part that is lost.
fn is_meant(text: &str, is_cut: bool) -> bool {
    let (mut has_givens, mut has_more) = (false, false);
    for (key, value) in loose_keys(text) {
        let is_list = value.starts_with('[');
        match &*key {
            "cages" if is_list => return true,
            "box" | "regions" | "givens" if is_cut && !value.starts_with(char::is_numeric) => {
                return true;
            }
            "givens" => has_givens = true,
            "size" => has_more |= !value.trim_start_matches(['"', '\'']).starts_with('9'),
            "rules" | "regions" | "odd" | "even" | "restricted" => has_more = true,
            key => has_more |= foreign::is_rule_key(key),
        }
    }
    has_givens && has_more
}

/// Whether the start of an object shows that a rule may bind the puzzles within it, so that it must
/// be read whole. The grids of a samurai may come before its name.
fn binds(head: &str) -> bool {
    loose_keys(head).any(|(key, rest)| key == "grids" || foreign::is_lacking_in(&key, rest))
}

/// The word before each colon, however it is quoted, and the text after the colon.
fn loose_keys(text: &str) -> impl Iterator<Item = (String, &str)> {
    text.match_indices(':').map(|(at, _)| {
        let before = text[..at].trim_end_matches([' ', '"', '\'', '\\']);
        let rest = before.trim_end_matches(|c: char| c.is_ascii_alphabetic() || "_-".contains(c));
        (object::plain(&before[rest.len()..]), text[at + 1..].trim_start())
    })
}

/// What is wrong with an object that does not parse, and on which of its lines, from 0.
fn syntax(text: &str, error: &serde_json::Error, is_cut: bool) -> (usize, Cause) {
    // A line that ends within a string shows as a control character in it.
    let message = error.to_string();
    if error.is_eof() || is_cut && message.starts_with("control character") {
        return (0, Fault::Cut.into());
    }
    let what = message.split(" at line ").next().unwrap_or_default().to_owned();
    let line = error.line().saturating_sub(if error.column() == 0 { 2 } else { 1 });
    (line, Fault::Syntax(what, excerpt(text, error)).into())
}

/// The text around an error. A whole killer is one long line, so its number is not enough.
fn excerpt(text: &str, error: &serde_json::Error) -> String {
    const BEFORE: usize = 16;
    const AFTER: usize = 6;
    let earlier = text.split_inclusive('\n').take(error.line().saturating_sub(1));
    let at = earlier.map(str::len).sum::<usize>() + error.column();
    let start = text.floor_char_boundary(at.saturating_sub(BEFORE));
    let end = text.ceil_char_boundary(at + AFTER);
    let words = text[start..end].split(|c: char| c.is_whitespace() || c.is_control());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    let dots = |is_cut| if is_cut { "…" } else { "" };
    format!("{}{}{}", dots(start > 0), words.join(" "), dots(end < text.len()))
}
