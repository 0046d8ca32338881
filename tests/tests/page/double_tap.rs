//! A double tap does what its first half does, and nothing else.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::time::{SystemTime, UNIX_EPOCH};

use ninefold_tests::page::{DESKTOP, Page, SMALL_PHONE, Screen, watched_build};
use ninefold_tests::puzzles::*;
use serde_json::json;

use crate::scenes::{self, Scene};

/// Keeps the browser's own windows shut, and notes each event that gets past the guard.
const SPIES: &str = "window.print = () => {};
    navigator.share = async () => {};
    document.addEventListener('click', (event) => event.target.closest('[target=_blank]') && event.preventDefault());
    window.heard = [];
    for (const kind of ['touchstart', 'mousedown', 'click', 'input'])
        document.addEventListener(kind, ({ target }) => heard.push(target), true)";

/// The controls, with one empty cell and one filled one. A list or the file picker would open a
/// window of the browser's, which takes the next tap itself. Of many like rows, days or
/// keys, the first stands for all.
const TARGETS: &str = "[
    ...controls().filter((one) => !one.matches('select, [type=file], .catalogue > * + * > .fold, .item + .item:is(.moves *), .days button + button, .pad button:nth-child(n + 3):not(.erase)')),
    ...['0', '4'].flatMap((digit) => cells().find((cell) => inFront().contains(cell) && cell.dataset.digit === digit) ?? []),
]";

fn now() -> f64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs_f64()
}

pub fn spied_page(screen: Screen) -> Page {
    Page::before_visit(watched_build().running_first(SPIES), screen)
}

/// Taps an element twice, `gap` seconds apart, and lets `between` finish before the second.
pub fn double_tap(page: &Page, finder: &str, gap: f64, between: impl Fn()) {
    let [x, y] = ninefold_tests::wait::wait_for(finder, || page.aim_at(finder));
    let finger = page.eval::<bool>("navigator.maxTouchPoints > 0");
    let first = now();
    page.tap_at([x, y], first, finger);
    between();
    page.run::<()>("heard.length = 0", json!([]));
    page.tap_at([x + 3.0, y - 2.0], first + gap, finger);
}

/// Double-taps each control of each scene, but none again that has been tried in the same place.
fn no_second_tap_gets_through(screen: Screen, scenes: Vec<Scene>) {
    let page = spied_page(screen);
    let tried = RefCell::new(BTreeSet::new());
    let mut faults = Vec::new();
    for scene in scenes {
        scene.reach(&page, Page::click);
        let describe = format!(
            "{TARGETS}.map((one) => `${{nameOf(one)}} at ${{middleOf(one).map(Math.round)}}`)"
        );
        let targets: Vec<String> = page.eval(&describe);
        let untried =
            targets.iter().enumerate().filter(|(_, it)| tried.borrow_mut().insert((*it).clone()));
        for (turn, (index, target)) in untried.enumerate() {
            if turn > 0 {
                scene.reach(&page, Page::click);
            }
            let finder = format!("(window.first = {TARGETS}[{index}])");
            page.wait_js(&finder);
            let purpose: Option<String> = page.eval("first.dataset.repeats ?? null");
            double_tap(&page, &finder, [0.08, 0.25][turn % 2], || {});
            let strays = "const again = (one) => first.contains(one)
                    && (first.matches('textarea, [type=text], [type=number]') || first.dataset.repeats === args[0]);
                return heard.filter((one) => !again(one)).map((one) => one.cloneNode().outerHTML)";
            let strays: Vec<String> = page.run(strays, json!([purpose]));
            faults.extend(strays.first().map(|stray| format!("{}: {target}: {stray}", scene.name)));
        }
    }
    println!("{} controls", tried.borrow().len());
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_second_tap_gets_through_in_any_tab() {
    no_second_tap_gets_through(SMALL_PHONE, scenes::tabs());
}

#[test]
fn no_second_tap_gets_through_in_any_dialog() {
    no_second_tap_gets_through(SMALL_PHONE, scenes::dialogs());
}

#[test]
fn what_the_first_tap_brings_up_is_left_alone_by_finger_and_by_mouse() {
    for screen in [SMALL_PHONE, DESKTOP] {
        let page = spied_page(screen);
        page.open(&link(&with(P, 1, 3, '3')));
        page.wait_js("document.body.textContent.includes('your source')");
        page.unfold("Find the typo");
        double_tap(&page, "control('Apply')", 0.15, || page.expect_digits(P));
        assert_eq!(page.digits(), P);

        page.paste(&[EASY, HARD].join("\n"));
        double_tap(&page, "control('Puzzle 1')", 0.15, || page.expect_digits(EASY));
        assert_eq!((page.digits(), page.query()), (EASY.into(), link(EASY)));

        double_tap(&page, "control('Solve')", 0.15, || {});
        assert_eq!(page.digits(), EASY_SOLVED);

        page.click("New");
        double_tap(&page, "control(\"Today's puzzle\")", 0.25, || page.wait_js("control('Hint')"));
        assert!(page.query().ends_with("&view=play"));

        page.click("5");
        page.click("Options");
        double_tap(&page, "control('Start again')", 0.15, || page.expect_text("Start again?"));
        assert!(page.has("Clear them"));
    }
}

#[test]
fn quick_taps_on_neighbours_and_on_a_stepper_all_count() {
    let page = spied_page(SMALL_PHONE);
    page.open("");
    let [five, first, second] =
        ["control('5')", "cells()[0]", "cells()[1]"].map(|finder| page.aim_at(finder).unwrap());
    let start = now();
    let mut times = (0..).map(|turn| start + f64::from(turn) * 0.1);
    let mut tap = |point| page.tap_at(point, times.next().unwrap(), true);
    // The two cells are tapped near the line between them.
    [five, [first[0] + 8.0, first[1]], [second[0] - 8.0, second[1]]].into_iter().for_each(&mut tap);
    page.expect_digits(&format!("{:0<81}", "55"));
    let undo = page.aim_at("control('Undo')").unwrap();
    [undo, undo].into_iter().for_each(tap);
    page.expect_digits(EMPTY);
}
