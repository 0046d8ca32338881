//! SudokuPad's puzzle IDs: a prefix that names a form, then the puzzle in that form.

use super::draft::Draft;
use super::{Read, address, exchange, f_puzzles, scl};
use crate::format::{Cause, loose};
use crate::puzzle::Rule;

const HOSTS: [&str; 4] = [
    "sudokupad.app/",
    "sudokupad.svencodes.com/",
    "app.crackingthecryptic.com/",
    "cracking-the-cryptic.web.app/",
];

/// The ID in an address without its query, if that is one of SudokuPad's.
pub(super) fn id_in(path: &str) -> Option<&str> {
    let lower = path.to_ascii_lowercase();
    HOSTS.iter().find_map(|host| path.get(lower.find(host)? + host.len()..))
}

pub(super) fn read(id: &str) -> Read {
    let id = id.trim_start_matches("sudoku/");
    let after = |prefixes: &[&str]| prefixes.iter().find_map(|prefix| id.strip_prefix(prefix));
    // The key of a record on the server may begin like any of these, but is shorter.
    let is_long = id.len() >= 20;
    if let Some(packed) = after(&["fpuzzles", "fpuz"]) {
        f_puzzles::read(packed)
    } else if let Some(packed) = after(&["scl", "ctc"]).filter(|rest| rest.starts_with("N4")) {
        scl::read(packed)
    } else if let Some(packed) = after(&["scf"]) {
        compact(packed.trim_end_matches(['.', '/']))
    } else if let Some(packed) = after(&["classic"]).filter(|_| is_long) {
        classic(packed.trim_end_matches(['.', '/']))
    } else if id.len() >= 40 && loose::is_cells(id) {
        address::cells(id)
    } else if after(&["scl", "ctc"]).is_some() && id.len() > 40 {
        Err(Cause::Damaged)
    } else {
        Err(if id.is_empty() { Cause::NoPuzzle } else { Cause::OnlyId })
    }
}

/// `scf`: the cells as Sudoku Exchange packs them, then a letter for each rule or text.
fn compact(packed: &str) -> Read {
    let (mut rest, mut cells) = (packed.chars(), Vec::new());
    while cells.len() < 81
        && let Some(symbol) = rest.next().filter(|&symbol| symbol != '*')
    {
        cells.extend(exchange::cells(symbol)?);
    }
    let mut draft = Draft::new(9)?;
    draft.give(cells)?;
    // A star ends a text, and two are a star in it.
    let additions = rest.as_str().replace("**", " ");
    let mut rest = additions.chars();
    while let Some(letter) = rest.next() {
        match letter {
            '*' => {}
            'x' => draft.rules.push(Rule::Diagonal),
            'w' => draft.rules.push(Rule::Windoku),
            't' | 'a' => {
                let words: String = rest.by_ref().take_while(|&next| next != '*').collect();
                draft.texts.extend((letter == 't').then_some(words));
            }
            _ => return Err(Cause::rule(&format!("SudokuPad rule {letter}"))),
        }
    }
    draft.finish()
}

/// `classic` has stood for two codes. Only the right one comes to 81 cells.
fn classic(packed: &str) -> Read {
    exchange::read(packed).or_else(|_| older(packed).or(Err(Cause::SudokuPad)))
}

/// Digits stand for themselves, and letters for runs of blanks: `B` for one, `C` for two.
fn older(packed: &str) -> Read {
    const RUNS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    let mut cells = Vec::new();
    for symbol in packed.chars() {
        match symbol.to_digit(10) {
            Some(digit) => cells.push(digit as usize),
            None => cells.extend(vec![0; RUNS.find(symbol).ok_or(Cause::Damaged)?]),
        }
    }
    let mut draft = Draft::new(9)?;
    draft.give(cells)?;
    draft.finish()
}
