//! The Watch tab, on an injected clock.

use ninefold_engine::link::{Lineup, Moment};
use ninefold_engine::trace::{Ending, Method};

use super::page::Browser;
use super::*;
use crate::model::export;
use crate::model::watch::{Command, Motion, NOTCHES, Watch};

/// Takes the classic search 45,267 placements.
const LONG: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

impl Page {
    fn watch(&self) -> &Watch {
        self.model.open.watch.as_ref().unwrap()
    }
}

#[test]
fn it_makes_fifty_placements_a_second_however_late_the_ticks() {
    for late_ms in [0, 5, 30] {
        let mut page = Page::open(&link_to(LONG, "&view=watch"));
        page.wait(10_000, late_ms);
        assert!((498..=500).contains(&page.watch().position()), "{late_ms} ms late");
        assert_eq!(page.query(), link_to(LONG, "&view=watch"));
    }
}

#[test]
fn a_hidden_page_waits_and_does_not_catch_up() {
    let mut page = Page::open(&link_to(LONG, "&view=watch"));
    page.wait(1_000, 0);
    page.act(Action::Visible(false));
    page.wait(60_000, 0);
    page.act(Action::Visible(true));
    page.wait(1_000, 0);
    assert_eq!(page.watch().position(), 100);
}

#[test]
fn reduced_motion_keeps_a_link_and_a_race_from_playing() {
    let query = link_to(LONG, "&view=watch");
    let mut browser = Browser::default();
    browser.reduced_motion = true;
    let mut page = browser.visit(&query);
    assert_eq!((page.watch().motion, page.tick), (Motion::Paused, None));
    page.act(Action::Watch(Command::PlayOrPause));
    page.wait(2_000, 0);
    page.reload();
    assert_eq!((page.watch().position(), page.watch().motion), (100, Motion::Paused));
    page.act(Action::Watch(Command::Lineup(Lineup::Race)));
    assert_eq!((page.watch().motion, page.tick), (Motion::Paused, None));
}

#[test]
fn the_address_of_a_paused_search_opens_the_same_board() {
    let mut page = Page::open(&link_to(LONG, "&view=watch&method=reading&step=100000"));
    page.wait(1_000, 0);
    page.act(Action::Watch(Command::Back));
    assert_eq!(page.query(), link_to(LONG, "&view=watch&method=reading&step=99999"));
    let mut other = Page::open(page.query());
    other.wait(1_000, 0);
    assert_eq!(other.watch().runs[0].search(), page.watch().runs[0].search());
}

#[test]
fn the_survey_gives_the_timeline_its_length() {
    let mut page = Page::open(&link_to(LONG, "&view=watch"));
    assert_eq!(page.watch().total(), None);
    page.work();
    assert_eq!(page.watch().total(), Some(45_267));
    page.act(Action::Watch(Command::Scrub(NOTCHES)));
    assert_eq!(page.watch().runs[0].search().ending(), Some(Ending::Solved));
}

#[test]
fn it_jumps_to_the_next_guess_and_the_next_backtrack() {
    let mut page = Page::open(&link_to(PUZZLE, "&view=watch&step=0"));
    page.act(Action::Watch(Command::NextGuess));
    assert_eq!(page.watch().runs[0].search().guesses().len(), 1);
    page.act(Action::Watch(Command::NextBacktrack));
    let search = page.watch().runs[0].search();
    assert!(search.dead_end().is_some() && search.counters().backtracks == 0);
}

#[test]
fn the_place_is_kept_through_a_stray_key_the_same_method_and_a_dead_worker() {
    let query = link_to(LONG, "&view=watch&step=30000");
    let mut page = Page::open(&query);
    page.type_keys("9");
    page.act(Action::Watch(Command::Lineup(Lineup::One(Method::Constrained))));
    page.lose_workers();
    page.act(Action::Retry);
    page.work();
    assert_eq!((page.query(), page.watch().total()), (query.as_str(), Some(45_267)));
}

