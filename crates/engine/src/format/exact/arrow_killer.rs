//! A killer in 81 characters, like `S<J<<O<<KJ^<<^`. One cell of a cage holds its sum, and the others
//! point towards that one.

use super::Read;
use super::draft::{Draft, groups};
use crate::format::Cause;
use crate::puzzle::{Cell, Size};

const SUMS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

/// The step down and to the right that a symbol points along.
fn step(symbol: u8) -> Option<(isize, isize)> {
    Some(match symbol {
        b'<' => (0, -1),
        b'>' => (0, 1),
        b'^' => (-1, 0),
        b'v' => (1, 0),
        b'`' => (-1, -1),
        b'\'' => (-1, 1),
        b',' => (1, -1),
        b'.' => (1, 1),
        _ => return None,
    })
}

/// Whether a word is such a killer, or most of one.
///
/// A line of cells has one kind of blank, and a rule or a row of carets has no sums.
pub(super) fn is_code(word: &str) -> bool {
    let count = |wanted: &str| word.chars().filter(|&symbol| wanted.contains(symbol)).count();
    (60..100).contains(&word.len())
        && count("<>") >= 5
        && count("^v") >= 5
        && count(&SUMS[10..]) >= 3
        && word.bytes().all(|symbol| step(symbol).is_some() || SUMS.contains(char::from(symbol)))
}

pub(super) fn read(word: &str) -> Read {
    // `.` and `,` point down, which the last cell cannot. So at the end they are punctuation.
    let symbols = word.trim_end_matches(['.', ',']).as_bytes();
    let mut draft = Draft::new(9)?;
    let symbol = |cell: Cell| symbols[Size::NINE.position(cell)];
    let mut heads = Vec::new();
    for (cell, _) in draft.each(symbols)? {
        let follow = |&from: &Cell| {
            let (down, right) = step(symbol(from))?;
            Size::NINE.step(from, down, right)
        };
        // Arrows that go round in a loop or leave the board never reach a sum.
        let mut path = std::iter::successors(Some(cell), follow).take(81);
        let head = path.find_map(|at| Some((at, SUMS.find(char::from(symbol(at)))?)));
        heads.push((cell, head.ok_or(Cause::Damaged)?));
    }
    for ((_, sum), cells) in groups(heads) {
        draft.cage(cells, sum)?;
    }
    draft.finish()
}
