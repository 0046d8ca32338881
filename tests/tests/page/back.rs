//! Dialogs, and the browser's Back, Forward and reload.

use ninefold_tests::input::key;
use ninefold_tests::page::{DESKTOP, PHONE, Page};
use ninefold_tests::puzzles::*;
use ninefold_tests::wait::{wait_equal, wait_until};

#[track_caller]
fn expect_dialog(page: &Page, name: Option<&str>) {
    let open = "document.querySelector('dialog[open]')?.getAttribute('aria-label') ?? null";
    wait_equal(|| page.eval::<Option<String>>(open), name.map(String::from));
}

/// `P`, opened after `EASY`.
fn second_puzzle() -> Page {
    let page = Page::new(PHONE, &link(EASY));
    // A script's paste is no gesture, and WebKit's Back skips an entry that was made without one.
    page.click_cell(1, 1);
    page.paste(P);
    page
}

#[test]
fn back_closes_a_dialog_and_forward_or_a_reload_brings_it_back() {
    let page = second_puzzle();
    let dialogs: [(&[&str], &str); 4] = [
        (&["New"], "New puzzle"),
        (&["New", "Generate"], "Generate"),
        (&["Share"], "Share"),
        (&["Menu", "Print"], "Print"),
    ];
    for (path, name) in dialogs {
        page.click_through(path);
        expect_dialog(&page, Some(name));
        for (button, open) in
            [("back", false), ("forward", true), ("refresh", true), ("back", false)]
        {
            page.navigate(button);
            expect_dialog(&page, open.then_some(name));
            assert_eq!(page.digits(), P, "{name}: {button}");
        }
    }
    page.navigate("back");
    page.expect_digits(EASY);
}

#[test]
fn a_dialog_that_was_closed_by_hand_or_used_costs_no_press_of_back() {
    let page = second_puzzle();
    page.click_through(&["Menu", "Close", "New", "Close", "New", "Hard"]);
    page.expect_text("Clues: one solution · Hard");
    for board in [P, EASY] {
        page.navigate("back");
        page.expect_digits(board);
        expect_dialog(&page, None);
    }
}

#[test]
fn what_is_done_while_the_browser_is_still_going_back_is_not_lost() {
    let page = Page::new(PHONE, &link(P));
    page.click("Menu");
    expect_dialog(&page, Some("Menu"));
    let hurry = "control('Close').click(); await 0; await 0; hand('paste', args[0])";
    page.run::<()>(hurry, serde_json::json!([EASY]));
    page.expect_digits(EASY);
    wait_equal(|| page.query(), link(EASY));
    page.navigate("back");
    page.expect_digits(P);
    expect_dialog(&page, None);
}

#[test]
fn back_closes_a_hint() {
    let page = Page::new(PHONE, &view(P, "play"));
    page.click("Hint");
    page.expect_text("Where to look");
    page.navigate("back");
    wait_until("the pad is back", || page.has("Notes"));
}

#[test]
fn undo_works_on_a_typed_puzzle_after_back_and_after_a_reload() {
    let page = Page::new(DESKTOP, "");
    page.click_cell(1, 1);
    page.press("123");
    page.paste(P);
    page.expect_digits(P);
    for (button, undone) in [("back", "12"), ("refresh", "1")] {
        page.navigate(button);
        page.wait_js("digits().startsWith('12')");
        page.click("Undo");
        page.expect_digits(&format!("{undone:0<81}"));
    }
    page.navigate("forward");
    page.expect_digits(P);
}

#[test]
fn a_dialog_closes_with_escape_and_returns_the_focus() {
    let page = Page::new(DESKTOP, &link(P));
    page.click_cell(5, 5);
    page.press("?");
    page.expect_text("Keyboard shortcuts");
    page.press(key::ESCAPE);
    page.wait_js("inFront() === document.body && document.activeElement === cells()[40]");
}

fn menu_redrawn_without_the_focus() -> Page {
    let page = Page::new(DESKTOP, &view(SEVENTEEN, "watch"));
    page.click("Menu");
    page.wait_js("document.activeElement.closest('dialog[open]')");
    page.run::<()>("document.activeElement.blur()", serde_json::json!([]));
    let placed = page.placements();
    wait_until("the page has been redrawn", || page.placements() > placed);
    page
}

/// Tab may have taken the focus on to the browser's own bar, and a timer may redraw at any time.
#[test]
fn a_redraw_does_not_pull_the_focus_into_a_dialog_but_the_next_dialog_takes_it() {
    let page = menu_redrawn_without_the_focus();
    assert!(page.eval::<bool>("document.activeElement === document.body"));

    page.run::<()>("control('Print').focus()", serde_json::json!([]));
    page.press(key::ENTER);
    expect_dialog(&page, Some("Print"));
    page.wait_js("document.activeElement === control('Close')");
}

#[test]
fn the_next_dialog_takes_the_focus_even_in_the_middle_of_a_redraw() {
    let page = menu_redrawn_without_the_focus();

    // Yew lets events in before `rendered` once a redraw has taken 16 ms, as on this clock all do.
    let press = "const now = Date.now;
        let ahead = 0;
        Date.now = () => now() + (ahead += 17);
        new MutationObserver((_, observer) => {
            observer.disconnect();
            Date.now = now;
            control('Print').focus();
            control('Print').click();
        }).observe(document.body, { subtree: true, attributeFilter: ['data-digit'] })";
    page.run::<()>(press, serde_json::json!([]));
    expect_dialog(&page, Some("Print"));
    page.wait_js("document.activeElement === control('Close')");
}
