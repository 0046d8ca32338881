//! Puts together a link that a mail program has wrapped over several lines.

use super::link;
use crate::format::find::{Content, Find, Form};
use crate::format::{Cause, Position, loose};

/// No link takes more lines than this.
const MOST_LINES: usize = 40;

/// The last link, while the next line may continue it.
#[derive(Debug, Default)]
pub(in crate::format) struct Wrapped {
    link: String,
    first_line: usize,
    is_joined: bool,
}

impl Wrapped {
    pub(in crate::format) fn is_idle(&self) -> bool {
        self.link.is_empty()
    }

    pub(in crate::format) fn begin(&mut self, line: usize, link: &str) {
        *self = Self { link: link.to_owned(), first_line: line, is_joined: false };
    }

    /// Takes a line's first word if that continues the link. Returns what is left of the line, or
    /// nothing if the link may go on further.
    pub(in crate::format) fn extend<'a>(
        &mut self,
        number: usize,
        line: &'a str,
    ) -> Option<&'a str> {
        let parts = [' ', '>', ')'];
        let start = line.trim_start_matches(parts);
        let (word, rest) = start.split_at(start.find(parts).unwrap_or(start.len()));
        let is_near = (self.first_line + 1..self.first_line + MOST_LINES).contains(&number);
        if !is_near || loose::is_whole(word) || !link::continues(&self.link, word) {
            return Some(line);
        }
        self.link += word;
        self.is_joined = true;
        Some(rest).filter(|rest| !rest.trim_matches(parts).is_empty())
    }

    /// What the link holds.
    pub(in crate::format) fn end(&mut self) -> Option<Find> {
        if self.is_idle() {
            return None;
        }
        let Self { link, first_line, is_joined } = std::mem::take(self);
        // Lines that were joined to the link may have held cells, so its failure is always
        // reported.
        let read = link::read(&link).unwrap_or(Err(Cause::Damaged));
        if link::is_slight(&read) && !is_joined {
            return read.err().map(|cause| Find::Scrap(cause.at(first_line)));
        }
        // Our own links tell a player's struck candidates from the puzzle's restrictions.
        let is_ours = link.contains("pos=");
        let settle = |it: Position| if is_ours { it } else { it.into_pencil_mark_puzzle() };
        let read = read.map(settle).map(Content::from);
        let read = if is_joined { read.and_then(loose::check_joined) } else { read };
        Some(Find::of(read, Form::Link, first_line))
    }
}
