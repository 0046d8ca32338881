//! Offers each line to the recognisers in turn.

use std::borrow::Cow;

use super::block::Block;
use super::clean::{clean, without_comments};
use super::collate::{Collator, Form};
use super::glyph::{Glyph, check_joined};
use super::json::{self, Framer};
use super::list::{Lists, Piece};
use super::row::{Row, is_rule};
use super::{Cause, exact, line, link, variant};

#[derive(Debug, Default)]
pub(super) struct Recognisers {
    /// For objects that show only once a mail's quotes or a page's markup are gone.
    objects: Framer,
    /// A link at the end of a line, which the next may continue: its first line, and its text.
    link: Option<(usize, String)>,
    link_was_wrapped: bool,
    lists: Lists,
    block: Block,
    /// In an `.sdk` file with sections, whether this one holds the givens.
    in_givens: Option<bool>,
    pub(super) out: Collator,
}

impl Recognisers {
    /// Whether a whole puzzle in the next line would end nothing.
    pub(super) fn is_idle(&self) -> bool {
        self.link.is_none()
            && self.objects.is_idle()
            && self.lists.is_idle()
            && self.block.is_empty()
            && self.in_givens.is_none()
    }

    pub(super) fn read(&mut self, number: usize, text: &str) {
        let mut objects = std::mem::take(&mut self.objects);
        objects.read(number, &clean(text), &mut |piece| self.take(piece));
        self.objects = objects;
    }

    /// Closes whatever is open, an object too.
    pub(super) fn end_all(&mut self) {
        std::mem::take(&mut self.objects).end(&mut |piece| self.take(piece));
        self.end();
    }

    pub(super) fn take(&mut self, piece: json::Piece) {
        match piece {
            json::Piece::Text(number, text) => self.plain_text(number, text.into()),
            json::Piece::Object { entry, line, is_listed } => {
                self.end();
                self.out.exact(*entry, line, is_listed);
            }
        }
    }

    fn plain_text(&mut self, number: usize, mut text: Cow<str>) {
        if let Some((first, link)) = &mut self.link {
            let mut words = text.split([' ', '>', ')']).filter(|word| !word.is_empty());
            let next = words.next().unwrap_or_default();
            if (*first + 1..*first + 40).contains(&number) && link::continues(link, next) {
                link.push_str(next);
                self.link_was_wrapped = true;
                if words.next().is_none() {
                    return;
                }
                text = text.replacen(next, "", 1).into();
            }
            self.end();
        }
        let found = match text.split_once('\u{1}') {
            Some(("game", data)) => Some(exact::open_sudoku::game(data)),
            Some(("ksudoku", xml)) => Some(exact::ksudoku::read(xml)),
            Some((letters, sums)) => exact::letter_map::read(letters, sums),
            None => exact::hodoku::line(&text),
        };
        if let Some(found) = found {
            self.end();
            return self.out.position(found, number);
        }
        if let Some(variant) = variant::in_markup(&text) {
            self.end();
            return self.out.mention.rule(variant, number);
        }
        for variant in variant::names(&text) {
            self.end();
            self.out.mention.name(variant, number);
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
            && let Ok(json) = serde_json::from_str(code)
            && let Some(found) = exact::program_json(&json)
        {
            self.end();
            self.out.position(found, number);
            return true;
        }
        let mut links: Vec<&str> =
            link::words(text).filter(|word| link::read(word).is_some()).collect();
        // HTML and Markdown show a link and hold it too.
        links.dedup();
        let slight = |word: &&str| link::read(word).is_some_and(|found| link::is_slight(&found));
        let has_puzzle = || line::read(&without_comments(text)).is_some();
        let comment =
            code.strip_prefix('#').is_some_and(|rest| !rest.starts_with(char::is_numeric));
        if links.is_empty() || comment || links.iter().all(slight) && has_puzzle() {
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
        let text = &*without_comments(whole);
        if let Some(puzzles) = line::read(text).filter(|_| !is_rule(text)) {
            self.end();
            let first = line::words(text).next().unwrap_or_default();
            let named = text.trim_start().starts_with(['"', '{']) && text.contains(':')
                || first.eq_ignore_ascii_case("solution");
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
        if let Some(row) = commented_row(number, whole) {
            block.push(row, out);
        } else if spaces && !block.has_gaps() {
            block.gap(out);
            out.gap();
        } else if is_rule(text) {
            block.rule(out);
        } else if let Some(row) = Row::read(number, text) {
            block.push(row, out);
        } else if text.trim().is_empty() || whole.trim_start().starts_with("//") {
            block.gap(out);
        } else if line::words(text).next().is_some() {
            block.end(out);
            out.mention.prose();
            match prose(text) {
                Prose::Header => {}
                Prose::Title => out.title(),
                Prose::Sentence => out.sentence(number),
                Prose::Other => out.stray(Cause::NoPuzzle.at(number)),
            }
        } else if text.contains([']', '}', '`']) {
            block.gap(out);
        }
    }

    /// Closes any link, list or grid that is open.
    fn end(&mut self) {
        if let Some((number, word)) = self.link.take()
            && let Some(found) = link::read(&word)
        {
            let was_wrapped = std::mem::take(&mut self.link_was_wrapped);
            match (link::is_slight(&found), found) {
                (true, Err(cause)) => self.out.stray(cause.at(number)),
                (false, Err(cause)) => self.out.fault(cause.at(number)),
                (_, Ok(found)) => {
                    match found.puzzle.classic().filter(|_| found.progress.is_empty()) {
                        Some(grid) if was_wrapped => {
                            self.out
                                .entry(check_joined(grid).map_err(|it| it.at(number)), Form::Link);
                        }
                        Some(grid) => self.out.puzzle(grid, Form::Link),
                        None => self.out.position(Ok(found), number),
                    }
                }
            }
        }
        let (block, out) = (&mut self.block, &mut self.out);
        self.lists.abandon(&mut |piece| pass(piece, block, out));
        block.end(out);
    }
}

/// A row of a grid that is drawn in a `#` comment.
fn commented_row(number: usize, text: &str) -> Option<Row> {
    let row = Row::read(number, text.trim_start().strip_prefix("# ")?)?;
    let has_blanks = row.glyphs.iter().any(|glyph| matches!(glyph, Glyph::Blank('.' | '0')));
    (row.glyphs.len() == 9 && has_blanks && !row.worded && !row.counts_columns()).then_some(row)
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
    /// It begins with a capital or ends with a stop.
    Sentence,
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
    } else if text.starts_with(char::is_uppercase) || text.ends_with(['.', '!', '?']) {
        Prose::Sentence
    } else {
        Prose::Other
    }
}
