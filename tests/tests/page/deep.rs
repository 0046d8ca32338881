//! The rating past 9.5+, and its hardest step. The model's tests go through the cases.

use ninefold_tests::page::{DESKTOP, Page, SMALL_PHONE};
use ninefold_tests::puzzles::*;
use ninefold_tests::wait::wait_equal;

use crate::accessibility::axe_finds_nothing;
use crate::double_tap::{double_tap, spied_page};
use crate::layout;
use crate::scenes::Scene;

/// Keeps the page's second job, the deep rating, from its worker until `release()`.
const HOLDS_THE_SECOND_JOB: &str = "const post = Worker.prototype.postMessage; let jobs = 0;
    Worker.prototype.postMessage = function (message) {
        if (++jobs === 2) window.release = () => post.call(this, message);
        else post.call(this, message);
    }";

const WORKING: &str = "document.querySelector('[data-verdict] [aria-label=\"still being rated\"]')";
const ARROWS: &str = "document.querySelectorAll('.stage .shaft').length";

#[test]
fn the_bound_shows_first_and_holds_up_nothing_and_the_exact_rating_moves_nothing() {
    let page = Page::altered(HOLDS_THE_SECOND_JOB, &link(FAMOUS));
    page.expect_text("Extreme 9.5+");
    page.wait_js(&format!("{WORKING} && window.release"));
    page.tab("Explain");
    page.expect_text(" 1 of ");
    page.click("Why this rating?");
    page.expect_text("Looking for the hardest step");
    let places = "JSON.stringify([document.querySelector('[role=grid]'), ...document.querySelectorAll('.transport button')]
        .map((one) => one.getBoundingClientRect()))";
    let before: String = page.eval(places);

    page.eval::<()>("release()");
    page.wait_js("announced().includes('Nested chains. If ')");
    assert_eq!(page.eval::<String>(places), before);
    page.click("Done");
    page.expect_text("Extreme 10.7");
    assert!(page.eval::<bool>(&format!("!{WORKING}")));
}

#[test]
fn the_links_of_an_inner_chain_are_listed_from_the_first() {
    let page = spied_page(DESKTOP);
    page.open(&view(FAMOUS, "explain&hardest=1"));
    page.expect_text("Inner chains prove");
    page.click("Next inner chain");
    page.wait_js("document.querySelector('.steps').scrollTop > 0");
    page.click("Unfold");
    page.expect_text("Inner chain, if r");
    page.wait_js("document.querySelector('.steps').scrollTop === 0");
}

#[test]
fn an_inner_chain_unfolds_outlasts_a_reload_and_folds_with_back() {
    let page = spied_page(SMALL_PHONE);
    page.open(&view(FAMOUS, "explain&hardest=1"));
    page.expect_text("Inner chains prove");
    assert_eq!(page.eval::<usize>(ARROWS), 0);
    double_tap(&page, "control('Next inner chain')", 0.15, || page.wait_js("control('Unfold')"));
    page.expect_text("Now an inner chain shows");
    assert!((1..=3).contains(&page.eval::<usize>(ARROWS)));

    page.click("Unfold");
    page.navigate("refresh");
    page.expect_text("Inner chain, if r");
    page.wait_js("cells().filter((cell) => nameOf(cell).includes(', supposed')).length === 1");
    page.wait_js("document.querySelector('[role=grid] .gone')");
    page.click("Follow the chain");
    page.expect_text("Link 1 of");

    page.navigate("back");
    page.expect_text("Now an inner chain shows");
    page.navigate("back");
    wait_equal(|| page.query(), view(FAMOUS, "explain"));
    page.wait_js("control('Why this rating?')");
}

fn inner_chain() -> Vec<Scene> {
    let path = &["Next inner chain", "Unfold", "Follow the chain"];
    vec![Scene::new("inner chain", view(FAMOUS, "explain&hardest=1"), path, "Link 1 of")]
}

#[test]
fn an_inner_chain_fits_every_screen() {
    layout::fits_every_screen(inner_chain());
}

#[test]
fn axe_finds_nothing_in_an_inner_chain() {
    axe_finds_nothing(SMALL_PHONE, inner_chain());
}
