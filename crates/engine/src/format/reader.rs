//! The streaming reader: cuts bytes into lines, and offers each line to the recognisers in turn.

use super::block::Block;
use super::clean::{before_comment, clean};
use super::collate::{Collator, Form};
use super::decode::{self, Decoder};
use super::list::{Lists, Piece};
use super::markup::Markup;
use super::row::{Row, is_rule};
use super::{Cause, Entry, MAX_LINE, line, link, packed};

/// Reads a text of any length in constant memory, from chunks that may be cut anywhere.
///
/// ```
/// use ninefold_engine::format::Reader;
///
/// let line = format!("{:.<81}\n", "4.21");
/// let mut reader = Reader::new();
/// let mut entries = Vec::new();
/// reader.push(line.as_bytes(), &mut entries);
/// reader.push(line[1..].as_bytes(), &mut entries);
/// reader.finish(&mut entries);
/// assert!(entries[0].is_ok());
/// assert_eq!(entries[1].clone().unwrap_err().to_string(), "Line 2: 80 cells, 81 needed");
/// ```
#[derive(Debug, Default)]
pub struct Reader {
    /// Chosen once the first few bytes are in.
    decoder: Option<Decoder>,
    binary: bool,
    /// The start of a line whose end has not come yet, cut off just past the limit.
    partial: Vec<u8>,
    lines: usize,
    markup: Markup,
    recognisers: Recognisers,
}

impl Reader {
    /// A reader at the start of a text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the next bytes, and appends the entries that they complete.
    pub fn push(&mut self, chunk: &[u8], entries: &mut Vec<Entry>) {
        std::mem::swap(entries, &mut self.recognisers.out.entries);
        if self.decoder.is_some() {
            self.split(chunk);
        } else {
            self.partial.extend_from_slice(chunk);
            if self.partial.len() >= decode::HEAD {
                self.begin();
            }
        }
        std::mem::swap(entries, &mut self.recognisers.out.entries);
    }

    /// Ends the text, and appends what was still open. A text with no entry gives one error.
    pub fn finish(mut self, entries: &mut Vec<Entry>) {
        if self.decoder.is_none() {
            self.begin();
        }
        let last = std::mem::take(&mut self.partial);
        self.line(&last);
        self.markup.flush(&mut |line, text| self.recognisers.read(line, text));
        self.recognisers.end();
        self.recognisers.out.finish();
        entries.append(&mut self.recognisers.out.entries);
    }

    fn begin(&mut self) {
        let head = std::mem::take(&mut self.partial);
        if let Some(kind) = decode::binary_kind(&head) {
            self.binary = true;
            self.recognisers.out.fault(Cause::NotText(kind.into()).into());
        }
        let (decoder, mark) = Decoder::detect(&head);
        self.decoder = Some(decoder);
        self.split(&head[mark..]);
    }

    fn split(&mut self, chunk: &[u8]) {
        let Some(decoder) = self.decoder.as_mut().filter(|_| !self.binary) else { return };
        let bytes = decoder.convert(chunk);
        let mut rest = &bytes[..];
        loop {
            if self.partial.is_empty() && self.is_idle() {
                let puzzles = line::bare_lines(rest);
                self.lines += puzzles.len();
                rest = &rest[82 * puzzles.len()..];
                self.recognisers.out.lines(puzzles);
            }
            let end = memchr::memchr(b'\n', rest);
            let room = (MAX_LINE + 1).saturating_sub(self.partial.len());
            self.partial.extend_from_slice(&rest[..end.unwrap_or(rest.len()).min(room)]);
            let Some(end) = end else { return };
            let mut line = std::mem::take(&mut self.partial);
            self.line(&line);
            line.clear();
            self.partial = line;
            rest = &rest[end + 1..];
        }
    }

    fn is_idle(&self) -> bool {
        !self.markup.is_open() && self.recognisers.is_idle()
    }

    fn line(&mut self, bytes: &[u8]) {
        self.lines += 1;
        if bytes.len() > MAX_LINE {
            self.recognisers.end();
            return self.recognisers.out.fault(Cause::LongLine.at(self.lines));
        }
        if let Some(grid) = line::record(bytes).filter(|_| self.is_idle()) {
            return self.recognisers.out.puzzle(grid, Form::Line);
        }
        let text = decode::text(bytes);
        for part in text.split(['\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}']) {
            self.markup.read(self.lines, part, &mut |line, text| self.recognisers.read(line, text));
        }
    }
}

#[derive(Debug, Default)]
struct Recognisers {
    /// A link at the end of a line, which the next may continue: its first line, and its text.
    link: Option<(usize, String)>,
    lists: Lists,
    block: Block,
    /// In an `.sdk` file with sections, whether this one holds the givens.
    in_givens: Option<bool>,
    out: Collator,
}

impl Recognisers {
    /// Whether a whole puzzle in the next line would end nothing.
    fn is_idle(&self) -> bool {
        self.link.is_none()
            && self.lists.is_idle()
            && self.block.is_empty()
            && self.in_givens.is_none()
    }

