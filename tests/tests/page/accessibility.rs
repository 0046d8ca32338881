//! Screen readers, the keyboard alone, greyscale and forced colours.

use std::{env, fs};

use ninefold_tests::input::key;
use ninefold_tests::page::{DESKTOP, Page, SMALL_PHONE, Screen, decoded};
use ninefold_tests::picture::Picture;
use ninefold_tests::puzzles::*;
use ninefold_tests::wait::wait_until;
use serde_json::{Value, json};

use crate::scenes::{self, Scene, check_each, check_each_reached};

/// More presses of Tab than any scene has stops.
const MOST_STOPS: usize = 120;

pub fn axe_finds_nothing(screen: Screen, scenes: Vec<Scene>) {
    let axe =
        env::var_os("NINEFOLD_AXE").expect("NINEFOLD_AXE names axe.min.js; scripts/test sets it");
    let page = Page::new(screen, "");
    let source = fs::read_to_string(axe).unwrap();
    page.browser.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
    let run = "await painted();
        const { violations } = await axe.run({ preload: false, resultTypes: ['violations'], runOnly: args[0] ?? undefined });
        return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)";
    check_each(&page, scenes, || {
        // The markup is the same in the dark, so only what depends on colour needs a second look.
        let rules =
            [("light", Value::Null), ("dark", json!(["color-contrast", "link-in-text-block"]))];
        let faults = rules.into_iter().flat_map(|(scheme, rules)| {
            // With no motion, no colour is caught half faded.
            page.prefer(&[("prefers-color-scheme", scheme), ("prefers-reduced-motion", "reduce")]);
            page.run::<Vec<String>>(run, json!([rules]))
                .into_iter()
                .map(move |fault| format!("{scheme}: {fault}"))
        });
        faults.collect()
    });
}

#[test]
fn axe_finds_nothing_in_a_sample_of_scenes() {
    axe_finds_nothing(SMALL_PHONE, scenes::samples());
}

#[test]
fn axe_finds_nothing_on_any_tab_of_a_phone() {
    axe_finds_nothing(SMALL_PHONE, scenes::tabs());
}

#[test]
fn axe_finds_nothing_on_any_tab_of_a_desktop() {
    axe_finds_nothing(DESKTOP, scenes::tabs());
}

#[test]
fn axe_finds_nothing_in_any_dialog() {
    axe_finds_nothing(SMALL_PHONE, scenes::dialogs());
}

/// Presses Tab until the control has the focus, and then uses it.
fn use_by_keyboard(page: &Page, name: &str) {
    wait_until(name, || page.has(name));
    for _ in 0..MOST_STOPS {
        if page.run("return document.activeElement === control(args[0])", json!([name])) {
            let is_switch = page.eval("document.activeElement.matches('[role=switch]')");
            return page.press(if is_switch { " " } else { key::ENTER });
        }
        page.press(key::TAB);
    }
    panic!("Tab never reaches {name}");
}

#[test]
fn the_keyboard_reaches_every_scene_and_control_with_a_visible_focus() {
    let page = Page::new(SMALL_PHONE, "");
    let listen = "window.stops = new Map();
        const ringed = (one) => [getComputedStyle(one), getComputedStyle(one.closest('label') ?? one)]
            .some((style) => style.outlineStyle !== 'none' && parseFloat(style.outlineWidth) >= 2);
        addEventListener('focusin', ({ target }) => stops.set(target, ringed(target)));
        return controls().length";
    let faults = "return [
        ...controls().filter((one) => !stops.has(one) && !one.matches('[role=tab]')).map((one) => `no Tab stop: ${nameOf(one)}`),
        ...controls().filter((one) => stops.get(one) === false).map((one) => `no visible focus: ${nameOf(one)}`),
        ...[...stops.keys()].filter((one) => !inFront().contains(one)).map((one) => `outside the dialog: ${nameOf(one)}`),
    ]";
    let all = scenes::tabs().into_iter().chain(scenes::dialogs()).collect();
    check_each_reached(&page, all, use_by_keyboard, || {
        let controls: usize = page.run(listen, json!([]));
        // The board, scrolling parts and disabled buttons are stops too.
        page.press(&key::TAB.repeat(controls + 12));
        page.run(faults, json!([]))
    });
}

#[test]
fn the_keyboard_changes_tabs_and_a_dialog_returns_the_focus() {
    let page = Page::new(DESKTOP, &link(P));
    for opener in ["New", "Share", "Menu"] {
        use_by_keyboard(&page, opener);
        page.wait_js("document.activeElement.closest('dialog[open]')");
        page.press(key::ESCAPE);
        page.wait_js(&format!("document.activeElement === control({opener:?})"));
    }
    page.press(&key::TAB.repeat(2));
    for tab in ["Solve", "Watch", "Explain", "Play"] {
        page.wait_js(&format!(
            "document.activeElement === control({tab:?}, '[role=tab][aria-selected=true]')"
        ));
        page.press(key::RIGHT);
    }
}

#[test]
fn a_screen_reader_hears_each_cells_place_digit_and_kind_and_the_verdict() {
    let page = Page::new(DESKTOP, &link(P));
    let heard =
        |cell: usize| page.on_element(&format!("cells()[{cell}]"), "computedlabel", Value::Null);
    for (cell, digit) in P.chars().enumerate() {
        let content = if digit == '0' { "empty".into() } else { format!("{digit}, given clue") };
        assert_eq!(
            heard(cell),
            format!("Row {}, column {}, {content}", cell / 9 + 1, cell % 9 + 1)
        );
    }
    page.click("Solve");
    page.wait_js("announced().includes('One solution') && announced().includes('solved in')");
    assert_eq!(heard(1), "Row 1, column 2, 5, found");
}

/// Which pixels of a cell are ink, whatever their colour.
fn ink(page: &Page, row: usize, column: usize) -> Vec<bool> {
    let clip: Value = page.eval(&format!(
        "(({{ x, y, width }}) => ({{ x: x + 4, y: y + 4, width: width - 8, height: width - 8, scale: 1 }}))
            (cells()[{}].getBoundingClientRect())",
        index(row, column)
    ));
    let shot = page.browser.devtools("Page.captureScreenshot", json!({ "clip": clip }));
    let picture = Picture::from_png(&decoded(&shot["data"]));
    let pixels = (0..picture.height).flat_map(|y| (0..picture.width).map(move |x| (x, y)));
    pixels.map(|(x, y)| picture.grey(x, y).abs_diff(picture.grey(0, 0)) > 60).collect()
}

#[test]
fn a_given_a_players_digit_and_a_clash_differ_in_shape() {
    let page = Page::new(DESKTOP, &view(P, "play"));
    page.enter(2, 4, '4');
    page.enter(7, 9, '4');
    page.enter(9, 7, '4');
    page.click_cell(5, 3);
    for colours in ["none", "active"] {
        page.prefer(&[("forced-colors", colours)]);
        let [given, own, clash] =
            [(1, 1), (2, 4), (7, 9)].map(|(row, column)| ink(&page, row, column));
        for (a, b) in [(&given, &own), (&given, &clash), (&own, &clash)] {
            let count = |holds: fn((&bool, &bool)) -> bool| {
                a.iter().zip(b).filter(|&pair| holds(pair)).count()
            };
            let (differing, inked) = (count(|(a, b)| a != b), count(|(a, b)| *a || *b));
            assert!(
                differing * 4 > inked,
                "forced colours {colours}: {differing} of {inked} pixels differ"
            );
        }
    }
}
