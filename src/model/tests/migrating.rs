//! What earlier builds stored, and a tab of one that is still open.

use ninefold_engine::puzzle::Progress;

use super::page::Browser;
use super::*;
use crate::model::settings::Settings;

fn browser_with(stored: &str) -> Browser {
    let mut browser = Browser::default();
    let records = stored.lines().map(|line| line.split_once('=').unwrap());
    browser.records.extend(records.map(|(key, value)| (key.into(), value.into())));
    browser
}

fn form_1() -> Browser {
    browser_with(include_str!("stored-1.txt"))
}

impl Page {
    /// Saves the game as a tab of the release would.
    fn let_the_old_tab_save(&mut self, seconds: u64, digits: &str) {
        let key = format!("ninefold.game.{}", grid(PUZZLE).code(Size::NINE));
        self.browser.records.insert(key, format!("1 9 {seconds} 0 {digits:0<81}"));
        self.reread();
    }

    fn assert_the_stored_game(&self) {
        let stored = Progress::parse(&format!("{:0<81}-15n379x-16nx3", "05"), &puzzle(PUZZLE));
        assert_eq!((Some(self.progress()), self.seconds()), (stored.as_ref(), 754));
        let settings = Settings { automatic_notes: true, hide_timer: true, ..Settings::default() };
        assert_eq!(self.model.settings, settings);
    }
}

#[test]
fn form_1_opens_whole_and_in_its_order() {
    let mut page = form_1().visit("");
    let listed: Vec<_> = page.model.storage.puzzles().map(|saved| *saved.puzzle.givens()).collect();
    assert_eq!(listed, [starting("123"), grid(PUZZLE)]);
    page.act(load(grid(PUZZLE), Tab::Play));
    page.assert_the_stored_game();
}

#[test]
fn once_opened_it_is_whole_in_form_2_and_form_1_is_left_as_it_was() {
    let mut page = form_1().visit(&link_to(PUZZLE, "&view=play"));
    page.act(Action::Settings(page.model.settings));
    for (key, value) in form_1().records {
        assert_eq!(page.browser.records.remove(&key), Some(value));
    }
    page.reload();
    page.assert_the_stored_game();
}

#[test]
fn form_2_opens_whole() {
    let mut page = browser_with(include_str!("stored-2.txt")).visit("");
    page.assert_the_stored_game();
    assert_eq!((page.model.import.text.as_str(), page.model.import.refused), ("4.2 &\né", true));
    assert!(page.model.import.list.as_ref().is_some_and(|it| (it.count, it.first) == (40, 6)));
    page.redo();
    assert_eq!((page.own(), page.seconds()), (Grid::EMPTY, 12));
    page.act(Action::Tab(Tab::Solve));
    (0..5).for_each(|_| page.undo());
    assert_eq!((page.givens(), page.own()), (grid(&PUZZLE.replacen('4', "7", 1)), Grid::EMPTY));
    page.undo();
    assert_eq!(page.givens(), grid(HARD));
}

#[test]
fn a_bare_address_resumes_a_form_1_game_that_was_last_on_the_board() {
    let mut browser = form_1();
    browser.records.insert("ninefold.last".into(), format!("1 {}", grid(PUZZLE).code(Size::NINE)));
    browser.visit("").assert_the_stored_game();
}

#[test]
fn settings_that_are_switched_off_stay_off() {
    let mut page = form_1().visit(&link_to(PUZZLE, "&view=play"));
    page.act(Action::Settings(Settings::default()));
    page.reload();
    assert_eq!(page.model.settings, Settings::default());
}

#[test]
fn an_old_tab_adds_its_moves_and_even_starting_again_there_takes_none_away() {
    let mut page = form_1().visit(&link_to(PUZZLE, "&view=play"));
    page.enter(cell(1, 6), 9);
    page.let_the_old_tab_save(800, "0500736");
    assert_eq!((page.own(), page.seconds()), (starting("0500796"), 800));
    page.let_the_old_tab_save(800, "");
    page.reload();
    assert_eq!((page.own(), page.seconds()), (starting("0500796"), 800));
}

#[test]
fn a_digit_that_was_taken_out_here_is_not_put_back_by_an_old_tab() {
    let mut page = form_1().visit(&link_to(PUZZLE, "&view=play"));
    page.act(Action::TapCell(cell(1, 2)));
    page.act(Action::Pad(Key::Delete));
    page.let_the_old_tab_save(760, "05");
    page.reload();
    assert_eq!(page.own(), Grid::EMPTY);
}

#[test]
fn a_damaged_form_1_record_is_left_alone_and_stands_in_no_ones_way() {
    let mut browser = form_1();
    browser.records.values_mut().for_each(|value| *value = "1 rubbish".into());
    let damaged = browser.records.clone();
    let mut page = browser.visit(&link_to(PUZZLE, "&view=play"));
    page.enter(cell(1, 5), 7);
    assert_eq!(page.open_beside("").own(), starting("00007"));
    assert!(damaged.iter().all(|(key, value)| page.browser.records[key] == *value));
}
