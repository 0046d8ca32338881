//! Other sizes and kinds: entering one, and using it in each tab.

use std::time::{SystemTime, UNIX_EPOCH};

use ninefold_engine::format;
use ninefold_engine::link::{Link, View};
use ninefold_tests::input::key;
use ninefold_tests::page::{DESKTOP, PHONE, Page, SMALL_PHONE, watched_build};
use ninefold_tests::puzzles::{P, link};
use ninefold_tests::wait::wait_for;
use serde_json::json;

use crate::accessibility::axe_finds_nothing;
use crate::double_tap::{double_tap, spied_page};
use crate::layout::scenes_fit_phones;
use crate::links::scan;
use crate::scenes::Scene;

/// A 6x6 killer from Simon Tatham's Solo: each sum, and its cells in the order of a stroke.
pub const CAGES: [(u8, &[usize]); 15] = [
    (8, &[0, 6]),
    (7, &[1, 7]),
    (6, &[2, 3]),
    (5, &[4, 10]),
    (10, &[5, 11, 17]),
    (9, &[8, 9]),
    (8, &[12, 18, 24]),
    (7, &[13, 19]),
    (7, &[14, 15]),
    (11, &[16, 22]),
    (5, &[20, 26]),
    (15, &[21, 27, 33, 32]),
    (9, &[23, 29]),
    (12, &[25, 31, 30]),
    (7, &[28, 34, 35]),
];
pub const SOLVED: &str = "241536635421426153153264312645564312";

/// The query of a puzzle in the JSON form. It has no givens unless it says so.
pub fn query(mut puzzle: serde_json::Value) -> String {
    let side = puzzle["size"].as_u64().unwrap() as usize;
    let givens = puzzle["givens"].as_str().unwrap_or_default();
    puzzle["givens"] = format!("{givens:.<0$}", side * side).into();
    let puzzle = format::any::read(puzzle.to_string().as_bytes()).unwrap().remove(0).unwrap();
    Link::new(puzzle, View::default()).to_string()
}

pub fn killer(cages: &[(u8, &[usize])]) -> String {
    let cage = |(sum, cells): &(u8, &[usize])| json!({ "sum": sum, "cells": cells });
    query(json!({ "size": 6, "box": [2, 3], "cages": cages.iter().map(cage).collect::<Vec<_>>() }))
}

fn with_a_wrong_sum() -> String {
    let mut cages = CAGES;
    cages[11].0 = 13;
    killer(&cages)
}

/// One stroke of a `touch` or a `mouse` through the middles of these cells.
pub fn drag(page: &Page, pointer: &str, cells: &[usize]) {
    let finders: Vec<_> = cells.iter().map(|at| format!("cells()[{at}]")).collect();
    page.drag(pointer, &finders, None);
}

/// Flicks a finger over four cells of the second row, and at once taps the pad's second key.
pub fn flick_and_tap_2(page: &Page) {
    let [[x, y], [last_x, _], key]: [[f64; 2]; 3] = page.eval(
        "[cells()[9], cells()[12], document.querySelectorAll('.pad button')[1]].map(middleOf)",
    );
    // The browser finds the speed from these times, so the machine's own does not matter.
    let start = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs_f64();
    let touch = |kind: &str, point: Option<[f64; 2]>, ms: u32| {
        let points = Vec::from_iter(point.map(|[x, y]| json!({ "x": x, "y": y })));
        let timestamp = start + f64::from(ms) / 1e3;
        let event = json!({ "type": kind, "touchPoints": points, "timestamp": timestamp });
        page.browser.devtools("Input.dispatchTouchEvent", event);
    };
    touch("touchStart", Some([x, y]), 0);
    for step in 1..=5 {
        touch("touchMove", Some([x + (last_x - x) * f64::from(step) / 5.0, y]), 10 * step);
    }
    touch("touchEnd", None, 55);
    touch("touchStart", Some(key), 150);
    touch("touchEnd", None, 190);
}

fn choose_kind(page: &Page, size: &str, rules: &[&str]) {
    page.click_through(&["New", "Other kinds"]);
    page.choose("Size", size);
    page.click_through(rules);
}

