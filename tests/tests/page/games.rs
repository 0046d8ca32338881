//! The finish, the daily puzzles, the list of games, and the backup.

use std::fs;

use ninefold_engine::grid::Grid;
use ninefold_engine::solver::{Outcome, solve};
use ninefold_tests::input::key;
use ninefold_tests::page::{PHONE, Page};
use ninefold_tests::puzzles::*;
use ninefold_tests::wait::{wait_equal, wait_for};

/// Makes it noon on 1 March 2028, until `window.day` says otherwise.
const CALENDAR: &str = "const Real = Date;
    window.Date = class extends Real { constructor(...parts) { super(...(parts.length ? parts : [2028, 2, window.day ?? 1, 12])); } };";

/// Types the solution, row by row.
fn finish(page: &Page) {
    page.wait_js("control('Pause').innerText.trim() !== '0:00'");
    let givens = page.digits();
    let Outcome::Unique(solution) = solve(&givens.parse::<Grid>().unwrap()) else {
        panic!("{givens}")
    };
    page.click_cell(1, 1);
    let mut keys = String::new();
    for (at, (digit, given)) in solution.to_string().chars().zip(givens.chars()).enumerate() {
        keys.extend((given == '0').then_some(digit));
        keys += key::RIGHT;
        keys += if at % 9 == 8 { key::DOWN } else { "" };
    }
    page.press(&keys);
}

#[test]
fn two_daily_puzzles_make_a_streak_and_the_finish_tells_how_each_went() {
    let page = Page::altered(CALENDAR, "");
    page.click_through(&["Play a game", "Past days", "Previous month", "29 February 2028"]);
    page.expect_text("Daily puzzle · Easy · 29 February 2028");
    finish(&page);
    page.wait_js(r"/Your best time Time: (\d+:\d\d)\. Hints: 0\. Best at Easy: \1\. Streak: 1 day\./.test(announced())");

    page.click("Past days");
    assert!(!page.has("2 March 2028"));
    page.click("1 March 2028, today");
    page.expect_text("Today's puzzle · Easy · 1 March 2028");
    page.click_through(&["Hint", "Close"]);
    finish(&page);
    page.wait_js(
        r"/Solved! Time: .* Hint: 1\. Best at Easy: .* Streak: 2 days\./.test(announced())",
    );

    // The page has stayed open over night.
    page.eval::<u8>("window.day = 2");
    page.click("Past days");
    page.wait_js("control('1 March 2028, solved') && control('2 March 2028, today')");
}

#[test]
fn tab_passes_over_the_days_to_come() {
    let page = Page::altered(CALENDAR, "");
    page.click_through(&["Play a game", "Past days"]);
    page.wait_js("document.querySelector('dialog[open] .days') && control('1 March 2028, today')");
    page.eval::<bool>("(control('1 March 2028, today').focus(), true)");
    page.press(key::TAB);
    page.wait_js("document.activeElement === control('Level')");
}

#[test]
fn a_backup_brings_a_game_to_another_browser_where_it_can_be_deleted_and_put_back() {
    let old = Page::new(PHONE, &view(P, "play"));
    old.enter(1, 2, '5');
    old.click_through(&["Menu", "Back up", "Save a backup"]);
    let file = wait_for("the download", || {
        let mut files = fs::read_dir(old.browser.downloads()).unwrap().map(|it| it.unwrap().path());
        let file =
            files.find(|it| it.extension().is_some_and(|it| it == "txt")).ok_or("no file")?;
        fs::read(file).ok().filter(|it| !it.is_empty()).ok_or("empty")
    });
    drop(old);

    let page = Page::new(PHONE, &view(EASY, "play"));
    page.enter(1, 1, '8');
    page.click_through(&["Menu", "Back up"]);
    page.pick_file("Restore a file", "cut.txt", &file[..file.len() / 2]);
    page.expect_text("its end is missing. Nothing was changed.");
    page.pick_file("Restore a file", "whole.txt", &file);
    page.expect_text("Restored 1 game.");

    page.click_through(&["Close", "Menu", "Your games", "Delete: Resume: 55"]);
    wait_equal(|| [page.has("Resume: 55"), page.has("Resume: 44")], [false, true]);
    page.click_through(&["Put back", "Resume: 55"]);
    page.expect_digits(&with(P, 1, 2, '5'));
}
