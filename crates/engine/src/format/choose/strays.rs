//! Decides whether a line that is no puzzle is an unreadable entry, or only prose.
//!
//! In a list with one puzzle on each line, a stray line is an unreadable entry, so that the nth
//! answer still belongs to the nth line. A text that begins with prose is taken for a message.
//! There a stray line is an entry only if it begins like a puzzle, or interrupts such a list.

use crate::format::find::{Form, Prose};
use crate::format::{Cause, ReadError};

/// The most stray lines that wait to learn whether a list goes on. Any more are taken for prose.
const MOST_WAITING: usize = 100;

#[derive(Debug, Default)]
pub(super) struct Strays {
    place: Place,
    is_message: bool,
    /// How many entries so far were written on a single line.
    lines: usize,
    /// Lines that are entries if a list goes on after them.
    waiting: Vec<Waiting>,
    /// The best explanation so far, should the text turn out to hold no entry.
    hint: Option<ReadError>,
}

/// What the text so far ends with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Place {
    #[default]
    Start,
    AfterLine,
    /// After a puzzle of one line, and then an empty line.
    AfterGap,
    AfterRows,
}

#[derive(Debug)]
struct Waiting {
    error: ReadError,
    is_sentence: bool,
}

impl Strays {
    /// Whether one more puzzle of one line would change nothing here.
    pub(super) fn is_settled(&self) -> bool {
        self.waiting.is_empty() && self.place == Place::AfterLine
    }

    pub(super) fn gap(&mut self) {
        if self.place == Place::AfterLine {
            self.place = Place::AfterGap;
        }
    }

    /// Takes a line of words, and returns the entry that it is, if that is known already.
    pub(super) fn prose(&mut self, kind: Prose, line: usize) -> Option<ReadError> {
        match kind {
            Prose::Sentence => return self.stray(Cause::NoPuzzle.at(line), true),
            Prose::Other => return self.stray(Cause::NoPuzzle.at(line), false),
            Prose::Number | Prose::Heading => self.is_message |= self.place == Place::Start,
            Prose::Remark => {}
        }
        self.hint.get_or_insert(Cause::NoPuzzle.into());
        None
    }

    /// Like [`Self::prose`], for a line with too few cells to be a puzzle.
    pub(super) fn scrap(&mut self, error: ReadError) -> Option<ReadError> {
        self.stray(error, false)
    }

    fn stray(&mut self, error: ReadError, is_sentence: bool) -> Option<ReadError> {
        let begins_like_a_puzzle = matches!(error.cause, Cause::Cells(9..));
        if self.place == Place::Start {
            self.is_message |= !begins_like_a_puzzle;
            if self.hint.as_ref().is_none_or(|hint| vagueness(&error) < vagueness(hint)) {
                self.hint = Some(error.clone());
            }
        }
        if self.lines > 1 && !self.is_message {
            return Some(error);
        }
        let is_within_run = self.lines > 1 && self.place == Place::AfterLine;
        let may_count = !self.is_message || is_within_run || begins_like_a_puzzle;
        if may_count && self.place != Place::AfterRows && self.waiting.len() < MOST_WAITING {
            self.waiting.push(Waiting { error, is_sentence });
        }
        None
    }

    /// Notes that an entry of this form comes next; `None` is an unreadable one. Returns the
    /// waiting lines that now turn out to be entries too.
    pub(super) fn entry(&mut self, form: Option<Form>) -> impl Iterator<Item = ReadError> + use<> {
        let is_line = matches!(form, Some(Form::Line | Form::Object { is_listed: true }));
        let list_goes_on = match form {
            Some(Form::Rows | Form::Marks) => false,
            Some(Form::Link) => true,
            _ => is_line || self.lines > 0,
        };
        self.lines += usize::from(is_line);
        let is_rows = matches!(form, Some(Form::Rows | Form::Marks));
        self.place = if is_rows { Place::AfterRows } else { Place::AfterLine };
        let waiting = std::mem::take(&mut self.waiting).into_iter();
        waiting.filter(move |_| list_goes_on).map(|stray| stray.error)
    }

    /// The entries that the text ends with.
    pub(super) fn finish(mut self) -> impl Iterator<Item = ReadError> {
        if self.place == Place::Start {
            let hint = self.hint.unwrap_or(Cause::Empty.into());
            let is_about_all = hint.cause == Cause::NoPuzzle;
            return vec![if is_about_all { hint.cause.into() } else { hint }].into_iter();
        }
        // After a lone puzzle, a sentence or a new paragraph is the end of a message.
        let is_farewell =
            self.place == Place::AfterGap || self.waiting.first().is_some_and(|it| it.is_sentence);
        self.waiting.retain(|stray| {
            let is_cells = matches!(stray.error.cause, Cause::Cells(5..));
            self.lines > 0 && !self.is_message && (is_cells || !is_farewell)
        });
        self.waiting.into_iter().map(|stray| stray.error).collect::<Vec<_>>().into_iter()
    }
}

fn vagueness(error: &ReadError) -> u8 {
    match error.cause {
        Cause::NoPuzzle => 2,
        Cause::Cells(_) => 1,
        _ => 0,
    }
}
