//! The Play tab: moves, notes and hints.

use ninefold_tests::input::key;
use ninefold_tests::page::{DESKTOP, PHONE, Page};
use ninefold_tests::puzzles::*;
use ninefold_tests::wait::{wait_equal, wait_until};
use serde_json::json;

use crate::sharing::shown_link;

#[track_caller]
pub fn expect_notes(page: &Page, row: usize, column: usize, notes: &str) {
    let shown = || {
        page.cell_name(row, column).split_once("notes ").map_or("", |(_, notes)| notes).to_owned()
    };
    wait_equal(shown, notes);
}

#[test]
fn a_players_digits_stay_apart_from_the_givens() {
    let page = Page::new(PHONE, &view(P, "play"));
    page.enter(1, 1, '9');
    page.click_cell(1, 2);
    page.click("5");
    page.expect_digits(&with(P, 1, 2, '5'));
    assert!(page.cell_name(1, 1).contains("given") && page.cell_name(1, 2).contains("your digit"));
    page.click("Undo");
    page.expect_digits(P);
    page.click("Redo");
    page.tab("Solve");
    page.expect_digits(&with(P, 1, 2, '5'));
    assert!(page.cell_name(1, 2).contains("your digit"));
    assert_eq!(page.query(), link(P));
}

#[test]
fn after_a_wrong_move_the_verdict_says_that_it_is_about_the_clues() {
    let page = Page::new(PHONE, &view(P, "play"));
    page.enter(1, 2, '3');
    page.expect_text("Clues: one solution");
    assert!(!page.cell_name(1, 2).contains("mistake"), "checking is off by default");
    page.click_through(&["Options", "Check my digits"]);
    page.expect_text("your position has no solution");
}

#[test]
fn a_hint_names_an_earlier_wrong_move_and_offers_to_go_back() {
    let page = Page::new(PHONE, &view(P, "play"));
    page.enter(2, 1, '7');
    page.enter(1, 2, '3');
    page.enter(9, 9, '8');
    page.click("Hint");
    page.expect_text("3 in row 1, column 2 is wrong");
    page.expect_text("undoes 2 moves");
    page.click("Go back");
    page.expect_digits(&with(P, 2, 1, '7'));

    page.click_through(&["Undo", "Hint", "Take it out"]);
    page.expect_digits(&with(&with(P, 2, 1, '7'), 9, 9, '8'));
}

#[test]
fn tapping_a_cell_brings_the_pad_back_from_under_a_hint() {
    let page = Page::new(PHONE, &view(P, "play"));
    page.click("Hint");
    page.expect_text("Where to look");
    page.click_cell(1, 2);
    page.click("5");
    page.expect_digits(&with(P, 1, 2, '5'));
}

#[test]
fn after_a_click_on_the_tab_the_arrows_move_about_the_board() {
    let page = Page::new(DESKTOP, &link(P));
    page.tab("Play");
    page.press(&[key::RIGHT, key::RIGHT, key::RIGHT, "7"].concat());
    page.expect_digits(&with(P, 1, 5, '7'));
    assert!(page.cell_name(1, 5).contains("your digit"));
}

#[test]
fn a_hint_comes_in_three_stages_from_the_players_position() {
    let page = Page::new(PHONE, &view(EASY, "play"));
    page.enter(1, 1, '8');
    let position = with(EASY, 1, 1, '8');
    page.click("Hint");
    page.expect_text("Where to look");
    assert_eq!(page.digits(), position);
    page.click("Technique");
    wait_until("the technique is named", || page.has("Show step"));
    assert_eq!(page.digits(), position);
    page.click_through(&["Show step", "Apply"]);
    wait_equal(|| filled(&page.digits()), filled(&position) + 1);
    assert!(solves(EASY_SOLVED, &page.digits()));
}

#[test]
fn automatic_notes_follow_moves_can_be_edited_and_are_checked() {
    let page = Page::new(DESKTOP, &view(P, "play"));
    page.switch(&["Automatic notes"]);
    expect_notes(&page, 1, 2, "3 5 9");
    page.enter(2, 2, '9');
    expect_notes(&page, 1, 2, "3 5");
    page.click("Notes");
    page.enter(1, 2, '5');
    expect_notes(&page, 1, 2, "3");
    page.click("Hint");
    page.expect_text("struck from your notes in row 1, column 2");
}

#[test]
fn shift_makes_a_note_also_on_the_numpad_of_windows() {
    let page = Page::new(DESKTOP, &view(P, "play"));
    page.click_cell(2, 4);
    page.press_with(key::SHIFT, "7");
    // Windows lifts Shift for the moment, and sends the key as if Num Lock were off.
    page.replay_key(
        json!({ "code": "ShiftLeft", "key": "Shift", "shiftKey": true, "modifierNumLock": true }),
    );
    page.replay_key(json!({ "code": "Numpad4", "key": "ArrowLeft", "modifierNumLock": true }));
    expect_notes(&page, 2, 4, "4 7");
    assert_eq!(page.digits(), P);
}

#[test]
fn mistakes_and_the_timer_are_settings_that_last() {
    let page = Page::new(DESKTOP, &view(P, "play"));
    let shows_time = r"/\d:\d\d/.test(document.body.innerText)";
    page.wait_js(shows_time);
    page.switch(&["Show mistakes", "Timer"]);
    page.navigate("refresh");
    page.enter(1, 2, '3');
    wait_until("the mistake is marked", || page.cell_name(1, 2).contains("mistake"));
    assert!(!page.eval::<bool>(shows_time));
}

#[test]
fn equal_digits_stand_out_the_pad_shows_what_is_used_up_and_the_game_ends() {
    let page = Page::new(PHONE, &view(&with(&with(P_SOLVED, 1, 1, '0'), 1, 2, '0'), "play"));
    let background = |cell: usize| {
        page.eval::<String>(&format!("getComputedStyle(cells()[{cell}]).backgroundColor"))
    };
    assert!(page.has("1, all placed") && !page.has("4, all placed"));
    page.enter(1, 1, '4');
    wait_until("the 4s are used up", || page.has("4, all placed"));
    assert_ne!(background(index(9, 7)), background(index(9, 8)), "another 4, and a 6");
    page.enter(1, 2, '5');
    page.expect_text("Solved!");
    page.wait_js("announced().includes('Solved!')");
}

#[test]
fn a_link_has_the_position_only_on_request() {
    let page = Page::new(PHONE, &view(P, "play"));
    page.enter(1, 2, '5');
    page.click("Share");
    assert_eq!(shown_link(&page), page.site.url(&view(P, "play")));
    page.click("Include my progress");
    let shared = shown_link(&page);

    let friend = Page::new(PHONE, &shared[shared.find('?').unwrap()..]);
    friend.expect_digits(&with(P, 1, 2, '5'));
    assert!(friend.cell_name(1, 2).contains("your digit"));

    page.click("Close");
    page.enter(2, 1, '7');
    page.go_to(&shared);
    page.click("Mine");
    page.expect_digits(&with(&with(P, 1, 2, '5'), 2, 1, '7'));
}
