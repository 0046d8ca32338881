//! JSudoku's killer: `3x3:d:k:`, then for each cell its cage's sum times 256 plus that cage's number.

use super::Read;
use super::draft::{Draft, groups};
use crate::format::Cause;
use crate::puzzle::Rule;

/// The side of a box, the rules, and the numbers.
fn split(word: &str) -> Option<(usize, &str, &str)> {
    let [rows @ b'2'..=b'5', b'x', columns, b':', ..] = *word.as_bytes() else { return None };
    let (rules, numbers) = word[4..].split_once(":k:")?;
    (rows == columns).then_some((usize::from(rows - b'0'), rules, numbers))
}

pub(super) fn is_code(word: &str) -> bool {
    split(word).is_some()
}

pub(super) fn read(word: &str) -> Read {
    let (box_side, rules, numbers) = split(word).ok_or(Cause::Damaged)?;
    let mut draft = Draft::new(box_side * box_side)?;
    match rules {
        "" => {}
        "d" => draft.rules.push(Rule::Diagonal),
        _ => return Err(Cause::rule(&format!("JSudoku rule {rules}"))),
    }
    let numbers = numbers.trim_end_matches('.').split_terminator(':').map(str::parse::<usize>);
    let numbers: Vec<usize> = numbers.collect::<Result<_, _>>().or(Err(Cause::Damaged))?;
    for (number, cells) in groups(draft.each(numbers)?) {
        // With no sum, the cells are in no cage.
        if number >= 256 {
            draft.cage(cells, number / 256)?;
        }
    }
    draft.finish()
}
