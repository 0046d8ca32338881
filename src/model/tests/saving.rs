//! What is saved, for a killed tab, a second tab, and storage that is full or damaged.

use ninefold_engine::generate::{Generator, Order, Target};

use super::*;
use crate::model::history::MOST_STEPS;
use crate::model::play::Command;
use crate::model::settings::Settings;

fn hide_timer() -> Action {
    Action::Settings(Settings { hide_timer: true, ..Settings::default() })
}

fn key_of(line: &str) -> String {
    format!("ninefold.2.puzzle.{}", grid(line).code(Size::NINE))
}

fn puzzles(count: u64) -> impl Iterator<Item = Grid> {
    let generator = Generator::new(Order::new(Target::Unrated), 5).unwrap();
    (0..count).map(move |index| generator.puzzle(index).unwrap().givens.into())
}

impl Page {
    /// Opens a puzzle and makes one move in it.
    fn begin(&mut self, givens: Grid) {
        self.act(load(givens, Tab::Play));
        self.act(Action::Pad(Key::Digit(digit(1))));
    }

    fn has_saved(&self, givens: &Grid) -> bool {
        self.open_beside("?new").model.storage.work(&classic(*givens)).is_some()
    }
}

#[test]
fn digits_notes_time_and_undo_survive_a_killed_tab_and_another_puzzle() {
    let mut page = game(PUZZLE);
    page.enter(cell(1, 2), 5);
    page.note(cell(1, 5), &[3, 7, 9, 3]);
    page.enter(cell(1, 6), 9);
    page.undo();
    page.wait(65_000, 0);
    let other = page.open_beside(&link_to(HARD, "&view=play"));
    for again in [page.open_beside(""), other.open_beside(&link_to(PUZZLE, "&view=play"))] {
        assert_eq!(again.model.open.work.history, page.model.open.work.history);
        assert_eq!(again.seconds(), 65);
    }
}

#[test]
fn the_undo_history_is_bounded_and_its_record_small() {
    let mut page = game(PUZZLE);
    (0..MOST_STEPS + 20).for_each(|turn| page.enter(cell(1, 2), [3, 5][turn % 2]));
    page.reload();
    assert_eq!(page.model.open.work.history.past().len(), MOST_STEPS);
    assert!(page.browser.bytes_stored() < 3_000, "{}", page.browser.bytes_stored());
}

#[test]
fn typing_a_puzzle_leaves_one_record_which_a_stray_digit_elsewhere_does_not_displace() {
    let mut page = Page::open("");
    page.type_keys(PUZZLE);
    assert_eq!(Vec::from_iter(page.browser.records.keys()), [&key_of(PUZZLE)]);
    page.visit("");
    page.enter(cell(5, 5), 1);
    page.undo();
    assert_eq!(
        Vec::from_iter(page.model.storage.puzzles().map(|it| *it.puzzle.givens())),
        [grid(PUZZLE)]
    );
}

#[test]
fn a_game_goes_along_with_a_change_of_clues_and_stays_with_the_old_ones_too() {
    let mut page = game(PUZZLE);
    page.enter(cell(1, 2), 5);
    page.act(Action::Tab(Tab::Solve));
    page.enter(cell(1, 5), 7);
    assert_eq!((page.givens().filled().len(), page.own()), (26, starting("05")));
    assert_eq!(page.open_beside(&link_to(PUZZLE, "")).own(), starting("05"));
}

#[test]
fn typing_the_clues_of_a_saved_game_finds_it_again() {
    let mut page = game(PUZZLE);
    page.enter(cell(1, 2), 5);
    page.visit("?new");
    page.type_keys(PUZZLE);
    assert_eq!(page.own(), starting("05"));
}

#[test]
fn other_digits_on_the_same_clues_leave_the_saved_ones_one_undo_away() {
    let mut page = game(PUZZLE);
    page.enter(cell(1, 2), 5);
    page.visit(&link_to(&format!("4.217{}", &PUZZLE[5..]), ""));
    page.act(Action::Select(cell(1, 5)));
    page.type_keys("m");
    assert!(page.own() == starting("00007") && page.model.notice.is_some());
    page.reload();
    page.undo();
    assert_eq!((page.givens(), page.own()), (grid(PUZZLE), starting("05")));
}

