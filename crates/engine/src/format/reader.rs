//! The streaming reader: cuts bytes into lines for the recognisers.

use super::collate::Form;
use super::decode::{self, Decoder};
use super::markup::Markup;
use super::recognise::Recognisers;
use super::{Cause, Entry, MAX_LINE, line};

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
