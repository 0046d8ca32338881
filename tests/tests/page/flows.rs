//! The main flows, which must pass in Chromium, Firefox and WebKit.

use ninefold_engine::generate::{Generator, Order, Target, daily_seed};
use ninefold_engine::rating::Level;
use ninefold_tests::drawing::photo;
use ninefold_tests::page::{DESKTOP, PHONE, Page};
use ninefold_tests::puzzles::*;
use ninefold_tests::wait::{wait_equal, wait_until};

use crate::loading::WITHOUT_SIMD;
use crate::sharing::WITHOUT_SHARE_SHEET;

#[test]
fn enter_solve_share_and_reopen() {
    for screen in [PHONE, DESKTOP] {
        let page = Page::new(screen, "");
        page.run::<()>(WITHOUT_SHARE_SHEET, serde_json::json!([]));
        page.expect_verdict("empty");
        page.click_cell(1, 1);
        page.press(&P.replace('0', "."));
        page.expect_verdict("unique");
        assert_eq!(page.digits(), P, "the verdict reveals no digit");
        wait_equal(|| page.query(), link(P));

        page.click("Solve");
        page.expect_digits(P_SOLVED);
        page.expect_text("solved in");

        page.click("Share");
        page.expect_text("Link copied");
        let shared: String = page.eval("window.copied");
        assert_eq!(shared, page.site.url(&link(P)), "the link spoils nothing");
        page.open("");
        page.go_to(&shared);
        page.expect_verdict("unique");
        page.expect_digits(P);
    }
}

#[test]
fn open_a_picture_and_solve() {
    let page = Page::new(PHONE, "");
    page.click_through(&["New", "Paste or open"]);
    // Large enough to need shrinking.
    let mut drawing = photo(P, "");
    (drawing["width"], drawing["height"]) = (1_800.into(), 2_400.into());
    page.pick_file("Open file", "puzzle.jpg", &page.draw(&drawing));
    page.expect_digits(P);
    page.click("Solve");
    page.expect_digits(P_SOLVED);
}

#[test]
fn paste_and_watch_to_the_end() {
    for screen in [PHONE, DESKTOP] {
        let page = Page::new(screen, "");
        let rows: Vec<_> = (0..9).map(|row| &P[row * 9..][..9]).collect();
        page.paste(&rows.join("\n"));
        page.expect_digits(P);
        page.tab("Watch");
        page.expect_text("Solved in 289 placements");
        assert_eq!((page.digits().as_str(), page.placements()), (P_SOLVED, 289));
    }
}

#[test]
fn mend_a_typo_then_take_a_hint_and_resume() {
    let page = Page::new(PHONE, &link(&with(P, 1, 3, '3')));
    page.expect_verdict("none");
    page.wait_js("document.body.textContent.includes('Check this against your source')");
    page.unfold("Find the typo");
    page.click("Apply: Row 1, column 3");
    page.expect_digits(P);

    page.tab("Play");
    page.click_through(&["Hint", "Technique", "Show step", "Apply"]);
    wait_until("the hint's digit is placed", || filled(&page.digits()) == filled(P) + 1);
    let position = page.digits();
    assert!(solves(P_SOLVED, &position));
    page.navigate("refresh");
    page.expect_digits(&position);
}

#[test]
fn explain_a_hard_puzzle() {
    let page = Page::new(DESKTOP, &link(HARD));
    page.expect_text("One solution · Hard 4.2 · XY-wing");
    page.tab("Explain");
    page.wait_for_steps();
    page.click("Hardest step");
    page.wait_js("document.querySelector('h2').innerText.startsWith('XY-wing')");
}

/// Also pins that a date gives the same puzzle in every browser, with SIMD or without.
#[test]
fn generate_todays_puzzle() {
    let noon = "const Real = Date;
        window.Date = class extends Real { constructor(...parts) { super(...(parts.length ? parts : [2027, 0, 15, 12])); } };";
    let todays = |script: &str| {
        let page = Page::altered(script, "");
        page.click_through(&["Play a game", "Past days"]);
        page.choose("Level", "Hard");
        page.click_through(&["Close", "Today's puzzle"]);
        page.expect_text("Today's puzzle · Hard · 15 January 2027");
        page.digits()
    };
    let order = Order::new(Target::Level(Level::Hard));
    let native = Generator::new(order, daily_seed(2027, 1, 15, Level::Hard)).unwrap().puzzle(0);
    let native = native.unwrap().givens.to_string().replace('.', "0");
    assert_eq!(todays(noon), native);
    assert_eq!(todays(&format!("{noon}{WITHOUT_SIMD}")), native);
}

#[test]
fn a_new_link_opens_offline() {
    let page = Page::new(PHONE, "");
    page.wait_js("navigator.serviceWorker.controller");
    page.site.set_online(false);
    page.open(&link(P));
    page.click("Solve");
    page.expect_digits(P_SOLVED);
    page.expect_text("One solution · ");
    page.tab("Explain");
    page.wait_for_steps();
}
