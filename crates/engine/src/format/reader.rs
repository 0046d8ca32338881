//! The streaming reader: cuts bytes into lines, and hands the finds in them to the chooser.

use super::any::Run;
use super::choose::Chooser;
use super::decode::{self, Decoder};
use super::find::{Find, Form};
use super::finder::Finder;
use super::{Cause, MAX_LINE, listed};

/// Reads a text of any length in constant memory, from chunks that may be cut anywhere.
#[derive(Debug, Default)]
pub struct Reader {
    source: Source,
    /// The start of a line whose end has not come yet, cut off just past the limit.
    partial: Vec<u8>,
    lines: usize,
    finder: Finder,
    chooser: Chooser,
}

#[derive(Debug, Default)]
enum Source {
    /// Too few bytes are in to tell.
    #[default]
    Unknown,
    Text(Decoder),
    Binary,
}

impl Reader {
    /// A reader at the start of a text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the next bytes, and appends the entries that they complete.
    pub fn push(&mut self, chunk: &[u8], runs: &mut Vec<Run>) {
        if let Source::Unknown = self.source {
            let wanted = chunk.len().min(decode::HEAD - self.partial.len());
            self.partial.extend_from_slice(&chunk[..wanted]);
            if self.partial.len() == decode::HEAD {
                self.begin();
                self.split(&chunk[wanted..]);
            }
        } else {
            self.split(chunk);
        }
        runs.append(&mut self.chooser.runs);
    }

    /// Ends the text, and appends what was still open. A text with no entry gives one error.
    pub fn finish(mut self, runs: &mut Vec<Run>) {
        if let Source::Unknown = self.source {
            self.begin();
        }
        let last = std::mem::take(&mut self.partial);
        self.line(&last);
        self.finder.end();
        self.choose();
        self.chooser.finish();
        runs.append(&mut self.chooser.runs);
    }

    fn begin(&mut self) {
        let head = std::mem::take(&mut self.partial);
        if let Some(kind) = decode::binary_kind(&head) {
            self.source = Source::Binary;
            return self.chooser.take(Find::Fault(Cause::NotText(kind.into()).into()));
        }
        let (decoder, mark) = Decoder::detect(&head);
        self.source = Source::Text(decoder);
        self.split(&head[mark..]);
    }

    fn split(&mut self, chunk: &[u8]) {
        let Source::Text(decoder) = &mut self.source else { return };
        let bytes = decoder.convert(chunk);
        let mut rest = &bytes[..];
        loop {
            if self.partial.is_empty() && self.is_in_plain_list() {
                let puzzles = listed::bare_lines(rest);
                self.lines += puzzles.len();
                rest = &rest[82 * puzzles.len()..];
                if puzzles.len() > 0 {
                    self.chooser.take_listed(puzzles, self.lines);
                }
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

    fn is_in_plain_list(&self) -> bool {
        self.chooser.is_in_plain_list() && self.finder.is_idle()
    }

    fn line(&mut self, bytes: &[u8]) {
        self.lines += 1;
        if bytes.len() > MAX_LINE {
            self.finder.end();
            self.choose();
            return self.chooser.take(Find::Fault(Cause::LongLine.at(self.lines)));
        }
        match listed::record(bytes).filter(|_| self.finder.is_idle()) {
            Some(givens) if self.chooser.is_in_plain_list() => {
                self.chooser.take_listed([givens].into_iter(), self.lines);
            }
            Some(givens) if self.finder.is_in_list() && !listed::may_be_map(bytes) => {
                self.chooser.take(Find::of(Ok(givens), Form::Line, self.lines));
            }
            _ => {
                self.finder.read(self.lines, &decode::text(bytes));
                self.choose();
            }
        }
    }

    fn choose(&mut self) {
        self.finder.finds().for_each(|find| self.chooser.take(find));
    }
}