#[test]
fn a_killer_is_entered_with_a_finger_and_a_reload_loses_none_of_it() {
    let page = Page::new(SMALL_PHONE, "");
    choose_kind(&page, "6x6", &["Killer", "Enter a puzzle"]);
    page.expect_text("Drag across the cells of a cage");
    for (index, (sum, cells)) in CAGES.iter().enumerate() {
        drag(&page, "touch", cells);
        page.expect_text(&format!("Type the sum of {} cells", cells.len()));
        sum.to_string().chars().for_each(|figure| page.click(&figure.to_string()));
        if index == 4 {
            page.navigate("refresh");
            page.expect_text("25 cells are in no cage");
        }
    }
    page.expect_verdict("unique");
    assert_eq!(page.query(), killer(&CAGES));
    page.click("Solve");
    page.expect_digits(SOLVED);
    page.click_through(&["Hide", "Undo"]);
    assert_eq!(page.query(), killer(&CAGES[..14]));
}

#[test]
fn the_tap_after_a_flick_counts() {
    let page = Page::new(SMALL_PHONE, "?cages=1");
    page.expect_text("Drag across the cells of a cage");
    flick_and_tap_2(&page);
    page.expect_text("Sum 2…");
}

#[test]
fn the_keys_go_on_from_the_first_cage_that_the_mouse_makes() {
    let page = Page::new(DESKTOP, "?cages=1");
    page.expect_text("Drag across the cells of a cage");
    drag(&page, "mouse", &[0]);
    page.press_with(key::SHIFT, &[key::RIGHT, key::DOWN].concat());
    page.press("15");
    let cages = json!([{ "sum": 15, "cells": [0, 1, 10] }]);
    page.expect_text("78 cells are in no cage");
    assert_eq!(page.query(), query(json!({ "size": 9, "cages": cages })));
}

#[test]
fn a_jigsaw_is_entered_with_the_mouse_and_the_keyboard() {
    let page = Page::new(DESKTOP, "");
    choose_kind(&page, "4x4", &["Jigsaw", "Enter a puzzle"]);
    drag(&page, "mouse", &[2, 1, 0, 4]);
    page.expect_text("12 cells are in no region");
    page.press(key::RIGHT);
    page.press_with(key::SHIFT, &[key::RIGHT, key::RIGHT].concat());
    page.expect_text("3 cells selected");
    page.press(key::ENTER);
    page.expect_text("The region at r2c2 has 3 cells, not 4");
    page.press(&[key::UP, key::ENTER, key::DOWN, key::DOWN].concat());
    page.press_with(key::SHIFT, &key::LEFT.repeat(3));
    page.press(&[key::ENTER, key::UP, key::UP, "t12"].concat());
    page.expect_text("Several solutions · exactly 16");
    assert_eq!(
        page.query(),
        query(json!({ "size": 4, "regions": "1112122233334444", "givens": "12" }))
    );
}

#[test]
fn a_double_tap_on_a_cell_restricts_it_once() {
    let page = spied_page(PHONE);
    page.open("");
    choose_kind(&page, "4x4", &["Odd, even", "Enter a puzzle", "Even"]);
    double_tap(&page, "cells()[5]", 0.15, || {});
    assert_eq!(page.query(), query(json!({ "size": 4, "box": [2, 2], "even": [5] })));
}

#[test]
fn a_clash_names_the_rule_that_is_broken() {
    let page = Page::new(DESKTOP, "");
    let ruled = |rule: &str, givens: &str| {
        query(json!({ "size": 6, "box": [2, 3], "rules": [rule], "givens": givens }))
    };
    for (query, words) in [
        (ruled("anti-knight", ".3.......3"), "Two 3s a knight's move apart (r1c2, r2c4)"),
        (ruled("anti-king", "..3......3"), "Two 3s a king's move apart (r1c3, r2c4)"),
        (ruled("diagonal", "3.............3"), "Two 3s in the"),
    ] {
        page.open(&query);
        page.expect_verdict("clash");
        page.expect_text(words);
    }
    page.open(&killer(&CAGES));
    page.press("2.....5");
    page.expect_text("The cage at r1c1 adds up to 7, not 8");
}

