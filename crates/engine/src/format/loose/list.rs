//! Recognises the bracketed lists of JSON and of programming languages.

use super::block::Block;
use super::glyph::{Glyph, count};
use super::row::Row;
use super::{Finds, shape};
use crate::format::find::Find;
use crate::format::{Cause, MAX_NESTING};

const OPEN: [char; 3] = ['[', '{', '('];
const CLOSE: [char; 3] = [']', '}', ')'];
/// More than a 25x25 grid has cells.
const MAX_ITEMS: usize = 1_000;

/// Finds the innermost lists, which may run over several lines.
#[derive(Debug, Default)]
pub(super) struct Lists {
    /// The items so far of a list that is still open, by line.
    open: Option<Vec<Row>>,
    items: usize,
}

impl Lists {
    pub(super) fn is_idle(&self) -> bool {
        self.open.is_none()
    }

    /// Passes on the lists that end in this line. Returns whether the line needs no other reading.
    pub(super) fn read(
        &mut self,
        line: usize,
        text: &str,
        block: &mut Block,
        out: &mut Finds,
    ) -> bool {
        if self.open.is_none() && memchr::memchr3(b'[', b'{', b'(', text.as_bytes()).is_none() {
            return false;
        }
        self.lists(line, text, block, out).unwrap_or_else(|cause| {
            block.end(out);
            out.push(Find::Fault(cause.at(line)));
            true
        })
    }

    fn lists(
        &mut self,
        line: usize,
        text: &str,
        block: &mut Block,
        out: &mut Finds,
    ) -> Result<bool, Cause> {
        let text = without_options(text);
        let (mut taken, mut depth, mut triples) = (false, 0usize, 0);
        // Unmatched brackets since the last list, as in `]], [[`, part one grid from the next.
        let (mut opened, mut closed) = (usize::from(self.open.is_some()), 0);
        let continues = self.open.is_some() && !text.contains(OPEN);
        for part in text.split_inclusive(|c| OPEN.contains(&c) || CLOSE.contains(&c)) {
            let (opens, closes) = (part.ends_with(OPEN), part.ends_with(CLOSE));
            let content = &part[..part.len() - usize::from(opens || closes)];
            if opens || !self.extend(line, content) {
                self.abandon(block, out);
            }
            if opens {
                self.open = Some(Vec::new());
                opened += 1;
                depth += 1;
            } else if closes {
                depth = depth.saturating_sub(1);
                match (self.open.take(), std::mem::take(&mut self.items)) {
                    (Some(rows), 4..) => {
                        if opened > 1 || closed > 0 {
                            block.gap(out);
                        }
                        close(rows, block, out);
                        taken = true;
                        opened = 0;
                        closed = 0;
                    }
                    (_, items) if opened > 0 => {
                        triples += usize::from(items == 3 && content.contains(','));
                        opened -= 1;
                    }
                    _ => closed += 1,
                }
            }
            if depth > MAX_NESTING {
                self.open = None;
                return Err(Cause::Nesting);
            }
        }
        if taken && closed > 0 {
            block.gap(out);
        }
        if triples >= 3 && (text.contains("[[") || text.contains("{{") || triples > 3) {
            return Err(Cause::Triples);
        }
        Ok(taken || self.items > 0 && (continues || self.items > 1))
    }

    /// Adds to the open list, if there is one and the text is made of cells.
    fn extend(&mut self, line: usize, content: &str) -> bool {
        let Some(rows) = &mut self.open else { return false };
        // MATLAB ends a row with a semicolon; OCaml ends each item with one.
        let parts: Option<Vec<Vec<Glyph>>> =
            content.split(';').take(MAX_ITEMS).map(items).collect();
        let Some(mut parts) = parts else { return false };
        if parts.iter().all(|part| part.len() <= 1) {
            parts = vec![parts.concat()];
        }
        parts.retain(|part| !part.is_empty());
        let items = self.items + parts.iter().map(Vec::len).sum::<usize>();
        if items < MAX_ITEMS {
            self.items = items;
            rows.extend(parts.into_iter().map(|glyphs| Row::new(line, glyphs)));
        }
        items < MAX_ITEMS
    }

    /// Gives up on a bracket that opened no list of cells. What followed it may still be rows.
    pub(super) fn abandon(&mut self, block: &mut Block, out: &mut Finds) {
        let rows = self.open.take().into_iter().flatten();
        rows.filter(|row| row.glyphs.len() >= 4).for_each(|row| block.push(row, out));
        self.items = 0;
    }
}

/// A list laid out as nine rows is checked as nine rows; any other is one run of cells.
fn close(rows: Vec<Row>, block: &mut Block, out: &mut Finds) {
    let near_nine = |row: &Row| (7..=11).contains(&row.glyphs.len());
    if rows.len() > 1 && rows.iter().all(near_nine) {
        rows.into_iter().for_each(|row| block.push(row, out));
    } else if let Some(first) = rows.first() {
        // Marked as worded, so that it is not taken for a puzzle with a line to itself.
        let is_worded = rows.len() > 1;
        block.push(Row { is_worded, ..Row::new(first.line, shape::glyphs(&rows)) }, out);
    }
}

/// `Some(5)` and `Just 5` as `5`, so that their brackets open no list.
fn without_options(text: &str) -> String {
    let mut parts = text.split("Some(");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| text + &part.replacen(')', "", 1)).replace("Just ", "")
}

fn items(content: &str) -> Option<Vec<Glyph>> {
    let is_spare = |byte: u8| matches!(byte, b',' | b' ' | b'\t');
    if content.bytes().all(is_spare) && !content.contains(",,") {
        return Some(Vec::new());
    }
    let quoted_blanks = ["\" \"", "' '", "\"\"", "''"];
    let content = quoted_blanks.iter().fold(content.to_owned(), |text, q| text.replace(q, "0"));
    // An item left out between two commas is a blank in JavaScript.
    if content.replace(' ', "").contains(",,") {
        return None;
    }
    let words = content.split([',', ' ', '\t']).filter(|word| !word.is_empty());
    let item = |word: &str| {
        let value = word.trim_matches(['"', '\'']);
        match (Glyph::of_value(value), value.chars().next()?) {
            (Some(Glyph::Other('|')), _) => None,
            (Some(marks @ Glyph::Marks(_)), _) => Some(Glyph::Number(marks.number().unwrap_or(0))),
            (None, '0'..='9' | '-') => Some(Glyph::Number(0)),
            (glyph, first) => glyph.or(Some(Glyph::Label(first))),
        }
    };
    let glyphs: Vec<Glyph> = words.take(MAX_ITEMS).map(item).collect::<Option<_>>()?;
    // A bad item or two among many is reported by its cell; more, and this is some other list.
    let words = count(&glyphs, |glyph| matches!(glyph, Glyph::Label(_)));
    let numbers = count(&glyphs, |glyph| matches!(glyph, Glyph::Number(_)));
    let larger_grid = glyphs.len() >= 12 && numbers * 4 <= glyphs.len() * 3;
    let few = (words + if larger_grid { 0 } else { numbers }) * 4 <= glyphs.len();
    (few && (larger_grid || count(&glyphs, Glyph::is_foreign) * 2 <= glyphs.len()))
        .then_some(glyphs)
}
