//! The Explain tab. The engine's tests check the steps themselves.

use ninefold_tests::input::key;
use ninefold_tests::page::{DESKTOP, PHONE, Page};
use ninefold_tests::puzzles::*;
use ninefold_tests::wait::{wait_equal, wait_until};

/// Arto Inkala's of 2012, which newspapers called the hardest in the world.
const FAMOUS: &str =
    "800000000003600000070090200050007000000045700000100030001000068008500010090000400";

#[test]
fn steps_go_forward_and_back_and_a_link_opens_one() {
    let page = Page::new(PHONE, &view(EASY, "explain"));
    page.expect_text(" 1 of 45");
    assert!(!page.has("Previous step"));
    page.click_through(&["Next step", "Next step", "Next step", "Previous step"]);
    page.expect_text(" 3 of 45");
    wait_equal(|| page.query(), view(EASY, "explain&step=3"));
    let board = page.digits();
    assert!(filled(&board) > filled(EASY) && solves(EASY_SOLVED, &board));

    page.open(&view(EASY, "explain&step=3"));
    page.expect_text(" 3 of 45");
    assert_eq!(page.digits(), board);
    page.click("Play");
    wait_until("it plays", || filled(&page.digits()) > filled(&board));
}

#[test]
fn runs_of_singles_fold_up_in_the_list() {
    let page = Page::new(DESKTOP, &view(HARD, "explain"));
    page.wait_js(r"controls().some((one) => /\d+ singles/.test(nameOf(one)))");
    page.on_element(
        "controls().find((one) => nameOf(one).includes('XY-wing'))",
        "click",
        serde_json::json!({}),
    );
    page.wait_js("announced().includes('XY-wing. ')");
    assert!(
        page.eval::<bool>(
            "cells().filter((cell) => nameOf(cell).includes('this step')).length >= 3"
        )
    );
}

#[test]
fn a_chain_is_followed_link_by_link() {
    let page = Page::new(PHONE, &view(MASTER, "explain"));
    page.wait_for_steps();
    page.click_through(&["Hardest step", "Follow the chain"]);
    page.expect_text("Link 1 of");
    page.click("Next link");
    page.expect_text("Link 2 of");
    page.click("Whole chain");
    page.wait_js("control('Follow the chain')");
}

#[test]
fn a_famously_hard_puzzle_is_explained_to_the_end() {
    let page = Page::new(PHONE, &view(FAMOUS, "explain&step=9999"));
    // Each step is a long search, and their number rises as they are found.
    let mut seen = String::new();
    while !seen.contains("That took") {
        wait_until("another step is found", || {
            page.text() != seen || page.text().contains("That took")
        });
        seen = page.text();
    }
    assert!(solves(&page.digits(), FAMOUS));
    page.expect_text("9.5+");
}

#[test]
fn a_puzzle_that_is_not_unique_gets_its_diagnosis() {
    let page = Page::new(DESKTOP, &view(&with(P, 1, 3, '3'), "explain"));
    page.expect_verdict("none");
    page.click("Apply: Row 1, column 3");
    page.wait_for_steps();
    page.press_with(key::CONTROL, "z");
    page.expect_verdict("none");
}

#[test]
fn a_technique_can_be_practised() {
    let page = Page::new(DESKTOP, &view(HARD, "explain"));
    page.wait_for_steps();
    page.click_through(&["Hardest step", "What is this technique?", "Practise this technique"]);
    wait_until("a new puzzle is ready to play", || page.has("Hint"));
    assert_ne!(page.digits(), HARD);
    page.tab("Explain");
    page.wait_js("controls().some((one) => nameOf(one).includes('XY-wing'))");
}
