//! What release 71749ce offered, and every later one must: its links, and what it stored.

use ninefold_tests::page::{DESKTOP, Page};
use ninefold_tests::puzzles::*;
use ninefold_tests::wait::wait_equal;
use serde_json::json;

use crate::play::expect_notes;

/// A key and its value on each line, as the release wrote them.
const STORED: &str = include_str!("../../../src/model/tests/stored-1.txt");

/// The same, after seven games were played in the release itself. One is finished.
const STORED_GAMES: &str = include_str!("stored-games.txt");

/// `P` after 40 placements of each method.
const CONSTRAINED_40: &str =
    "452163987030000205010000000124856739967341852385927000076000500040000020090010060";
const READING_40: &str =
    "432159687689374215517268493100806709960040050005027000076000500040000020000010060";
const SINGLES_40: &str =
    "452179683700460215610502974124856739967341852005927146076200591041690327000710468";

/// A 5 in r1c2, notes 3 7 9 in r1c5, and a 3 struck from r1c6.
fn position() -> String {
    format!("{}-15n379x-16nx3", with(EMPTY, 1, 2, '5'))
}

#[test]
fn its_links_to_a_search_open_the_same_board() {
    let page = Page::new(DESKTOP, "");
    let boards = [
        ("watch&step=40", 40, CONSTRAINED_40),
        ("watch&method=constrained&step=40", 40, CONSTRAINED_40),
        ("watch&method=reading&step=40", 40, READING_40),
        ("watch&method=singles&step=40", 40, SINGLES_40),
        ("watch&step=end", 289, P_SOLVED),
    ];
    for (query, placements, board) in boards {
        page.open(&view(P, query));
        wait_equal(|| page.placements(), placements);
        page.expect_digits(board);
    }
    page.visit(&view(P, "watch&method=race&step=end"));
    page.expect_text("Singles wins, with 56 placements");
}

#[test]
fn its_links_to_a_step_count_from_the_clues_whatever_has_been_played() {
    let page = Page::new(DESKTOP, &view(HARD, "play"));
    page.enter(1, 1, '8');
    page.open(&view(HARD, "explain&step=24"));
    page.wait_for_steps();
    page.expect_text("24 of 60");
    page.expect_digits(HARD_AFTER_SINGLES);
    page.open(&view(HARD, "explain&step=end"));
    page.expect_text("That took 60 steps");
}

#[test]
fn its_links_show_the_solution_or_a_players_progress() {
    let page = Page::new(DESKTOP, &view(P, "solution"));
    page.expect_digits(P_SOLVED);
    page.open(&view(P, &format!("play&pos={}", position())));
    expect_the_stored_game(&page);
}

#[test]
fn its_stored_game_and_settings_open_whole() {
    let page = page_with(STORED);
    page.click("Continue");
    page.expect_digits(&format!("123{}", &EMPTY[3..]));

    page.click("New");
    page.expect_text("12:34 played");
    page.click("Resume: 55 cells left");
    // It was stored with automatic notes on.
    expect_notes(&page, 1, 6, "9");
    assert!(!page.text().contains("12:3"), "and with the timer hidden");
    page.switch(&["Automatic notes"]);
    expect_notes(&page, 1, 5, "3 7 9");
    page.expect_digits(&with(P, 1, 2, '5'));
}

#[test]
fn each_of_several_stored_games_opens_whole_after_the_others_have() {
    let page = page_with(STORED_GAMES);
    page.expect_digits(&with(FAMOUS, 1, 2, '5'));
    let games = [
        (EASY, EASY_SOLVED.into(), None),
        (P, with(&with(P, 1, 2, '5'), 4, 1, '1'), Some((3, 1, "3 6 7 8"))),
        (HARD, HARD.into(), Some((3, 1, "6 8 9"))),
        (MASTER, with(MASTER, 1, 1, '5'), Some((2, 8, "2 3 6 8"))),
        (EXTREME, with(EXTREME, 1, 1, '5'), Some((2, 9, "1 2 4 7"))),
        (SEVENTEEN, with(SEVENTEEN, 1, 1, '5'), Some((2, 4, "1 4 6 7 9"))),
        (FAMOUS, with(FAMOUS, 1, 2, '5'), Some((2, 7, "5 8 9"))),
    ];
    // The second time, from what this build has saved.
    for (puzzle, board, notes) in games.iter().chain(&games) {
        page.open(&view(puzzle, "play"));
        page.expect_digits(board);
        if let Some((row, column, notes)) = *notes {
            expect_notes(&page, row, column, notes);
        }
    }
}

#[test]
fn a_bare_address_resumes_a_game_and_new_does_not() {
    let page = Page::new(DESKTOP, &view(P, "play"));
    page.enter(1, 2, '5');
    page.open("?new");
    page.expect_verdict("empty");
    page.open("");
    page.expect_digits(&with(P, 1, 2, '5'));
}

fn page_with(stored: &str) -> Page {
    let page = Page::new(DESKTOP, "");
    let store = "for (const line of args[0]) localStorage.setItem(...line.split('='))";
    page.run::<()>(store, json!([stored.lines().collect::<Vec<_>>()]));
    page.open("");
    page
}

fn expect_the_stored_game(page: &Page) {
    page.expect_digits(&with(P, 1, 2, '5'));
    expect_notes(page, 1, 5, "3 7 9");
    page.switch(&["Automatic notes"]);
    expect_notes(page, 1, 6, "9");
}