#[test]
fn a_second_tab_takes_over_the_first_ones_moves_and_time_before_adding_its_own() {
    let mut first = game(PUZZLE);
    let mut second = first.open_beside(first.query());
    first.enter(cell(1, 2), 5);
    second.hear_of(&first);
    first.wait(90_000, 0);
    second.hear_of(&first);
    second.enter(cell(1, 5), 7);
    second.reload();
    assert_eq!((second.own(), second.seconds()), (starting("05007"), 90));
}

#[test]
fn a_tab_that_only_counts_the_time_writes_over_no_move() {
    let mut first = game(PUZZLE);
    let mut second = first.open_beside(first.query());
    first.enter(cell(1, 2), 5);
    second.browser.records = first.browser.records.clone();
    second.wait(3_000, 0);
    assert_eq!(second.open_beside("").own(), starting("05"));
}

#[test]
fn a_bare_address_resumes_the_game_with_the_latest_move_unless_other_work_came_after() {
    let mut page = game(PUZZLE);
    let mut other = page.open_beside(&link_to(HARD, "&view=play"));
    other.enter(cell(1, 1), 8);
    page.hear_of(&other);
    page.enter(cell(1, 2), 5);
    assert_eq!(page.open_beside("").own(), starting("05"));

    page.act(load(Grid::EMPTY, Tab::Solve));
    assert_eq!(page.open_beside(page.query()).givens(), Grid::EMPTY);
    page.type_keys("123");
    let again = page.open_beside("");
    assert_eq!(again.givens(), Grid::EMPTY);
    assert_eq!(again.model.storage.puzzles().next().unwrap().board, starting("123"));
}

#[test]
fn the_browser_is_asked_once_to_keep_the_storage_when_there_is_a_game() {
    let mut page = game(PUZZLE);
    assert_eq!(page.requests_to_keep, 0);
    page.enter(cell(1, 2), 5);
    page.enter(cell(1, 5), 7);
    assert_eq!(page.requests_to_keep, 1);
}

#[test]
fn a_later_builds_records_are_never_written_over_and_its_fields_are_kept() {
    let mut page = Page::open("");
    let later = "form=3&from=a+later+build";
    page.browser.records.insert(key_of(PUZZLE), later.into());
    page.browser.records.insert("ninefold.2.settings".into(), "form=2&sound=on".into());
    page.visit(&link_to(PUZZLE, "&view=play"));
    page.enter(cell(1, 2), 5);
    page.act(hide_timer());
    assert!(!page.model.storage.keeps(&puzzle(PUZZLE)) && page.own() == starting("05"));
    page.act(Action::Tab(Tab::Solve));
    page.enter(cell(1, 1), 9);
    assert_eq!(page.browser.records[&key_of(PUZZLE)], later);
    let settings = &page.browser.records["ninefold.2.settings"];
    assert!(settings.contains("sound=on") && settings.contains("hide_timer=1"), "{settings}");
}

#[test]
fn a_damaged_record_is_set_aside_and_its_puzzle_is_saved_again() {
    let mut page = Page::open("");
    let damaged = ["{ rubbish", "", "form=2&progress=05"];
    for (count, damage) in (1..).zip(damaged) {
        page.browser.records.insert(key_of(PUZZLE), damage.into());
        page.visit(&link_to(PUZZLE, "&view=play"));
        assert!(page.model.notice.as_ref().unwrap().contains("set aside"));
        page.enter(cell(1, 2), 5);
        assert_eq!(page.open_beside("").own(), starting("05"));
        assert_eq!(
            page.browser.records[&format!("ninefold.aside.{count}.{}", key_of(PUZZLE))],
            damage
        );
    }
}

#[test]
fn a_damaged_record_stays_in_place_while_there_is_no_room_to_set_it_aside() {
    let mut page = Page::open("");
    let damage = "?".repeat(1_000);
    page.browser.records.insert(key_of(PUZZLE), damage.clone());
    page.browser.quota = Some(1_500);
    page.visit(&link_to(PUZZLE, "&view=play"));
    page.enter(cell(1, 2), 5);
    assert_eq!(page.browser.records[&key_of(PUZZLE)], damage);
    assert!(!page.model.storage.keeps(&puzzle(PUZZLE)));
}

