//! Turns HTML and XML into the lines that a person would see, a table's rows with tabs.

use super::MAX_LINE;

/// Tags after which a browser begins a new line.
const BLOCKS: [&str; 16] = [
    "br",
    "p",
    "div",
    "pre",
    "li",
    "h1",
    "h2",
    "h3",
    "h4",
    "caption",
    "title",
    "body",
    "html",
    "blockquote",
    "desc",
    "script",
];
/// Other tags that are known. Outside a table, a `<` before anything else is only a character.
const OTHERS: [&str; 20] = [
    "table", "tr", "td", "th", "thead", "tbody", "input", "game", "svg", "style", "a", "b", "i",
    "u", "em", "strong", "span", "font", "code", "tt",
];

#[derive(Debug, Default)]
pub(super) struct Markup {
    /// A tag that is not closed yet, from its name on.
    tag: Option<String>,
    /// The line being put together, and the line of the source on which it began.
    text: String,
    start: usize,
    line: usize,
    /// How many cells the current table row has, if there is one.
    cells: Option<usize>,
    in_table: bool,
    /// The table's rows while all are empty. If it stays so, its digits are not in its text.
    empty_rows: Option<Vec<(usize, String)>>,
    /// The name of the element in a cell whose text is not a given, while it is open.
    aside: Option<String>,
    in_picture: bool,
    hidden: bool,
    ksudoku: String,
}

impl Markup {
    /// Whether the next line continues something.
    pub(super) fn is_open(&self) -> bool {
        !self.ksudoku.is_empty()
            || self.tag.is_some()
            || self.in_table
            || self.in_picture
            || self.hidden
    }

    pub(super) fn read(&mut self, line: usize, source: &str, emit: &mut impl FnMut(usize, &str)) {
        if !self.ksudoku.is_empty() || source.contains("<ksudoku>") {
            self.ksudoku += source;
            if source.contains("</ksudoku>") {
                emit(line, &format!("ksudoku\u{1}{}", std::mem::take(&mut self.ksudoku)));
            }
            return;
        }
        if !self.is_open() && !source.contains(['<', '&']) {
            return emit(line, source);
        }
        self.line = line;
        if self.cells.is_none() {
            self.start = line;
        }
        let mut rest = source;
        while !rest.is_empty() {
            if let Some(mut tag) = self.tag.take() {
                let (inside, after) = rest.split_once('>').unzip();
                tag.push_str(inside.unwrap_or(rest));
                match after {
                    Some(_) => self.apply(&tag, emit),
                    None if tag.len() < 1 << 16 => self.tag = Some(tag + " "),
                    None => {}
                }
                rest = after.unwrap_or_default();
            } else {
                let mut openings = rest.match_indices('<').map(|(at, _)| at);
                let opening = openings.find(|&at| self.opens_tag(&rest[at + 1..]));
                self.write(&rest[..opening.unwrap_or(rest.len())]);
                self.tag = opening.map(|_| String::new());
                rest = opening.map_or("", |at| &rest[at + 1..]);
            }
        }
        if self.cells.is_none() {
            self.flush(emit);
        }
    }

    /// Passes on the line being put together.
    pub(super) fn flush(&mut self, emit: &mut impl FnMut(usize, &str)) {
        let (is_row, is_empty) = (self.cells.take().is_some(), self.text.trim().is_empty());
        match &mut self.empty_rows {
            Some(rows) if is_row && is_empty && rows.len() < 16 => {
                rows.push((self.start, self.text.clone()));
            }
            _ if is_row || !is_empty => {
                if is_row {
                    let rows = self.empty_rows.take().into_iter().flatten();
                    rows.for_each(|(line, row)| emit(line, &row));
                }
                emit(self.start, &self.text);
            }
            _ => {}
        }
        self.text.clear();
        self.start = self.line;
    }

    fn opens_tag(&self, after: &str) -> bool {
        let (name, _) = name(after);
        let ends = after.trim_start_matches('/')[name.len()..].chars().next();
        let known = BLOCKS.iter().chain(&OTHERS).any(|known| name.eq_ignore_ascii_case(known));
        self.in_table || self.in_picture || known && matches!(ends, None | Some(' ' | '>' | '/'))
    }

    fn write(&mut self, text: &str) {
        if self.hidden || self.aside.is_some() || self.text.len() > MAX_LINE {
            return;
        }
        let text = unescape(text);
        if self.in_table {
            self.text.push_str(&text.replace('\t', " "));
        } else {
            self.text.push_str(&text);
        }
    }