    fn read(&mut self, number: usize, text: &str) {
        let mut text = clean(text);
        if let Some((first, link)) = &mut self.link {
            let mut words = text.split([' ', '>', ')']).filter(|word| !word.is_empty());
            let next = words.next().unwrap_or_default();
            if (*first + 1..*first + 40).contains(&number) && link::continues(link, next) {
                link.push_str(next);
                if words.next().is_none() {
                    return;
                }
                text = text.replacen(next, "", 1);
            }
            self.end();
        }
        if self.section(text.trim()) || self.links(number, &text) {
            return;
        }
        // A string in source code may hold a whole grid.
        let mut parts = text.split("\\n");
        self.cells(number, parts.next().unwrap_or_default().trim_end_matches("\\r"));
        for part in parts.filter(|part| !part.is_empty()) {
            self.cells(number, part.trim_end_matches("\\r"));
        }
    }

    /// Passes over the sections of an `.sdk` file that hold a player's work.
    fn section(&mut self, text: &str) -> bool {
        let name = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let Some(name) =
            name.filter(|name| name.len() > 4 && name.chars().all(char::is_alphabetic))
        else {
            return self.in_givens == Some(false);
        };
        self.end();
        self.out.remark();
        let givens = name.eq_ignore_ascii_case("puzzle");
        if givens || self.in_givens.is_some() || name.eq_ignore_ascii_case("state") {
            self.in_givens = Some(givens);
        }
        true
    }

    fn links(&mut self, number: usize, text: &str) -> bool {
        let code = text.trim();
        if code.starts_with('{')
            && (code.contains("\"givenDigits\"") || code.contains("\"given\""))
            && let Some(found) = packed::state(code.as_bytes())
        {
            self.end();
            self.out.entry(found.map_err(|cause| cause.at(number)), Form::Link);
            return true;
        }
        let mut links: Vec<&str> =
            link::words(text).filter(|word| link::read(word).is_some()).collect();
        // HTML and Markdown show a link and hold it too.
        links.dedup();
        let slight = |word: &&str| link::read(word).is_some_and(|found| link::is_slight(&found));
        let has_puzzle = || line::read(before_comment(text)).is_some();
        if links.is_empty() || code.starts_with('#') || links.iter().all(slight) && has_puzzle() {
            return false;
        }
        for word in &links {
            self.end();
            self.link = Some((number, (*word).to_owned()));
        }
        if links.last().is_some_and(|last| !code.ends_with(last)) {
            self.end();
        }
        true
    }

    fn cells(&mut self, number: usize, whole: &str) {
        let text = before_comment(whole);
        if let Some(puzzles) = line::read(text).filter(|_| !is_rule(text)) {
            self.end();
            let named = text.trim_start().starts_with(['"', '{']) && text.contains(':');
            for puzzle in puzzles {
                let form = if named { Form::Grid } else { Form::Line };
                self.out.entry(puzzle.map_err(|cause| cause.at(number)), form);
            }
            return;
        }
        let (block, out) = (&mut self.block, &mut self.out);
        match self.lists.read(number, text, &mut |piece| pass(piece, block, out)) {
            Ok(true) => return,
            Ok(false) => {}
            Err(cause) => {
                block.end(out);
                return out.fault(cause.at(number));
            }
        }
        let spaces = text.trim_matches(' ').is_empty();
        if !whole.trim().is_empty() {
            out.remark();
        }
        if spaces && !block.has_gaps() {
            block.gap(out);
        } else if is_rule(text) {
            block.rule(out);
        } else if let Some(row) = Row::read(number, text) {
            block.push(row, out);
        } else if text.trim().is_empty() {
            block.gap(out);
        } else if line::words(text).next().is_some() {
            block.end(out);
            match prose(text) {
                Prose::Header => {}
                Prose::Title => out.title(),
                Prose::Other => out.stray(Cause::NoPuzzle.at(number)),
            }
        } else if text.contains([']', '}', '`']) {
            block.gap(out);
        }
    }

    /// Closes whatever is open.
    fn end(&mut self) {
        if let Some((number, word)) = self.link.take()
            && let Some(found) = link::read(&word)
        {
            match (link::is_slight(&found), found) {
                (true, Err(cause)) => self.out.stray(cause.at(number)),
                (_, found) => self.out.entry(found.map_err(|cause| cause.at(number)), Form::Link),
            }
        }
        let (block, out) = (&mut self.block, &mut self.out);
        self.lists.abandon(&mut |piece| pass(piece, block, out));
        block.end(out);
    }
}

fn pass(piece: Piece, block: &mut Block, out: &mut Collator) {
    match piece {
        Piece::Row(row) => block.push(row, out),
        Piece::Break => block.gap(out),
    }
}

enum Prose {
    /// The names of a list's columns.
    Header,
    /// A heading, a `Name: value` line or a tag.
    Title,
    Other,
}

fn prose(text: &str) -> Prose {
    const TITLES: [&str; 10] = [
        "puzzle", "grid", "sudoku", "level", "solution", "easy", "medium", "hard", "expert", "no.",
    ];
    let text = text.trim();
    let first = line::words(text).next().unwrap_or_default().to_ascii_lowercase();
    let columns = text.contains([',', ';', '\t']) && !text.contains(", ") && !text.contains(':');
    if columns && ["puzzle", "quiz"].iter().any(|name| text.to_ascii_lowercase().contains(name)) {
        Prose::Header
    } else if text.contains(':') || text.starts_with(['<', '[', ';']) || TITLES.contains(&&*first) {
        Prose::Title
    } else {
        Prose::Other
    }
}