#[test]
fn damage_to_the_undo_history_costs_no_digit() {
    let mut page = game(PUZZLE);
    [(2, 5), (5, 7), (6, 9)].iter().for_each(|&(at, value)| page.enter(cell(1, at), value));
    let record = page.browser.records.get_mut(&key_of(PUZZLE)).unwrap();
    *record = record.replace("undo=16.15.12", "undo=16.1é.12");
    page.reload();
    assert_eq!((page.own(), page.model.open.work.history.past().len()), (starting("050079"), 1));
}

#[test]
fn full_storage_is_reported_loses_nothing_while_the_page_lives_and_catches_up() {
    let mut page = game(PUZZLE);
    page.enter(cell(1, 2), 5);
    page.browser.quota = Some(0);
    page.enter(cell(1, 5), 7);
    page.reread();
    assert!(!page.model.storage.keeps(&puzzle(PUZZLE)));
    page.paste(HARD);
    page.back();
    assert_eq!(page.own(), starting("05007"));

    page.browser.quota = None;
    page.act(hide_timer());
    assert!(page.model.storage.keeps(&puzzle(PUZZLE)));
    assert_eq!(page.open_beside("").own(), starting("05007"));
}

#[test]
fn a_draft_whose_next_state_cannot_be_saved_keeps_its_last_record() {
    let mut page = Page::open("");
    page.type_keys("123");
    page.browser.quota = Some(page.browser.bytes_stored());
    page.type_keys("45");
    assert!(page.has_saved(&starting("123")));
}

#[test]
fn puzzles_that_were_only_opened_are_pruned_and_games_are_not() {
    let mut page = Page::open("");
    let all: Vec<_> = puzzles(100).collect();
    all[..50].iter().for_each(|&givens| page.begin(givens));
    all[50..].iter().for_each(|&givens| page.act(load(givens, Tab::Play)));
    let saved: Vec<_> =
        page.open_beside("?new").model.storage.puzzles().map(|it| *it.puzzle.givens()).collect();
    assert!(saved.iter().eq(all[..50].iter().chain(&all[80..]).rev()));
}

#[test]
fn full_storage_gives_up_finished_games_for_new_work_but_never_an_unfinished_one() {
    let mut page = game(PUZZLE);
    page.enter(cell(1, 2), 5);
    page.act(load(grid(HARD), Tab::Play));
    page.finish();
    page.browser.quota = Some(page.browser.bytes_stored());
    let mut others = puzzles(9);

    page.act(load(others.next().unwrap(), Tab::Play));
    assert!(page.has_saved(&grid(HARD)), "a look at a puzzle is not worth a finished game");
    page.act(Action::Pad(Key::Digit(digit(1))));
    assert!(!page.has_saved(&grid(HARD)) && page.has_saved(&page.givens()));

    others.for_each(|givens| page.begin(givens));
    assert!(!page.model.storage.keeps(page.model.puzzle()));
    assert_eq!(page.open_beside(&link_to(PUZZLE, "")).own(), starting("05"));
}

#[test]
fn a_text_that_does_not_fit_costs_no_finished_game_and_holds_up_nothing() {
    let mut page = game(HARD);
    page.finish();
    page.browser.quota = Some(page.browser.bytes_stored() + 2_000);
    page.act(load(Grid::EMPTY, Tab::Solve));
    page.type_keys("1");
    page.act(Action::Import(crate::model::import::Command::Type("?".repeat(5_000))));
    page.type_keys("23");
    assert!(page.has_saved(&grid(HARD)) && page.has_saved(&starting("123")));
    assert!(!page.has_saved(&starting("12")));
}

#[test]
fn an_old_copy_of_a_game_that_is_undone_into_it_costs_it_no_history_or_time() {
    let mut page = game(PUZZLE);
    page.enter(cell(1, 2), 5);
    page.act(Action::Tab(Tab::Solve));
    page.enter(cell(1, 5), 7);
    let copy = page.givens();
    page.act(load(grid(PUZZLE), Tab::Play));
    page.enter(cell(1, 6), 9);
    page.wait(40_000, 0);
    page.play(Command::Restart);
    page.act(load(copy, Tab::Solve));
    (0..3).for_each(|_| page.undo());
    assert_eq!((page.givens(), page.own(), page.seconds()), (grid(PUZZLE), starting("050009"), 40));
}
