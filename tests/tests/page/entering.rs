//! Entering a puzzle, and the verdict on it.

use ninefold_tests::input::key;
use ninefold_tests::page::{DESKTOP, PHONE, Page, SMALL_PHONE};
use ninefold_tests::puzzles::*;
use serde_json::json;

/// Slow for simple backtracking, though it has a great many solutions.
const SPARSE: &str =
    "001000000200000000003000000400000005005000600600000040007103000800000000009020000";

/// A worker that never starts, so that every answer is seen to come from the page's own thread.
const WITHOUT_WORKER: &str =
    "window.Worker = class extends EventTarget { postMessage() {} terminate() {} }";

#[test]
fn sparse_grids_get_their_verdict_at_once() {
    let page = Page::altered(WITHOUT_WORKER, &link(SPARSE));
    page.expect_verdict("multiple");
    page.expect_text("several solutions");
    page.open(&link(LONGEST_RUN));
    page.expect_verdict("none");
    page.expect_text("no solution");
}

#[test]
fn a_clash_names_both_cells_and_their_row() {
    let page = Page::altered(WITHOUT_WORKER, "");
    page.click_cell(1, 1);
    page.press("11");
    page.expect_verdict("clash");
    for words in ["row 1", "r1c1", "r1c2"] {
        page.expect_text(words);
    }
    let marked = [1, 2, 3].map(|column| page.cell_name(1, column).contains("clash"));
    assert_eq!(marked, [true, true, false]);
    assert!(!page.has("Solve"));
}

#[test]
fn zero_dot_and_space_each_skip_a_cell() {
    let page = Page::new(DESKTOP, "");
    for blank in ["0", ".", " "] {
        page.open("");
        page.click_cell(1, 1);
        page.press(&P.replace('0', blank));
        page.expect_digits(P);
    }
}

#[test]
fn digits_are_entered_on_any_keyboard_layout() {
    let page = Page::new(DESKTOP, "");
    page.click_cell(1, 1);
    page.replay_key(json!({ "code": "Digit1", "key": "&" }));
    page.replay_key(json!({ "code": "Digit1", "key": "1", "shiftKey": true }));
    page.replay_key(json!({ "code": "Digit1", "key": "۱" }));
    page.replay_key(json!({ "code": "Numpad7", "key": "7", "modifierNumLock": true }));
    page.expect_digits(&format!("1117{}", &EMPTY[4..]));
}

#[test]
fn arrows_move_and_delete_erases() {
    let page = Page::new(DESKTOP, &link(P));
    page.click_cell(1, 1);
    page.press(&[key::DOWN, key::DOWN, key::RIGHT, key::RIGHT, key::UP, key::LEFT, "9"].concat());
    page.expect_digits(&with(P, 2, 2, '9'));
    page.press(&[key::BACKSPACE, key::END, key::DELETE].concat());
    page.expect_digits(&with(P, 2, 9, '0'));
}

#[test]
fn a_finger_enters_digits_and_no_text_field_takes_the_focus() {
    let page = Page::new(PHONE, "");
    for target in ["cells()[40]", "control('7')"] {
        let element = page.eval::<serde_json::Value>(target);
        let actions = json!([
            { "type": "pointerMove", "origin": element, "x": 0, "y": 0 },
            { "type": "pointerDown", "button": 0 },
            { "type": "pointerUp", "button": 0 },
        ]);
        let touch = json!({ "pointerType": "touch" });
        let finger =
            json!({ "type": "pointer", "id": "finger", "parameters": touch, "actions": actions });
        page.browser.send("actions", json!({ "actions": [finger] }));
        page.wait_js(&format!("document.activeElement === {target}"));
        assert!(!page.eval::<bool>("document.activeElement.matches(':read-write, input')"));
    }
    page.expect_digits(&with(EMPTY, 5, 5, '7'));
    page.click("Erase");
    page.expect_digits(EMPTY);
}

#[test]
fn undo_and_redo_cover_typing_pasting_and_clear() {
    let page = Page::new(PHONE, &link(P));
    let typed = with(P, 1, 2, '5');
    page.enter(1, 2, '5');
    page.paste(EASY);
    page.expect_digits(EASY);
    page.click("Clear");
    page.expect_verdict("empty");
    for earlier in [EASY, &typed, P] {
        page.click("Undo");
        page.expect_digits(earlier);
    }
    assert!(!page.has("Undo"));
    page.click("Redo");
    page.expect_digits(&typed);
    page.press_with(key::CONTROL, "y");
    page.expect_digits(EASY);
    page.press_with(key::CONTROL, "z");
    page.expect_digits(&typed);
}

#[test]
fn one_cell_is_revealed_alone_and_the_solution_can_be_hidden() {
    let page = Page::new(PHONE, &link(P));
    page.click_cell(1, 2);
    page.click("Reveal cell");
    page.expect_digits(&with(P, 1, 2, '5'));
    page.navigate("refresh");
    page.expect_digits(&with(P, 1, 2, '5'));
    page.click("Solve");
    page.expect_digits(P_SOLVED);
    page.click("Hide");
    page.expect_digits(P);
}

#[test]
fn a_half_solved_newspaper_goes_in_digit_first_and_gets_a_hint_about_the_persons_own_slip() {
    let page = Page::new(SMALL_PHONE, "");
    let own = with(&with(&with(EMPTY, 1, 2, '5'), 2, 1, '7'), 9, 9, '1');
    let tap_in = |digits: &str| {
        for digit in ('1'..='9').filter(|&digit| digits.contains(digit)) {
            page.click(&digit.to_string());
            digits.match_indices(digit).for_each(|(at, _)| page.click_cell(at / 9 + 1, at % 9 + 1));
        }
    };
    tap_in(P);
    page.expect_digits(P);
    tap_in(&own);
    page.expect_verdict("clash");

    page.click_through(&["Find the typo", "Some digits are mine"]);
    [(1, 2), (2, 1), (9, 9)].into_iter().for_each(|(row, column)| page.click_cell(row, column));
    page.click("Done marking");
    page.expect_text("1 digit of yours is wrong");
    assert!(page.cell_name(9, 9).ends_with("your digit, mistake"));
    assert_eq!(page.query(), link(P));

    page.click_through(&["Mend", "Stuck?"]);
    page.expect_text("Your 1 in r9c9 is wrong");
    page.expect_text("1 of 54");
    page.click("From the clues");
    page.expect_text("1 of 56");
    page.tab("Play");
    page.click("Hint");
    page.expect_text("Your 1 in row 9, column 9 is wrong");
}
