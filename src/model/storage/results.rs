//! How games went: what was counted in each, the best times, and the days whose puzzle is solved.

use ninefold_engine::puzzle::Puzzle;
use ninefold_engine::rating::Level;

use super::records::Round;
use super::{Storage, form2};
use crate::model::date::Date;
use crate::model::fields::Fields;
use crate::model::setup::Setup;
use crate::model::work::Work;

const BEST: &str = "best.";
const SOLVED: &str = "solved.";
const DAY: &str = "day";
const LEVEL: &str = "level";

/// What is counted in each attempt.
#[derive(Clone, Copy)]
pub enum Count {
    Hints,
    /// Digits entered in Play, which tell a game that was played here from one that came half done.
    Written,
    /// 1 once the answer has been on show in another tab of the page.
    Peeks,
}

impl Count {
    const NAMES: [&str; 3] = ["hints.", "written.", "peeks."];

    fn field(self, work: &Work) -> String {
        format!("{}{}", Self::NAMES[self as usize], work.present().attempt)
    }
}

impl Storage {
    pub fn counted(&self, work: &Work, count: Count) -> u64 {
        self.fields(&form2::bookmark_key(work.puzzle())).parse(&count.field(work)).unwrap_or(0)
    }

    pub fn count(&mut self, work: &Work, count: Count, more: usize) {
        let total = self.counted(work, count).saturating_add(more as u64);
        self.set(&form2::bookmark_key(work.puzzle()), &count.field(work), total.to_string());
    }

    /// The day that this is the daily puzzle of.
    pub fn day_of(&self, puzzle: &Puzzle) -> Option<Date> {
        Date::from_code(self.fields(&form2::bookmark_key(puzzle)).get(DAY))
    }

    pub fn set_day_of(&mut self, puzzle: &Puzzle, day: Date) {
        self.set(&form2::bookmark_key(puzzle), DAY, day.code());
    }

    /// Kept for the list of games, which would otherwise have to rate them all.
    pub fn level_of(&self, puzzle: &Puzzle) -> Option<Level> {
        self.fields(&form2::bookmark_key(puzzle)).level(LEVEL)
    }

    pub fn set_level_of(&mut self, puzzle: &Puzzle, level: Level) {
        self.set(&form2::bookmark_key(puzzle), LEVEL, level.slug().into());
    }

    /// In order. These outlast their games, as the best times do.
    pub fn solved_days(&self) -> Vec<Date> {
        let results = self.fields(form2::RESULTS);
        let mut days = Vec::new();
        for day in
            results.iter().filter_map(|(name, _)| Date::from_code(name.strip_prefix(SOLVED)?))
        {
            days.insert(days.partition_point(|&earlier| earlier < day), day);
        }
        days
    }

    pub fn note_solved(&mut self, day: Date) {
        self.set(form2::RESULTS, &[SOLVED, &day.code()].concat(), "1".into());
    }

    /// In seconds, for puzzles of this one's size and rules.
    pub fn best_time(&self, puzzle: &Puzzle, level: Level) -> Option<u64> {
        self.fields(form2::RESULTS).parse(&best_field(puzzle, level))
    }

    pub fn offer_time(&mut self, puzzle: &Puzzle, level: Level, seconds: u64) {
        if self.best_time(puzzle, level).is_none_or(|best| seconds < best) {
            self.set(form2::RESULTS, &best_field(puzzle, level), seconds.to_string());
        }
    }

    /// Keeps the better of each time, and the days of both.
    pub(super) fn join_results(&mut self, other: &Self) {
        let theirs = other.fields(form2::RESULTS);
        form2::update(&mut self.records, Round::Extra, form2::RESULTS, &|ours| {
            join(ours, &theirs, &[BEST, SOLVED], u64::min);
        });
    }

    /// Times and counts only grow, so of two the higher is the later.
    pub(super) fn join_bookmark(&mut self, other: &Self, puzzle: &Puzzle) {
        let key = form2::bookmark_key(puzzle);
        let (theirs, mut times) = (other.fields(&key), other.times(puzzle));
        times.catch_up(&self.times(puzzle));
        form2::update(&mut self.records, Round::Extra, &key, &|ours| {
            form2::write_times(ours, &times);
            join(ours, &theirs, &Count::NAMES, u64::max);
        });
        if let Some(day) = other.day_of(puzzle) {
            self.set_day_of(puzzle, day);
        }
        if let Some(level) = other.level_of(puzzle) {
            self.set_level_of(puzzle, level);
        }
    }

    fn set(&mut self, key: &str, name: &str, value: String) {
        form2::update(&mut self.records, Round::Extra, key, &|fields| {
            fields.set(name, value.clone())
        });
    }
}

fn best_field(puzzle: &Puzzle, level: Level) -> String {
    let Setup { size, kinds, restricted, .. } = Setup::of(puzzle);
    let rules = u32::from(kinds.bits()) + 64 * u32::from(restricted);
    format!("{BEST}{}.{rules}.{}", size.side(), level.slug())
}

/// Takes over the numbers whose names begin in one of these ways. Where both have one, `pick` chooses.
fn join(ours: &mut Fields, theirs: &Fields, beginnings: &[&str], pick: fn(u64, u64) -> u64) {
    for (name, value) in theirs.iter() {
        if let Ok(value) = value.parse()
            && beginnings.iter().any(|beginning| name.starts_with(beginning))
        {
            ours.set(name, ours.parse(name).map_or(value, |own| pick(own, value)).to_string());
        }
    }
}
