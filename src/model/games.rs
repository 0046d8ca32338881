//! The games as a whole: how one ended, the daily puzzles, the list of all, and their backup.

use ninefold_engine::link::Link;
use ninefold_engine::puzzle::Puzzle;

use super::date::Date;
use super::storage::{Count, Damage, Record, Restored, Summary};
use super::work::Effort;
use super::{Dialog, Effect, Model};

/// The list grows by this many at a time.
pub const A_PAGE: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Turns the calendar so many months on.
    Turn(i32),
    ShowMore,
    Delete(Box<Puzzle>),
    PutBack(Box<Puzzle>),
    BackUp,
}

/// What the open dialog has come to. It starts afresh with each.
#[derive(Default)]
pub struct Games {
    /// How far the calendar is from this month.
    pub months_on: i32,
    pub more_pages: usize,
    /// These keep their places in the list, from which they can be put back.
    deleted: Vec<(Summary, Vec<Record>)>,
    pub restored: Option<Result<Restored, Damage>>,
}

/// How a finished game went.
pub struct Outcome {
    /// Nothing for a game that came finished, from a link or from paper.
    pub seconds: Option<u64>,
    pub hints: u64,
    pub best: Option<u64>,
    pub is_best: bool,
}

impl Model {
    pub(super) fn manage_games(&mut self, command: Command) {
        match command {
            Command::Turn(by) => self.games.months_on = (self.games.months_on + by).min(0),
            Command::ShowMore => self.games.more_pages += 1,
            Command::Delete(puzzle) => self.delete(&puzzle),
            Command::PutBack(puzzle) => {
                if let Some(at) = self.games.deleted.iter().position(|(it, _)| it.puzzle == *puzzle)
                {
                    self.storage.put_back(&puzzle, self.games.deleted.remove(at).1);
                }
            }
            Command::BackUp => {
                let name = format!("ninefold-backup-{}.txt", self.today.code());
                self.effects.push(Effect::Save { name, text: self.storage.backup() });
            }
        }
    }

    /// All saved work, the unfinished first and the latest first, and whether each was just deleted.
    pub fn listed_games(&self) -> Vec<(&Summary, bool)> {
        let worked_on = self.storage.puzzles().filter(|saved| saved.effort != Effort::Seen);
        let finished = worked_on.clone().filter(|saved| saved.finished);
        let all = worked_on.filter(|saved| !saved.finished).chain(finished);
        let mut listed: Vec<_> = all.map(|saved| (saved, false)).collect();
        for (gone, _) in &self.games.deleted {
            let is_before = |it: &Summary| (it.finished, gone.turn) < (gone.finished, it.turn);
            listed.insert(listed.partition_point(|(other, _)| is_before(other)), (gone, true));
        }
        listed
    }

    fn delete(&mut self, puzzle: &Puzzle) {
        let Some(summary) = self.storage.puzzles().find(|it| it.puzzle == *puzzle).cloned() else {
            return;
        };
        // While it is on the board it would only be saved again.
        if puzzle == self.puzzle() {
            let games = std::mem::take(&mut self.games);
            self.open_link(Link::new(Puzzle::default(), self.tab.view()));
            self.set_dialog(Some(Dialog::Games));
            self.games = games;
        }
        self.games.deleted.push((summary, self.storage.delete(puzzle)));
    }

    pub(super) fn restore(&mut self, file: &[u8]) {
        self.set_dialog(Some(Dialog::Backup));
        self.save_bookmark();
        let restored = self.storage.restore(file);
        self.games.restored = Some(restored);
        if restored.is_ok() {
            self.adopt_settings(self.storage.settings());
            self.catch_up_with_storage(true);
            self.effects.push(Effect::KeepStorage);
        }
    }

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
                .filter(|&seconds| seconds > 0 && self.open.offer.is_none()),
            hints: self.storage.counted(work, Count::Hints),
            best,
            is_best: best.is_some() && best == self.fair_time(),
        }
    }

    /// The time, if it can be compared: a first attempt, played here from the clues with no hint.
    /// Clues that fill most of the board were copied from a game that was under way.
    fn fair_time(&self) -> Option<u64> {
        let work = &self.open.work;
        let empty = (work.puzzle().cells() - self.givens().filled()).len() as u64;
        let is_fair = 5 * empty >= 2 * work.puzzle().cells().len() as u64
            && work.present().attempt == 0
            && self.storage.counted(work, Count::Hints) == 0
            && self.storage.counted(work, Count::Written) >= empty;
        Some(work.seconds()).filter(|&seconds| is_fair && seconds > 0)
    }

    /// Records a game's level, and its finish. The level may come at any time, even after the last
    /// digit, so this is called after every event.
    pub(super) fn note_game(&mut self) {
        let game = self.game().filter(|_| self.open.offer.is_none());
        let Some(is_finished) = game.map(|game| game.is_finished()) else { return };
        let puzzle = self.open.puzzle();
        if let Some(rating) =
            self.open.findings.rating.as_ref().filter(|_| self.open.work.is_game())
        {
            self.storage.set_level_of(puzzle, rating.level);
        }
        if !is_finished {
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
