//! Cuts the objects that are puzzles out of a stream of lines, and passes all else on as it came.
//!
//! Lines are held while a brace is open. Only the braces are matched here; serde_json does the rest.

use std::ops::Range;

use serde_json::Value;

use super::{binds, is_meant, puzzles, syntax};
use crate::format::clean::clean;
use crate::format::find::{Find, Form, Piece};
use crate::format::{MAX_LINE, MAX_NESTING, Position, ReadError, loose};

type Entry = Result<Position, ReadError>;

#[derive(Debug, Default)]
pub(in crate::format) struct Framer {
    /// The lines that are held, each with its ending.
    text: String,
    /// Where each of them begins, and its number.
    lines: Vec<(usize, usize)>,
    /// Whether the first of them is what followed an object.
    is_rest: bool,
    /// The braces that are open, the outermost first.
    open: Vec<Brace>,
    /// Where the first givens within the outermost brace stand.
    givens: Option<usize>,
    found: Vec<(Range<usize>, Vec<Entry>)>,
}

#[derive(Clone, Copy, Debug)]
struct Brace {
    at: usize,
    /// Whether it follows a key's colon.
    is_value: bool,
    /// How far it stands from the start of its line.
    column: usize,
}

impl Framer {
    pub(in crate::format) fn is_idle(&self) -> bool {
        self.open.is_empty()
    }

    pub(in crate::format) fn read(
        &mut self,
        number: usize,
        line: &str,
        emit: &mut dyn FnMut(Piece),
    ) {
        let held = self.text.len() + size_of_val(&self.lines[..]);
        if !self.is_idle() && (is_no_json(line) || held > MAX_LINE) {
            self.end(emit);
        }
        if self.is_idle() && !line.contains('{') {
            return emit(Piece::Text(number, line));
        }
        // Where a word processor has curled the quotes of keys, strings end at those too.
        let straight = line.contains("”:").then(|| clean(line));
        let line = straight.as_deref().unwrap_or(line);
        let start = self.text.len();
        self.lines.push((start, number));
        self.text.extend([line, "\n"]);
        self.match_braces(start, line);
        self.pass(emit);
    }

    /// Gives up on whatever is open.
    pub(in crate::format) fn end(&mut self, emit: &mut dyn FnMut(Piece)) {
        if let Some(outermost) = self.open.first() {
            self.take(outermost.at..self.text.len() - 1, true);
            self.open.clear();
            self.pass(emit);
        }
    }

    fn match_braces(&mut self, start: usize, line: &str) {
        // Where the string that is open began. None goes on past its line.
        let mut string = None;
        let mut bytes = line.bytes().enumerate();
        while let Some((column, byte)) = bytes.next() {
            match (byte, string) {
                (b'{', None) if self.open.len() < MAX_NESTING => {
                    let is_value = line[..column].trim_end().ends_with(':');
                    self.givens = self.givens.filter(|_| !self.is_idle());
                    self.open.push(Brace { at: start + column, is_value, column });
                }
                _ if self.is_idle() => {}
                (b'\\', _) => drop(bytes.next()),
                (b'"', None) => string = Some(column + 1),
                (b'"', Some(first)) => {
                    let value = || line[column + 1..].trim_start().strip_prefix(':');
                    if &line[first..column] == "givens"
                        && value().is_some_and(|value| value.trim_start().starts_with('"'))
                    {
                        self.meet_givens(start + column);
                    }
                    string = None;
                }
                (b'}', None) => {
                    if let Some(brace) = self.open.pop().filter(|_| self.is_idle()) {
                        self.take(brace.at..start + column + 1, false);
                    }
                }
                _ => {}
            }
        }
    }

    /// Makes a puzzle within other braces the outermost, if those only wrap a list or were cut short.
    fn meet_givens(&mut self, at: usize) {
        let inner = self.open.iter().rposition(|brace| !brace.is_value).unwrap_or(0);
        let (outer, puzzle) = (self.open[0], self.open[inner]);
        let is_first = self.givens.is_none_or(|earlier| earlier > puzzle.at);
        let is_list = || is_first && !binds(&self.text[outer.at..puzzle.at]);
        if inner > 0 && (puzzle.column <= outer.column || is_list()) {
            self.take(outer.at..puzzle.at, true);
            self.open.drain(..inner);
            self.givens = None;
        }
        self.givens.get_or_insert(at);
    }

