//! The Watch tab, on an injected clock.

use ninefold_engine::trace::{Ending, Method};

use super::*;
use crate::model::watch::{Command, Motion, NOTCHES};
use crate::model::{Tab, export};

/// Takes the classic search 45,267 placements.
const LONG: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

#[test]
fn it_makes_fifty_placements_a_second_however_late_the_ticks() {
    for late_ms in [0, 5, 30] {
        let mut page = Page::open(&link_to(LONG, "&view=watch"));
        page.wait(10_000, late_ms);
        assert!((498..=500).contains(&page.model.watch.position()), "{late_ms} ms late");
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
    assert_eq!(page.model.watch.position(), 100);
}

#[test]
fn reduced_motion_keeps_a_link_and_a_race_from_playing() {
    let query = link_to(LONG, "&view=watch");
    let mut page =
        Page::with(Surroundings { query, reduced_motion: true, ..Page::surroundings(Vec::new()) });
    assert_eq!((page.model.watch.motion, page.tick), (Motion::Paused, None));
    page.act(Action::Watch(Command::ToggleRace));
    assert_eq!((page.model.watch.motion, page.tick), (Motion::Paused, None));
}

#[test]
fn the_address_of_a_paused_search_opens_the_same_board() {
    let mut page = Page::open(&link_to(LONG, "&view=watch&method=reading&step=100000"));
    page.wait(1_000, 0);
    page.act(Action::Watch(Command::Back));
    assert_eq!(page.query(), link_to(LONG, "&view=watch&method=reading&step=99999"));
    let mut other = Page::open(page.query());
    other.wait(1_000, 0);
    assert_eq!(other.model.watch.runs[0].search(), page.model.watch.runs[0].search());
}

#[test]
fn the_survey_gives_the_timeline_its_length() {
    let mut page = Page::open(&link_to(LONG, "&view=watch"));
    assert_eq!(page.model.watch.total(), None);
    page.work();
    assert_eq!(page.model.watch.total(), Some(45_267));
    page.act(Action::Watch(Command::Scrub(NOTCHES)));
    assert_eq!(page.model.watch.runs[0].search().ending(), Some(Ending::Solved));
}

#[test]
fn it_jumps_to_the_next_guess_and_the_next_backtrack() {
    let mut page = Page::open(&link_to(PUZZLE, "&view=watch&step=0"));
    page.act(Action::Watch(Command::NextGuess));
    assert_eq!(page.model.watch.runs[0].search().guesses().len(), 1);
    page.act(Action::Watch(Command::NextBacktrack));
    let search = page.model.watch.runs[0].search();
    assert!(search.dead_end().is_some() && search.counters().backtracks == 0);
}

#[test]
fn an_edit_stops_the_run() {
    let mut page = Page::open(&link_to(LONG, "&view=watch"));
    page.wait(500, 0);
    page.type_keys("9");
    assert_eq!((page.model.tab, page.tick), (Tab::Solve, None));
    assert!(page.jobs.iter().all(|(job, _)| *job != Job::Survey));
    assert_eq!(page.model.givens().filled().len(), 18);
}

#[test]
fn a_race_runs_every_method_to_the_same_solution() {
    let mut page = Page::open(&link_to(PUZZLE, "&view=watch&method=race"));
    page.act(Action::Watch(Command::Speed(None)));
    page.wait(5_000, 8);
    assert_eq!((page.model.watch.runs.len(), page.tick), (Method::ALL.len(), None));
    for run in &page.model.watch.runs {
        assert_eq!(Some(run.search().grid()), page.model.document.solution());
    }
}

#[test]
fn sharing_holds_the_search_still_so_that_its_step_can_go_in_the_link() {
    let mut page = Page::open(&link_to(LONG, "&view=watch"));
    page.wait(1_000, 0);
    page.act(Action::Export(export::Command::Share));
    assert!(page.shared.as_ref().unwrap().ends_with("&view=watch"));
    page.wait(1_000, 0);
    page.act(Action::Export(export::Command::ToggleMoment));
    assert!(page.model.export.link.ends_with("&view=watch&step=50"));
}

#[test]
fn top_speed_starts_small_again_with_each_run() {
    let mut page = Page::open(&link_to(LONG, "&view=watch"));
    page.act(Action::Watch(Command::Speed(None)));
    let first_rate = page.model.watch.rate();
    page.wait(200, 0);
    assert!(page.model.watch.rate() > first_rate);
    page.act(Action::Watch(Command::Method(Method::Reading)));
    assert_eq!(page.model.watch.rate(), first_rate);
}

#[test]
fn a_run_waits_where_it_was_left_until_the_clues_change() {
    let mut page = Page::open(&link_to(LONG, "&view=watch&method=reading&step=174"));
    page.act(Action::Tab(Tab::Explain));
    page.act(Action::Tab(Tab::Watch));
    assert_eq!(page.query(), link_to(LONG, "&view=watch&method=reading&step=174"));
    page.type_keys("9");
    page.act(Action::Tab(Tab::Watch));
    assert_eq!((page.model.watch.position(), page.model.watch.motion), (0, Motion::Playing));
}
