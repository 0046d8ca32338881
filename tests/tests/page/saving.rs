//! Progress is never lost, and storage that fails leaves the game playable.

use ninefold_tests::input::key;
use ninefold_tests::page::{PHONE, Page};
use ninefold_tests::puzzles::*;
use serde_json::json;

use crate::play::expect_notes;

#[test]
fn digits_and_notes_survive_a_killed_tab() {
    let page = Page::new(PHONE, "");
    let spare = page.browser.new_tab();
    page.open(&view(P, "play"));
    let mut position = P.to_owned();
    for (column, digit) in [(2, '5'), (5, '7'), (6, '9'), (7, '6'), (9, '3')] {
        page.enter(1, column, digit);
        position = with(&position, 1, column, digit);
    }
    page.click_cell(2, 1);
    page.press_with(key::SHIFT, "78");
    expect_notes(&page, 2, 1, "7 8");
    // A tab that is killed gets no last event in which to save.
    page.run::<()>("Storage.prototype.setItem = () => {}", json!([]));
    page.browser.close_tab();

    page.browser.go_to_tab(&spare);
    for query in [view(P, "play"), String::new()] {
        page.open(&query);
        page.expect_digits(&position);
        expect_notes(&page, 2, 1, "7 8");
    }
}

#[test]
fn a_game_is_resumed_after_playing_someones_link() {
    let page = Page::new(PHONE, &view(P, "play"));
    page.enter(1, 2, '5');
    page.open(&view(EASY, "play"));
    page.enter(1, 1, '8');
    page.click_through(&["New", "Resume: 55 cells left"]);
    page.expect_digits(&with(P, 1, 2, '5'));
    page.click_through(&["New", "Resume: 44 cells left"]);
    page.expect_digits(&with(EASY, 1, 1, '8'));
}

#[test]
fn two_tabs_on_one_puzzle_keep_each_others_moves() {
    let page = Page::new(PHONE, &view(P, "play"));
    page.enter(1, 2, '5');
    let first = page.browser.new_tab();
    page.open(&view(P, "play"));
    page.enter(1, 5, '7');
    let both = with(&with(P, 1, 2, '5'), 1, 5, '7');
    page.expect_digits(&both);

    page.browser.go_to_tab(&first);
    page.expect_digits(&both);
    page.enter(1, 6, '9');
    page.navigate("refresh");
    page.expect_digits(&with(&both, 1, 6, '9'));
}

#[test]
fn blocked_or_full_storage_is_reported_and_the_game_goes_on() {
    let blocked = "Object.defineProperty(window, 'localStorage', {
        get() { throw new DOMException('Access is denied', 'SecurityError'); } })";
    let full = "for (let size = 1 << 22, key = 0; size; )
        try { localStorage.setItem(key++, 'x'.repeat(size)); } catch { size >>= 1; }";
    for script in [blocked, full] {
        let page = Page::altered(script, &view(P, "play"));
        page.enter(1, 2, '5');
        page.expect_digits(&with(P, 1, 2, '5'));
        page.expect_text("not being saved");
    }
}

#[test]
fn records_that_cannot_be_read_are_never_overwritten() {
    let page = Page::new(PHONE, &view(P, "play"));
    page.enter(1, 2, '5');
    page.unfold("Options");
    page.click("Timer");
    page.wait_js("localStorage.length >= 2");
    // As a later version would write them, and as no version would.
    for damage in ["value.replace(/^1/, '2')", "'{ rubbish'"] {
        page.open(&link(EASY));
        let spoil = format!(
            "for (const [key, value] of Object.entries(localStorage)) localStorage.setItem(key, {damage});"
        );
        page.run::<()>(&spoil, json!([]));
        let stored = || page.eval::<serde_json::Value>("{ ...localStorage }");
        let before = stored();

        page.open(&view(P, "play"));
        page.enter(1, 5, '7');
        page.expect_digits(&with(P, 1, 5, '7'));
        page.expect_text("not being saved");
        page.unfold("Options");
        page.click("Show mistakes");
        page.open("");
        assert_eq!(stored(), before);
    }
}
