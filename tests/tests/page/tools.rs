//! Play with all its tools, by finger, mouse, keys and screen reader.

use ninefold_tests::input::key;
use ninefold_tests::page::{DESKTOP, PHONE, Page, SMALL_PHONE, Screen};
use ninefold_tests::puzzles::*;
use ninefold_tests::wait::wait_equal;
use serde_json::json;

use crate::kinds::{drag, flick_and_tap_2};
use crate::play::expect_notes;
use crate::sharing::shown_link;

fn with_tools(screen: Screen, puzzle: &str) -> Page {
    let page = Page::new(screen, &view(puzzle, "play"));
    page.switch(&["All tools"]);
    page
}

#[track_caller]
fn expect_selected(page: &Page, cells: &[usize]) {
    let selected = "cells().flatMap((cell, at) => (cell.ariaSelected === 'true' ? [at] : []))";
    wait_equal(|| page.eval::<Vec<usize>>(selected), cells);
}

#[test]
fn a_finger_selects_many_cells_and_their_marks_are_spoken_and_shared() {
    let page = with_tools(SMALL_PHONE, P);
    drag(&page, "touch", &[9, 11]);
    expect_selected(&page, &[9, 10, 11]);
    page.wait_js("announced().includes('3 cells selected')");
    page.click_through(&[
        "Corner notes",
        "8",
        "Centre notes",
        "3",
        "Mark notes",
        "3",
        "Colour cells",
        "Green",
    ]);
    let spoken =
        "Row 2, column 2, empty, notes 3, corner notes 8, 3 marked blue circle, coloured green";
    wait_equal(|| page.cell_name(2, 2), spoken);

    page.click_through(&["Share", "Include my progress"]);
    let link = shown_link(&page);
    page.run::<()>("localStorage.clear(); Storage.prototype.setItem = () => {}", json!([]));
    page.go_to(&link);
    page.wait_for_board();
    wait_equal(|| page.cell_name(2, 2), spoken);
}

#[test]
fn the_tap_after_a_flick_over_cells_counts() {
    let page = with_tools(SMALL_PHONE, HARD);
    page.click("Colour cells");
    flick_and_tap_2(&page);
    page.wait_js("nameOf(cells()[10]).endsWith('coloured orange')");
}

#[test]
fn the_mouse_and_the_keys_do_as_in_sudokupad() {
    let page = with_tools(DESKTOP, P);
    drag(&page, "mouse", &[9, 10]);
    for (modifier, cell, selected) in
        [(key::SHIFT, 80, &[9, 10, 80][..]), (key::CONTROL, 9, &[10, 80])]
    {
        let hold = |kind| {
            let keys = json!({ "type": "key", "id": "keyboard", "actions": [{ "type": kind, "value": modifier }] });
            page.browser.send("actions", json!({ "actions": [keys] }));
        };
        hold("keyDown");
        drag(&page, "mouse", &[cell]);
        hold("keyUp");
        expect_selected(&page, selected);
    }
    page.press_with(key::SHIFT, "8");
    page.press_with(key::CONTROL, "3");
    page.press_with(&[key::CONTROL, key::SHIFT].concat(), "1");
    wait_equal(
        || page.cell_name(9, 9),
        "Row 9, column 9, empty, notes 3, corner notes 8, coloured red",
    );

    page.click_cell(5, 3);
    page.press_with(key::SHIFT, &[key::RIGHT, key::DOWN].concat());
    expect_selected(&page, &[38, 39, 48]);
    for (keys, mode) in [("x", "Corner"), (" ", "Centre"), ("v", "Colour"), ("z", "Digits")] {
        page.press(keys);
        page.wait_js(&format!("control({mode:?}).ariaPressed === 'true'"));
    }
    // Space is not for the button that the mouse has used.
    page.click("Undo");
    page.press(" ");
    page.wait_js("control('Corner').ariaPressed === 'true'");
    assert!(page.cell_name(9, 9).ends_with("notes 3, corner notes 8"));
    page.press_with(key::CONTROL, "a");
    page.wait_js("announced().includes('81 cells selected')");
}

#[test]
fn a_long_press_makes_a_note_and_digit_first_lights_its_digit_in_notes_too() {
    let page = Page::new(PHONE, &view(P, "play"));
    let has_note = |cell: usize| format!("nameOf(cells()[{cell}]).includes('notes 5')");
    page.drag("mouse", &["control('5')".into()], Some(&has_note(1)));
    page.switch(&["All tools"]);
    page.click_through(&["Digit first", "5"]);
    page.drag("mouse", &["cells()[75]".into()], Some(&has_note(75)));
    assert_eq!(page.digits(), P);
    let lit =
        "[...document.querySelectorAll('.same, .lit')].map((one) => one.textContent).join('')";
    assert_eq!(page.eval::<String>(lit), "5".repeat(P.matches('5').count() + 2));
    page.click_cell(4, 5);
    page.expect_digits(&with(P, 4, 5, '5'));
}

#[test]
fn a_guess_is_tried_from_a_checkpoint_on_a_small_phone() {
    let page = with_tools(SMALL_PHONE, HARD);
    page.click_through(&["Tools", "Fill singles"]);
    page.expect_digits(HARD_AFTER_SINGLES);
    page.click_through(&["Tools", "Fill notes", "Tools", "Pairs", "Checkpoint"]);
    expect_notes(&page, 1, 3, "2 5 8 9");
    assert!(page.cell_name(5, 7).contains("two candidates"));
    assert!(!page.cell_name(1, 3).contains("two candidates"));
    page.enter(1, 3, '5');
    page.wait_js("nameOf(cells()[2]).includes('tried since the checkpoint')");
    page.click_through(&["Tools", "Fill singles"]);
    page.expect_text("Dead end");
    page.click_through(&["Tools", "Go back"]);
    page.expect_digits(HARD_AFTER_SINGLES);
}

#[test]
fn a_pause_hides_the_board_and_the_left_hand_gets_the_buttons_on_its_side() {
    let page = Page::new(PHONE, &view(P, "play"));
    page.click("Pause");
    page.expect_digits(EMPTY);
    page.click("Resume");
    page.expect_digits(P);

    let are_left = "['Erase', 'Hint'].map((name) => middleOf(control(name))[0] < innerWidth / 2)";
    assert_eq!(page.eval::<[bool; 2]>(are_left), [false; 2]);
    page.switch(&["Pad for the left hand"]);
    assert_eq!(page.eval::<[bool; 2]>(are_left), [true; 2]);
}
