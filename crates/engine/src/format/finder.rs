//! Decides what each line is. The exact forms are asked first, and only plain text is left for the
//! loose reader.
//!
//! ```text
//! markup -> JSON -> clean -> program files, CSV, links and codes -> loose
//! ```

use super::clean::{clean, unquoted};
use super::exact::csv::Columns;
use super::exact::markup::Markup;
use super::exact::wrapped::Wrapped;
use super::exact::{hodoku, json, link, sadman, simple_sudoku};
use super::find::{Find, Form, Piece, Prose};
use super::loose::{self, Loose};
use super::{Position, title};

/// Replaces an address that holds no puzzle, so that its digits are not read as cells.
const ADDRESS: &str = "address:";

#[derive(Debug, Default)]
pub(super) struct Finder {
    markup: Markup,
    objects: json::Framer,
    lines: Lines,
}

/// The readers of whole lines of clean text.
#[derive(Debug, Default)]
struct Lines {
    link: Wrapped,
    sections: sadman::Sections,
    moves: simple_sudoku::Moves,
    columns: Option<Columns>,
    loose: Loose,
}

impl Finder {
    /// Whether nothing is half read, so that a puzzle on the next line can be taken without the
    /// finder.
    #[inline]
    pub(super) fn is_idle(&self) -> bool {
        self.is_in_plain_text() && self.lines.loose.is_idle()
    }

    /// Whether no exact form is open.
    #[inline]
    fn is_in_plain_text(&self) -> bool {
        let Lines { link, sections, moves, .. } = &self.lines;
        self.markup.is_idle()
            && self.objects.is_idle()
            && link.is_idle()
            && sections.is_idle()
            && moves.is_idle()
    }

    /// Whether puzzles have come one a line.
    pub(super) fn is_in_list(&self) -> bool {
        self.lines.loose.is_in_list()
    }

    /// The finds since the last call.
    pub(super) fn finds(&mut self) -> impl Iterator<Item = Find> {
        self.lines.loose.finds()
    }

    pub(super) fn read(&mut self, number: usize, line: &str) {
        let is_plain = self.is_in_plain_text();
        let Self { markup, objects, lines } = self;
        if is_plain && lines.loose.read_plain_row(number, line) {
            return;
        } else if is_plain && line.bytes().all(is_of_a_drawing) {
            return lines.read(number, line);
        }
        for part in line.split(['\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}']) {
            markup.read(number, part, &mut |piece| pass(piece, objects, lines));
        }
    }

    /// Closes whatever is open.
    pub(super) fn end(&mut self) {
        let Self { markup, objects, lines } = self;
        markup.end(&mut |piece| pass(piece, objects, lines));
        objects.end(&mut |piece| lines.take(piece));
        lines.end();
    }
}

/// Whether a byte is a digit, a blank or part of a frame. A line of only these is in no exact form,
/// so it can go straight to the loose reader.
fn is_of_a_drawing(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'.' | b' ' | b'|' | b'-' | b'+' | b',' | b'\t' | b'_' | b'=')
}

/// Hands on what markup leaves.
fn pass(piece: Piece, objects: &mut json::Framer, lines: &mut Lines) {
    match piece {
        Piece::Text(number, text) => objects.read(number, unquoted(text), &mut |it| lines.take(it)),
        Piece::Find(_) => {
            objects.end(&mut |it| lines.take(it));
            lines.take(piece);
        }
    }
}

impl Lines {
    fn take(&mut self, piece: Piece) {
        match piece {
            Piece::Text(number, text) => self.read(number, &clean(text)),
            Piece::Find(find) => self.add(find),
        }
    }

    fn add(&mut self, find: Find) {
        self.end();
        self.loose.add(find);
    }

    fn end(&mut self) {
        let open = [self.link.end(), self.moves.end(), self.sections.end()];
        self.loose.end();
        open.into_iter().flatten().for_each(|find| self.loose.add(find));
    }

    fn read(&mut self, number: usize, mut line: &str) {
        if !self.link.is_idle() {
            let Some(rest) = self.link.extend(number, line) else { return };
            line = rest;
            self.end();
        }
        if self.program_file(number, line) || self.record(number, line) {
            return;
        }
        if line.bytes().all(is_of_a_drawing) {
            return self.loose.read(number, line);
        }
        let links: Vec<&str> = link::words(line).collect();
        let words =
            links.iter().take(64).fold(line.to_owned(), |it, link| it.replace(link, ADDRESS));
        for variant in title::variants(&words) {
            self.add(Find::Name(variant, number));
        }
        if loose::is_comment(line) {
            self.loose.read(number, &words);
        } else if let Some(read) = hodoku::line(line) {
            self.add(Find::of(read.map(Position::into_pencil_mark_puzzle), Form::Line, number));
        } else {
            self.among_links(number, line, &links);
        }
    }

    /// Takes the lines in which SadMan and Simple Sudoku keep a player's work.
    fn program_file(&mut self, number: usize, line: &str) -> bool {
        if let Some(section) = sadman::Section::begun_by(line) {
            self.add(Find::Prose(Prose::Remark, number));
            self.sections.begin(section, number);
            return true;
        }
        let is_taken =
            self.sections.read(line) || !self.loose.is_in_list() && self.moves.read(number, line);
        let is_open = !self.moves.is_idle() || !self.sections.is_idle();
        if is_open && !is_taken {
            self.end();
        }
        is_taken
    }

    /// Takes a table's header, and the records that are read by it.
    fn record(&mut self, number: usize, line: &str) -> bool {
        if let Some(columns) = Columns::named_by(line) {
            self.columns = Some(columns);
            self.add(Find::Prose(Prose::Remark, number));
            return true;
        }
        let read = self.columns.as_ref().and_then(|columns| columns.read(line));
        read.map(|read| self.add(Find::of(read, Form::Line, number))).is_some()
    }

    /// Reads the links of a line and the text between them, in their order.
    fn among_links(&mut self, number: usize, line: &str, links: &[&str]) {
        let (mut text, mut done) = (String::new(), 0);
        let (mut last, mut slight) = (None, None);
        for &word in links {
            let start = word.as_ptr().addr() - line.as_ptr().addr();
            text += &line[done.min(start)..start];
            done = start + word.len();
            match link::read(word) {
                // HTML and Markdown show a link and hold it too.
                _ if last == Some(word) => {}
                None => text += ADDRESS,
                Some(read) if link::is_slight(&read) => {
                    text += ADDRESS;
                    slight = slight.or(Some(word));
                }
                Some(_) => {
                    self.beside_link(number, &std::mem::take(&mut text));
                    self.end();
                    self.link.begin(number, word);
                    last = Some(word);
                }
            }
        }
        text += &line[done..];
        match (last, slight) {
            (Some(_), _) => self.beside_link(number, &text),
            (None, Some(word)) if !loose::may_hold_cells(&text) => {
                self.end();
                self.link.begin(number, word);
            }
            _ => return self.loose.read(number, &text),
        }
        // Only a link at the end of its line can go on in the next.
        if !last.or(slight).is_some_and(|word| line.trim_end().ends_with(word)) {
            self.end();
        }
    }

    fn beside_link(&mut self, number: usize, text: &str) {
        if loose::may_hold_cells(text) {
            self.end();
            self.loose.read(number, text);
        }
    }
}
