//! The Play tab: moves, hints, and never losing progress.

use ninefold_engine::grid::{Candidate, DigitSet};

use super::*;
use crate::model::keys::Key;
use crate::model::play::{Command, Hint, Mistake, Position};
use crate::model::storage::{Settings, Storage};
use crate::model::{Tab, examples, export};

fn game() -> Page {
    Page::open(&link_to(PUZZLE, "&view=play"))
}

impl Page {
    fn position(&self) -> &Position {
        self.model.play.game.as_ref().unwrap().position()
    }

    fn enter(&mut self, cell: Cell, key: Key) {
        self.act(Action::Select(cell));
        self.act(Action::Pad(key));
    }

    fn hint(&mut self) {
        self.act(Action::Play(Command::Hint));
        self.work();
    }
}

#[test]
fn a_players_digits_never_touch_the_givens() {
    let mut page = game();
    page.enter(cell(1, 1), Key::Digit(digit(9)));
    page.enter(cell(1, 2), Key::Digit(digit(5)));
    assert_eq!(*page.model.givens(), grid(PUZZLE));
    assert_eq!(page.position().digits, Grid::EMPTY.with(cell(1, 2), Some(digit(5))));
}

#[test]
fn a_hint_names_a_wrong_digit_first_and_goes_back_to_before_it() {
    let mut page = game();
    page.enter(cell(1, 9), Key::Note(digit(3)));
    let sound = page.position().clone();
    page.enter(cell(1, 2), Key::Digit(digit(3)));
    page.enter(cell(2, 2), Key::Note(digit(9)));
    page.hint();
    let wrong = Mistake::WrongDigit(Candidate { cell: cell(1, 2), digit: digit(3) });
    assert_eq!(page.model.play.hint, Some(Hint::Mistakes(vec![wrong])));
    page.act(Action::Play(Command::Rewind));
    assert_eq!(*page.position(), sound);
}

#[test]
fn striking_the_true_candidate_from_automatic_notes_is_a_mistake() {
    let mut page = game();
    page.act(Action::Play(Command::Settings(Settings {
        automatic_notes: true,
        ..Settings::default()
    })));
    page.enter(cell(1, 2), Key::Note(digit(5)));
    page.hint();
    let struck = Mistake::Struck(Candidate { cell: cell(1, 2), digit: digit(5) });
    assert_eq!(page.model.play.hint, Some(Hint::Mistakes(vec![struck])));
}

#[test]
fn partial_notes_by_hand_are_no_mistake() {
    let mut page = game();
    page.enter(cell(1, 2), Key::Note(digit(3)));
    page.hint();
    assert!(matches!(page.model.play.hint, Some(Hint::Step(..))));
}

#[test]
fn hints_alone_finish_a_puzzle_that_needs_eliminations() {
    let mut page = Page::open("");
    page.act(Action::Load(examples::first(), Tab::Play));
    (0..4 * 120).for_each(|_| page.hint());
    assert!(page.model.play.game.as_ref().unwrap().is_finished());
    assert_eq!(page.tick, None);
}

#[test]
fn progress_survives_a_killed_tab_and_another_puzzle() {
    let mut page = game();
    page.wait(65_000, 0);
    page.enter(cell(1, 2), Key::Digit(digit(5)));
    page.enter(cell(1, 5), Key::Note(digit(7)));
    let other = page.open_beside(&link_to(&examples::first().to_string(), "&view=play"));
    for again in [page.open_beside(""), other.open_beside(&link_to(PUZZLE, "&view=play"))] {
        assert_eq!(again.position(), page.position());
        assert_eq!(again.model.play.game.as_ref().unwrap().elapsed_ms, 65_000);
    }
}

#[test]
fn a_second_tab_takes_over_the_first_ones_moves_before_adding_its_own() {
    let mut first = game();
    let mut second = first.open_beside(first.query());
    first.enter(cell(1, 2), Key::Digit(digit(5)));
    second.act(Action::Stored(Some(first.records.clone())));
    second.enter(cell(1, 5), Key::Digit(digit(7)));
    assert_eq!(second.open_beside("").position().digits.filled().len(), 2);
}

#[test]
fn a_link_with_a_position_asks_before_it_replaces_ones_own() {
    let mut friend = game();
    friend.enter(cell(1, 5), Key::Note(digit(7)));
    friend.act(Action::Export(export::Command::Share));
    assert!(!friend.model.export.link.contains("pos="));
    friend.act(Action::Export(export::Command::ToggleMoment));
    let query = friend.model.export.link.strip_prefix(SITE).unwrap();
    assert_eq!(Page::open(query).position(), friend.position());

    let mut own = game();
    own.enter(cell(1, 2), Key::Digit(digit(5)));
    let mut page = own.open_beside(query);
    page.enter(cell(1, 6), Key::Digit(digit(9)));
    assert_eq!((page.position(), &page.records), (own.position(), &own.records));
    assert_eq!(page.query(), query);
    page.act(Action::Play(Command::TakeOffer(true)));
    assert_eq!((page.position(), page.query()), (friend.position(), own.query()));
}

