//! Undo and redo, for any value.

/// Older states are dropped past this many, to bound memory.
const MOST_STATES: usize = 2_000;

/// A value with its earlier and its undone states.
#[derive(Default)]
pub struct History<T> {
    past: Vec<T>,
    present: T,
    undone: Vec<T>,
}

impl<T: PartialEq> History<T> {
    pub fn new(present: T) -> Self {
        Self { past: Vec::new(), present, undone: Vec::new() }
    }

    pub fn present(&self) -> &T {
        &self.present
    }

    /// Earlier states, oldest first.
    pub fn past(&self) -> &[T] {
        &self.past
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Moves on to `next`, unless that would change nothing.
    pub fn push(&mut self, next: T) {
        if next == self.present {
            return;
        }
        if self.past.len() == MOST_STATES {
            self.past.remove(0);
        }
        self.past.push(std::mem::replace(&mut self.present, next));
        self.undone.clear();
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.undone.push(std::mem::replace(&mut self.present, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.undone.pop() {
            self.past.push(std::mem::replace(&mut self.present, later));
        }
    }
}
