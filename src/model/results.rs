//! How games went: the time and the hints of one, the best times, and the streak.

use super::date::Date;
use super::storage::Count;
use super::{Model, Tab};

/// How a finished game went.
pub struct Outcome {
    /// Nothing for a game that came finished, from a link or from paper.
    pub seconds: Option<u64>,
    pub hints: u64,
    pub best: Option<u64>,
    pub is_best: bool,
}

impl Model {
    /// The days in a row whose puzzle is solved, up to today or, while today's waits, to yesterday.
    pub fn streak(&self) -> u64 {
        let solved = self.storage.solved_days();
        let is_solved = |day: &Date| solved.binary_search(day).is_ok();
        let last = if is_solved(&self.today) { self.today } else { self.today.day_before() };
        let days = std::iter::successors(Some(last), |day| Some(day.day_before()));
        days.take(solved.len()).take_while(is_solved).count() as u64
    }

    pub fn outcome(&self) -> Outcome {
        let work = &self.open.work;
        let level = self.open.findings.rating.as_ref().map(|rating| rating.level);
        let best = level.and_then(|level| self.storage.best_time(work.puzzle(), level));
        Outcome {
            seconds: Some(work.seconds())
                .filter(|&seconds| (seconds > 0 || work.is_game()) && self.open.offer.is_none()),
            hints: self.storage.counted(work, Count::Hints),
            best,
            is_best: best.is_some() && best == self.fair_time(),
        }
    }

    /// The time, if it can be compared: a first attempt, played here from the clues with no help.
    /// Clues that fill most of the board were copied from a game that was under way.
    fn fair_time(&self) -> Option<u64> {
        let work = &self.open.work;
        let empty = (work.puzzle().cells() - self.givens().filled()).len() as u64;
        let is_fair = 5 * empty >= 2 * work.puzzle().cells().len() as u64
            && work.present().attempt == 0
            && self.storage.counted(work, Count::Hints) == 0
            && self.storage.counted(work, Count::Peeks) == 0
            && self.storage.counted(work, Count::Written) >= empty;
        Some(work.seconds()).filter(|&seconds| is_fair && seconds > 0)
    }

    /// Records a game's level, and its finish. The level may come at any time, even after the last
    /// digit, so this is called after every event.
    pub(super) fn note_game(&mut self) {
        let view = self.open.solve.view;
        self.open.play.has_peeked |= match self.tab {
            Tab::Solve => view.shown || !view.revealed.is_empty(),
            Tab::Watch | Tab::Explain => true,
            Tab::Play => false,
        };
        let game = self.game().filter(|_| self.open.offer.is_none());
        let Some(is_finished) = game.map(|game| game.is_finished()) else { return };
        let puzzle = self.open.puzzle();
        if let Some(rating) =
            self.open.findings.rating.as_ref().filter(|_| self.open.work.is_game())
        {
            self.storage.set_level_of(puzzle, rating.level);
        }
        let work = &self.open.work;
        if !is_finished {
            if self.open.play.has_peeked && self.storage.counted(work, Count::Peeks) == 0 {
                self.storage.count(work, Count::Peeks, 1);
            }
            return;
        }
        if let Some(day) = self.storage.day_of(puzzle) {
            self.storage.note_solved(day);
        }
        if let (Some(seconds), Some(rating)) = (self.fair_time(), &self.open.findings.rating) {
            self.storage.offer_time(puzzle, rating.level, seconds);
        }
    }
}
