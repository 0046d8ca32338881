//! Cuts HTML and XML out of a stream of lines, and passes all else on as it came.
//!
//! A line is markup only if it has a tag that we know. Lines are held while a tag or a container is
//! open, and then parsed together.

use super::{html, ksudoku};
use crate::format::MAX_LINE;
use crate::format::clean::unquoted;
use crate::format::find::{Find, Form, Piece};

/// Elements that are read as a whole.
const CONTAINERS: [&str; 4] = ["table", "svg", "style", "ksudoku"];

#[derive(Debug, Default)]
pub(in crate::format) struct Markup {
    /// The lines that are held, each with its ending.
    source: String,
    /// Where each of them begins, and its number.
    lines: Vec<(usize, usize)>,
    containers: usize,
    /// Where a tag begins that has not ended.
    open_tag: Option<usize>,
    is_quoted: bool,
}

impl Markup {
    pub(in crate::format) fn is_idle(&self) -> bool {
        self.lines.is_empty()
    }

    pub(in crate::format) fn read(
        &mut self,
        number: usize,
        line: &str,
        emit: &mut dyn FnMut(Piece),
    ) {
        let held = self.source.len() + size_of_val(&self.lines[..]);
        let may_be_attributes = line.contains(['=', '>', '"', '\'']);
        if self.open_tag.is_some() && !may_be_attributes || held > MAX_LINE {
            self.end(emit);
        }
        if self.is_idle() {
            if !has_known_tag(line) && !has_reference(line) {
                return emit(Piece::Text(number, line));
            }
            self.is_quoted = unquoted(line) != line;
        }
        // Outside a quoted mail, a `>` at the start of a line is the end of a tag.
        self.hold(number, if self.is_quoted { unquoted(line) } else { line });
        if self.containers == 0 && self.open_tag.is_none() {
            self.end(emit);
        }
    }

    fn hold(&mut self, number: usize, line: &str) {
        let start = self.source.len();
        self.lines.push((start, number));
        let is_within = self.containers > 0 && line.trim_start().starts_with('<');
        if !(is_within || self.open_tag.is_some() || has_known_tag(line)) {
            self.source.extend([&line.replace('<', "&lt;"), "\n"]);
            return;
        }
        self.source.extend([line, "\n"]);
        if line.contains('>') {
            self.open_tag = None;
        }
        for tag in tags(line) {
            if tag.attributes.is_none() {
                self.open_tag.get_or_insert(start + tag.at);
            }
            let is_container = CONTAINERS.iter().any(|name| name.eq_ignore_ascii_case(tag.name));
            if is_container && tag.is_end {
                self.containers = self.containers.saturating_sub(1);
            } else if is_container && !tag.attributes.is_some_and(|it| it.ends_with('/')) {
                self.containers += 1;
            }
        }
    }

    /// Parses the lines that are held.
    pub(in crate::format) fn end(&mut self, emit: &mut dyn FnMut(Piece)) {
        let Self { mut source, lines, open_tag, .. } = std::mem::take(self);
        let line_at =
            |at: usize| lines[lines.partition_point(|&(start, _)| start <= at).max(1) - 1].1;
        // A tag that never ends is text, which a parser would drop.
        let unended = source.split_off(open_tag.unwrap_or(source.len()));
        let mut done = 0;
        while let Some(start) = source[done..].find("<ksudoku").map(|at| done + at) {
            const END: &str = "</ksudoku>";
            let end = source[start..].find(END).map_or(source.len(), |at| start + at + END.len());
            html::read(&source[done..start], &|at| line_at(done + at), emit);
            let game = ksudoku::read(&source[start..end]);
            emit(Piece::Find(Find::of(game, Form::Link, line_at(start))));
            done = end;
        }
        if done < source.len() {
            html::read(&source[done..], &|at| line_at(done + at), emit);
        }
        for text in unended.lines() {
            let at = text.as_ptr().addr() - unended.as_ptr().addr();
            emit(Piece::Text(line_at(source.len() + at), text));
        }
    }
}

struct Tag<'a> {
    at: usize,
    name: &'a str,
    is_end: bool,
    /// Nothing if the line ends before the tag does.
    attributes: Option<&'a str>,
}

/// What look like tags in a line.
fn tags(line: &str) -> impl Iterator<Item = Tag<'_>> {
    let last_end = line.rfind('>');
    line.match_indices('<').filter_map(move |(at, _)| {
        let inside = line[at + 1..].split('<').next()?;
        let named = inside.strip_prefix('/').unwrap_or(inside);
        let rest = named.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
        let name = &named[..named.len() - rest.len()];
        let is_tag = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && (rest.starts_with([' ', '\t', '>', '/']) || rest.is_empty() && last_end < Some(at));
        let attributes = rest.split('>').next().filter(|_| last_end > Some(at));
        is_tag.then_some(Tag { at, name, is_end: named.len() < inside.len(), attributes })
    })
}

fn has_known_tag(line: &str) -> bool {
    let text = unquoted(line).trim_start();
    // Tags in a comment, or in a string of JSON, are only mentioned.
    if !text.contains('<') || ["#", "{\"", "[{", "\"", "//"].iter().any(|it| text.starts_with(it)) {
        return text.starts_with('"') && text.contains("<table");
    }
    tags(text).filter(|tag| html::is_known(tag.name)).any(|tag| match tag.attributes {
        _ if tag.at == 0 || tag.is_end => true,
        // Very short names come up by chance, in `a<b` or in a killer that is drawn with arrows.
        Some(attributes) => tag.name.len() > 1 || attributes.contains('='),
        None => tag.name.len() > 2,
    })
}

/// Whether a line has something like `&nbsp;` or `&#10;`, and is no JSON.
fn has_reference(line: &str) -> bool {
    let is_reference = |after: &str| {
        let rest = after.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '#');
        rest.starts_with(';') && rest.len() + 1 < after.len()
    };
    line.split('&').skip(1).any(is_reference) && !line.contains("\":")
}