    /// Notes the puzzles in a stretch that begins with a brace, if it has any.
    fn take(&mut self, span: Range<usize>, is_cut: bool) {
        let text = self.text[span.clone()].trim_end();
        if !text.contains(':') {
            return;
        }
        let first = self.line_at(span.start);
        let number = |offset: usize| self.lines.get(first + offset).unwrap_or(&self.lines[first]).1;
        // A word processor may have curled the quotes, but those within a string must stay so.
        let parsed = serde_json::from_str::<Value>(text).or_else(|error| {
            let plain: Vec<String> = text.lines().map(clean).collect();
            serde_json::from_str(&plain.join("\n")).map_err(|_| error)
        });
        let entries: Vec<Entry> = match parsed {
            Ok(value) => {
                let placed = |found: Result<_, super::Cause>| found.map_err(|it| it.at(number(0)));
                puzzles(&value).into_iter().map(placed).collect()
            }
            Err(error) if is_meant(text, is_cut) => {
                let (offset, cause) = syntax(text, &error, is_cut);
                vec![Err(cause.at(number(offset)))]
            }
            Err(_) => Vec::new(),
        };
        if !entries.is_empty() {
            self.found.push((span.start..span.start + text.len(), entries));
        }
    }

    /// Which of the held lines has this place.
    fn line_at(&self, at: usize) -> usize {
        self.lines.partition_point(|&(start, _)| start <= at) - 1
    }

    /// Passes on all that no open brace has a claim to.
    fn pass(&mut self, emit: &mut dyn FnMut(Piece)) {
        let mut done = 0;
        for (span, entries) in std::mem::take(&mut self.found) {
            self.pass_text(done..span.start, emit);
            let index = self.line_at(span.start);
            let (start, line) = self.lines[index];
            let is_listed = start == span.start && index == self.line_at(span.end - 1);
            for entry in entries {
                let form = Form::Object { is_listed };
                emit(Piece::Find(
                    entry.map_or_else(Find::Fault, |it| Find::of(Ok(it), form, line)),
                ));
            }
            (done, self.is_rest) = (span.end, true);
        }
        if self.is_idle() {
            self.pass_text(done..self.text.len(), emit);
            self.text.clear();
            self.lines.clear();
            self.is_rest = false;
        } else if done > 0 {
            self.lines.drain(..self.line_at(done));
            self.text.drain(..done);
            self.lines.iter_mut().for_each(|(start, _)| *start = start.saturating_sub(done));
            self.open.iter_mut().for_each(|brace| brace.at -= done);
            self.givens = self.givens.and_then(|at| at.checked_sub(done));
        }
    }

    fn pass_text(&self, span: Range<usize>, emit: &mut dyn FnMut(Piece)) {
        let mut start = span.start;
        while start < span.end {
            let index = self.line_at(start);
            let next = self.lines.get(index + 1).map_or(self.text.len(), |&(next, _)| next);
            let text = &self.text[start..span.end.min(next - 1)];
            let is_whole = next <= span.end && !(self.is_rest && start == span.start);
            if is_whole || may_hold_a_puzzle(text) {
                emit(Piece::Text(self.lines[index].1, text));
            }
            start = next;
        }
    }
}

/// Whether a line begins with a grid's cells, a link or prose, so that an open object is over.
fn is_no_json(line: &str) -> bool {
    let start = line.split(['"', '\'', '{', '}', '[', ']', ',']).next().unwrap_or_default().trim();
    let is_key = start.ends_with(':') || start.contains(": ");
    start.len() >= 9 && !is_key && !start.starts_with(['/', '#'])
}

/// Whether the rest of an object's line is more than punctuation, a remark or a solution.
fn may_hold_a_puzzle(rest: &str) -> bool {
    let is_solution = |word: &&str| {
        word.len() >= 16 && word.bytes().all(|b| matches!(b, b'1'..=b'9' | b'A'..=b'G'))
    };
    let words = rest.split([' ', '\t', ',', '"']).filter(|word| !is_solution(word));
    words.flat_map(str::bytes).filter(|&b| b == b'.' || b.is_ascii_digit()).count() >= loose::LONG
}
