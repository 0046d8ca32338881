//! The page in a frame of another origin. The way there from Share is in `sharing`, for every browser.

use ninefold_tests::input::key;
use ninefold_tests::page::{DESKTOP, Page, Screen, watched_build};
use ninefold_tests::puzzles::*;
use ninefold_tests::site::{Build, Site};
use ninefold_tests::wait::{wait_equal, wait_until};
use serde_json::{Value, json};

use crate::accessibility::axe_finds_nothing;
use crate::kinds::{CAGES, killer, query};
use crate::scenes::Scene;

/// Makes every kind of storage throw, as a browser that blocks a third party's does, and notes it.
pub const STORAGE_BLOCKED: &str = "window.touched = [];
    for (const [owner, name] of [[window, 'localStorage'], [window, 'sessionStorage'], [window, 'indexedDB'], [navigator, 'serviceWorker']])
        Object.defineProperty(owner, name, { get() { touched.push(name); throw new DOMException('No', 'SecurityError'); } })";

/// Goes to a long page with this content, on a host of its own.
pub fn visit_blog(page: &Page, content: &str) -> Site {
    let html = format!(
        "<!doctype html><meta charset=utf-8><title>Blog</title><body style='height: 9000px'>{content}"
    );
    let blog = Site::serve(Build([("index.html".into(), html.into_bytes())].into()));
    page.go_to(&blog.url(""));
    blog
}

/// From now on scripts and clicks are for this frame of the blog.
pub fn enter_frame(page: &Page, index: usize) {
    leave_frame(page);
    page.browser.send("frame", json!({ "id": index }));
    page.wait_js("document.querySelector('a[target=_blank]')");
}

pub fn leave_frame(page: &Page) {
    assert_eq!(page.take_problems(), [""; 0]);
    page.browser.send("frame", json!({ "id": null }));
}

fn frame(page: &Page, query: &str) -> String {
    format!("<iframe src='{}' width=400 height=600></iframe>", page.site.url(query))
}

fn sixteen() -> String {
    query(json!({ "size": 16, "rules": ["diagonal", "anti-knight", "anti-king"], "givens": "1.G" }))
}

fn scenes() -> Vec<Scene> {
    let scene = |name, query: String, ready| Scene::new(name, query + "&embed", &[], ready);
    vec![
        scene("a step", view(P, "watch&step=40"), "289 in all"),
        scene("the end", view(P, "solution"), "Solved in"),
        scene("a race", view(P, "watch&method=race&step=end"), "Singles wins"),
        scene("a clash", link(&with(P, 1, 2, '4')), "No solution"),
        scene("a killer", killer(&CAGES), "6x6 killer"),
        scene("a 16x16", sixteen(), "Several solutions"),
        scene("no puzzle", "?".into(), "has no puzzle"),
        scene("a damaged puzzle", link(&P[..50]), "cannot be read"),
    ]
}

#[test]
fn two_run_apart_with_storage_blocked_and_leave_the_blogs_history_and_focus_alone() {
    let page = Page::before_visit(watched_build().running_first(STORAGE_BLOCKED), DESKTOP);
    let frames = [view(P, "watch&step=40&embed"), killer(&CAGES) + "&embed=1&view=watch"];
    let field =
        "<input><script>document.querySelector('input').focus(); entries = history.length</script>";
    let _blog =
        visit_blog(&page, &(field.to_owned() + &frames.map(|it| frame(&page, &it)).concat()));
    enter_frame(&page, 1);
    page.expect_digits(crate::kinds::SOLVED);
    enter_frame(&page, 0);
    assert_eq!(page.placements(), 40);
    leave_frame(&page);
    assert!(page.eval::<bool>("document.activeElement.matches('input') && scrollY === 0"));

    enter_frame(&page, 0);
    page.click_through(&["Step forward", "Skip to the end"]);
    page.expect_digits(P_SOLVED);
    assert_eq!(page.eval::<Vec<String>>("touched"), [""; 0]);
    leave_frame(&page);
    assert!(page.eval::<bool>("history.length === entries"));
}

#[test]
fn the_readers_game_is_neither_shown_nor_changed_and_the_puzzle_stays() {
    let page = Page::new(DESKTOP, &view(P, "play"));
    page.enter(1, 2, '5');
    page.click_through(&["Menu", "Dark", "Close"]);
    page.visit("../");
    let stored = "({ ...localStorage })";
    let before: Value = page.eval(stored);
    assert!(before.to_string().contains(P));

    // On the site's own origin, where the frame could reach them.
    page.run::<()>(
        "document.body.innerHTML = args[0]",
        json!([frame(&page, &view(P, "play&embed"))]),
    );
    enter_frame(&page, 0);
    assert!(page.eval::<bool>("!document.documentElement.dataset.theme"));
    page.enter(1, 3, '7');
    page.press(&format!("{}?ols", key::DELETE));
    page.press_with(key::CONTROL, "z");
    page.paste(HARD);
    page.run::<()>("hand('drop', args[0])", json!([HARD]));
    page.press("k");
    wait_equal(|| page.placements(), 1);
    page.press(key::HOME);
    page.press("j");
    page.expect_digits(P);
    assert!(page.eval::<bool>("!document.querySelector('dialog, [role=tab]')"));
    leave_frame(&page);
    assert_eq!(page.eval::<Value>(stored), before);
}

