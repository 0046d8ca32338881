//! The streaming reader: cuts bytes into lines for the recognisers.

use super::any::Run;
use super::collate::Form;
use super::decode::{self, Decoder};
use super::json::{Framer, Piece};
use super::markup::Markup;
use super::recognise::Recognisers;
use super::{Cause, MAX_LINE, line};

/// Reads a text of any length in constant memory, from chunks that may be cut anywhere.
#[derive(Debug)]
pub struct Reader {
    /// Chosen once the first few bytes are in.
    decoder: Option<Decoder>,
    binary: bool,
    /// The start of a line whose end has not come yet, cut off just past the limit.
    partial: Vec<u8>,
    lines: usize,
    objects: Framer,
    stages: Stages,
}

/// What all but JSON passes through.
#[derive(Debug, Default)]
struct Stages {
    markup: Markup,
    recognisers: Recognisers,
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

impl Reader {
    /// A reader at the start of a text.
    pub fn new() -> Self {
        Self {
            decoder: None,
            binary: false,
            partial: Vec::new(),
            lines: 0,
            objects: Framer::for_raw_lines(),
            stages: Stages::default(),
        }
    }

    /// Takes the next bytes, and appends the entries that they complete.
    pub fn push(&mut self, chunk: &[u8], runs: &mut Vec<Run>) {
        if self.decoder.is_some() {
            self.split(chunk);
        } else {
            self.partial.extend_from_slice(chunk);
            if self.partial.len() >= decode::HEAD {
                self.begin();
            }
        }
        runs.append(&mut self.stages.recognisers.out.runs);
    }

    /// Ends the text, and appends what was still open. A text with no entry gives one error.
    pub fn finish(mut self, runs: &mut Vec<Run>) {
        if self.decoder.is_none() {
            self.begin();
        }
        let last = std::mem::take(&mut self.partial);
        self.line(&last);
        self.end();
        self.stages.recognisers.out.finish();
        runs.append(&mut self.stages.recognisers.out.runs);
    }

    fn begin(&mut self) {
        let head = std::mem::take(&mut self.partial);
        if let Some(kind) = decode::binary_kind(&head) {
            self.binary = true;
            self.stages.recognisers.out.fault(Cause::NotText(kind.into()).into());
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
                self.stages.recognisers.out.lines(puzzles);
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
        self.objects.is_idle() && !self.stages.markup.is_open() && self.stages.recognisers.is_idle()
    }

    fn line(&mut self, bytes: &[u8]) {
        self.lines += 1;
        if bytes.len() > MAX_LINE {
            self.end();
            return self.stages.recognisers.out.fault(Cause::LongLine.at(self.lines));
        }
        if let Some(grid) = line::record(bytes).filter(|_| self.is_idle()) {
            return self.stages.recognisers.out.puzzle(grid, Form::Line);
        }
        self.objects.read(self.lines, &decode::text(bytes), &mut |piece| self.stages.take(piece));
    }

    fn end(&mut self) {
        self.objects.end(&mut |piece| self.stages.take(piece));
        self.stages.end();
    }
}

impl Stages {
    fn take(&mut self, piece: Piece) {
        let Piece::Text(number, text) = piece else {
            self.end();
            return self.recognisers.take(piece);
        };
        for part in text.split(['\u{B}', '\u{C}', '\u{85}', '\u{2028}', '\u{2029}']) {
            self.markup.read(number, part, &mut |line, text| self.recognisers.read(line, text));
        }
    }

    fn end(&mut self) {
        self.markup.flush(&mut |line, text| self.recognisers.read(line, text));
        self.recognisers.end_all();
    }
}
