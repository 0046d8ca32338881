//! Finds grids in plain text, however they are drawn and whatever stands around them.
//!
//! A line holds whole puzzles as words ([`line`]), or gives rows ([`row`], [`list`]), or is prose.
//! Neighbouring rows make a [`block`], which is one or more [`table`]s or a [`wrap`]ped line. All of
//! them end as a [`square`] of [`glyph`]s.

mod block;
mod columns;
mod fields;
mod glyph;
mod letters;
mod line;
mod list;
mod prose;
mod row;
mod runs;
mod shape;
mod square;
mod table;
mod trim;
mod wrap;

use self::block::Block;
use self::glyph::Glyph;
use self::letters::Letters;
pub(super) use self::line::{MAX_ROW, is_cells, is_whole};
use self::list::Lists;
pub(super) use self::prose::is_comment;
use self::row::Row;
use super::find::{Content, Find, Form, Prose};
use super::{Cause, Position, ReadError};
use crate::puzzle::Size;

/// A run of at least this many cells is a puzzle or a piece of one. Dates and numbers are shorter.
pub(super) const LONG: usize = 20;

#[derive(Debug, Default)]
pub(super) struct Loose {
    lists: Lists,
    block: Block,
    letters: Letters,
    out: Finds,
}

/// The finds that have not been collected yet.
#[derive(Debug, Default)]
struct Finds {
    finds: Vec<Find>,
    /// The size of the last puzzle that had a line to itself. Once there is one, the text is taken
    /// for a list, and short lines are no longer joined into a puzzle.
    listed: Option<Size>,
    /// Whether the last find was a line of a list of cages. The whole list gets only one fault.
    is_in_cages: bool,
}

impl Finds {
    fn push(&mut self, find: Find) {
        if let Find::Grid(grid) = &find
            && matches!(grid.form, Form::Line | Form::Object { is_listed: true })
        {
            self.listed = Some(grid.content.size());
        }
        let is_cage = matches!(&find, Find::Fault(ReadError { cause: Cause::Variant(name), .. }) if name == prose::CAGES);
        if !(std::mem::replace(&mut self.is_in_cages, is_cage) && is_cage) {
            self.finds.push(find);
        }
    }
}

impl Loose {
    /// Whether no grid or list is half read.
    #[inline]
    pub(super) fn is_idle(&self) -> bool {
        self.lists.is_idle() && self.block.is_empty() && self.letters.is_empty()
    }

    pub(super) fn is_in_list(&self) -> bool {
        self.out.listed.is_some()
    }

    pub(super) fn finds(&mut self) -> impl Iterator<Item = Find> {
        self.out.finds.drain(..)
    }

    /// Puts an exact form's find in its place among the others.
    pub(super) fn add(&mut self, find: Find) {
        self.out.push(find);
    }

    /// Closes any list or grid that is open.
    pub(super) fn end(&mut self) {
        self.letters.end(&mut self.out);
        self.lists.abandon(&mut self.block, &mut self.out);
        self.block.end(&mut self.out);
    }

    /// The quick path: takes the line if it is a plain row, and says whether it did.
    pub(super) fn read_plain_row(&mut self, number: usize, text: &str) -> bool {
        let row =
            Row::plain(number, text).filter(|_| self.lists.is_idle() && self.letters.is_empty());
        row.map(|row| self.block.push(row, &mut self.out)).is_some()
    }

    pub(super) fn read(&mut self, number: usize, text: &str) {
        if !text.as_bytes().contains(&b'\\') {
            return self.line(number, text);
        }
        // A string in source code may hold a whole grid.
        for (index, part) in text.split("\\n").enumerate() {
            if index == 0 || !part.is_empty() {
                self.line(number, part.trim_end_matches("\\r"));
            }
        }
    }

    fn line(&mut self, number: usize, whole: &str) {
        let text = &*prose::without_comments(whole);
        let is_remark = whole.trim_start().starts_with("//");
        let may_be_letters = self.lists.is_idle() && !self.block.lacks_rows() && !is_remark;
        if may_be_letters && self.letters.read(number, text, &mut self.block, &mut self.out) {
            return;
        }
        let is_rule = row::is_rule(text);
        if !is_rule && let Some(finds) = line::read(number, text, self.out.listed) {
            self.end();
            return finds.into_iter().for_each(|find| self.out.push(find));
        }
        let Self { lists, block, out, .. } = self;
        if lists.read(number, text, block, out) {
            return;
        }
        if text.trim_matches(' ').is_empty() && !block.has_spaces_for_blanks() {
            match row::commented(number, whole) {
                Some(row) => return block.push(row, out),
                None => block.gap(out),
            }
            out.push(Find::Gap);
        } else if is_rule {
            block.rule(|| Row::read(number, text), out);
        } else if let Some(row) = Row::read(number, text) {
            return block.push(row, out);
        } else if text.trim().is_empty() || is_remark {
            block.gap(out);
        } else if text.len() > MAX_ROW && may_hold_cells(text) {
            block.end(out);
            return out.push(Find::Scrap(Cause::LongRow.at(number)));
        } else if line::words(text).next().is_some() {
            block.end(out);
            return out.push(prose::read(number, text));
        } else if text.contains([']', '}', '`']) {
            block.gap(out);
        }
        if !whole.trim().is_empty() {
            out.push(Find::Prose(Prose::Remark, number));
        }
    }
}

/// The puzzle in a word that is meant as one: a run of cells of any size, with no spaces.
pub(super) fn word(cells: &str) -> Result<Position, Cause> {
    square::of_line(&line::glyphs(cells), Some(Size::NINE)).map(Position::from)
}

/// The puzzle in fields that hold a cell each.
pub(super) fn of_values(fields: &[String]) -> Result<Position, Cause> {
    let glyph = |field: &String| {
        Glyph::of_value(field).unwrap_or(Glyph::Label(field.chars().next().unwrap_or_default()))
    };
    square::of_line(&fields.iter().map(glyph).collect::<Vec<_>>(), None).map(Position::from)
}

/// Whether a text has enough digits and blanks to be worth reading as cells.
pub(super) fn may_hold_cells(text: &str) -> bool {
    let in_cells = line::words(text).filter(|word| is_cells(word)).flat_map(str::chars);
    in_cells.filter(|&c| !Glyph::of(c).is_foreign()).nth(LONG - 1).is_some()
}

/// Refuses a grid that was joined from pieces if its digits clash. Unrelated pieces that happen to
/// make 81 cells nearly always clash, and the pieces of a real puzzle seldom do.
pub(super) fn check_joined(content: Content) -> Result<Content, Cause> {
    match &content {
        Content::Classic(givens) if let Some(&clash) = givens.clashes().first() => {
            Err(Cause::Joined(clash))
        }
        _ => Ok(content),
    }
}
