//! The Explain tab. The engine's tests check the steps themselves.

use ninefold_tests::input::key;
use ninefold_tests::page::{DESKTOP, PHONE, Page, SMALL_PHONE, watched_build};
use ninefold_tests::puzzles::*;
use ninefold_tests::wait::{wait_equal, wait_until};

#[test]
fn steps_go_forward_and_back_and_a_link_opens_one() {
    let page = Page::new(PHONE, &view(EASY, "explain"));
    page.expect_text(" 1 of 45");
    assert!(!page.has("Previous step"));
    page.click_through(&["Next step", "Next step", "Next step", "Previous step"]);
    page.expect_text(" 3 of 45");
    wait_equal(|| page.query(), view(EASY, "explain&path=short&step=3"));
    let board = page.digits();
    assert!(filled(&board) > filled(EASY) && solves(EASY_SOLVED, &board));

    page.open(&view(EASY, "explain&path=short&step=3"));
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
    page.expect_text("Extreme 10.7");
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
fn the_ratings_path_is_one_tap_away_and_makes_puzzles_for_its_techniques() {
    let page = Page::new(DESKTOP, &view(EXTREME, "explain"));
    page.wait_for_steps();
    page.click("Why this rating?");
    page.expect_text("This step gives the rating. The short path's hardest step is");
    page.wait_js("control('16 ') && /removes \\d from r\\dc\\d/.test(nameOf(control('16 ')))");
    page.click("Short path");
    wait_equal(|| page.query(), view(EXTREME, "explain"));

    page.open(&view(HARD, "explain"));
    page.click("Why this rating?");
    page.expect_text("This step gives the rating.");
    page.click_through(&["What is this technique?", "Make a puzzle that needs it"]);
    wait_until("a new puzzle is ready to play", || page.has("Hint"));
    assert_ne!(page.digits(), HARD);
    page.tab("Solve");
    page.expect_text("XY-wing");
}

#[test]
fn the_keyboard_comes_to_follow_before_the_list_and_keeps_its_place_in_both() {
    let page = Page::new(DESKTOP, &view(EXTREME, "explain&step=24"));
    page.wait_for_steps();
    let focused = || page.eval::<String>("nameOf(document.activeElement)");
    page.eval::<()>("control('Explain', '[role=tab]').focus()");
    let reaches_follow = (0..14).any(|_| {
        page.press(key::TAB);
        focused().starts_with("Follow the chain")
    });
    assert!(reaches_follow);
    page.press(&[key::ENTER, key::RIGHT, key::RIGHT].concat());
    page.expect_text("Link 3 of");
    assert_eq!(focused(), "Whole chain");

    // A run of singles unfolds into rows of its own.
    let run = r"controls().find((one) => /\d+ singles/.test(nameOf(one)))";
    page.eval::<()>(&format!("{run}.focus()"));
    page.press(key::ENTER);
    page.wait_js("document.activeElement.matches('.steps [aria-current]')");
}

#[test]
fn branches_are_numbered_and_the_key_says_so() {
    let page = Page::new(PHONE, &view(EXTREME, "explain&step=24"));
    page.wait_for_steps();
    let numbers =
        "new Set([...document.querySelectorAll('.stage .number')].map((it) => it.textContent))";
    assert!(page.eval::<usize>(&format!("{numbers}.size")) > 1);
    let key: String = page.eval("wordsIn(document.querySelector('[aria-label^=Key]'))");
    assert!(["strong", "weak", "branch", "removed"].iter().all(|name| key.contains(name)), "{key}");
}

#[test]
fn from_the_clues_stays_put_as_the_first_step_arrives() {
    let page = Page::before_visit(watched_build(), SMALL_PHONE);
    page.site.hold(Some("worker_bg.wasm"));
    page.open(&view(P, &format!("explain&pos={:0<81}", "05")));
    let place = "JSON.stringify(control('From the clues').getBoundingClientRect())";
    page.wait_js(place);
    page.expect_text("Looking for the next step");
    let before: String = page.eval(place);
    page.site.hold(None);
    page.wait_for_steps();
    assert_eq!(page.eval::<String>(place), before);
}

#[test]
fn a_worker_that_cannot_load_is_told_of_in_place_of_the_steps() {
    let mut broken = watched_build();
    broken.0.retain(|path, _| !path.ends_with("worker_bg.wasm"));
    let page = Page::before_visit(broken, PHONE);
    page.open(&view(P, "explain"));
    page.expect_text("The steps could not be found");
    page.site.deploy(watched_build());
    page.click("Try again");
    page.wait_for_steps();
    page.take_problems();
}
