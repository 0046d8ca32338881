//! Working with no network, and moving from one build to the next.

use ninefold_tests::drawing::photo;
use ninefold_tests::page::{PHONE, Page, watched_build};
use ninefold_tests::puzzles::*;
use ninefold_tests::site::Build;
use ninefold_tests::wait::wait_equal;

use crate::kinds::{CAGES, SOLVED, killer};
use crate::loading::WITHOUT_SIMD;

const NEXT: &str = "build-next";

/// A page after one visit, which used no feature and started no worker.
fn visited(build: Build) -> Page {
    let page = Page::before_visit(build, PHONE);
    page.open("");
    page.wait_js("navigator.serviceWorker.controller");
    page
}

/// The build folders that the page has loaded code from, and that of its worker.
fn folders_in_use(page: &Page) -> Vec<String> {
    page.eval(
        r"[...new Set([document.documentElement.dataset.worker, ...performance.getEntriesByType('resource').map((one) => one.name)]
            .flatMap((url) => url.match(/build-\w+/) ?? []))]",
    )
}

fn wait_for_update(page: &Page) {
    page.wait_js("(await navigator.serviceWorker.getRegistration()).waiting");
}

fn use_every_feature_offline(script: &str) {
    let page = visited(watched_build().running_first(script));
    page.site.set_online(false);
    page.open(&view(HARD, "explain"));
    page.expect_text("Hard 4.2");
    page.wait_for_steps();
    page.open(&view(SEVENTEEN, "watch"));
    page.expect_text("45,267 in all");
    page.paste(&format!("Try this one: {P}"));
    page.expect_digits(P);
    page.click_through(&["New", "Generate", "Generate", "Hint", "Technique", "Share"]);
    page.wait_js("document.querySelector('dialog [role=img] path[d]')");
}

#[test]
fn every_feature_works_offline_after_one_visit() {
    use_every_feature_offline("");
}

#[test]
fn every_feature_works_offline_after_one_visit_without_simd() {
    use_every_feature_offline(WITHOUT_SIMD);
}

#[test]
fn scanning_printing_other_kinds_and_embedding_work_offline_too() {
    for script in ["", WITHOUT_SIMD] {
        let build = watched_build().running_first("window.print = () => (window.printed = true)");
        let page = visited(build.running_first(script));
        page.site.set_online(false);
        page.open("");
        page.point_camera_at(&photo(P, ""));
        page.click("Scan");
        page.expect_digits(P);
        page.click_through(&["Menu", "Print", "Print this puzzle"]);
        page.wait_js("window.printed");
        page.open(&(killer(&CAGES) + "&view=explain"));
        page.wait_for_steps();
        page.open(&(killer(&CAGES) + "&view=watch&embed"));
        page.expect_digits(SOLVED);
        page.expect_text("in all");
    }
}

#[test]
fn about_leads_to_the_licences_which_are_saved_but_not_loaded_at_first() {
    let page = visited(watched_build());
    assert!(page.site.take_requests().iter().all(|request| request.path != "licences.txt"));
    page.click_through(&["Menu", "About"]);
    let address: String = page.eval("control('Licences').href");
    for online in [true, false] {
        page.site.set_online(online);
        page.go_to(&address);
        for words in ["Permission is hereby granted", "yew", "Project Nayuki", "François Rozet"] {
            page.expect_text(words);
        }
    }
}

#[test]
fn a_network_that_never_answers_is_not_waited_for() {
    let page = visited(watched_build());
    page.site.hold(Some(""));
    page.open(&view(P, "solution"));
    page.expect_digits(P_SOLVED);
}

#[test]
fn an_update_keeps_progress_and_mixes_no_files() {
    let (old, new) = (watched_build(), watched_build().renamed(NEXT));
    let page = visited(old.clone());
    page.open(&view(P, "play"));
    page.enter(1, 2, '5');
    let position = with(P, 1, 2, '5');

    page.site.deploy(new);
    let old_tab = page.browser.new_tab();
    // One load is enough, unless the machine stalls and the saved page is taken as on a bad network.
    let is_updated = |_| {
        page.open(&view(P, "play"));
        page.eval::<String>("document.documentElement.dataset.build") == NEXT
    };
    assert!((0..3).any(is_updated));
    page.expect_digits(&position);
    assert_eq!(folders_in_use(&page), [NEXT]);
    wait_for_update(&page);

    // The old tab starts workers of its own build, though the host no longer has it.
    page.browser.go_to_tab(&old_tab);
    page.paste(LONGEST_RUN);
    page.tab("Watch");
    page.click_through(&["New", "Generate", "Generate"]);
    page.expect_text("Clues: one solution · Easy");
    assert_eq!(folders_in_use(&page), [old.folder()]);
    assert!(page.site.take_requests().iter().all(|request| request.found));

    page.site.set_online(false);
    page.open(&view(P, "play"));
    page.expect_digits(&position);
    page.click_through(&["Hint", "Technique"]);
    assert_eq!(folders_in_use(&page), [NEXT]);
}

#[test]
fn an_old_build_is_deleted_once_its_tabs_are_gone_and_other_caches_stay() {
    let page = visited(watched_build());
    page.wait_js("await caches.open('of another site')");
    page.site.deploy(watched_build().renamed(NEXT));
    page.open("");
    wait_for_update(&page);
    leave_site(&page);
    wait_equal(|| saved_builds(&page), ["site", NEXT]);
}

#[test]
fn a_build_that_the_host_has_withdrawn_is_deleted() {
    let old = watched_build();
    let page = visited(old.clone());
    page.site.deploy(old.renamed(NEXT));
    page.open("");
    wait_for_update(&page);
    page.site.deploy(old.clone());
    let rolled_back = "const site = await navigator.serviceWorker.getRegistration();
        const withdrawn = site.waiting;
        await site.update();
        while (site.waiting === withdrawn) await painted();";
    page.run::<()>(rolled_back, serde_json::json!([]));
    leave_site(&page);
    wait_equal(|| saved_builds(&page), [old.folder()]);
}

/// Closes the site's tab, and goes to a page of the same origin outside the site.
fn leave_site(page: &Page) {
    let tab = page.browser.new_tab();
    let outside = page.browser.send("window", serde_json::Value::Null);
    page.browser.go_to_tab(&tab);
    page.browser.close_tab();
    page.browser.go_to_tab(&outside);
    page.visit("../");
}

fn saved_builds(page: &Page) -> Vec<String> {
    page.eval("(await caches.keys()).map((name) => name.split(' ').pop())")
}

#[test]
fn an_update_that_arrived_in_part_is_not_used_offline() {
    let old = watched_build();
    let page = visited(old.clone());
    let mut partial = old.renamed(NEXT);
    partial.0.remove(&format!("{NEXT}/worker_bg.wasm"));
    page.site.deploy(partial);
    page.open("");
    page.wait_js("(await caches.keys()).length === 2 && !(await navigator.serviceWorker.getRegistration()).installing");

    page.site.set_online(false);
    page.open(&link(HARD));
    page.expect_text("Hard 4.2");
    assert_eq!(folders_in_use(&page), [old.folder()]);
}
