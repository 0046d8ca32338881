//! New > Generate. The engine's tests check the levels on many puzzles.

use ninefold_tests::input::key;
use ninefold_tests::page::{PHONE, Page, watched_build};
use ninefold_tests::puzzles::*;
use ninefold_tests::wait::wait_until;
use serde_json::json;

fn has_symmetry(puzzle: &str, partner: fn(usize) -> usize) -> bool {
    let is_given = |cell: usize| puzzle.as_bytes()[cell] != b'0';
    (0..81).all(|cell| is_given(cell) == is_given(partner(cell)))
}

#[test]
fn each_level_gives_a_symmetric_puzzle_of_that_level() {
    let page = Page::new(PHONE, "");
    for level in ["Easy", "Medium", "Hard", "Expert", "Master", "Extreme"] {
        page.click_through(&["New", level]);
        page.expect_text(&format!("Clues: one solution · {level}"));
        assert!(has_symmetry(&page.digits(), |cell| 80 - cell), "{}", page.digits());
    }
}

#[test]
fn a_rating_range_and_a_symmetry_can_be_chosen() {
    let page = Page::new(PHONE, "");
    page.click_through(&["New", "Generate"]);
    page.choose("Symmetry", "Mirror");
    page.choose("Lowest rating", "4.2");
    page.choose("Highest rating", "4.2");
    page.click("Generate");
    page.expect_text("Clues: one solution · Hard 4.2");
    assert!(has_symmetry(&page.digits(), |cell| cell / 9 * 9 + 8 - cell % 9));
}

#[test]
fn a_request_shows_progress_and_cancelling_keeps_the_puzzle() {
    let page = Page::before_visit(watched_build(), PHONE);
    page.site.hold(Some("worker_bg.wasm"));
    page.open(&link(P));
    page.click_through(&["New", "Generate", "Generate"]);
    page.wait_js("document.querySelector('progress')");
    page.click("Cancel");
    page.site.hold(None);
    wait_until("it can be asked again", || page.has("Generate"));
    page.click("Close");
    page.expect_text("One solution · ");
    assert_eq!(page.digits(), P);
}

#[test]
fn the_lists_offer_what_can_be_made_and_show_what_is_ordered() {
    let page = Page::new(PHONE, "");
    page.click_through(&["New", "Generate"]);
    let lowest = "control('Lowest rating', 'select')";
    let offered: Vec<String> = page.eval(&format!("[...{lowest}.options].map((one) => one.text)"));
    assert_eq!(offered[..3], ["Any", "1.2", "1.5"]);
    page.choose("Lowest rating", "3.0");
    page.choose("Lowest rating", "4.2");
    page.choose("Highest rating", "3.0");
    page.expect_text("Rated from 3.0 to 3.0");
    assert_eq!(page.eval::<String>(&format!("{lowest}.value")), "3.0");
}

#[test]
fn one_order_after_another_needs_no_new_worker() {
    let counting = "const Real = Worker; window.workers = 0;
        window.Worker = class extends Real { constructor(url) { super(url); workers++; } }";
    let page = Page::altered(counting, "");
    for level in ["Easy", "Medium", "Easy"] {
        page.click_through(&["New", level]);
        page.expect_text(&format!("Clues: one solution · {level}"));
    }
    assert_eq!(page.eval::<u8>("workers"), 1);
}

#[test]
fn a_pattern_is_drawn_by_finger_keys_and_screen_reader_and_the_clues_fill_it() {
    let page = Page::new(PHONE, "");
    let cell =
        |index: usize| format!("document.querySelectorAll('dialog [role=gridcell]')[{index}]");
    page.click_through(&["New", "Generate", "Draw the clues", "Clear", "Generate"]);
    page.expect_text("at least 17 clues");
    page.click("Smile");
    page.expect_text("31 clues");

    page.drag("touch", &[28, 34].map(cell), None);
    page.expect_text("38 clues");
    page.run::<()>("document.querySelector('dialog [role=grid]').focus()", json!([]));
    page.press(&format!("{} ", key::RIGHT));
    page.expect_text("37 clues");
    // A screen reader's click comes with no pointer.
    page.wait_js(&format!("{0}.ariaSelected === 'true' || {0}.click()", cell(0)));

    page.click("Generate");
    page.expect_text("Clues: one solution");
    let clues: String = page.digits().chars().map(|it| if it == '0' { '.' } else { 'x' }).collect();
    assert_eq!(&clues[..45], "x.xxxxx...x.....x.x..x.x..xxxxxxxxx.x.x...x.x");
}
