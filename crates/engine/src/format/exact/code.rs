//! Tells which program wrote a code that stands with no address before it.

use super::sudoku_wiki::Page;
use super::{
    Read, arrow_killer, coach, f_puzzles, iss, jsudoku, solo, sudoku_pad, sudoku_wiki, sumo_cue,
};

/// lz-string packs any text that opens with `{` into one that begins with `N4`.
const SUDOKU_PAD: [&str; 4] = ["fpuzzlesN4", "fpuzN4", "sclN4", "ctcN4"];

/// The reader for a word, if it is a code.
pub(super) fn reader(word: &str) -> Option<fn(&str) -> Read> {
    Some(if word.starts_with("SCv7_") {
        coach::read
    } else if SUDOKU_PAD.iter().any(|prefix| word.starts_with(prefix)) {
        sudoku_pad::read
    } else if word.starts_with("N4Ig") && word.len() > 40 {
        f_puzzles::read
    } else if word.starts_with(sumo_cue::PREFIX) && word.contains('=') {
        sumo_cue::read
    } else if iss::is_code(word) {
        iss::read
    } else if jsudoku::is_code(word) {
        jsudoku::read
    } else if solo::is_code(word) {
        solo::read
    } else if sudoku_wiki::is_code(word) {
        |word| sudoku_wiki::read(word, Page::default())
    } else if arrow_killer::is_code(word) {
        arrow_killer::read
    } else {
        return None;
    })
}

pub(super) fn read(word: &str) -> Option<Read> {
    reader(word).map(|read| read(word))
}
