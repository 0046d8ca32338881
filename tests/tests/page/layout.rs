//! Everything fits, from a small phone to a desktop.

use std::cell::RefCell;

use ninefold_tests::page::{DESKTOP, PHONE, Page, SMALL_PHONE, Screen};
use ninefold_tests::puzzles::*;
use serde_json::json;

use crate::scenes::{self, Scene, check_each};

/// Lists what does not fit. Its arguments say whether the page may scroll down, and how small a
/// control may be.
pub const MISFITS: &str = "
    const [mayScroll, least] = args, root = document.documentElement, faults = [];
    await painted();
    if (root.scrollWidth > root.clientWidth) faults.push('the page scrolls sideways');
    if (!mayScroll && root.scrollHeight > root.clientHeight) faults.push('the page scrolls');
    const board = document.querySelector('[role=grid]');
    for (const one of [...controls(), ...(board && inFront().contains(board) ? [board] : [])]) {
        const box = (one.closest('label') ?? one).getBoundingClientRect(), name = nameOf(one);
        const scrolls = one.closest('.scrolls, dialog');
        if (box.left < 0 || box.right > root.clientWidth + 0.5) faults.push(`${name} is cut off at the side`);
        if (Math.min(box.width, box.height) < least - 0.5) faults.push(`${name} is ${box.width} by ${box.height}`);
        if (one.matches('button') && one.scrollWidth > one.clientWidth + 1) faults.push(`${name} overflows`);
        if (scrolls || mayScroll) continue;
        if (box.top < 0 || box.bottom > root.clientHeight + 0.5) faults.push(`${name} is off the screen`);
        const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
        if (top && !one.contains(top)) faults.push(`${name} is covered by ${top.cloneNode().outerHTML}`);
    }
    // Words that are wider or taller than their box run into whatever is next to it.
    for (const box of document.querySelectorAll('.verdict, .caption, .counters, .asides')) {
        if (!isShown(box)) continue;
        const words = document.createRange();
        words.selectNodeContents(box);
        const [inner, outer] = [words.getBoundingClientRect(), (box.closest('.verdict-line') ?? box).getBoundingClientRect()];
        const tooTall = !box.matches('.asides') && inner.height > outer.height + 4;
        if (box.scrollWidth > box.clientWidth + 1 || tooTall) faults.push(`${box.innerText} overflows`);
    }
    return faults";

/// Checks scenes of a phone, whose boards may differ in size.
pub fn scenes_fit(page: &Page, scenes: Vec<Scene>) {
    check_each(page, scenes, || page.run(MISFITS, json!([false, 44])));
}

/// Checks the tabs, in all of which the board must stand in one place, and then the dialogs.
fn everything_fits(screen: Screen, may_scroll: bool, least_control: u32) {
    let page = Page::new(screen, "");
    let places = RefCell::new(Vec::new());
    let all = scenes::tabs().into_iter().chain(scenes::dialogs()).collect();
    check_each(&page, all, || {
        let place = "(scrollTo(0, 0), JSON.stringify(document.querySelector('[role=grid]')?.getBoundingClientRect()))";
        places.borrow_mut().extend(page.eval::<Option<String>>(place));
        page.run(MISFITS, json!([may_scroll, least_control]))
    });
    let mut places = places.into_inner();
    places.dedup();
    assert_eq!(places.len(), 1, "the board moves: {places:#?}");
}

#[test]
fn a_phone_shows_the_board_and_its_controls_whole() {
    everything_fits(PHONE, false, 44);
}

#[test]
fn a_small_phone_shows_the_board_and_its_controls_whole() {
    everything_fits(SMALL_PHONE, false, 44);
}

#[test]
fn a_phone_on_its_side_shows_the_board_and_its_controls_whole() {
    everything_fits(Screen { width: 844, height: 390, touch: true }, false, 44);
}

#[test]
fn a_screen_320_wide_never_scrolls_sideways() {
    everything_fits(Screen { width: 320, height: 568, touch: true }, true, 44);
}

#[test]
fn a_short_phone_shows_everything_whole_with_digits_that_can_be_read() {
    let screen = Screen { width: 375, height: 553, touch: true };
    everything_fits(screen, false, 44);
    let page = Page::new(screen, &view(P, &format!("play&pos={EMPTY}-12n39x")));
    let note: f64 =
        page.eval("parseFloat(getComputedStyle(document.querySelector('.notes')).fontSize)");
    page.visit(&view(P, "watch&method=race&step=1"));
    page.wait_js("document.querySelector('.race text')");
    let in_race: f64 = page.eval(
        "((one) => parseFloat(getComputedStyle(one).fontSize) * one.getScreenCTM().a)(document.querySelector('.race text'))",
    );
    assert!(note >= 9.5 && in_race >= 11.0, "{note} px and {in_race} px");
}

#[test]
fn a_desktop_shows_everything_whole() {
    everything_fits(DESKTOP, false, 24);
}

#[test]
fn a_desktop_at_200_percent_zoom_never_scrolls_sideways() {
    everything_fits(
        Screen { width: DESKTOP.width / 2, height: DESKTOP.height / 2, ..DESKTOP },
        true,
        24,
    );
}
