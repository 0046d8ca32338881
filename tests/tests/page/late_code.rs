//! The page's code that is left out of the first load: before it comes, and when it does.

use ninefold_tests::page::{PHONE, Page, watched_build};
use ninefold_tests::puzzles::*;
use ninefold_tests::site::Build;

use crate::kinds::{CAGES, SOLVED, killer};
use crate::loading::WITHOUT_SIMD;

const LATE_CODE: &str = "worker-page.wasm";

#[test]
fn a_classic_puzzle_is_solved_watched_and_played_without_it() {
    let page = Page::before_visit(watched_build(), PHONE);
    page.site.hold(Some(LATE_CODE));
    page.open(&link(P));
    page.click("Solve");
    page.expect_digits(P_SOLVED);
    page.tab("Watch");
    page.expect_text("Solved in");
    page.tab("Play");
    let places = "[control('5'), control('Hint')].map(middleOf)";
    let early: [[f64; 2]; 2] = page.eval(places);
    page.enter(1, 2, '5');
    page.expect_digits(&with(P, 1, 2, '5'));
    page.click("Share");
    page.expect_text("Scan this");
    page.click_through(&["Close", "New"]);
    page.expect_text("Loading…");
    page.click("Close");

    page.tab("Explain");
    page.expect_text("Looking for the next step… If this stays, check your connection");
    page.site.hold(None);
    page.wait_for_steps();
    page.tab("Play");
    assert_eq!(page.eval::<[[f64; 2]; 2]>(places), early, "the pad has moved");
}

fn open_a_killer_before_it(build: Build) {
    let page = Page::before_visit(build, PHONE);
    page.site.hold(Some("worker"));
    page.open(&format!("{}&view=solution", killer(&CAGES)));
    page.expect_text("Checking…");
    assert!(page.cell_name(1, 1).contains("sum 8") && !page.has("Cages"));

    page.site.hold(Some("worker_bg.wasm"));
    page.expect_digits(SOLVED);
    page.expect_text("solved in");
    assert!(page.has("Cages"));
}

#[test]
fn a_killer_waits_for_it_and_not_for_a_worker() {
    open_a_killer_before_it(watched_build());
}

#[test]
fn a_killer_waits_for_it_and_not_for_a_worker_without_simd() {
    open_a_killer_before_it(watched_build().running_first(WITHOUT_SIMD));
}

#[test]
fn it_is_asked_for_again_after_a_failure_and_so_are_its_styles() {
    let mut broken = watched_build();
    broken.0.retain(|path, _| !path.ends_with(LATE_CODE) && !path.ends_with("worker-style.css"));
    let page = Page::before_visit(broken, PHONE);
    page.visit(&link(P));
    page.expect_verdict("unique");
    page.wait_js(&format!(
        "performance.getEntriesByType('resource').some((one) => one.name.endsWith('{LATE_CODE}'))"
    ));
    assert!(!page.text().contains("Easy"));

    page.site.deploy(watched_build());
    page.expect_text("One solution · Easy");
    assert_eq!(page.eval::<usize>("document.styleSheets.length"), 2);
}
