//! Turns what the reader found into items that name their source.

use ninefold_engine::format::any::Position;
use ninefold_engine::format::{Cause, ReadError};

use crate::item::{Entry, Item, Place, Unreadable};

/// One source of the input.
#[derive(Default)]
pub struct Origin {
    /// A file's name, `standard input` or `argument 2`.
    pub name: String,
    /// The text, if it is an argument itself.
    pub argument: Option<String>,
    /// Whether the input has other sources.
    pub is_among_others: bool,
}

impl Origin {
    pub fn place(&self, line: Option<usize>) -> Place {
        Place { source: self.name.clone(), line }
    }

    pub fn entry(&self, position: Position, line: Option<usize>) -> Item {
        let Position { puzzle, progress, .. } = position;
        Item::Entry(Box::new(Entry::new(puzzle, self.place(line)).with_progress(*progress)))
    }

    pub fn unreadable(&self, ReadError { line, cause, .. }: ReadError) -> Item {
        match (&self.argument, &cause) {
            (Some(text), _) if is_file_name(text, &cause) => {
                let start: String = text.chars().take(200).collect();
                self.failure(format!("{start:?}: no such file, and no puzzle found in it"), None)
            }
            (_, Cause::Question(question)) => {
                let (place, name) = (self.place(line), &question.name);
                let message = format!(
                    "{place}: the title says \"{name}\", but the text holds no such rule; \
                     add the rule, or use --ignore-titles to take the puzzle as it is written"
                );
                self.failure(message, line)
            }
            _ => self.failure(format!("{}: {cause}", self.place(line)), line),
        }
    }

    pub fn failure(&self, message: String, line: Option<usize>) -> Item {
        let alone = line.is_none() && !self.is_among_others;
        Item::Unreadable(Box::new(Unreadable { message, line, alone }))
    }
}

fn is_file_name(text: &str, cause: &Cause) -> bool {
    *cause == Cause::NoPuzzle
        || matches!(cause, Cause::Cells(..20))
            && text.contains(char::is_alphabetic)
            && !text.contains('?')
}
