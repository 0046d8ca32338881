//! Hints of several steps, other moves, "why not?", and the index of techniques.

use ninefold_tests::page::{DESKTOP, PHONE, Page, SMALL_PHONE};
use ninefold_tests::puzzles::*;
use ninefold_tests::wait::wait_equal;
use serde_json::json;

/// Unfolds a technique in the index, and uses one of its buttons.
fn from_index(page: &Page, technique: &str, button: &str) {
    page.click_through(&["Menu", "Techniques", technique, button]);
}

/// The row, the column and the digit of the first candidate with this mark.
fn marked(page: &Page, class: &str) -> (usize, usize, String) {
    page.wait_js(&format!("document.querySelector('[role=grid] .{class}')"));
    let find = "const note = document.querySelector(`[role=grid] .${args[0]}`);
        const at = cells().indexOf(note.closest('[role=gridcell]'));
        return [Math.floor(at / 9) + 1, (at % 9) + 1, note.textContent]";
    page.run(find, json!([class]))
}

#[test]
fn a_hint_leads_to_the_next_digit_and_another_move_can_be_made_from_it() {
    let page = Page::new(SMALL_PHONE, &view(HARD_AFTER_SINGLES, "play"));
    page.click("Hint");
    page.expect_text("steps away");
    page.click("Take all steps");
    wait_equal(|| filled(&page.digits()), filled(HARD_AFTER_SINGLES) + 1);
    page.click("Undo");
    page.expect_digits(HARD_AFTER_SINGLES);
    assert!(!page.has("Undo"));

    page.click_through(&["Hint", "Other moves here", "Naked triple", "Removes"]);
    let (row, column, digit) = marked(&page, "out");
    page.click("Apply");
    page.wait_js("control('Undo')");
    let name = page.cell_name(row, column);
    assert!(!name.split_once("notes").unwrap().1.contains(&digit), "{name}");
}

#[test]
fn a_cell_is_asked_why_not_and_back_returns_to_the_step() {
    let page = Page::new(SMALL_PHONE, &view(HARD, "explain&path=short&step=2"));
    page.wait_for_steps();
    page.click_cell(1, 1);
    page.click("Why not 4?");
    page.expect_text("Why not 4 in r1c1?");
    page.click_through(&["Another digit", "Why not 8?"]);
    page.expect_text("Nothing rules it out");
    page.navigate("back");
    page.expect_text(" 2 of ");
}

#[test]
fn a_chain_is_copied_in_eureka_notation() {
    let spy = "navigator.clipboard.writeText = async (text) => (window.copied = text)";
    let page = Page::altered(spy, "");
    from_index(&page, "XY-chain", "Example");
    page.click("Copy the chain");
    page.expect_text("Chain copied");
    let copied: String = page.eval("copied");
    assert!(copied.contains("=>") && page.text().contains(&copied), "{copied}");
}

#[test]
fn an_exercise_is_checked_and_the_game_is_there_afterwards() {
    let page = Page::new(PHONE, &view(P, "play"));
    page.enter(1, 2, '5');
    from_index(&page, "X-wing", "Practise");
    page.click("Show me");
    let (row, column, digit) = marked(&page, "out");
    // The same exercise comes back, unanswered.
    page.navigate("refresh");
    page.click("Place");
    page.click_cell(row, column);
    page.click(&digit);
    page.expect_text("Wrong:");
    page.click_through(&["Strike", &digit]);
    page.expect_text(&format!("Right: r{row}c{column} is not {digit}"));
    page.navigate("back");
    page.expect_digits(&with(P, 1, 2, '5'));
}

#[test]
fn a_technique_is_switched_off_in_the_index_and_a_link_says_so() {
    let page = Page::new(DESKTOP, &view(HARD, "explain"));
    page.wait_js("controls().some((one) => nameOf(one).includes('XY-wing'))");
    from_index(&page, "XY-wing", "Use it");
    page.click_through(&["Use those that rest on uniqueness", "Close"]);
    page.expect_text("These steps do without: XY-wing, Unique rectangle");
    page.wait_for_steps();
    assert!(!page.eval::<bool>("controls().some((one) => /\\d XY-wing/.test(nameOf(one)))"));
    assert!(page.query().contains("&path=short&off=xy-wing.unique-rectangle."));
}
