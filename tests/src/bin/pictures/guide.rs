//! The pictures of docs/guide.md. Each is made by doing what the guide says, on a phone.

use std::path::Path;

use ninefold_tests::page::Page;
use ninefold_tests::puzzles::{HARD, HARD_AFTER_SINGLES, P, link, view, with};
use serde_json::json;

use crate::{SCREEN, newspaper, shot, side_by_side};

pub fn start(page: &Page, file: &Path) {
    open(page, "?new");
    side_by_side(&[shot(page)], file);
}

pub fn review(page: &Page, file: &Path) {
    open(page, "?new");
    page.point_camera_at(&newspaper());
    page.click("Scan");
    page.expect_text("Clues: one solution");
    page.wait_js("/to check|solution · /.test(announced())");
    side_by_side(&[shot(page)], file);
}

pub fn hint(page: &Page, file: &Path) {
    open(page, &half_done());
    page.click_through(&["Hint", "Technique", "Show step"]);
    page.wait_js("control('Apply')");
    side_by_side(&[shot(page)], file);
}

pub fn typo(page: &Page, file: &Path) {
    open(page, &link(&with(P, 1, 3, '3')));
    page.expect_verdict("none");
    page.click("Find the typo");
    page.wait_js("control('Apply')");
    side_by_side(&[shot(page)], file);
}

pub fn killer(page: &Page, file: &Path) {
    // Each sum, and its cells in the order of a stroke.
    const CAGES: [(&str, &[usize]); 6] = [
        ("16", &[1, 0, 9]),
        ("10", &[2, 11]),
        ("17", &[3, 4, 5]),
        ("14", &[6, 7]),
        ("16", &[10, 19, 18]),
        ("13", &[12, 13, 14]),
    ];
    let draw = |cells: &[usize]| {
        let cells: Vec<_> = cells.iter().map(|at| format!("cells()[{at}]")).collect();
        page.drag("touch", &cells, None);
    };
    open(page, "?new");
    page.click_through(&["New", "Other kinds", "Killer", "Enter a puzzle"]);
    for (sum, cells) in CAGES {
        draw(cells);
        sum.chars().for_each(|figure| page.click(&figure.to_string()));
    }
    draw(&[20, 21, 22, 31]);
    side_by_side(&[shot(page)], file);
}

pub fn share(page: &Page, file: &Path) {
    open(page, &half_done());
    // A phone has a share sheet. Without one, the link would be copied at once, with a notice.
    page.run::<()>("navigator.share = async () => {}", json!([]));
    page.click("Share");
    page.wait_js("document.querySelector('.qr path').getAttribute('d')");
    side_by_side(&[shot(page)], file);
}

pub fn games(page: &Page, file: &Path) {
    for (puzzle, (row, column, digit)) in [(P, (1, 2, '5')), (HARD, (1, 5, '1'))] {
        open(page, &view(puzzle, "play"));
        page.expect_text("One solution · ");
        page.enter(row, column, digit);
    }
    page.click_through(&["Menu", "Your games"]);
    page.wait_js("control('Back up or restore')");
    side_by_side(&[shot(page)], file);
}

fn open(page: &Page, query: &str) {
    page.resize_with_density(SCREEN, 2);
    page.open(query);
}

/// A game in which the player has found all the singles, and is stuck.
fn half_done() -> String {
    let cells = HARD.chars().zip(HARD_AFTER_SINGLES.chars());
    let own: String = cells.map(|(clue, digit)| if clue == '0' { digit } else { '0' }).collect();
    view(HARD, &format!("play&pos={own}"))
}
