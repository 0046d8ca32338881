//! The first screen, and the theme.

use ninefold_tests::page::{PHONE, Page, SMALL_PHONE, watched_build};
use ninefold_tests::puzzles::*;

#[test]
fn the_first_screen_says_what_this_is_and_each_way_in_leads_on() {
    let page = Page::before_visit(watched_build(), SMALL_PHONE);
    page.site.hold(Some(".wasm"));
    page.visit("");
    page.expect_text("Sudoku, solved and explained");
    let before = page.eval::<String>("document.querySelector('.greeting').innerText");
    page.site.hold(None);
    page.wait_for_board();
    assert_eq!(page.eval::<String>("document.querySelector('.greeting').innerText"), before);

    page.click_through(&["Scan", "Close", "Type or paste", "Close", "Watch an example"]);
    page.expect_text("Solved in");
    assert!(solves(&page.digits(), HARD));
    page.navigate("back");

    // The words lie over this cell.
    page.click_cell(5, 5);
    page.wait_js("!document.querySelector('.greeting')");
    page.click("7");
    page.expect_digits(&with(EMPTY, 5, 5, '7'));
}

#[test]
fn a_game_is_two_taps_away_and_waits_there_unfinished() {
    let page = Page::new(PHONE, "");
    page.tab("Play");
    page.click("Easy");
    page.expect_text("Clues: one solution · Easy");
    assert!(
        page.has("Notes")
            && page.has("Hint")
            && !page.has("Corner notes")
            && !page.has("Fill notes")
    );
    page.click_through(&["Hint", "Technique", "Show step", "Apply"]);
    page.wait_js("control('Undo')");
    let position = page.digits();

    page.open("?new");
    page.tab("Play");
    page.expect_text("Easy · ");
    page.click("Resume");
    page.expect_digits(&position);
}

#[test]
fn a_chosen_theme_overrules_the_systems_even_before_the_wasm_comes() {
    let page = Page::new(PHONE, "");
    let expect_dark = |dark: bool| {
        page.wait_js(&format!(
            "getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0] < 128 === {dark}"
        ));
    };
    page.click("Menu");
    for (system, choice, dark) in [
        ("dark", "System", true),
        ("dark", "Light", false),
        ("light", "System", false),
        ("light", "Dark", true),
    ] {
        page.prefer(&[("prefers-color-scheme", system)]);
        page.click(choice);
        expect_dark(dark);
    }
    page.visit("?new");
    expect_dark(true);

    let stored = "localStorage['ninefold.2.settings'] = 'form=2&theme=dark'";
    let early = Page::before_visit(watched_build().running_first(stored), PHONE);
    early.site.hold(Some(".wasm"));
    early.visit("");
    early.wait_js("getComputedStyle(document.documentElement).colorScheme === 'dark'");
}
