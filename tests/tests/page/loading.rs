//! What the page loads, and what it does in browsers that lack something.

use ninefold_engine::format;
use ninefold_engine::link::{Link, View};
use ninefold_engine::puzzle::{Puzzle, Symbols};
use ninefold_tests::page::{DESKTOP, PHONE, Page, SMALL_PHONE, watched_build};
use ninefold_tests::puzzles::*;
use ninefold_tests::site::Build;
use ninefold_tests::wait::{wait_equal, wait_until};
use serde_json::{Value, json};
use wasmparser::{Validator, WasmFeatures};

pub const WITHOUT_SIMD: &str = "WebAssembly.validate = () => false";

/// What the outline shows in each cell, with `0` for nothing and a cage's sum in brackets.
const OUTLINE: &str = "[...document.querySelectorAll('.outline > *')]
    .map(({ textContent, dataset: { sum } }) => (textContent || '0') + (sum ? `(${sum})` : '')).join('')";

fn weigh_the_first_load(build: Build) {
    let page = Page::before_visit(build.clone(), PHONE);
    page.open(&link(P));
    page.wait_js("navigator.serviceWorker.controller");
    let mut requests = page.site.take_requests();
    assert!(requests.iter().all(|request| request.found), "{requests:?}");
    assert!(requests.iter().any(|request| request.path.ends_with("ninefold-web_bg.wasm")));
    // Only the service worker asks for this, once the page is in use.
    requests.retain(|request| request.path != "compat.html");
    let weight = build.weight(&requests);
    println!("{weight} bytes gzipped");
    assert!(weight <= 220_000, "{weight} bytes gzipped");
}

#[test]
fn the_page_weighs_at_most_220_kb() {
    weigh_the_first_load(Build::read());
}

#[test]
fn the_page_weighs_at_most_220_kb_without_simd() {
    weigh_the_first_load(Build::read().running_first(WITHOUT_SIMD));
}

fn weigh_the_reader(kind: &str) {
    let build = Build::read();
    let scripts: Vec<_> = build.0.keys().filter(|path| path.contains("/scan/")).cloned().collect();
    assert!(scripts.iter().all(|path| path.contains("/worker-")), "{scripts:?}");
    let reader = ["scan-worker.js", "scan-worker_bg.wasm"]
        .map(|file| format!("{}/{kind}{file}", build.folder()));
    let weight: usize = scripts.iter().chain(&reader).map(|path| build.size(path)).sum();
    println!("{weight} bytes gzipped");
    assert!(weight <= 400_000, "{weight} bytes gzipped");
}

#[test]
fn all_that_reads_pictures_weighs_at_most_400_kb_and_is_named_as_loading_late() {
    weigh_the_reader("");
}

#[test]
fn all_that_reads_pictures_weighs_at_most_400_kb_and_is_named_as_loading_late_without_simd() {
    weigh_the_reader("no-simd/");
}

#[test]
fn the_board_solves_before_the_worker_arrives() {
    let page = Page::before_visit(watched_build(), PHONE);
    page.site.hold(Some("worker"));
    page.open(&link(P));
    page.expect_verdict("unique");
    page.click("Solve");
    page.expect_digits(P_SOLVED);
}

#[test]
fn an_outline_with_the_links_clues_stands_where_the_board_will_be() {
    let shifts = "window.shift = 0;
        new PerformanceObserver((list) => list.getEntries().forEach((one) => (shift += one.value)))
            .observe({ type: 'layout-shift', buffered: true })";
    for screen in [PHONE, SMALL_PHONE, DESKTOP] {
        let page = Page::before_visit(watched_build().running_first(shifts), screen);
        page.site.hold(Some(".wasm"));
        page.visit(&link(P));
        page.wait_js("document.styleSheets.length && document.querySelector('.outline')");
        let place = "await painted(); const { x, y, width, height } = \
            document.querySelector('.board').getBoundingClientRect(); return [x, y, width, height]";
        let outline: [f64; 4] = page.run(place, json!([]));
        assert!(outline[2] > 250.0 && outline[2] == outline[3], "{outline:?}");
        wait_equal(|| page.eval::<String>(OUTLINE), P);

        page.site.hold(None);
        page.expect_text("One solution ·");
        assert_eq!(page.run::<[f64; 4]>(place, json!([])), outline, "{screen:?}");
        // A tenth of what counts as good; the verdict's text grows when the rating comes.
        assert!(page.eval::<f64>("shift") < 0.01, "{screen:?}");
    }
}

#[test]
fn the_outline_has_the_clues_and_sums_of_every_kind() {
    let page = Page::before_visit(watched_build(), PHONE);
    page.site.hold(Some(".wasm"));
    let samples = include_str!("../../../crates/engine/tests/data/kinds.jsonl").lines();
    for (line, symbols) in samples.step_by(4).zip(Symbols::ALL.iter().cycle()) {
        let read = format::any::read(line.as_bytes()).unwrap().remove(0).unwrap();
        let mut layout = read.layout().clone();
        layout.symbols = *symbols;
        let puzzle = Puzzle::new(layout).unwrap().with_givens(*read.givens());
        let shown = |cell| {
            let sum =
                puzzle.cage_of(cell).filter(|cage| cage.head() == cell).and_then(|cage| cage.sum);
            let given = puzzle.givens().get(cell).map_or("0", |digit| puzzle.symbol(digit));
            given.to_owned() + &sum.map(|sum| format!("({sum})")).unwrap_or_default()
        };
        page.visit(&Link::new(puzzle.clone(), View::default()).to_string());
        wait_equal(
            || page.eval::<String>(OUTLINE),
            puzzle.cells().iter().map(shown).collect::<String>(),
        );
    }
}

