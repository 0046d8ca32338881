//! Squares of letters alone: a map of a jigsaw's regions, or of a killer's cages before their sums.
//!
//! A row of letters may as well be a word, so rows are prose unless they turn out to be a map.

use super::block::Block;
use super::glyph::Glyph;
use super::{Finds, line, prose, row, square};
use crate::format::Cause;
use crate::format::exact::letter_map;
use crate::format::find::{Find, Form};

#[derive(Debug, Default)]
pub(super) struct Letters {
    /// Each line's number and text.
    rows: Vec<(usize, String)>,
    cells: String,
}

impl Letters {
    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether the line is part of such a square. If it is not, the square ends.
    pub(super) fn read(
        &mut self,
        number: usize,
        text: &str,
        block: &mut Block,
        out: &mut Finds,
    ) -> bool {
        if self.is_empty() && !text.bytes().any(|byte| byte.is_ascii_alphabetic()) {
            return false;
        }
        if let Some(killer) = self.with_sums(number, text) {
            block.end(out);
            out.push(killer);
            return true;
        }
        let is_square = self.rows.len().pow(2) == self.cells.len();
        match row(text) {
            // In a list, a plain word is not held back to see whether a map follows.
            Some(cells) if out.listed.is_none() || !self.is_empty() || has_runs(&cells) => {
                let is_uneven = self.cells.len() != self.rows.len() * cells.len();
                if is_square || is_uneven && !(self.is_in_runs() && has_runs(&cells)) {
                    self.end(out);
                }
                block.end(out);
                self.cells += &cells;
                self.rows.push((number, text.to_owned()));
                true
            }
            _ if !self.is_empty()
                && (row::is_rule(text) || line::words(text).next().is_none())
                && self.is_in_runs() =>
            {
                true
            }
            _ => {
                self.end(out);
                false
            }
        }
    }

    fn is_in_runs(&self) -> bool {
        square::is_in_runs(self.cells.as_bytes())
    }

    /// The killer, if the line's last word is the sums of its cages. Their map is the rows held so
    /// far, or else the word before the sums.
    fn with_sums(&mut self, number: usize, text: &str) -> Option<Find> {
        let mut words = text.rsplit([' ', ':']).filter(|word| !word.is_empty());
        let sums = words.next()?;
        let (cells, line) = match self.rows.first() {
            Some(&(first, _)) => (self.cells.as_str(), first),
            None => (words.next()?, number),
        };
        let is_map = cells.len() >= 16 && cells.bytes().all(|byte| byte.is_ascii_alphabetic());
        let killer = letter_map::read(Some(cells).filter(|_| is_map)?, sums)?;
        *self = Self::default();
        Some(Find::of(killer, Form::Link, line))
    }

    pub(super) fn end(&mut self, out: &mut Finds) {
        let Self { rows, cells } = std::mem::take(self);
        let Some(&(line, _)) = rows.first() else { return };
        let glyphs: Vec<Glyph> = cells.chars().map(Glyph::Other).collect();
        match map(&glyphs, line) {
            Some(find) => out.push(find),
            None => rows.iter().for_each(|(number, text)| out.push(prose::read(*number, text))),
        }
    }
}

/// The map that some letters are, or were meant as.
fn map(glyphs: &[Glyph], line: usize) -> Option<Find> {
    let alone = Cause::Square("a map of regions, with no givens".into());
    let is_map = square::regions(glyphs).is_some() || square::is_like_a_map(glyphs);
    is_map.then(|| square::find(glyphs, Err(alone), Form::Rows, line))
}

/// A map whose rows are words of one line, as in a list of strings.
pub(super) fn in_words(number: usize, text: &str) -> Option<Find> {
    let is_row = |word: &&str| word.bytes().all(|it| it.is_ascii_alphabetic()) && has_runs(word);
    let letters = line::words(text).filter(is_row).flat_map(str::chars).take(300);
    map(&letters.map(Glyph::Other).collect::<Vec<_>>(), number)
}

/// The letters of a line that has nothing else, four to nine of them in even groups.
fn row(text: &str) -> Option<String> {
    if !text.bytes().all(|byte| byte.is_ascii_alphabetic() || b" \t|,\"'".contains(&byte)) {
        return None;
    }
    let mut words = line::words(text);
    let length = words.clone().next()?.len();
    let cells: String = words.clone().take(10).collect();
    // `x` and `o` are blanks, not the names of regions.
    let is_empty_row = cells.bytes().all(|byte| matches!(byte, b'x' | b'X' | b'o' | b'O'));
    let is_even = words.all(|word| word.len() == length);
    ((4..=9).contains(&cells.len()) && is_even && !is_empty_row).then_some(cells)
}

/// Whether letters are doubled often enough for a map's row. Few words have three doubles.
fn has_runs(cells: &str) -> bool {
    square::doubled(cells.as_bytes()) >= 3
}