#[test]
fn a_wrong_sum_is_pointed_out_and_mended() {
    let page = Page::new(SMALL_PHONE, &with_a_wrong_sum());
    page.expect_text("Cages add up to 124, not 126");
    page.click("Find the typo");
    let repair = "controls().find((one) => /row 4, column 4: 15, not 13/i.test(nameOf(one)))";
    page.on_element(repair, "click", json!({}));
    page.expect_verdict("unique");
    assert_eq!(page.query(), killer(&CAGES));
}

#[test]
fn a_killer_is_watched_explained_played_and_shared() {
    let page = Page::new(PHONE, &killer(&CAGES));
    page.tab("Watch");
    page.expect_text("Solved in");
    page.expect_digits(SOLVED);
    page.tab("Explain");
    page.wait_for_steps();
    page.expect_text("cage");
    page.tab("Play");
    page.click_through(&["2", "Hint", "Technique", "Show step", "Apply"]);
    let played = page.digits();
    page.open("");
    page.expect_digits(&played);
    assert!(played.starts_with('2'));

    page.resize(DESKTOP);
    page.click("Share");
    let shared = page.site.url(&format!("{}&view=play", killer(&CAGES)));
    assert_eq!(wait_for("a QR code", || scan(&page.screenshot())), shared);
    assert!(!shared.contains("p="));
}

#[test]
fn a_jigsaw_is_generated_at_the_level_that_is_asked_for() {
    let page = Page::new(PHONE, &link(P));
    choose_kind(&page, "7x7", &["Medium"]);
    page.expect_text("Clues: one solution · Medium");
    page.expect_text("7x7 jigsaw");
    assert_eq!(page.digits().len(), 49);
    page.navigate("back");
    page.expect_digits(P);
}

#[test]
fn a_long_check_shows_that_it_is_working_and_can_be_cancelled() {
    let page = Page::before_visit(watched_build(), PHONE);
    page.site.hold(Some("worker_bg.wasm"));
    page.open(&query(json!({ "size": 16, "box": [4, 4], "rules": ["anti-knight", "anti-king", "diagonal", "windoku"] })));
    page.press("1");
    page.expect_text("Checking…");
    page.press("2");
    page.expect_digits(&format!("{:0<256}", "12"));
    page.click("Cancel");
    page.expect_text("Not checked");
    page.click("Check");
    page.expect_text("Checking…");
    page.site.hold(None);
}

#[test]
fn a_classic_puzzle_shows_none_of_it() {
    let page = Page::new(DESKTOP, &killer(&CAGES));
    assert!(page.has("Cages") && page.has("Rules"));
    page.paste(P);
    page.expect_digits(P);
    drag(&page, "mouse", &[1, 2, 3]);
    assert!(!page.has("Cages") && !page.has("Digits") && !page.has("Rules"));
    assert_eq!(page.query(), link(P));
}

fn scenes() -> Vec<Scene> {
    let everything = query(json!({
        "size": 6,
        "regions": "122223124443124333144536155566155666",
        "rules": ["diagonal", "anti-knight", "anti-king"],
        "cages": [{ "sum": 12, "cells": [0, 1] }],
        "odd": [2],
    }));
    let sixteen = query(json!({ "size": 16, "box": [4, 4], "odd": [0] }));
    vec![
        Scene::new("cages", killer(&CAGES[..5]), &[], "in no cage"),
        Scene::new("wrong sum", with_a_wrong_sum(), &["?Find the typo"], "your source"),
        Scene::new("regions", everything.clone(), &["Regions"], "Remove region"),
        Scene::new("restricted cells", sixteen, &["Cells"], "Odd"),
        Scene::new("rules", everything, &["Rules"], "Change the rules"),
        Scene::new("other kinds", link(P), &["New", "Other kinds"], "Or generate one"),
    ]
}

#[test]
fn the_editor_fits_every_screen() {
    scenes_fit_phones(scenes());
}

#[test]
fn axe_finds_nothing_in_the_editor() {
    axe_finds_nothing(SMALL_PHONE, scenes());
}
