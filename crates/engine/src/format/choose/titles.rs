//! Keeps track of which title holds for the grids that come.

use crate::format::find::{Content, Form};
use crate::format::title::{Addition, MOST_NAMES, Variant};
use crate::format::{Cause, ReadError};

/// How many lines of prose may stand between a title and its puzzle, such as an author and the
/// rules. The title's own line counts as one.
const REACH: u8 = 5;

/// What the lines above say of the puzzles now being read.
#[derive(Debug, Default)]
pub(super) struct Titles {
    said: Said,
    /// How many more lines of prose may come before a puzzle.
    reach: u8,
}

#[derive(Debug, Default)]
enum Said {
    #[default]
    Nothing,
    /// A variant, and its line.
    Named(Variant, usize),
    /// Several variants named one after another with no other words, as in a site's menu. These say
    /// nothing about the puzzle. A name that then comes a second time is the page's heading.
    Menu(Vec<Addition>),
}

impl Titles {
    pub(super) fn is_silent(&self) -> bool {
        matches!(self.said, Said::Nothing) && self.reach == 0
    }

    pub(super) fn name(&mut self, variant: Variant, line: usize) {
        let is_new = |known: &[Addition]| {
            variant.is_bare && variant.additions().all(|it| !known.contains(&it))
        };
        let with = |mut known: Vec<Addition>| {
            known.extend(variant.additions());
            Said::Menu(known)
        };
        self.said = match std::mem::take(&mut self.said) {
            Said::Named(earlier, _)
                if self.reach > 0
                    && earlier.is_bare
                    && is_new(&earlier.additions().collect::<Vec<_>>()) =>
            {
                with(earlier.additions().collect())
            }
            Said::Named(mut earlier, first) if self.reach > 0 => {
                earlier.names.extend(variant.names);
                earlier.names.truncate(MOST_NAMES);
                Said::Named(earlier, first)
            }
            Said::Menu(known) if self.reach > 0 && is_new(&known) && known.len() < MOST_NAMES => {
                with(known)
            }
            _ if variant.names.is_empty() => return self.reach = 0,
            _ => Said::Named(variant, line),
        };
        self.reach = REACH;
    }

    pub(super) fn prose(&mut self) {
        match self.reach.checked_sub(1) {
            Some(reach) => self.reach = reach,
            None => self.said = Said::Nothing,
        }
    }

    /// The question about a grid, at its title's line. A title with a line of its own holds for the
    /// grids after it too, up to the next prose.
    pub(super) fn question(
        &mut self,
        content: &Content,
        form: Form,
        line: usize,
    ) -> Option<ReadError> {
        self.reach = 0;
        let states_its_rules = match (form, content) {
            (Form::Link, Content::Other(position)) => !position.puzzle.is_classic(),
            _ => matches!(form, Form::Object { .. }),
        };
        let Said::Named(variant, title_line) = std::mem::take(&mut self.said) else { return None };
        if states_its_rules {
            return None;
        }
        let question = variant.question(content.clone().into()).err();
        if title_line != line {
            self.said = Said::Named(variant, title_line);
        }
        question.map(|question| Cause::Question(question).at(title_line))
    }
}
