//! A reading of a picture: taking it, checking it, and going on from it.

use super::*;
use crate::model::import::is_picture;
use crate::model::play::{Hint, Stage};
use crate::model::review::Command;
use crate::model::solve;

/// Has a wrong 3 in r1c5, and doubts about that, a clue and an empty cell.
fn scanned() -> Page {
    let mut page = Page::open(&link_to(HARD, ""));
    page.scan(PUZZLE, "05003", "15-18-21");
    page
}

fn doubtful(page: &Page) -> Vec<String> {
    page.model.doubtful().iter().map(Cell::code).collect()
}

#[test]
fn a_reading_goes_on_the_board_and_is_saved_with_its_mistakes() {
    let mut page = scanned();
    assert_eq!((page.model.dialog, page.model.tab), (None, Tab::Solve));
    assert!(page.model.shows_picture());
    assert_eq!(page.model.pen.cursor, cell(1, 5));
    assert_eq!(page.queries(), [link_to(HARD, ""), link_to(PUZZLE, "")]);
    page.reload();
    assert_eq!((page.givens(), page.own()), (grid(PUZZLE), starting("05003")));
}

#[test]
fn back_and_undo_each_return_to_the_puzzle_before() {
    for leave in [Page::back, Page::undo] {
        let mut page = scanned();
        leave(&mut page);
        assert_eq!(page.givens(), grid(HARD));
        assert!(page.model.review.is_none());
    }
}

#[test]
fn the_review_comes_back_with_its_puzzle() {
    let mut page = scanned();
    page.undo();
    page.act(Action::Pad(Key::Redo));
    assert!(page.model.shows_picture());
    assert_eq!(doubtful(&page), ["15", "18", "21"]);
}

#[test]
fn a_doubt_goes_when_its_cell_is_changed_and_comes_back_with_undo() {
    let mut page = scanned();
    page.act(Action::Pad(Key::Digit(digit(7))));
    assert_eq!((page.givens(), page.own()), (grid(PUZZLE), starting("05007")));
    page.enter(cell(1, 8), 3);
    assert_eq!(page.givens().get(cell(1, 8)), Some(digit(3)));
    assert!(page.model.shows_picture());
    assert_eq!(doubtful(&page), ["21"]);
    page.undo();
    assert_eq!(doubtful(&page), ["18", "21"]);
    page.review(Command::SwapKind);
    assert_eq!(page.own(), starting("05007008"));
    assert_eq!(doubtful(&page), ["21"]);
}

#[test]
fn a_missed_digit_is_a_clue_only_while_the_clues_lack_one() {
    let mut page = Page::open("");
    page.scan(&format!("0{}", &PUZZLE[1..]), "", "11");
    page.enter(cell(1, 1), 4);
    page.enter(cell(1, 2), 9);
    assert_eq!((page.givens(), page.own()), (grid(PUZZLE), starting("09")));
}

#[test]
fn a_cell_is_confirmed_by_the_button_or_by_the_key_that_it_already_has() {
    let mut page = scanned();
    let before = page.model.open.snapshot();
    page.act(Action::TapCell(cell(9, 9)));
    page.review(Command::Confirm);
    assert_eq!((page.model.pen.cursor, doubtful(&page).len()), (cell(1, 5), 3));
    page.review(Command::Confirm);
    assert_eq!(page.model.pen.cursor, cell(1, 8));
    page.act(Action::Pad(Key::Digit(digit(8))));
    page.act(Action::TapCell(cell(2, 1)));
    page.act(Action::Pad(Key::Delete));
    assert!(doubtful(&page).is_empty());
    assert_eq!(page.model.open.snapshot(), before);
}

#[test]
fn the_review_waits_behind_the_solution_and_a_hint_until_it_is_done() {
    let mut page = Page::open("");
    page.scan(PUZZLE, "05007", "15");
    page.act(Action::Solve(solve::Command::ShowOrHide));
    assert!(!page.model.shows_picture());
    assert_eq!(doubtful(&page), ["15"]);
    page.act(Action::Solve(solve::Command::ShowOrHide));
    page.review(Command::Hint);
    assert!(matches!(page.model.open.play.hint, Some(Hint::Steps { stage: Stage::Where, .. })));
    page.act(Action::Tab(Tab::Solve));
    assert!(page.model.shows_picture());
    page.review(Command::Done);
    assert!(!page.model.shows_picture() && doubtful(&page).is_empty());
    assert_eq!(page.own(), starting("05007"));
}

#[test]
fn a_review_resumes_after_a_reload_but_not_on_another_puzzle() {
    let mut page = scanned();
    page.enter(cell(1, 8), 3);
    let query = page.model.review_query().unwrap();
    page.reload();
    page.review(Command::Resume(query.clone()));
    assert_eq!(doubtful(&page), ["15", "21"]);
    page.visit(&link_to(HARD, ""));
    page.review(Command::Resume(query));
    assert!(page.model.review.is_none());
}

#[test]
fn a_saved_game_stays_unless_the_picture_adds_to_it_and_is_then_one_undo_away() {
    let mut page = game(PUZZLE);
    page.enter(cell(1, 2), 5);
    page.enter(cell(1, 5), 7);
    for digits in ["", "05"] {
        page.scan(PUZZLE, digits, "");
        assert_eq!((page.own(), &page.model.open.offer), (starting("05007"), &None));
    }
    page.scan(PUZZLE, "000009", "");
    assert_eq!(page.own(), starting("000009"));
    assert!(page.model.notice.as_ref().is_some_and(|notice| notice.contains("Undo")));
    page.reload();
    page.undo();
    assert_eq!(page.own(), starting("05007"));
}

#[test]
fn a_picture_is_known_by_its_first_bytes() {
    let pictures: [&[u8]; 4] =
        [b"\xff\xd8\xff\xe0", b"\x89PNG\r\n", b"RIFF\0\0\0\0WEBPVP8 ", b"\0\0\0\x18ftypheic"];
    assert!(pictures.into_iter().all(is_picture));
    let others: [&[u8]; 4] = [b"", b"\xff\xfe4\0", b"\0\0\0\x18ftypmp42", PUZZLE.as_bytes()];
    assert!(!others.into_iter().any(is_picture));
}
