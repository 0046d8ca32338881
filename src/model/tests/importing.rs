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
fn a_reply_that_comes_late_does_not_replace_what_was_typed_meanwhile() {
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
