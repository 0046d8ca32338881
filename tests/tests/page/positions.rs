//! A whole position in and out, and the question about a title. The model's tests cover the cases.

use ninefold_tests::page::{PHONE, Page};
use ninefold_tests::puzzles::*;
use ninefold_tests::wait::wait_for;

use crate::play::expect_notes;
use crate::sharing::WITHOUT_SHARE_SHEET;

#[test]
fn a_position_that_is_copied_pastes_back_and_asks_before_it_replaces_a_game() {
    let page = Page::altered(WITHOUT_SHARE_SHEET, &view(P, "play"));
    page.enter(1, 2, '5');
    page.click("Notes");
    page.enter(1, 5, '6');
    page.click_through(&["7", "Menu", "Copy or save", "Position", "HoDoKu line", "Copy"]);
    let copied = wait_for("a copy", || page.eval::<Option<String>>("window.copied").ok_or(()));

    // The link is only looked at: no test leaves its own server.
    page.click("SudokuWiki link");
    page.wait_js("control('Open link')?.href.startsWith('https://www.sudokuwiki.org/')");
    assert_eq!(page.eval::<String>("control('Open link').rel"), "noopener noreferrer");

    page.click_through(&["Close", "Notes", "7"]);
    page.paste(&copied);
    page.expect_text("Two positions");
    page.click("The new one");
    page.expect_text("Read a position with 1 digit and 55 cells of notes");
    page.expect_digits(&with(P, 1, 2, '5'));
    expect_notes(&page, 1, 5, "6 7");
    page.click("Undo");
    page.expect_digits(&with(&with(P, 1, 2, '5'), 1, 5, '7'));
}

#[test]
fn a_title_that_names_a_rule_is_asked_about_and_back_loses_nothing() {
    let page = Page::new(PHONE, &link(EASY));
    page.paste(&format!("Diagonal Sudoku\n{P}"));
    page.expect_text("Does this puzzle have the diagonal rule?");
    page.navigate("back");
    page.wait_js("inFront() === document.body");
    assert_eq!(page.digits(), EASY);

    page.click_through(&["New", "Paste or open", "Read puzzle", "With the rule"]);
    page.expect_text("Read as a 9x9 diagonal puzzle");
    page.expect_digits(P);
}
