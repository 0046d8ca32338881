//! Pastes, files and other sites' links.

use super::*;
use crate::model::import::{Command, Problem};

impl Page {
    fn cause(&self) -> &str {
        match self.model.import.problem.as_ref().unwrap() {
            Problem::Text(error) | Problem::Address(error) => &error.cause,
            other => panic!("{other:?}"),
        }
    }

    fn listed(&self, index: usize) -> Option<Result<Grid, Option<usize>>> {
        let collection = self.model.import.list.as_ref()?.collection.as_ref()?;
        Some(
            collection.entry(index)?.map(|it| *it.link.puzzle.givens()).map_err(|error| error.line),
        )
    }
}

fn foreign_query(rest: &str) -> String {
    format!("?bd={}{rest}", PUZZLE.replace('.', "_"))
}

#[test]
fn a_plain_line_is_read_without_the_worker() {
    let mut page = Page::open("");
    page.act(Action::Import(Command::Read(format!(" {PUZZLE}\r\n").into())));
    assert_eq!(page.givens(), grid(PUZZLE));
}

#[test]
fn a_bad_paste_stays_to_be_mended_and_leaves_the_puzzle_alone() {
    let mut page = Page::open(&link_to(PUZZLE, ""));
    page.paste(&PUZZLE[1..]);
    assert_eq!((page.givens(), page.model.dialog), (grid(PUZZLE), Some(Dialog::Open)));
    assert_eq!(
        (page.model.import.text.trim(), page.cause()),
        (&PUZZLE[1..], "80 cells, 81 needed")
    );

    page.act(Action::Import(Command::Type(format!("3{}", &PUZZLE[1..]))));
    page.act(Action::Import(Command::Submit));
    assert_eq!((page.givens().get(cell(1, 1)), page.model.dialog), (Some(digit(3)), None));
    assert_eq!(page.model.import.text, "");
}

#[test]
fn typed_text_outlasts_a_reload_a_new_tab_and_another_paste() {
    let mut page = Page::open("");
    page.act(Action::Dialog(Some(Dialog::Open)));
    page.act(Action::Import(Command::Type("4.2 1..\n& more".into())));
    page.reload();
    assert_eq!(page.model.dialog, Some(Dialog::Open));
    page.paste(HARD);
    page.paste(&HARD[1..]);
    assert_eq!(page.open_beside("").model.import.text, "4.2 1..\n& more");
}

#[test]
fn a_cut_link_says_so_and_keeps_its_address_also_when_a_game_was_interrupted() {
    let query = &link_to(PUZZLE, "")[..3 + 57];
    let mut page = game(PUZZLE);
    page.enter(cell(1, 2), 5);
    page.visit(query);
    page.work();
    assert_eq!((page.cause(), page.query()), ("57 cells, 81 needed", query));

    page.act(Action::Import(Command::Type("half mended".into())));
    page.reload();
    page.work();
    assert_eq!((page.model.import.text.as_str(), page.query()), ("half mended", query));
}

#[test]
fn another_sites_query_opens_with_its_view() {
    let mut page = Page::open(&foreign_query("&view=play"));
    page.work();
    assert_eq!(page.queries(), [link_to(PUZZLE, "&view=play")]);
}

#[test]
fn many_puzzles_open_as_a_list_that_outlasts_a_reload_and_a_bad_one_costs_only_itself() {
    let mut page = Page::open("");
    page.paste(&format!("{}{}\n", format!("{PUZZLE}\n").repeat(7), &PUZZLE[1..]));
    page.act(Action::Import(Command::Turn(99)));
    for _ in ["as it was read", "after a reload"] {
        let first = page.model.import.list.as_ref().unwrap().first;
        assert_eq!((page.model.dialog, first), (Some(Dialog::List), 6));
        let entries = [6, 7, 8].map(|index| page.listed(index));
        assert_eq!(entries, [Some(Ok(grid(PUZZLE))), Some(Err(Some(8))), None]);
        page.reload();
        page.work();
    }
}

#[test]
fn a_list_that_the_browser_did_not_keep_is_said_to_be_gone() {
    for shelf in [None, Some(format!("{HARD}\n").repeat(3).into_bytes())] {
        let mut page = Page::open("");
        page.paste(&format!("{PUZZLE}\n{HARD}\n"));
        page.browser.shelf = shelf;
        page.reload();
        page.work();
        assert_eq!(page.model.import.problem, Some(Problem::ListLost));
        assert!(page.open_beside("").model.import.list.is_none());
    }
}

#[test]
fn typing_cancels_the_reading_of_a_link() {
    let mut page = Page::open(&foreign_query(""));
    page.type_keys("1");
    page.work();
    assert_eq!(page.givens(), starting("1"));
}

#[test]
fn a_full_stop_does_not_make_up_for_a_missing_cell() {
    let mut page = Page::open(&format!("{}.", &link_to(PUZZLE, "")[..3 + 80]));
    page.work();
    assert_eq!((page.givens(), page.model.dialog), (Grid::EMPTY, Some(Dialog::Open)));
}

#[test]
fn a_pasted_link_of_ours_opens_what_it_shows() {
    let mut page = Page::open("");
    let step = link_to(PUZZLE, "&view=explain&step=9");
    page.paste(&format!("Look at this ({SITE}{step}), it is neat."));
    assert_eq!(page.queries(), ["", &link_to(PUZZLE, "&view=explain&path=rating&step=9")]);

    page.paste(&format!("{SITE}?utm_source=chat&{}", &link_with(PUZZLE, "05")[1..]));
    assert_eq!((page.model.tab, page.own()), (Tab::Play, starting("05")));
}

#[test]
fn going_back_to_a_damaged_link_takes_the_later_puzzle_off_the_board() {
    let mut page = Page::open("?p=123");
    page.work();
    page.act(load(grid(PUZZLE), Tab::Solve));
    page.back();
    page.work();
    assert_eq!((page.givens(), page.query()), (Grid::EMPTY, "?p=123"));
}

#[test]
fn a_link_can_be_read_again_after_the_reader_has_died() {
    let mut page = Page::open(&foreign_query("&view=play"));
    page.lose_workers();
    assert_eq!(page.model.import.problem, Some(Problem::WorkerLost));
    page.act(Action::Import(Command::Submit));
    page.work();
    assert_eq!((page.givens(), page.model.tab), (grid(PUZZLE), Tab::Play));
}

#[test]
fn every_parameter_that_the_reader_knows_is_heeded_in_the_address() {
    let pasted = include_str!("../../../crates/engine/tests/formats/link-fpuzzles.txt").trim();
    let mut page = Page::open(&pasted[pasted.find("?load=").unwrap()..]);
    page.work();
    assert!(page.model.open.findings.solution().is_some());
}
