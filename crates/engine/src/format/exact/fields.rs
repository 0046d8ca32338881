//! Takes values out of other programs' JSON.

use serde_json::Value;

use super::draft::Draft;
use super::json::is_set;
use crate::format::Cause;
use crate::puzzle::DigitSet;

/// The items of a list, or none if it is absent.
pub(super) fn items(value: &Value) -> Result<&[Value], Cause> {
    match value {
        Value::Array(items) => Ok(items),
        _ if is_set(value) => Err(Cause::Damaged),
        _ => Ok(&[]),
    }
}

/// A whole number, which may be in quotes. An absent one is 0.
pub(super) fn number(value: &Value) -> Result<usize, Cause> {
    let number = match value {
        Value::Number(number) => number.as_u64().and_then(|number| number.try_into().ok()),
        _ if !is_set(value) => Some(0),
        _ => value.as_str().and_then(|text| text.trim().parse().ok()),
    };
    number.ok_or(Cause::Damaged)
}

/// A text, or an empty one for any other value.
pub(super) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// A list of digits.
pub(super) fn digits(draft: &Draft, value: &Value) -> Result<DigitSet, Cause> {
    let digits = items(value)?.iter().map(|item| draft.digit(number(item)?));
    digits.filter_map(Result::transpose).collect()
}

/// The keys of an object that hold something, with their values.
pub(super) fn entries(object: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let entries = object.as_object().into_iter().flatten();
    entries.filter(|(_, value)| is_set(value)).map(|(key, value)| (key.as_str(), value))
}

/// Refuses, by name, the first key that holds something and is not among the `known` words.
pub(super) fn only(object: &Value, known: &str) -> Result<(), Cause> {
    match entries(object).find(|(key, _)| !is_among(known, key)) {
        Some((key, _)) => Err(Cause::rule(key)),
        None => Ok(()),
    }
}

pub(super) fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// The rows of a square grid, each checked for its length.
pub(super) fn square(grid: &Value) -> Result<Vec<&Value>, Cause> {
    let rows = items(grid)?;
    let mut cells = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let row = items(row)?;
        if row.len() != rows.len() {
            return Err(match index {
                0 => Cause::rule(&format!("a grid of {} by {}", rows.len(), row.len())),
                _ if rows.len() == 9 => Cause::RowLength { row: index + 1, cells: row.len() },
                _ => Cause::Damaged,
            });
        }
        cells.extend(row);
    }
    Ok(cells)
}

/// The sum that a cage shows. Anything but a number there is another rule.
pub(super) fn sum(value: &Value) -> Result<usize, Cause> {
    number(value).map_err(|_| Cause::rule("a cage whose clue is not a sum"))
}
