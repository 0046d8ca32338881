//! The live search. Its pace is measured in the benchmark, not here.

use ninefold_tests::input::key;
use ninefold_tests::page::{DESKTOP, PHONE, Page};
use ninefold_tests::puzzles::*;
use ninefold_tests::wait::{wait_equal, wait_until};
use serde_json::json;

use crate::sharing::shown_link;

fn paused(puzzle: &str, step: i64) -> Page {
    let page = Page::new(PHONE, &view(puzzle, &format!("watch&step={step}")));
    wait_equal(|| page.placements(), step);
    page
}

/// Whether the counter stands still for 20 frames, in which a running search would place 15 digits.
fn stands_still(page: &Page) -> bool {
    let look = "const before = placements();
        for (let frame = 0; frame < 20; frame++) await painted();
        return placements() === before";
    page.run(look, json!([]))
}

fn count_cells(page: &Page, words: &str) -> usize {
    page.eval(&format!("cells().filter((cell) => nameOf(cell).includes({words:?})).length"))
}

#[test]
fn a_link_plays_and_the_transport_works() {
    let page = Page::new(PHONE, &view(SEVENTEEN, "watch"));
    wait_until("it plays", || page.placements() > 5);
    page.click("Pause");
    assert!(stands_still(&page));
    let (step, board) = (page.placements(), page.digits());
    assert_eq!(count_cells(&page, "current cell"), 1);

    page.click("Step forward");
    wait_equal(|| page.placements(), step + 1);
    page.click("Step back");
    page.expect_digits(&board);
    page.click("Skip to the end");
    page.expect_text("Solved in 45,267 placements");
    assert!(solves(&page.digits(), SEVENTEEN));
    assert!(page.eval::<bool>("cells().some((cell) => cell.dataset.heat)"), "the heat map stays");
    page.click("Restart");
    page.expect_digits(SEVENTEEN);
    page.choose("Speed", "Max");
    page.click("Play");
    wait_equal(|| page.placements(), 45_267);
}

#[test]
fn a_shared_step_opens_on_the_same_board() {
    let page = Page::new(PHONE, &view(SEVENTEEN, "watch&method=reading"));
    wait_until("it plays", || page.placements() > 30);
    page.click("Pause");
    let (step, board) = (page.placements(), page.digits());
    page.click("Share");
    let shared = shown_link(&page);
    assert_eq!(
        shared,
        page.site.url(&view(SEVENTEEN, &format!("watch&method=reading&step={step}")))
    );
    page.open("");
    page.go_to(&shared);
    page.expect_digits(&board);
    assert!(stands_still(&page) && page.placements() == step);
}

#[test]
fn the_timeline_of_a_long_run_scrubs_both_ways() {
    let page = paused(LONG_RUN, 0);
    page.expect_text("5,365,241 in all");
    page.expect_text("left");
    page.scrub(0.9);
    wait_until("it is near the end", || page.placements() > 4_800_000 && page.has("Play"));
    page.scrub(0.5);
    wait_until("it is half way", || {
        (page.placements() - 2_682_620).abs() < 10_000 && page.has("Play")
    });
    let (step, board) = (page.placements(), page.digits());
    page.open(&view(LONG_RUN, &format!("watch&step={step}")));
    wait_equal(|| page.placements(), step);
    assert_eq!(page.digits(), board);
}

#[test]
fn it_plays_before_the_total_is_known() {
    let page = Page::before_visit(ninefold_tests::page::watched_build(), PHONE);
    page.site.hold(Some("worker"));
    page.open(&view(LONGEST_RUN, "watch"));
    wait_until("it plays", || page.placements() > 20);
    page.expect_text("At least");
}

#[test]
fn a_search_with_no_solution_ends_back_at_the_givens() {
    let mistyped = with(P, 1, 3, '3');
    let page = paused(&mistyped, 1);
    page.click("Skip to the end");
    page.expect_text("No solution, after");
    assert_eq!(page.digits(), mistyped);
}

#[test]
fn guesses_dead_ends_and_candidates_are_shown() {
    let page = paused(P, 0);
    page.unfold("Methods");
    page.click("Next guess");
    wait_equal(|| count_cells(&page, "guess"), 1);
    page.wait_js(r"/Row \d, column \d can hold \d or \d\. Trying \d\./.test(announced())");
    page.click("Next backtrack");
    wait_equal(|| count_cells(&page, "dead end"), 1);
    page.click("Restart");
    page.switch(&["Candidates"]);
    wait_until("candidates show", || page.cell_name(1, 2).ends_with("notes 3 5 9"));
}

#[test]
fn the_methods_race_to_a_result() {
    let page = paused(P, 0);
    page.unfold("Methods");
    page.click_through(&["Race", "Skip to the end"]);
    page.unfold("Done");
    for words in ["Singles wins", "2nd Constrained", "3rd Reading"] {
        page.expect_text(words);
    }
}

#[test]
fn a_stray_key_changes_no_clue_and_a_reload_plays_on_from_the_same_place() {
    let page = paused(SEVENTEEN, 30_000);
    page.enter(1, 1, '9');
    assert_eq!(page.query(), view(SEVENTEEN, "watch&step=30000"));
    page.click("Play");
    wait_until("it plays", || page.placements() > 30_005);
    page.navigate("refresh");
    let resumed = page.placements();
    assert!(resumed >= 30_000, "{resumed}");
    wait_until("it plays on", || page.placements() > resumed);
}

