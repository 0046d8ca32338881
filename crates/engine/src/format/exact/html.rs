//! Turns HTML into the lines that a person would see, a table's rows with tabs.
//!
//! Nothing that could be a puzzle is left out: not a comment, and not a long attribute.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::html_table::Tables;
use super::{link, open_sudoku};
use crate::format::find::{Find, Form, Piece};
use crate::format::loose;

/// Tags after which a browser begins a new line.
const BLOCKS: &str = "blockquote body br caption desc div h1 h2 h3 h4 html li p pre script title";
/// The other tags that are known. Outside a table or a picture, any further tag stays in the text.
const OTHERS: &str = "a b code em font game i input ksudoku span strong style svg table tbody td \
    th thead tr tt u";

pub(super) fn is_known(name: &str) -> bool {
    is_among(BLOCKS, name) || is_among(OTHERS, name)
}

fn is_among(list: &str, name: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(name))
}

/// Reads a stretch of markup. `line_at` gives the number of the line that has a place in it.
pub(super) fn read(source: &str, line_at: &dyn Fn(usize) -> usize, emit: &mut dyn FnMut(Piece)) {
    let mut page = Page {
        emit,
        line: line_at(0),
        text: String::new(),
        tables: Tables::default(),
        kept: Vec::new(),
        last_tag: String::new(),
        is_in_picture: false,
    };
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    for Ok(token) in Tokenizer::new_with_emitter(source, emitter) {
        let written = |start: usize, end: usize| source.get(start..end).unwrap_or_default();
        match token {
            Token::StartTag(tag) => {
                page.move_to(line_at(tag.span.start));
                page.start(&tag, written(tag.span.start, tag.span.end));
            }
            Token::EndTag(tag) => {
                page.end(&string(&tag.name), written(tag.span.start, tag.span.end))
            }
            Token::String(text) => {
                page.move_to(line_at(text.span.start));
                page.content(&string(&text), line_at(text.span.end));
            }
            Token::Comment(text) if loose::may_hold_cells(&string(&text)) => {
                page.keep(&string(&text));
            }
            _ => {}
        }
    }
    while page.tables.is_open() {
        page.end("table", "");
    }
    page.new_line();
}

fn string(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

fn attribute(tag: &StartTag<usize>, name: &str) -> String {
    tag.attributes.get(name.as_bytes()).map(|value| string(value)).unwrap_or_default()
}

struct Page<'a> {
    emit: &'a mut dyn FnMut(Piece),
    /// The line being put together outside tables, and the number of the source's line.
    text: String,
    line: usize,
    tables: Tables,
    /// What a table holds besides its cells. It follows the table.
    kept: Vec<String>,
    /// The tag that was opened last, until any is closed.
    last_tag: String,
    is_in_picture: bool,
}

impl Page<'_> {
    fn move_to(&mut self, line: usize) {
        if self.text.is_empty() {
            self.line = line;
        }
    }

    fn new_line(&mut self) {
        let text = std::mem::take(&mut self.text);
        if !text.trim().is_empty() {
            (self.emit)(Piece::Text(self.line, &text));
        }
    }

    fn content(&mut self, text: &str, last_line: usize) {
        // A picture's digits are placed by coordinates, and so are in no order.
        let is_drawn = self.is_in_picture && is_among("text tspan", &self.last_tag);
        let is_style = self.last_tag == "style" && text.contains('{');
        if is_style || is_drawn && !loose::may_hold_cells(text) || self.tables.write(text) {
            return;
        }
        let mut lines = text.split('\n');
        self.text += lines.next().unwrap_or_default();
        let mut is_whole_line = false;
        for line in lines {
            if is_whole_line && self.text.trim().is_empty() {
                (self.emit)(Piece::Text(self.line, &self.text));
            }
            self.new_line();
            self.line = last_line.min(self.line + 1);
            self.text += line;
            is_whole_line = true;
        }
    }

    /// Makes text of something that does not show.
    fn keep(&mut self, text: &str) {
        match self.tables.is_open() {
            true => self.kept.push(text.to_owned()),
            false => self.content(&format!(" {text} "), self.line),
        }
    }

    fn start(&mut self, tag: &StartTag<usize>, written: &str) {
        let name = string(&tag.name);
        if self.stays_in_text(&name) {
            return self.content(&written.replace("&amp;", "&"), self.line);
        }
        match name.as_str() {
            "game" => {
                self.new_line();
                let game = open_sudoku::game(&attribute(tag, "data"));
                return (self.emit)(Piece::Find(Find::of(game, Form::Line, self.line)));
            }
            "svg" => self.is_in_picture = !tag.self_closing,
            "table" => self.new_line(),
            name if is_among(BLOCKS, name) && !self.tables.write("\n") => self.new_line(),
            _ => {}
        }
        let shown = match name.as_str() {
            "input" => attribute(tag, "value"),
            "img" => Some(attribute(tag, "alt")).filter(|alt| alt.len() == 1).unwrap_or_default(),
            _ => String::new(),
        };
        self.tables.start(&name, is_aside(tag), self.line, self.emit);
        if shown.len() < loose::LONG && !is_aside(tag) {
            self.tables.write(&shown);
        }
        self.last_tag = name;
        self.keep_attributes(tag, &shown);
    }

    fn keep_attributes(&mut self, tag: &StartTag<usize>, shown: &str) {
        let parts = tag.attributes.iter().flat_map(|(name, value)| [string(name), string(value)]);
        for part in parts.filter(|part| part.len() >= loose::LONG) {
            let is_link = || link::words(&part).any(|word| link::read(word).is_some());
            let is_input = part == shown && loose::may_hold_cells(&part);
            if !self.is_in_picture && (is_input || loose::is_whole(&part) || is_link()) {
                self.keep(&part);
            }
        }
    }

    fn end(&mut self, name: &str, written: &str) {
        if self.stays_in_text(name) {
            return self.content(written, self.line);
        }
        self.last_tag.clear();
        self.is_in_picture &= name != "svg";
        if is_among(BLOCKS, name) && !self.tables.write("\n") || name == "table" {
            self.new_line();
        }
        self.tables.end(name, self.emit);
        if !self.tables.is_open() {
            for text in std::mem::take(&mut self.kept) {
                self.content(&text, self.line);
                self.new_line();
            }
        }
    }

    /// A tag of some other XML is words like any others. So is `<https://…>`, even in a table.
    fn stays_in_text(&self, name: &str) -> bool {
        let is_enclosed = self.tables.is_open() || self.is_in_picture;
        !is_known(name) && (!is_enclosed || name.starts_with("http"))
    }
}

/// Whether an element is hidden, as an answer is, or holds a player's notes.
fn is_aside(tag: &StartTag<usize>) -> bool {
    let value = |name| attribute(tag, name).to_ascii_lowercase().replace(": ", ":");
    let (style, class) = (value("style"), value("class"));
    let is_aside_class = |class: &str| {
        ["hidden", "note", "pencil", "candidate"].iter().any(|kind| class.starts_with(kind))
    };
    ["display:none", "visibility:hidden"].iter().any(|hidden| style.contains(hidden))
        || class.split(' ').any(is_aside_class)
        || value("type") == "hidden"
        || tag.attributes.contains_key(&b"hidden"[..])
}