#[test]
fn a_chat_program_finds_a_title_and_a_picture_of_the_stated_size() {
    let (page, build) = (Page::new(PHONE, &link(HARD)), Build::read());
    let told = |name: &str| {
        page.eval::<String>(&format!("document.querySelector('[property=\"og:{name}\"]').content"))
    };
    assert!(told("title").contains("Sudoku"));
    let file = std::io::Cursor::new(&build.0[told("image").trim_start_matches("./")]);
    let (width, height) = png::Decoder::new(file).read_info().unwrap().info().size();
    assert_eq!(
        [told("image:width"), told("image:height")],
        [width, height].map(|it| it.to_string())
    );
    page.wait_js("document.title === 'Hard Sudoku · Ninefold'");
}

#[test]
fn the_build_without_simd_needs_only_what_safari_15_has() {
    let build = Build::read();
    let fault_without = |features: WasmFeatures, path: &str| {
        let wasm = &build.0[&format!("{}/{path}", build.folder())];
        let mut validator = Validator::new_with_features(WasmFeatures::WASM2.difference(features));
        validator.validate_all(wasm).err().map(|fault| fault.to_string())
    };
    // Safari 15.4 to 16.3 accepts reference types, but is reported to crash on a table of them.
    let unsafe_in_safari_15 = WasmFeatures::SIMD | WasmFeatures::REFERENCE_TYPES;
    for file in
        ["ninefold-web_bg.wasm", "worker-page.wasm", "worker_bg.wasm", "scan-worker_bg.wasm"]
    {
        assert_eq!(fault_without(unsafe_in_safari_15, &format!("no-simd/{file}")), None, "{file}");
        assert!(fault_without(WasmFeatures::SIMD, file).is_some(), "the main {file} uses no SIMD");
    }
    let main_build = fault_without(WasmFeatures::REFERENCE_TYPES, "ninefold-web_bg.wasm");
    assert!(main_build.is_some(), "the check does not see the main build's table of references");
}

#[test]
fn each_browser_gets_one_build_at_the_same_link() {
    for (script, simd) in [("", true), (WITHOUT_SIMD, false)] {
        let page = Page::altered(script, &view(P, "solution"));
        page.expect_digits(P_SOLVED);
        page.expect_text("One solution ·");
        page.wait_js("navigator.serviceWorker.controller");
        let mut wasm = page.site.take_requests();
        wasm.retain(|request| request.path.ends_with(".wasm"));
        assert!(wasm.len() >= 2);
        assert!(wasm.iter().all(|request| request.path.contains("no-simd") != simd), "{wasm:?}");
    }
}

#[test]
fn a_browser_that_does_not_know_wasm_unsafe_eval_still_runs_it() {
    let build = watched_build().replacing("index.html", " 'wasm-unsafe-eval'", "");
    let page = Page::before_visit(build, PHONE);
    page.open(&view(P, "solution"));
    page.expect_digits(P_SOLVED);
    page.expect_text("One solution ·");
    assert_eq!(page.eval::<String>("location.href"), page.site.url(&view(P, "solution")));
}

#[test]
fn without_wasm_the_page_says_so() {
    let page =
        Page::before_visit(watched_build().running_first("delete window.WebAssembly"), PHONE);
    page.visit(&link(P));
    page.expect_text("needs WebAssembly");
}

#[test]
fn without_scripts_the_page_says_so() {
    let page = Page::before_visit(Build::read(), SMALL_PHONE);
    page.browser.devtools("Emulation.setScriptExecutionDisabled", json!({ "value": true }));
    page.visit("");
    page.expect_text("needs JavaScript");
    page.wait_js("document.querySelector('.fatal').getBoundingClientRect().bottom < innerHeight");
}

#[test]
fn a_failed_download_can_be_tried_again() {
    let mut broken = watched_build();
    broken.0.retain(|path, _| !path.ends_with(".wasm"));
    let page = Page::before_visit(broken, PHONE);
    page.visit(&link(P));
    page.expect_text("could not be loaded");
    page.site.deploy(watched_build());
    page.click("Try again");
    page.wait_for_board();
    page.expect_digits(P);
}

#[test]
fn the_policy_stops_other_origins_and_inline_code() {
    let page = Page::new(PHONE, "");
    let other = ninefold_tests::site::Site::serve(Build::read());
    let attempts = "
        await fetch(args[0], { mode: 'no-cors' }).catch(() => {});
        document.body.append(
            Object.assign(document.createElement('img'), { src: args[0] }),
            Object.assign(document.createElement('script'), { src: args[0] }),
            Object.assign(document.createElement('script'), { text: 'window.ran = true' }))";
    page.run::<()>(attempts, json!([other.url("")]));
    page.wait_js("problems.filter((one) => one.startsWith('against the policy')).length === 4");
    page.take_problems();
    assert!(!page.eval::<bool>("'ran' in window"));
    assert!(other.take_requests().is_empty());
}

#[test]
fn it_can_be_installed_with_icons_of_the_stated_sizes() {
    let page = Page::new(PHONE, "");
    wait_until("Chromium finds the site installable", || {
        page.browser.devtools("Page.getInstallabilityErrors", json!({}))["installabilityErrors"]
            == json!([])
    });
    let build = Build::read();
    let manifest: Value = serde_json::from_str(build.text("manifest.webmanifest")).unwrap();
    let icons = manifest["icons"].as_array().unwrap();
    assert!(icons.iter().any(|icon| icon["purpose"] == "maskable"));
    for icon in icons {
        let file = std::io::Cursor::new(&build.0[icon["src"].as_str().unwrap()]);
        let (width, height) = png::Decoder::new(file).read_info().unwrap().info().size();
        assert_eq!(icon["sizes"], format!("{width}x{height}"));
    }
}
