//! The grammar that every explanation shares: lists, articles and small numbers.

use std::fmt::Display;

/// `a`, `a and b`, `a, b and c`, with any word in the place of "and".
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, word: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {word} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// The text as the start of a sentence.
pub fn capital(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// `two`, and figures from ten.
pub fn count(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.to_owned())
}

/// `both`, `all three`.
pub fn all(number: usize) -> String {
    if number == 2 { "both".to_owned() } else { format!("all {}", count(number)) }
}

/// `a 7`, `an 11`, `an F`, for a number below 1000 or a symbol.
pub fn a(noun: &str) -> String {
    format!("{} {noun}", article(noun))
}

/// The `a` or `an` that goes before a number below 1000 or a symbol, by how that is spoken.
pub fn article(noun: &str) -> &'static str {
    match noun.as_bytes() {
        b"11" | b"18" | [b'8' | b'A' | b'E' | b'F' | b'H' | b'I' | b'L'..=b'O', ..] => "an",
        _ => "a",
    }
}