#[test]
fn the_wheel_and_the_arrows_go_on_scrolling_the_blog() {
    let page = Page::before_visit(watched_build(), DESKTOP);
    let _blog = visit_blog(&page, &frame(&page, &link(&format!("{P}&embed"))));
    enter_frame(&page, 0);
    page.click("Step forward");
    page.press(key::DOWN);
    leave_frame(&page);
    page.wait_js("scrollY >= 40");
    let scroll = json!({ "type": "scroll", "x": 200, "y": 200, "deltaX": 0, "deltaY": 300 });
    let wheel = json!({ "type": "wheel", "id": "wheel", "actions": [scroll] });
    page.browser.send("actions", json!({ "actions": [wheel] }));
    page.wait_js("scrollY >= 300");
}

#[test]
fn a_search_waits_until_it_is_scrolled_into_sight() {
    let page = Page::before_visit(watched_build(), DESKTOP);
    let far = frame(&page, &view(P, "watch&speed=max&embed"));
    let _blog = visit_blog(&page, &format!("<div style='height: 3000px'></div>{far}"));
    enter_frame(&page, 0);
    page.expect_text("289 in all");
    assert_eq!(page.placements(), 0);
    leave_frame(&page);
    page.run::<()>("scrollTo(0, 3000)", json!([]));
    enter_frame(&page, 0);
    page.expect_digits(P_SOLVED);
}

#[test]
fn its_link_opens_the_same_moment_in_a_new_tab() {
    let page = Page::before_visit(watched_build(), DESKTOP);
    let query = view(P, "watch&method=reading&step=40&speed=4");
    let _blog = visit_blog(&page, &frame(&page, &format!("{query}&embed")));
    enter_frame(&page, 0);
    let blog = page.browser.send("window", Value::Null);
    page.click("Open in Ninefold");
    let other = || {
        let tabs = page.browser.send("window/handles", Value::Null);
        tabs.as_array().unwrap().iter().find(|&tab| *tab != blog).cloned()
    };
    wait_until("another tab", || other().is_some());
    page.browser.go_to_tab(&other().unwrap());
    page.wait_for_board();
    assert_eq!((page.placements(), page.has("Share")), (40, true));
    assert_eq!(page.eval::<String>("control('Speed').value"), "4/s");
}

#[test]
fn the_link_chooses_the_theme_or_else_the_reader_does() {
    let page = Page::before_visit(watched_build(), DESKTOP);
    for (system, rest, scheme) in
        [("dark", "", "dark"), ("dark", "&theme=light", "light"), ("light", "&theme=dark", "dark")]
    {
        page.prefer(&[("prefers-color-scheme", system)]);
        page.open(&link(&format!("{P}&embed{rest}")));
        assert_eq!(page.eval::<String>("getComputedStyle(document.body).colorScheme"), scheme);
    }
}

#[test]
fn all_of_it_fits_a_frame_of_any_shape() {
    let faults = "await painted();
        const box = (one) => one.getBoundingClientRect();
        const parts = [...document.querySelectorAll('.stage, button, select, input, a, .caption, .counters, .problem, .footer > div')].filter(isShown);
        const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
        const isOut = ({ left, top, right, bottom }) => left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        const isCut = (one) => one.matches('p, .footer > div') && (one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 1);
        const faulty = parts.filter((one) => isOut(box(one)) || isCut(one) || parts.some((other) => other !== one && overlap(box(one), box(other))));
        const { scrollWidth, scrollHeight } = document.documentElement;
        return [...faulty.map((one) => one.outerHTML.slice(0, 60)), ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ['it scrolls'] : [])]";
    let page = Page::before_visit(watched_build(), DESKTOP);
    let mut found = Vec::new();
    for scene in scenes() {
        scene.reach(&page, Page::click);
        for width in [300, 344, 400, 559, 560, 760, 1100] {
            for height in [150, 220, 260, 380, 460, 600, 900] {
                page.resize(Screen { width, height, touch: false });
                let place = |fault| format!("{} at {width}x{height}: {fault}", scene.name);
                found.extend(page.run::<Vec<String>>(faults, json!([])).into_iter().map(place));
            }
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn more_words_than_a_narrow_frame_holds_end_after_a_whole_line() {
    let rules = ["diagonal", "windoku", "anti-knight", "anti-king"];
    let clash = query(json!({ "size": 9, "rules": rules, "givens": "11" }));
    let page = Page::new(Screen { width: 300, height: 600, touch: false }, &(clash + "&embed"));
    page.expect_text("Two 1s");
    let lines = "const words = document.querySelector('.footer > div');
        const line = parseFloat(getComputedStyle(words).lineHeight);
        return [words.getBoundingClientRect().height / line, words.scrollHeight / line]";
    let [shown, needed]: [f64; 2] = page.run(lines, json!([]));
    assert!((shown - 3.0).abs() < 0.05 && needed > 3.5, "{shown} lines of {needed}");
}

#[test]
fn axe_finds_nothing_in_it() {
    axe_finds_nothing(Screen { width: 400, height: 600, touch: true }, scenes());
}