#[test]
fn a_playing_search_goes_on_after_a_reload_or_back_but_a_link_plays_from_the_start() {
    let mut page = Page::open(&link_to(LONG, "&view=watch&method=reading&step=100000"));
    page.wait(1_000, 0);
    page.act(Action::Watch(Command::PlayOrPause));
    page.wait(3_000, 0);
    page.reload();
    page.wait(1_000, 0);
    let position = page.watch().position();
    assert!((100_150..=100_200).contains(&position), "{position}");
    page.paste(PUZZLE);
    page.back();
    page.wait(40, 0);
    assert_eq!((page.watch().position(), page.watch().motion), (position, Motion::Playing));
    assert_eq!(page.open_beside(page.query()).watch().position(), 0);
}

#[test]
fn a_skip_to_the_end_is_in_the_address_until_it_arrives() {
    let mut page = Page::open(&link_to(LONG, "&view=watch"));
    page.act(Action::Watch(Command::Seek(Moment::End)));
    assert_eq!(page.query(), link_to(LONG, "&view=watch&step=end"));
    page.wait(100, 0);
    assert_eq!(page.query(), link_to(LONG, "&view=watch&step=45267"));
}

#[test]
fn top_speed_is_the_fastest_however_slow_the_frames() {
    let placed_at = |speed| {
        let mut page = Page::open(&link_to(LONG, "&view=watch&method=reading"));
        page.act(Action::Watch(Command::Speed(speed)));
        page.wait(3_000, 200);
        page.watch().position()
    };
    assert!(placed_at(None) > 2 * placed_at(Some(20_000)));
}

#[test]
fn a_race_runs_every_method_to_the_same_solution() {
    let mut page = Page::open(&link_to(PUZZLE, "&view=watch&method=race"));
    page.act(Action::Watch(Command::Speed(None)));
    page.wait(5_000, 8);
    assert_eq!((page.watch().runs.len(), page.tick), (Method::ALL.len(), None));
    for run in &page.watch().runs {
        assert_eq!(Some(run.search().grid()), page.model.open.findings.solution());
    }
}

#[test]
fn sharing_holds_the_search_still_so_that_its_step_can_go_in_the_link() {
    let mut page = Page::open(&link_to(LONG, "&view=watch"));
    page.wait(1_000, 0);
    page.act(Action::Export(export::Command::Share));
    assert!(page.model.link_to_share().ends_with("&view=watch"));
    page.wait(1_000, 0);
    page.act(Action::Export(export::Command::ToggleMoment));
    assert!(page.model.link_to_share().ends_with("&view=watch&step=50"));
}

#[test]
fn top_speed_starts_small_again_with_each_run() {
    let mut page = Page::open(&link_to(LONG, "&view=watch"));
    page.act(Action::Watch(Command::Speed(None)));
    let first_rate = page.watch().pace.rate(None);
    page.wait(200, 0);
    assert!(page.watch().pace.rate(None) > first_rate);
    page.act(Action::Watch(Command::Lineup(Lineup::One(Method::Reading))));
    assert_eq!(page.watch().pace.rate(None), first_rate);
}

#[test]
fn a_run_waits_where_it_was_left_until_the_clues_change() {
    let mut page = Page::open(&link_to(LONG, "&view=watch&method=reading&step=174"));
    page.act(Action::Tab(Tab::Explain));
    page.act(Action::Tab(Tab::Watch));
    assert_eq!(page.query(), link_to(LONG, "&view=watch&method=reading&step=174"));
    page.act(Action::Tab(Tab::Solve));
    assert!(page.jobs.iter().all(|job| !matches!(job, ninefold_worker::Request::Survey(..))));
    page.type_keys("9");
    page.act(Action::Tab(Tab::Watch));
    assert_eq!((page.watch().position(), page.watch().motion), (0, Motion::Playing));
}