#[test]
fn what_version_1_stored_opens_whole() {
    let record = |line: &str| {
        line.split_once('=').map(|(key, value)| Record { key: key.into(), value: value.into() })
    };
    let records = include_str!("stored-1.txt").lines().map(|line| record(line).unwrap()).collect();
    let surroundings =
        Surroundings { query: link_to(PUZZLE, "&view=play"), ..Page::surroundings(records) };
    let mut storage = Storage::default();
    storage.load(surroundings.records.clone());
    assert_eq!(storage.last(), Some(grid(&format!("{:.<81}", "123"))));

    let page = Page::with(surroundings);
    assert_eq!(*page.model.givens(), grid(PUZZLE));
    assert_eq!(page.position().digits, Grid::EMPTY.with(cell(1, 2), Some(digit(5))));
    assert_eq!(page.position().notes[4], [3, 7, 9].map(digit).into_iter().collect());
    assert_eq!(page.position().struck[5], DigitSet::only(digit(3)));
    assert_eq!(page.model.play.game.as_ref().unwrap().elapsed_ms, 754_000);
    assert_eq!(
        page.model.play.settings,
        Settings { automatic_notes: true, show_mistakes: false, hide_timer: true }
    );
}

#[test]
fn records_that_cannot_be_read_are_never_written_over() {
    let keys = [
        format!("ninefold.game.{}", link::digits(&grid(PUZZLE))),
        "ninefold.settings".into(),
        "ninefold.last".into(),
    ];
    let records: Vec<_> =
        keys.map(|key| Record { key, value: "2 from a later build".into() }).into();
    let query = link_to(PUZZLE, "&view=play");
    let mut page = Page::with(Surroundings { query, ..Page::surroundings(records.clone()) });
    page.enter(cell(1, 2), Key::Digit(digit(5)));
    page.act(Action::Play(Command::Settings(Settings { hide_timer: true, ..Settings::default() })));
    assert_eq!(page.records, records);
    assert!(!page.model.is_saving());
    assert_eq!(page.position().digits.filled().len(), 1);
}

#[test]
fn full_storage_is_reported_and_does_not_roll_the_game_back() {
    let mut page = game();
    page.enter(cell(1, 2), Key::Digit(digit(5)));
    page.storage_is_full = true;
    page.enter(cell(1, 5), Key::Digit(digit(7)));
    page.act(Action::Stored(Some(page.records.clone())));
    page.storage_is_full = false;
    page.act(Action::Play(Command::Settings(Settings::default())));
    assert!(!page.model.is_saving());
    assert_eq!(page.position().digits.filled().len(), 2);
}

#[test]
fn a_bare_address_resumes_a_game_only_if_nothing_has_come_after_it() {
    let mut page = game();
    page.enter(cell(1, 2), Key::Digit(digit(5)));
    page.act(Action::Load(Grid::EMPTY, Tab::Solve));
    assert_eq!(*page.open_beside(page.query()).model.givens(), Grid::EMPTY);
    page.type_keys("123");
    assert_eq!(page.open_beside("").model.storage.last(), Some(*page.model.givens()));
}

#[test]
fn rubbing_out_every_note_of_a_cell_is_no_mistake() {
    let mut page = game();
    [5, 7, 5, 7].into_iter().for_each(|value| page.enter(cell(1, 2), Key::Note(digit(value))));
    assert_eq!(*page.position(), Position::default());
}

#[test]
fn going_back_from_a_links_mistake_keeps_the_rest_of_its_digits() {
    let mut page = Page::open(&link_to(PUZZLE, &format!("&view=play&pos={:0<81}", "03007")));
    page.act(Action::Play(Command::Rewind));
    assert_eq!(page.position().digits, Grid::EMPTY.with(cell(1, 5), Some(digit(7))));
}

#[test]
fn starting_again_asks_first() {
    let mut page = game();
    page.enter(cell(1, 2), Key::Digit(digit(5)));
    page.act(Action::Play(Command::Restart));
    assert_ne!(*page.position(), Position::default());
    page.act(Action::Play(Command::Restart));
    assert_eq!(*page.position(), Position::default());
}

#[test]
fn a_damaged_link_keeps_its_address_when_a_game_was_interrupted() {
    let mut page = game();
    page.enter(cell(1, 2), Key::Digit(digit(5)));
    let mut linked = page.open_beside("?p=123");
    linked.work();
    assert_eq!(linked.query(), "?p=123");
}

#[test]
fn a_hint_only_strikes_from_notes_that_were_written_by_hand() {
    let mut page = Page::open("");
    page.act(Action::Load(examples::first(), Tab::Play));
    let struck = (0..400).find_map(|_| {
        page.hint();
        let Some(Hint::Step(step, _)) = &page.model.play.hint else { return None };
        step.eliminations.first().copied()
    });
    let struck = struck.unwrap();
    let kept = page.model.document.solution().unwrap().get(struck.cell).unwrap();
    page.enter(struck.cell, Key::Note(kept));
    (0..4).for_each(|_| page.hint());
    let at = struck.cell.index();
    assert!(page.position().struck[at].contains(struck.digit));
    assert_eq!(page.position().notes[at], DigitSet::only(kept));
}

#[test]
fn a_bare_address_resumes_the_game_with_the_latest_move() {
    let mut page = game();
    let other = page.open_beside(&link_to(&examples::first().to_string(), ""));
    page.records = other.records;
    page.act(Action::Stored(Some(page.records.clone())));
    page.enter(cell(1, 2), Key::Digit(digit(5)));
    assert_eq!(page.open_beside("").position(), page.position());
}
