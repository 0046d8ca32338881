//! The Explain tab: a person's steps, which arrive from the worker as they are found.

use std::ops::Range;

use ninefold_engine::grid::{Candidate, Cell, DigitSet, Grid};
use ninefold_engine::logic::Explanation;
use ninefold_worker::Request;

use super::{Effect, Job};

pub const TICK_MS: u32 = 1_200;

/// While playing, a step that is not a single stays this many ticks, to give time to read it.
const HARD_STEP_TICKS: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Previous,
    Next,
    Go(usize),
    Hardest,
    PlayOrPause,
    /// Follows the step's chain to this link, or shows it whole.
    Link(Option<usize>),
}

/// How far the worker is with the steps.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Progress {
    #[default]
    Idle,
    Running,
    Complete,
}

#[derive(Default)]
pub struct Explain {
    pub steps: Vec<Explanation>,
    pub progress: Progress,
    /// The step on show. It may not have arrived yet; one past the last is the solved grid.
    pub index: usize,
    pub link: Option<usize>,
    pub playing: bool,
    waited: u8,
}

impl Explain {
    pub fn open(&mut self, givens: &Grid, step: Option<u64>, effects: &mut Vec<Effect>) {
        if self.progress == Progress::Idle {
            self.progress = Progress::Running;
            effects.push(Effect::Start(Job::Explain, Request::Explain(*givens)));
        }
        if let Some(step) = step {
            self.index = step.clamp(1, u64::from(u16::MAX)) as usize - 1;
        }
        self.go(self.index, effects);
    }

    pub fn learn(&mut self, index: usize, step: Explanation) {
        // A job that was started again sends the same steps again.
        if index == self.steps.len() {
            self.steps.push(step);
        }
    }

    pub fn finish(&mut self, effects: &mut Vec<Effect>) {
        self.progress = Progress::Complete;
        self.index = self.index.min(self.steps.len());
        effects.push(Effect::ScrollToCurrent);
    }

    pub fn step(&self) -> Option<&Explanation> {
        self.steps.get(self.index)
    }

    pub fn obey(&mut self, command: Command, effects: &mut Vec<Effect>) {
        self.playing = command == Command::PlayOrPause && !self.playing;
        match command {
            Command::Previous => {
                self.go(self.index.min(self.steps.len()).saturating_sub(1), effects)
            }
            Command::Next => self.go((self.index + 1).min(self.steps.len()), effects),
            Command::Go(index) => self.go(index, effects),
            Command::Hardest => {
                // The last of the reversed steps is the first of equally hard ones.
                let hardest =
                    self.steps.iter().enumerate().rev().max_by_key(|(_, step)| step.score);
                self.go(hardest.map_or(0, |(index, _)| index), effects);
            }
            Command::PlayOrPause if self.is_at_end() => self.go(0, effects),
            Command::PlayOrPause => {}
            Command::Link(link) => self.link = link,
        }
    }

    pub fn tick(&mut self, effects: &mut Vec<Effect>) {
        self.waited = self.waited.saturating_add(1);
        if self.step().is_some_and(|step| step.single || self.waited >= HARD_STEP_TICKS) {
            self.go(self.index + 1, effects);
        }
        self.playing &= !self.is_at_end();
    }

    pub fn is_complete(&self) -> bool {
        self.progress == Progress::Complete
    }

    pub fn is_at_end(&self) -> bool {
        self.is_complete() && self.index == self.steps.len()
    }

    /// The digits, and each cell's candidates, just before the step on show.
    pub fn position(&self, givens: &Grid) -> (Grid, Vec<DigitSet>) {
        let before = &self.steps[..self.index.min(self.steps.len())];
        let placements = before.iter().filter_map(|step| step.placement);
        let board =
            placements.fold(*givens, |board, placed| board.with(placed.cell, Some(placed.digit)));
        let mut candidates: Vec<_> = Cell::all().map(|cell| board.candidates(cell)).collect();
        for &Candidate { cell, digit } in before.iter().flat_map(|step| &step.eliminations) {
            candidates[cell.index()].remove(digit);
        }
        (board, candidates)
    }

    /// The rows of the list. A run of singles is one row, unless the step on show is in it.
    pub fn rows(&self) -> Vec<Range<usize>> {
        let mut rows = Vec::new();
        let mut start = 0;
        for run in self.steps.chunk_by(|a, b| a.single && b.single) {
            let range = start..start + run.len();
            start = range.end;
            if range.contains(&self.index) {
                rows.extend(range.map(|index| index..index + 1));
            } else {
                rows.push(range);
            }
        }
        rows
    }

    fn go(&mut self, index: usize, effects: &mut Vec<Effect>) {
        self.index = if self.is_complete() { index.min(self.steps.len()) } else { index };
        (self.link, self.waited) = (None, 0);
        effects.push(Effect::ScrollToCurrent);
    }
}