#[test]
fn a_step_redraws_only_the_cells_that_change() {
    let page = paused(EASY, 10);
    let touched = "const touched = new Set();
        const cellOf = (node) => (node.closest ? node : node.parentElement).closest('[role=gridcell]');
        new MutationObserver((changes) => changes.forEach((one) => touched.add(cellOf(one.target))))
            .observe(document.querySelector('[role=grid]'), { subtree: true, childList: true, attributes: true, characterData: true });
        control('Step forward').click();
        await changedUntil(() => placements() === 11);
        await painted();
        return touched.size";
    assert_eq!(page.run::<u8>(touched, json!([])), 2, "the new current cell and the old one");
}

#[test]
fn playing_is_silent_leaves_the_address_alone_and_keeps_the_screen_awake() {
    let spies = "window.awake = 0;
        navigator.wakeLock.request = async () => (awake++, { release: async () => void awake-- });
        window.writes = 0;
        const real = history.replaceState.bind(history);
        history.replaceState = (...args) => (writes++, real(...args));";
    let page = Page::altered(spies, &view(SEVENTEEN, "watch"));
    page.expect_text("One solution · ");
    page.wait_js("awake === 1 && announced().includes('playing')");
    let look = || page.eval::<(String, u32)>("[announced(), writes]");
    let (before, step) = (look(), page.placements());
    wait_until("it plays on", || page.placements() > step + 50);
    assert_eq!(look(), before);
    page.click("Pause");
    page.wait_js("awake === 0 && announced().includes('Paused')");
    page.click("Skip to the end");
    page.wait_js("announced().includes('Solved')");
}

#[test]
fn it_rests_while_the_page_is_hidden() {
    let page = Page::new(PHONE, &view(SEVENTEEN, "watch"));
    let set_hidden = |hidden: bool| {
        let set =
            "Object.defineProperty(document, 'hidden', { value: args[0], configurable: true });
            document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))";
        page.run::<()>(set, json!([hidden]));
    };
    wait_until("it plays", || page.placements() > 5);
    set_hidden(true);
    assert!(stands_still(&page));
    let step = page.placements();
    set_hidden(false);
    wait_until("it plays again", || page.placements() > step);
}

#[test]
fn with_reduced_motion_a_link_waits_to_be_played() {
    let page = Page::new(PHONE, "");
    page.prefer(&[("prefers-reduced-motion", "reduce")]);
    page.open(&view(P, "watch"));
    assert!(stands_still(&page) && page.placements() == 0);
    page.click("Play");
    wait_until("it plays", || page.placements() > 0);
}

#[test]
fn a_wake_lock_that_was_refused_is_asked_for_again_at_the_next_tap() {
    let webkit = "window.asked = 0; window.awake = false;
        navigator.wakeLock.request = async () => {
            if (asked++ === 0) throw new DOMException('Not yet', 'NotAllowedError');
            awake = true;
            return { release() {} };
        }";
    let page = Page::altered(webkit, &view(SEVENTEEN, "watch"));
    page.wait_js("asked === 1 && placements() > 2");
    page.click_cell(1, 1);
    page.wait_js("awake");
    page.click_cell(9, 9);
    assert_eq!(page.eval::<u8>("asked"), 2);
}

#[test]
fn on_the_timeline_each_arrow_is_one_step_and_space_plays() {
    let page = paused(SEVENTEEN, 39_800);
    page.expect_text("in all");
    page.run::<()>("control('Timeline').focus()", json!([]));
    for (key, step) in [(key::RIGHT, "39,801"), (key::RIGHT, "39,802"), (key::LEFT, "39,801")] {
        page.press(key);
        page.expect_text(&format!("{step} placed"));
    }
    page.press(" ");
    wait_until("it plays", || page.placements() > 39_805);
}

#[test]
fn heat_reads_as_it_shows_and_hides_no_dead_end() {
    let page = Page::new(DESKTOP, &view(P, "watch&step=end"));
    let agree = |on: bool| {
        page.wait_js(&format!(
            "control('Heat map').checked === {on} && cells().some((cell) => cell.dataset.heat) === {on}"
        ))
    };
    page.click("Options");
    agree(true);
    page.click("Heat map");
    agree(false);

    page.click_through(&["Close", "Restart", "Next backtrack", "Next backtrack", "Step forward"]);
    let reds = "[...document.querySelectorAll('.dead, .retreated')].map((cell) => getComputedStyle(cell).backgroundColor)";
    let without_heat: Vec<String> = page.eval(reds);
    page.switch(&["Heat map"]);
    page.wait_js("document.querySelector('.retreated[data-heat]')");
    assert_eq!(page.eval::<Vec<String>>(reds), without_heat);
}

#[test]
fn a_race_says_what_it_is_doing_and_who_has_won_if_anyone() {
    let page = Page::before_visit(ninefold_tests::page::watched_build(), PHONE);
    page.site.hold(Some("worker_bg.wasm"));
    let captions = [
        (with(P_SOLVED, 1, 1, '0'), "All three tie, with 1 placement."),
        (with(P, 1, 2, '4'), "no winner"),
        (LONGEST_RUN.into(), "placements so far"),
    ];
    for (puzzle, caption) in captions {
        page.visit(&view(&puzzle, "watch&method=race&step=end"));
        page.expect_text(caption);
        assert!(caption != "no winner" || !page.text().contains("1st"));
    }
}
