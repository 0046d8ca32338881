//! Everything fits, from a small phone to a desktop.

use std::cell::RefCell;
use std::collections::BTreeSet;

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
    for (const one of [...controls(), ...(board && isShown(board) && inFront().contains(board) ? [board] : [])]) {
        const box = (one.closest('label') ?? one).getBoundingClientRect(), name = nameOf(one);
        const scrolls = one.closest('.scrolls, dialog');
        if (box.left < 0 || box.right > root.clientWidth + 0.5) faults.push(`${name} is cut off at the side`);
        if (Math.min(box.width, box.height) < least - 0.5) faults.push(`${name} is ${box.width} by ${box.height}`);
        if (one.matches('button') && one.scrollWidth > one.clientWidth + 1) faults.push(`${name} overflows`);
        if (scrolls) continue;
        if (!mayScroll && (box.top < 0 || box.bottom > root.clientHeight + 0.5)) faults.push(`${name} is off the screen`);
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

const SIDEWAYS_PHONE: Screen = Screen { width: 844, height: 390, touch: true };
const SHORT_PHONE: Screen = Screen { width: 375, height: 553, touch: true };

/// A screen, whether the page may scroll down on it, and how small a control may be.
type Demand = (Screen, bool, u32);

const DEMANDS: [Demand; 7] = [
    (SMALL_PHONE, false, 44),
    (PHONE, false, 44),
    (SIDEWAYS_PHONE, false, 44),
    (SHORT_PHONE, false, 44),
    (Screen { width: 320, height: 568, touch: true }, true, 44),
    (DESKTOP, false, 24),
    // At 200% zoom.
    (Screen { width: DESKTOP.width / 2, height: DESKTOP.height / 2, ..DESKTOP }, true, 24),
];

/// Reaches each scene once, and looks at it on every screen. Returns the places that the board has had.
fn check(scenes: Vec<Scene>, demands: &[Demand]) -> BTreeSet<(u32, String)> {
    let page = Page::new(SMALL_PHONE, "");
    let places = RefCell::new(BTreeSet::new());
    let place = "(scrollTo(0, 0), JSON.stringify(document.querySelector('[role=grid]')?.getBoundingClientRect()))";
    check_each(&page, scenes, || {
        let mut faults = Vec::new();
        // The last is the one on which the next scene is reached.
        for &(screen, may_scroll, least) in demands.iter().rev() {
            page.resize(screen);
            let Screen { width, height, .. } = screen;
            page.wait_js(&format!(
                "matchMedia('(width: {width}px) and (height: {height}px)').matches"
            ));
            let misfits: Vec<String> = page.run(MISFITS, json!([may_scroll, least]));
            faults.extend(misfits.iter().map(|it| format!("{width}x{height}: {it}")));
            places.borrow_mut().extend(page.eval::<Option<String>>(place).map(|it| (width, it)));
        }
        faults
    });
    places.into_inner()
}

/// For scenes whose boards may differ in size.
pub fn scenes_fit_phones(scenes: Vec<Scene>) {
    check(scenes, &DEMANDS[..3]);
}

pub fn fits_every_screen(scenes: Vec<Scene>) {
    check(scenes, &DEMANDS);
}

#[test]
fn a_sample_of_scenes_fits_phones() {
    scenes_fit_phones(scenes::samples());
}

#[test]
fn every_tab_fits_every_screen_and_the_board_stands_still() {
    let places = check(scenes::tabs(), &DEMANDS);
    assert_eq!(places.len(), DEMANDS.len(), "the board moves: {places:#?}");
}

#[test]
fn every_dialog_fits_every_screen_and_the_board_stands_still() {
    let places = check(scenes::dialogs(), &DEMANDS);
    assert_eq!(places.len(), DEMANDS.len(), "the board moves: {places:#?}");
}

#[test]
fn the_pad_for_the_left_hand_fits_every_screen() {
    let mut scene = Scene::new("left hand", view(P, "play"), &["Corner notes"], "solution · ");
    scene.settings = "all_tools=1&left_handed=1";
    fits_every_screen(vec![scene]);
}

#[test]
fn a_short_phone_has_digits_that_can_be_read() {
    let page = Page::new(SHORT_PHONE, &view(P, &format!("play&pos={EMPTY}-12n39x")));
    let note: f64 =
        page.eval("parseFloat(getComputedStyle(document.querySelector('.notes')).fontSize)");
    page.visit(&view(P, "watch&method=race&step=1"));
    page.wait_js("document.querySelector('.race text')");
    let in_race: f64 = page.eval(
        "((one) => parseFloat(getComputedStyle(one).fontSize) * one.getScreenCTM().a)(document.querySelector('.race text'))",
    );
    assert!(note >= 9.5 && in_race >= 11.0, "{note} px and {in_race} px");
}
