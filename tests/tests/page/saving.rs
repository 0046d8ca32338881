//! Progress is never lost, and storage that fails leaves the game playable.

use std::collections::BTreeMap;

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
    page.click("Undo");
    expect_notes(&page, 2, 1, "7");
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
fn a_later_builds_records_are_never_overwritten() {
    let page = Page::new(PHONE, &view(P, "play"));
    page.enter(1, 2, '5');
    page.switch(&["Timer"]);
    page.open(&link(EASY));
    let before = spoil(&page, "value.replace('form=2', 'form=3')");

    page.open(&view(P, "play"));
    page.enter(1, 5, '7');
    page.expect_digits(&with(P, 1, 5, '7'));
    page.expect_text("not being saved");
    page.switch(&["Show mistakes"]);
    let after = stored(&page);
    assert!(before.iter().all(|(key, value)| after[key] == *value), "{before:?} {after:?}");
}

#[test]
fn a_damaged_record_is_set_aside_and_the_game_is_saved_again() {
    let page = Page::new(PHONE, &view(P, "play"));
    page.enter(1, 2, '5');
    page.open(&link(EASY));
    spoil(&page, "`{ rubbish for ${key}`");

    page.open(&view(P, "play"));
    page.expect_text("has been set aside");
    page.enter(1, 5, '7');
    page.navigate("refresh");
    page.expect_digits(&with(P, 1, 5, '7'));
    let damaged = format!("{{ rubbish for ninefold.2.puzzle.{P}");
    assert!(stored(&page).values().any(|value| *value == damaged));
}

#[test]
fn the_browser_is_asked_to_keep_the_storage() {
    let spy = "Object.defineProperty(navigator, 'storage', { value: { persist: async () => (window.asked = true) } })";
    let page = Page::altered(spy, &view(P, "play"));
    page.enter(1, 2, '5');
    page.wait_js("window.asked");
}

#[test]
fn typed_text_and_an_opened_list_outlast_a_reload() {
    let page = Page::new(PHONE, "");
    page.click_through(&["New", "Paste or open"]);
    page.on_element("control('Puzzle text')", "value", json!({ "text": "4.2 1.. & so on" }));
    page.navigate("refresh");
    page.wait_js("control('Puzzle text').value === '4.2 1.. & so on'");

    // More than local storage would hold.
    let many = "hand('paste', `${args[0]}\n`.repeat(80_000) + args[1])";
    page.run::<()>(many, json!([EASY, P]));
    page.on_element("control('Go to puzzle')", "value", json!({ "text": "80001" }));
    page.expect_text("Puzzle 80,001");
    page.wait_js(IS_SHELVED);
    page.navigate("refresh");
    page.click("Puzzle 80,001");
    page.expect_digits(P);
    page.open("");
    page.click_through(&["New", "Back to the list", "Puzzle 80,000"]);
    page.expect_digits(EASY);
}

/// Whether the browser has finished writing the list, which a reload could cut short.
const IS_SHELVED: &str = "(await indexedDB.databases()).length && await new Promise((resolve) => {
    indexedDB.open('ninefold').onsuccess = ({ target: { result } }) =>
        (result.transaction('texts').objectStore('texts').count().onsuccess = ({ target }) => resolve(target.result));
})";

fn stored(page: &Page) -> BTreeMap<String, String> {
    page.eval("Object.fromEntries(Object.keys(localStorage).map((key) => [key, localStorage.getItem(key)]))")
}

/// Replaces each stored value by an expression of its `key` and `value`, and returns the result.
fn spoil(page: &Page, damage: &str) -> BTreeMap<String, String> {
    let spoil = format!(
        "for (const [key, value] of Object.entries(localStorage)) localStorage.setItem(key, {damage});"
    );
    page.run::<()>(&spoil, json!([]));
    stored(page)
}
