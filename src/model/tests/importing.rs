//! Pastes, files and other sites' links.

use super::*;
use crate::model::import::Command;
use crate::model::{Dialog, Tab};

fn paste(page: &mut Page, text: &str) {
    page.act(Action::Import(Command::Read(text.into())));
}

#[test]
fn a_plain_line_is_read_without_the_worker() {
    let mut page = Page::open("");
    paste(&mut page, &format!(" {PUZZLE}\r\n"));
    assert_eq!(*page.model.givens(), grid(PUZZLE));
}

#[test]
fn a_bad_paste_stays_to_be_mended_and_leaves_the_puzzle_alone() {
    let mut page = Page::open(&link_to(PUZZLE, ""));
    paste(&mut page, &PUZZLE[1..]);
    page.work();
    assert_eq!((*page.model.givens(), page.model.dialog), (grid(PUZZLE), Some(Dialog::Open)));
    assert_eq!(page.model.import.text.trim(), &PUZZLE[1..]);
    assert!(page.model.import.problem.as_ref().unwrap().contains("80 cells, 81 needed"));

    page.act(Action::Import(Command::Type(format!("3{}", &PUZZLE[1..]))));
    page.act(Action::Import(Command::Submit));
    assert_eq!((page.model.givens().get(cell(1, 1)), page.model.dialog), (Some(digit(3)), None));
}

#[test]
fn a_cut_link_says_so_and_keeps_its_address() {
    let query = &link_to(PUZZLE, "")[..3 + 57];
    let mut page = Page::open(query);
    page.work();
    assert!(page.model.import.problem.as_ref().unwrap().contains("57 cells, 81 needed"));
    assert_eq!(page.query(), query);
}

#[test]
fn another_sites_query_opens_with_its_view() {
    let mut page = Page::open(&format!("?bd={}&view=play", PUZZLE.replace('.', "_")));
    page.work();
    assert_eq!(page.model.tab, Tab::Play);
    assert_eq!(page.entries, [link_to(PUZZLE, "&view=play")]);
}

#[test]
fn many_puzzles_open_as_a_list_in_which_a_bad_one_costs_only_itself() {
    let mut page = Page::open("");
    paste(&mut page, &format!("{}{}\n", format!("{PUZZLE}\n").repeat(7), &PUZZLE[1..]));
    page.work();
    page.act(Action::Import(Command::Turn(99)));
    let list = page.model.import.list.as_ref().unwrap();
    assert_eq!((page.model.dialog, list.first), (Some(Dialog::List), 6));
    assert!(matches!(&list.entries[..], [Ok(_), Err(why)] if why.contains("Line 8")));
}

#[test]
fn typing_cancels_the_reading_of_a_link() {
    let mut page = Page::open(&format!("?bd={}", PUZZLE.replace('.', "_")));
    page.type_keys("1");
    page.work();
    assert_eq!(page.model.givens().filled().len(), 1);
}

#[test]
fn a_full_stop_does_not_make_up_for_a_missing_cell() {
    let mut page = Page::open(&format!("{}.", &link_to(PUZZLE, "")[..3 + 80]));
    page.work();
    assert_eq!((*page.model.givens(), page.model.dialog), (Grid::EMPTY, Some(Dialog::Open)));
}

#[test]
fn a_pasted_link_of_ours_opens_what_it_shows() {
    let mut page = Page::open("");
    let step = link_to(PUZZLE, "&view=explain&step=9");
    paste(&mut page, &format!("Look at this ({SITE}{step}), it is neat."));
    page.work();
    assert_eq!(page.entries, ["", &step]);

    let game = link_to(PUZZLE, &format!("&view=play&pos={:0<81}", "05"));
    paste(&mut page, &format!("{SITE}{game}"));
    page.work();
    assert_eq!(page.model.play.game.as_ref().unwrap().board().get(cell(1, 2)), Some(digit(5)));
}

#[test]
fn going_back_to_a_damaged_link_takes_the_later_puzzle_off_the_board() {
    let mut page = Page::open("?p=123");
    page.work();
    page.act(Action::Load(grid(PUZZLE), Tab::Solve));
    page.back();
    page.work();
    assert_eq!((*page.model.givens(), page.query()), (Grid::EMPTY, "?p=123"));
}

#[test]
fn a_link_can_be_read_again_after_the_reader_has_died() {
    let mut page = Page::open(&format!("?bd={}&view=play", PUZZLE.replace('.', "_")));
    page.jobs.clear();
    page.act(Action::WorkerDied { job: Job::Read, retrying: false });
    assert!(page.model.import.problem.as_ref().unwrap().contains("could not run"));
    page.act(Action::Import(Command::Submit));
    page.work();
    assert_eq!(*page.model.givens(), grid(PUZZLE));
}

#[test]
fn every_parameter_that_the_reader_knows_is_heeded_in_the_address() {
    let pasted = include_str!("../../../crates/engine/tests/formats/link-fpuzzles.txt").trim();
    let mut page = Page::open(&pasted[pasted.find("?load=").unwrap()..]);
    page.work();
    assert!(page.model.document.solution().is_some());
}
