//! Finds the puzzle in a web address: under a known parameter, or wherever a whole one stands.

use percent_encoding::percent_decode_str;

use super::link::{is_slight, parameters};
use super::sudoku_wiki::{self, Page};
use super::{Read, code, exchange, f_puzzles, iss, sudoku_pad};
use crate::format::clean::clean;
use crate::format::{Cause, LINK_PARAMETERS, loose};
use crate::puzzle::Size;

pub(super) fn is_address(word: &str) -> bool {
    const DOMAINS: [&str; 5] = [".com/", ".org/", ".app/", ".coach/", ".io/"];
    let is_named = |query| parameters(query).any(|(name, _)| LINK_PARAMETERS.contains(&name));
    word.contains('/') && (word.contains("://") || DOMAINS.iter().any(|it| word.contains(it)))
        || word.split_once('?').is_some_and(|(_, query)| is_named(query))
        || is_bare_query(word)
}

/// SudokuWiki's boards are passed round without the address.
fn is_bare_query(word: &str) -> bool {
    word.starts_with("bd=") || word.starts_with("shape=") && word.contains("&bd=")
}

pub(super) fn decoded(text: &str) -> String {
    clean(&percent_decode_str(text).decode_utf8_lossy())
}

/// The parts of an address. A `+` in it is no space, since compressed puzzles are full of them.
struct Address<'a> {
    /// All before the query.
    path: &'a str,
    /// The path in lower case.
    site: String,
    fragment: &'a str,
    /// Those of the query and of the fragment, decoded.
    parameters: Vec<(&'a str, String)>,
}

/// What an address holds. `None` if it has nothing to do with a puzzle.
pub(super) fn read(link: &str) -> Option<Read> {
    let address = Address::new(link);
    // Mail and search sites wrap a link in one of their own.
    let wrapped = address.values().find(|value| value.contains("://"));
    wrapped.and_then(|inner| Address::new(inner).read()).or_else(|| address.read())
}

impl<'a> Address<'a> {
    fn new(link: &'a str) -> Self {
        let (link, fragment) = link.split_once('#').unwrap_or((link, ""));
        let without_query = if is_bare_query(link) { ("", link) } else { (link, "") };
        let (path, query) = link.split_once('?').unwrap_or(without_query);
        let pairs = parameters(query).chain(fragment.split('?').flat_map(parameters)).take(64);
        let pairs = pairs.map(|(name, value)| (name.trim_start_matches("amp;"), decoded(value)));
        Self { path, site: path.to_ascii_lowercase(), fragment, parameters: pairs.collect() }
    }

    fn get(&self, wanted: &str) -> Option<&str> {
        self.parameters.iter().find(|(name, _)| *name == wanted).map(|(_, value)| value.as_str())
    }

    fn values(&self) -> impl Iterator<Item = &str> {
        self.parameters.iter().map(|(_, value)| value.as_str())
    }

    fn is_about_puzzles(&self) -> bool {
        self.site.contains("sudoku") || self.site.contains("puzzle")
    }

    fn read(&self) -> Option<Read> {
        let Some(found) = self.find() else {
            let is_keyed = self.get("id").or(self.get("set_id")).is_some();
            let holds_id = self.is_about_puzzles() && (is_keyed || self.site.contains("/s/"));
            return holds_id.then_some(Err(Cause::OnlyId));
        };
        // The name of a SudokuWiki page may add a rule. A board under `bd` was read with that rule.
        // One found elsewhere in the address would lack it, and is refused.
        match self.page().rule().filter(|_| self.get("bd").is_none()) {
            Some(rule) if found.is_ok() => Some(Err(Cause::variant(rule))),
            _ => Some(found),
        }
    }

    fn find(&self) -> Option<Read> {
        let mut slight = None;
        for &name in LINK_PARAMETERS {
            let Some(found) = self.get(name).map(|value| self.parameter(name, value)) else {
                continue;
            };
            if !is_slight(&found) {
                return Some(found);
            }
            slight.get_or_insert(found);
        }
        match sudoku_pad::id_in(self.path) {
            // Our own parameter is the puzzle even if it is damaged.
            _ if self.get("p").is_some() => slight,
            Some(id) if slight.is_none() => Some(sudoku_pad::read(&decoded(id))),
            _ => self.anywhere().or(slight),
        }
    }

    fn parameter(&self, name: &str, value: &str) -> Read {
        let code = value.trim_end_matches('.');
        // Other sites use these names too, as in `?s=sudoku` and `?load=more`.
        let is_word = value.len() < 20 && value.contains(char::is_alphabetic);
        match (name, code::reader(value)) {
            ("bd" | "load" | "s", None) if is_word && !self.is_about_puzzles() => {
                Err(Cause::NoPuzzle)
            }
            ("bd", _) => sudoku_wiki::read(value, self.page()),
            (_, Some(read)) => read(value),
            ("load", _) => f_puzzles::read(value),
            ("puzzleid", _) => sudoku_pad::read(value),
            ("q", _) if value.starts_with('.') && value.contains('~') => iss::read(value),
            ("s", _) if exchange::is_packed(code) => exchange::read(code),
            ("p" | "s", _) => classic_cells(value),
            _ => cells(value),
        }
    }

    /// A code or a line of cells in the path, the fragment or any parameter.
    fn anywhere(&self) -> Option<Read> {
        // Elsewhere a shorter run of digits is the number of a page, not a puzzle cut short.
        let shortest = if self.site.contains("sudoku.coach/") { 10 } else { 40 };
        let whole = |text: &str| {
            let is_long =
                text.len() >= shortest || text.len() >= loose::LONG && text.contains("..");
            let is_cells = || is_long && loose::is_cells(text);
            code::read(text).or_else(|| is_cells().then(|| cells(text)))
        };
        let mut parts = self.path.rsplit('/').chain([self.fragment]);
        parts.find_map(|part| whole(&decoded(part))).or_else(|| self.values().find_map(whole))
    }

    fn page(&self) -> Page<'_> {
        let name = self.site.rsplit('/').next().filter(|_| self.site.contains("sudokuwiki"));
        let shape = self.get("shape").filter(|_| name.is_none_or(|name| !name.contains("sudoku.")));
        Page { name: name.unwrap_or_default(), jigmap: self.get("jigmap"), shape }
    }
}

/// A value that should be a line of cells, perhaps in groups.
///
/// A classic line that was cut short at 36 or 64 cells must not pass for a 6x6 or an 8x8, so sizes
/// below 9x9 are refused.
pub(super) fn cells(value: &str) -> Read {
    let value = value.trim();
    let groups: Vec<&str> = value.split([' ', '+', ',', '/', '|', '\n', '\r']).collect();
    let is_even = groups.iter().all(|group| group.len() == groups[0].len());
    let line = if is_even { groups.concat() } else { value.to_owned() };
    let count = line.chars().count();
    let is_smaller = count < 81 && count.isqrt().pow(2) == count;
    match loose::word(&line) {
        Ok(position) if position.puzzle.size() >= Size::NINE => Ok(position),
        Err(_) if !value.is_empty() && !loose::is_cells(value) => Err(Cause::NoPuzzle),
        Err(cause) if !is_smaller => Err(cause),
        _ => Err(Cause::Cells(count)),
    }
}

/// Like [`cells`], where the form has no other size than 9x9.
pub(super) fn classic_cells(value: &str) -> Read {
    let position = cells(value)?;
    match position.puzzle.size() {
        Size::NINE => Ok(position),
        size => Err(Cause::Cells(size.cells().len())),
    }
}
