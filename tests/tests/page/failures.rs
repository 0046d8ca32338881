//! A panic, a trap or a dead worker shows a message, keeps the puzzle and recovers.

use ninefold_tests::page::{PHONE, Page, watched_build};
use ninefold_tests::puzzles::*;
use serde_json::json;

use crate::kinds::{CAGES, killer};

/// What the app's panic hook sends.
const PANIC: &str = "dispatchEvent(new CustomEvent('ninefold-panic', { detail: 'a test' }))";

/// Runs a wasm module whose start function is `unreachable`.
const TRAP: &str = "new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(
    [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 8, 1, 0, 10, 5, 1, 3, 0, 0, 11])))";

/// Counts the loads, and notes each message: a slow machine could miss one that a reload removes.
const DIARY: &str = "sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
    new MutationObserver(() => (sessionStorage.said += document.querySelector('.fatal[role=alert]')?.innerText ?? ''))
        .observe(document, { subtree: true, childList: true });
    window.fail = (how) => setTimeout(() => (how === 'panic' ? PANIC : TRAP));";

fn diary() -> String {
    DIARY.replace("PANIC", PANIC).replace("TRAP", TRAP)
}

#[test]
fn after_a_panic_or_a_trap_the_game_comes_back() {
    let page = Page::altered(&diary(), &view(P, "play"));
    let mut position = P.to_owned();
    for (loads, how, column, digit) in [(2, "panic", 2, '5'), (3, "trap", 5, '7')] {
        page.enter(1, column, digit);
        position = with(&position, 1, column, digit);
        page.run::<()>("sessionStorage.said = ''; fail(args[0])", json!([how]));
        page.wait_js(&format!("sessionStorage.loads == {loads} && cells().length"));
        page.expect_digits(&position);
        assert!(page.eval::<String>("sessionStorage.said").contains("Your puzzle is kept"));
    }
}

#[test]
fn a_page_that_fails_at_each_start_reloads_only_once() {
    let script = format!("{} if (location.search.includes('view')) fail('panic');", diary());
    let page = Page::before_visit(watched_build().running_first(&script), PHONE);
    page.visit(&view(P, "watch"));
    page.expect_text("starting again did not help");
    // Longer than the pause before a reload.
    page.run::<()>("await new Promise((resolve) => setTimeout(resolve, 3000))", json!([]));
    assert_eq!(page.eval::<String>("sessionStorage.loads"), "2");
    page.click("Open the puzzle");
    page.expect_digits(P);

    page.visit(&format!("{}&view=watch", killer(&CAGES)));
    page.expect_text("starting again did not help");
    page.click("Open the puzzle");
    page.expect_text("6x6 killer");
}

#[test]
fn a_worker_that_dies_in_a_job_is_replaced() {
    let mut dying = watched_build();
    let die = format!(
        "addEventListener('message', (event) => {{ event.stopImmediatePropagation(); {TRAP} }});
        importScripts('worker-boot.js');"
    );
    dying.0.insert(format!("{}/dying-worker.js", dying.folder()), die.into_bytes());
    let first_dies = "const Real = Worker; let made = 0;
        window.Worker = class extends Real {
            constructor(url) { super(made++ ? url : url.replace('worker-boot', 'dying-worker')); }
        };
        new MutationObserver(() => (window.told ||= document.body?.innerText.includes('background job stopped')))
            .observe(document, { subtree: true, childList: true, characterData: true });";
    let page = Page::before_visit(dying.running_first(first_dies), PHONE);
    page.open(&link(HARD));
    page.expect_text("Hard 4.2");
    assert!(page.eval::<bool>("told"));
    assert_eq!(page.digits(), HARD);
    assert!(page.take_problems().iter().all(|problem| problem.contains("unreachable")));
}

#[test]
fn a_worker_that_cannot_load_is_reported_and_tried_again_later() {
    let mut broken = watched_build();
    broken.0.retain(|path, _| !path.ends_with("worker_bg.wasm"));
    let page = Page::before_visit(broken, PHONE);
    page.open(&link(P));
    page.click_through(&["New", "Generate", "Generate"]);
    page.wait_js(
        "document.querySelector('dialog [role=alert]')?.innerText.includes('could not run')",
    );
    assert_eq!(page.digits(), P);

    page.site.deploy(watched_build());
    page.click("Generate");
    page.expect_text("Clues: one solution · Easy");
    page.take_problems();
}
