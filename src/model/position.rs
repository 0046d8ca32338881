//! A position as a person sees it: how much is written in it, and what of it goes out.

use ninefold_engine::puzzle::{Notes, Progress, Puzzle};

use super::{Model, Tab};

/// How many cells have a player's digit, and how many have notes.
#[derive(Clone, Copy)]
pub struct Contents {
    pub digits: usize,
    pub noted: usize,
}

impl Contents {
    pub fn of(puzzle: &Puzzle, progress: &Progress) -> Self {
        let notes = progress.notes(puzzle, Notes::ByHand);
        let noted = notes.iter().filter(|notes| !notes.is_empty()).count();
        Self { digits: progress.digits().filled().len(), noted }
    }

    /// `12 of your digits and notes in 40 cells`, where `digits` are the words after the number.
    pub fn words(self, digits: &str) -> String {
        let cells = if self.noted == 1 { "cell" } else { "cells" };
        match (self.digits, self.noted) {
            (0, 0) => "no digits or notes".into(),
            (count, 0) => format!("{count} {digits}"),
            (0, noted) => format!("notes in {noted} {cells}"),
            (count, noted) => format!("{count} {digits} and notes in {noted} {cells}"),
        }
    }
}

impl Model {
    /// The position before the step that Explain shows, unless it has come to the end.
    pub fn position_at_step(&self) -> Option<Progress> {
        let explain = self.open.explain.as_ref().filter(|_| self.tab == Tab::Explain)?;
        explain.step()?;
        Some(explain.reached(self.puzzle(), self.open.findings.solution()?))
    }

    /// The position at Explain's step, or else the person's own as Play shows it.
    pub fn position_to_export(&self) -> Progress {
        match self.position_at_step() {
            Some(progress) => as_shown(self.puzzle(), &progress, Notes::Automatic),
            None => as_shown(self.puzzle(), self.open.progress(), self.settings.notes()),
        }
    }
}

/// The digits, and the notes that show, with nothing hidden beneath them. Some forms list notes and
/// others what is struck, so a cell with notes has both.
fn as_shown(puzzle: &Puzzle, progress: &Progress, kind: Notes) -> Progress {
    let mut shown = Progress::from(progress.digits());
    let (notes, candidates) = (progress.notes(puzzle, kind), shown.candidates(puzzle));
    for cell in puzzle.cells().iter() {
        let notes = notes[cell.index()];
        if kind == Notes::Automatic || !notes.is_empty() {
            shown[cell].notes = notes;
            shown[cell].struck = candidates[cell.index()] - notes;
        }
    }
    shown
}
