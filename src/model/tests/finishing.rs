//! How games went: hints, best times, the daily puzzles, and the list of all.

use ninefold_engine::rating::Level;

use super::*;
use crate::model::date::Date;
use crate::model::play::{Aid, Command};
use crate::model::{games, generate};

/// Easy, as [`PUZZLE`] is.
const OTHER: &str =
    ".63.2..49.7493...8.8.7.416362.1..3..8...6......14........28.4...9..175...1..49.87";

fn day(code: &str) -> Date {
    Date::from_code(code).unwrap()
}

impl Page {
    pub(super) fn finish_in(&mut self, seconds: u64) {
        self.work();
        self.wait(seconds * 1_000, 0);
        self.finish();
    }

    pub(super) fn solve_daily(&mut self, code: &str) {
        self.order(&[generate::Command::Daily(day(code))]);
        self.finish_in(1);
    }

    pub(super) fn best_easy_time(&self) -> Option<u64> {
        self.model.storage.best_time(&puzzle(PUZZLE), Level::Easy)
    }
}

#[test]
fn the_best_time_is_kept_for_its_level_and_outlasts_its_game() {
    let mut page = game(PUZZLE);
    page.finish_in(90);
    assert!(page.model.outcome().is_best);
    page.act(Action::Games(games::Command::Delete(puzzle(PUZZLE).into())));
    page.visit(&link_to(OTHER, "&view=play"));
    page.finish_in(120);
    let outcome = page.model.outcome();
    assert_eq!((outcome.seconds, outcome.best, outcome.is_best), (Some(120), Some(90), false));
    page.visit(&link_to(HARD, "&view=play"));
    page.finish_in(300);
    assert_eq!(page.model.outcome().best, Some(300));
}

#[test]
fn help_a_second_attempt_or_a_head_start_sets_no_best_time() {
    for command in [Command::Hint, Command::Aid(Aid::FillSingles), Command::Restart] {
        let mut page = game(PUZZLE);
        page.wait(1_000, 0);
        page.play(command);
        page.finish_in(5);
        assert_eq!(page.best_easy_time(), None, "{command:?}");
    }
    let mut page = game(PUZZLE);
    [Tab::Explain, Tab::Play].into_iter().for_each(|tab| page.act(Action::Tab(tab)));
    page.reload();
    page.finish_in(5);
    assert_eq!(page.best_easy_time(), None);

    let mut solved = game(PUZZLE);
    solved.finish();
    let copied = solved.model.open.board().with(cell(1, 1), None).code(Size::NINE);
    for query in [link_with(PUZZLE, "05"), link_to(&copied, "&view=play")] {
        let mut page = Page::open(&query);
        page.finish_in(5);
        assert_eq!(page.best_easy_time(), None, "{query}");
    }
}

#[test]
fn a_hint_counts_once_however_much_of_it_is_seen() {
    let mut page = game(PUZZLE);
    [Command::Hint, Command::CloseHint].into_iter().for_each(|command| page.play(command));
    (0..4).for_each(|_| page.play(Command::Hint));
    assert_eq!((page.own().filled().len(), page.model.outcome().hints), (1, 1));
    page.play(Command::Hint);
    page.reload();
    assert_eq!(page.model.outcome().hints, 2);
}

#[test]
fn a_streak_runs_over_the_new_year_and_waits_for_today() {
    let mut page = Page::open("");
    page.act(Action::Today(day("2027-01-02")));
    ["2026-12-29", "2026-12-31", "2027-01-01"].into_iter().for_each(|code| page.solve_daily(code));
    assert_eq!(page.model.streak(), 2);
    page.solve_daily("2027-01-02");
    assert_eq!(page.model.streak(), 3);
    page.browser.today = day("2027-01-04");
    page.reload();
    assert_eq!((page.model.streak(), page.model.storage.solved_days().len()), (0, 4));
    assert_eq!(page.model.storage.day_of(page.model.puzzle()), Some(day("2027-01-02")));
}

#[test]
fn a_deleted_game_leaves_nothing_and_can_be_put_back_whole() {
    let mut page = game(HARD);
    page.enter(cell(1, 1), 8);
    page.visit(&link_to(PUZZLE, "&view=play"));
    page.wait(4_000, 0);
    page.enter(cell(1, 2), 5);
    page.act(Action::Dialog(Some(Dialog::Games)));
    page.act(Action::Games(games::Command::Delete(puzzle(PUZZLE).into())));
    let listed = |page: &Page| -> Vec<_> {
        page.model
            .listed_games()
            .iter()
            .map(|(saved, gone)| (saved.puzzle.clone(), *gone))
            .collect()
    };
    assert_eq!(listed(&page), [(puzzle(PUZZLE), true), (puzzle(HARD), false)]);
    assert!(page.browser.records.keys().all(|key| !key.contains(&puzzle(PUZZLE).code())));
    assert_eq!(page.givens(), Grid::EMPTY);

    page.act(Action::Games(games::Command::PutBack(puzzle(PUZZLE).into())));
    assert_eq!(listed(&page), [(puzzle(PUZZLE), false), (puzzle(HARD), false)]);
    page.visit(&link_to(PUZZLE, "&view=play"));
    assert_eq!((page.own(), page.seconds(), page.model.can_undo()), (starting("05"), 4, true));
}
