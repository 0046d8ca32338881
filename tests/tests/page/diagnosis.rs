//! What the page says of a puzzle that has no solution, or several.

use ninefold_tests::page::{DESKTOP, Page, SMALL_PHONE};
use ninefold_tests::puzzles::*;
use ninefold_tests::wait::wait_until;

const REPAIRS: &str = "Check this against your source";

/// The digits of the cells whose accessible names have `words`, and 0 for the others.
fn marked(page: &Page, words: &str) -> String {
    page.eval(&format!(
        "cells().map((cell) => nameOf(cell).includes({words:?}) ? cell.dataset.digit : 0).join('')"
    ))
}

#[test]
fn two_solutions_are_both_shown_with_the_cells_that_differ() {
    let puzzle = with(P, 4, 9, '0');
    let page = Page::new(DESKTOP, &link(&puzzle));
    page.expect_verdict("multiple");
    page.expect_text("exactly 2");
    page.click("Solve");
    page.expect_text("Several solutions · 1 of 2");
    let first = page.digits();
    page.click("Next solution");
    page.expect_text("2 of 2");
    let second = page.digits();
    assert!(solves(&first, &puzzle) && solves(&second, &puzzle) && first != second);

    let differing = second.chars().zip(first.chars()).map(|(a, b)| if a == b { '0' } else { a });
    assert_eq!(marked(&page, "differs"), differing.collect::<String>());

    page.click("Add clues");
    page.expect_verdict("unique");
    assert!(solves(&second, &page.digits()));
}

#[test]
fn a_mistyped_given_is_marked_and_its_repair_can_be_undone() {
    let mistyped = with(P, 1, 3, '3');
    let page = Page::new(DESKTOP, &link(&mistyped));
    page.expect_verdict("none");
    page.expect_text(REPAIRS);
    assert!((1..=5).contains(
        &page.eval::<u8>("controls().filter((one) => nameOf(one).startsWith('Apply')).length")
    ));
    assert_eq!(marked(&page, "may be mistyped"), with(EMPTY, 1, 3, '3'));
    // The likeliest typo has the stronger mark in place of this one.
    let suspects = with(&marked(&page, "cannot all be right"), 1, 3, '3');

    page.click("Apply: Row 1, column 3");
    page.expect_digits(P);
    page.click("Undo");
    page.expect_digits(&mistyped);

    assert!(filled(&suspects) < filled(P));
    page.paste(&suspects);
    page.expect_digits(&suspects);
    page.expect_verdict("none");
}

#[test]
fn no_typo_is_suggested_while_clues_are_still_being_entered() {
    let page = Page::new(DESKTOP, &link(&format!("{}{}", &EASY[..54], &EMPTY[54..])));
    page.expect_text("Keep going");
    assert!(!page.text().contains(REPAIRS));
    page.paste(&format!("{}{}", &P[..27], &EMPTY[27..]));
    page.expect_text("17 or more clues needed");
}

#[test]
fn counting_is_exact_and_a_hopeless_count_gives_an_estimate_and_can_be_cancelled() {
    let page = Page::new(DESKTOP, &link(&with(P, 4, 9, '0')));
    page.click("Count");
    page.expect_text("Exactly 2 solutions");

    page.paste(&with(EMPTY, 1, 1, '1'));
    page.click("Count");
    // A ninth of the 6.67 × 10²¹ full grids.
    page.expect_text("× 10²⁰ ±");
    page.open(&link(&format!("{}{}", &EASY[..45], &EMPTY[45..])));
    // Within one task, so that no machine is fast enough to finish the count first.
    let cancel = "control('Count').click();
        await changedUntil(() => inFront().innerText.includes('Counting'));
        control('Cancel').click()";
    page.run::<()>(cancel, serde_json::json!([]));
    wait_until("the count has stopped", || page.has("Count") && !page.text().contains("Counting"));
}

#[test]
fn on_a_small_phone_the_count_and_the_added_clues_are_in_sight() {
    let in_sight = "[...document.querySelectorAll('p:not(.unseen)')].some((one) => {
        const { x, bottom } = one.getBoundingClientRect();
        return one.innerText === 'Exactly 2 solutions.' && document.elementFromPoint(x + 9, bottom - 2) === one;
    })";
    let page = Page::new(SMALL_PHONE, "");
    for opener in ["What now?", "Solve"] {
        page.open(&link(&with(P, 4, 9, '0')));
        page.click_through(&[opener, "Count"]);
        page.wait_js(in_sight);
    }
    page.click("Add clues");
    page.expect_verdict("unique");
    assert_eq!(filled(&marked(&page, "just added")), 1);
}
