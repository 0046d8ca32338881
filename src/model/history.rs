//! Undo and redo, for any value.

use std::slice;

/// Older states are dropped past this many, to bound memory and storage.
pub const MOST_STEPS: usize = 500;

/// A value with its earlier and its undone states.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct History<T> {
    /// Oldest first.
    past: Vec<T>,
    present: T,
    /// The next to be redone is last.
    undone: Vec<T>,
}

impl<T: Clone + PartialEq> History<T> {
    pub fn new(present: T) -> Self {
        Self::between(Vec::new(), present, Vec::new())
    }

    /// In both lists, the state nearest to the present is last.
    pub fn between(past: Vec<T>, present: T, undone: Vec<T>) -> Self {
        Self { past, present, undone }
    }

    pub fn present(&self) -> &T {
        &self.present
    }

    pub fn past(&self) -> &[T] {
        &self.past
    }

    pub fn undone(&self) -> &[T] {
        &self.undone
    }

    /// The present, and all that Undo and Redo lead to.
    pub fn states(&self) -> impl Iterator<Item = &T> {
        self.past.iter().chain([&self.present]).chain(&self.undone)
    }

    /// Whether it has taken the steps of `earlier`, and more. A full history has dropped its first.
    pub fn continues(&self, earlier: &Self) -> bool {
        let steps = [&earlier.past[..], slice::from_ref(&earlier.present)].concat();
        let most_dropped = if self.past.len() < MOST_STEPS { 0 } else { earlier.past.len() };
        (0..=most_dropped).any(|dropped| self.past.starts_with(&steps[dropped..]))
    }

    /// Moves on to `next`, unless that would change nothing.
    pub fn push(&mut self, next: T) {
        if next != self.present {
            let earlier = std::mem::replace(&mut self.present, next);
            self.remember(earlier);
            self.undone.clear();
        }
    }

    /// Changes the present, and leaves no step to undo.
    pub fn amend(&mut self, present: T) {
        self.present = present;
    }

    /// Takes the last step back for good, and moves on to `next` in its place.
    pub fn revise(&mut self, next: T) {
        if let Some(earlier) = self.past.pop() {
            self.present = earlier;
        }
        self.push(next);
    }

    /// Lets redo go on, after this history's own steps, to those of `other`.
    pub fn redo_also(&mut self, other: &Self) {
        if !self.undone.starts_with(&other.undone) {
            let mut undone =
                [&other.undone[..], slice::from_ref(&other.present), &self.undone].concat();
            self.undone = undone.split_off(undone.len().saturating_sub(MOST_STEPS));
        }
    }

    pub fn set_undone(&mut self, undone: Vec<T>) {
        self.undone = undone;
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop() {
            self.undone.push(std::mem::replace(&mut self.present, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.undone.pop() {
            let earlier = std::mem::replace(&mut self.present, later);
            self.remember(earlier);
        }
    }

    fn remember(&mut self, earlier: T) {
        self.past.push(earlier);
        if self.past.len() > MOST_STEPS {
            self.past.remove(0);
        }
    }
}
