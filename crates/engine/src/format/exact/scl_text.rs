//! SudokuPad's shortened JSON, such as `{ce:[[,{v:6},]],l:[{c:34BBE6}],ca:[{unique:t}]}`.
//!
//! Keys are cut short and have no quotes, nor have colours. Texts are in single quotes, and an empty
//! object in a list is left out.

use std::str::Chars;

use serde_json::Value;

const KEYS: [(&str, &str); 20] = [
    ("a", "arrows"),
    ("c", "color"),
    ("c2", "backgroundColor"),
    ("ca", "cages"),
    ("ce", "cells"),
    ("cs", "cellSize"),
    ("ct", "center"),
    ("d", "duration"),
    ("h", "height"),
    ("l", "lines"),
    ("o", "overlays"),
    ("r", "rounded"),
    ("re", "regions"),
    ("t", "title"),
    ("te", "text"),
    ("u", "underlays"),
    ("v", "value"),
    ("vd", "videos"),
    ("w", "width"),
    ("wp", "wayPoints"),
];

/// The value of a text that is shortened, or is plain JSON.
pub(super) fn parse(text: &str) -> Option<Value> {
    serde_json::from_str(text).or_else(|_| serde_json::from_str(&lengthened(text))).ok()
}

fn lengthened(text: &str) -> String {
    let (mut json, mut word) = (String::new(), String::new());
    let mut rest = text.chars();
    while let Some(next) = rest.next() {
        match next {
            '\'' | '"' => copy_text(&mut rest, next, &mut json),
            '{' | '}' | '[' | ']' | ',' | ':' => {
                if !word.is_empty() {
                    json += &if next == ':' { key(&word) } else { value(&word) };
                    word.clear();
                } else if matches!((json.chars().last(), next), (Some(','), ',' | ']'))
                    || json.ends_with('[') && next == ','
                {
                    json += "{}";
                }
                json.push(next);
            }
            _ => word.push(next),
        }
    }
    json
}

/// Copies a text up to its closing quote.
fn copy_text(rest: &mut Chars, quote: char, json: &mut String) {
    json.push('"');
    while let Some(next) = rest.next().filter(|&next| next != quote) {
        match next {
            '\\' => match rest.next() {
                Some('\'') => json.push('\''),
                escaped => json.extend(['\\'].into_iter().chain(escaped)),
            },
            '"' => json.push_str("\\\""),
            _ => json.push(next),
        }
    }
    json.push('"');
}

fn key(word: &str) -> String {
    let long = KEYS.iter().find(|(short, _)| *short == word).map_or(word, |(_, long)| long);
    Value::from(long).to_string()
}

fn value(word: &str) -> String {
    let is_colour = word.len() == 6 && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    match word {
        "t" => "true".to_owned(),
        "f" => "false".to_owned(),
        _ if is_colour || word.starts_with('#') => Value::from(word).to_string(),
        _ => word.to_owned(),
    }
}