    fn apply(&mut self, tag: &str, emit: &mut impl FnMut(usize, &str)) {
        let (name, opens) = name(tag);
        let name = name.to_ascii_lowercase();
        if matches!(&*name, "td" | "th" | "tr" | "table")
            || !opens && self.aside.as_ref() == Some(&name)
        {
            self.aside = None;
        } else if opens && self.cells.is_some() && self.aside.is_none() && is_aside(tag) {
            // These two have no end tag.
            return self.aside = Some(name).filter(|name| !matches!(&**name, "input" | "img"));
        }
        match name.as_str() {
            "table" => {
                self.flush(emit);
                // A title stands in for a table without text, so that the input is not called empty.
                let unread = self.empty_rows.take().filter(|rows| rows.len() >= 9);
                emit(self.start, if unread.is_some() { "[table]" } else { "" });
                self.empty_rows = opens.then(Vec::new);
                self.in_table = opens;
            }
            "tr" => {
                self.flush(emit);
                self.cells = opens.then_some(0);
            }
            "td" | "th" if opens => {
                let cells = self.cells.get_or_insert(0);
                if *cells > 0 && self.text.len() <= MAX_LINE {
                    self.text.push('\t');
                }
                *cells += 1;
            }
            "input" if self.cells.is_some() => self.write(attribute(tag, "value").unwrap_or("")),
            "img" if self.cells.is_some() => {
                self.write(attribute(tag, "alt").filter(|alt| alt.len() == 1).unwrap_or(""));
            }
            "input" | "a" => {
                // Only a long value can be a puzzle, or a link to one.
                let value = attribute(tag, "value").or_else(|| attribute(tag, "href"));
                if let Some(value) = value.filter(|value| value.len() > 40 && !self.in_table) {
                    self.write(&format!(" {value} "));
                }
            }
            "game" if opens => {
                self.flush(emit);
                let data = unescape(attribute(tag, "data").unwrap_or(""));
                emit(self.start, &format!("game\u{1}{data}"));
            }
            "style" => self.hidden = opens || self.in_picture,
            // Of a picture only the description is text: its digits are placed by coordinates.
            "svg" => (self.in_picture, self.hidden) = (opens, opens),
            name if BLOCKS.contains(&name) && self.cells.is_none() => {
                self.flush(emit);
                self.hidden = self.in_picture && !(opens && name == "desc");
            }
            _ => {}
        }
    }
}

/// A tag's name, and whether it is an opening tag.
fn name(tag: &str) -> (&str, bool) {
    let rest = tag.trim_start_matches('/');
    let length = rest.bytes().take(16).take_while(u8::is_ascii_alphanumeric).count();
    (&rest[..length], rest.len() == tag.len())
}

/// Whether an element is hidden, as an answer is, or holds a player's notes.
fn is_aside(tag: &str) -> bool {
    let value = |name| attribute(tag, name).unwrap_or("").to_ascii_lowercase().replace(": ", ":");
    let (style, class) = (value("style"), value("class"));
    let is_aside_class = |class: &str| {
        ["hidden", "note", "pencil", "candidate"].iter().any(|kind| class.starts_with(kind))
    };
    ["display:none", "visibility:hidden"].iter().any(|hidden| style.contains(hidden))
        || class.split(' ').any(is_aside_class)
        || value("type") == "hidden"
        || tag.split(' ').any(|word| word == "hidden")
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    let value = &tag[tag.to_ascii_lowercase().find(&format!(" {name}="))? + name.len() + 2..];
    match value.chars().next()? {
        quote @ ('"' | '\'') => value[1..].split(quote).next(),
        _ => value.split([' ', '/']).next(),
    }
}

/// The text with its character references resolved.
fn unescape(text: &str) -> String {
    let resolve = |name: &str| match name {
        "nbsp" | "ensp" | "emsp" | "thinsp" => Some(' '),
        "middot" | "bull" => Some('.'),
        "ndash" | "mdash" | "minus" => Some('-'),
        "hellip" => Some('…'),
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" | "apos" => Some('"'),
        _ => char::from_u32(match name.strip_prefix('#')?.strip_prefix(['x', 'X']) {
            Some(hexadecimal) => u32::from_str_radix(hexadecimal, 16).ok()?,
            None => name[1..].parse().ok()?,
        }),
    };
    let mut parts = text.split('&');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let resolved = part.split_once(';').and_then(|(name, rest)| Some((resolve(name)?, rest)));
        let (character, rest) = resolved.unwrap_or(('&', part));
        plain.push(character);
        plain.push_str(rest);
    }
    plain
}
