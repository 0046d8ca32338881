//! Items that have been read and not yet handed out.
//!
//! A text may go on to tell more of its last entry: pencil marks under a line, or a jigsaw's regions
//! under its givens. So the last item stays here until something else follows it, or is released.

use std::collections::VecDeque;

use ninefold_engine::format::any::{Position, Run};
use ninefold_engine::format::{Cause, ReadError};
use ninefold_engine::puzzle::Puzzle;

use super::origin::Origin;
use crate::item::{Item, Place};

#[derive(Default)]
pub struct Queue {
    /// Whether a puzzle is taken as it is written, whatever rule its title names.
    ignores_titles: bool,
    items: VecDeque<Item>,
    last: Last,
    /// Where progress came too late for its entry.
    late_progress: Vec<Place>,
}

/// What has become of the latest entry.
#[derive(Default)]
enum Last {
    /// It is the last of the items, and may yet be replaced.
    Held,
    /// It may go out, or has, with this puzzle.
    Released(Box<Puzzle>),
    /// There is none, or it was released with no puzzle.
    #[default]
    None,
}

impl Queue {
    pub fn new(ignores_titles: bool) -> Self {
        Self { ignores_titles, ..Self::default() }
    }

    pub fn add(&mut self, run: Run, origin: &Origin) {
        match run {
            Run::Classic(puzzles) if puzzles.is_empty() => {}
            Run::Classic(puzzles) => self.hold(puzzles.into_iter().map(Item::Classic)),
            Run::Other { position, line } => self.hold([origin.entry(position, Some(line))]),
            Run::Again { position, line } => self.replace_last(position, line, origin),
            Run::Unreadable(ReadError { cause: Cause::Question(question), line, .. })
                if self.ignores_titles =>
            {
                self.hold([origin.entry(question.position, line)]);
            }
            Run::Unreadable(error) => self.hold([origin.unreadable(error)]),
        }
    }

    /// Adds an item to which nothing can be added.
    pub fn add_whole(&mut self, item: Item) {
        self.hold([item]);
        self.release();
    }

    fn hold(&mut self, items: impl IntoIterator<Item = Item>) {
        self.items.extend(items);
        self.last = Last::Held;
    }

    fn replace_last(&mut self, position: Position, line: usize, origin: &Origin) {
        let place = origin.place(Some(line));
        match &self.last {
            Last::Held => {
                let first_line = match self.items.pop_back() {
                    Some(Item::Entry(entry)) => entry.place.line,
                    _ => None,
                };
                self.hold([origin.entry(position, first_line.or(place.line))]);
            }
            Last::Released(puzzle) if **puzzle == position.puzzle => {
                if !position.progress.is_empty() {
                    self.late_progress.push(place);
                }
            }
            Last::Released(_) | Last::None => {
                let message = format!(
                    "{place}: this changes the rules of the puzzle above, which was answered \
                     without it; put both in a file, or end the input right after them"
                );
                self.items.push_back(origin.failure(message, place.line));
                self.last = Last::Released(Box::new(position.puzzle));
            }
        }
    }

    /// Lets the last item go out as it is.
    pub fn release(&mut self) {
        if self.is_holding() {
            self.last = match self.items.back() {
                Some(Item::Classic(givens)) => Last::Released(Box::new((*givens).into())),
                Some(Item::Entry(entry)) => Last::Released(Box::new(entry.puzzle.clone())),
                _ => Last::None,
            };
        }
    }

    pub fn is_holding(&self) -> bool {
        matches!(self.last, Last::Held)
    }

    /// How many items may go out.
    pub fn ready(&self) -> usize {
        self.items.len() - usize::from(self.is_holding())
    }

    pub fn take(&mut self, batch: &mut Vec<Item>, most: usize) {
        let ready = self.ready();
        if batch.is_empty() && ready <= most {
            // A large file goes out a chunk at a time, and copying its items would be felt.
            let held = self.items.split_off(ready);
            *batch = std::mem::replace(&mut self.items, held).into();
        } else {
            batch.extend(self.items.drain(..most.min(ready)));
        }
    }

    pub fn take_late_progress(&mut self) -> Vec<Place> {
        std::mem::take(&mut self.late_progress)
    }
}
