//! Printing, checked on the PDF that Chromium makes and on the page as print media.

use ninefold_tests::input::key;
use ninefold_tests::page::{DESKTOP, Page, Screen, decoded};
use ninefold_tests::picture::Picture;
use ninefold_tests::puzzles::*;
use serde_json::json;

use crate::links::scan;

/// A4 and Letter, in inches.
const PAPERS: [(f64, f64); 2] = [(8.27, 11.69), (8.5, 11.0)];

/// A page in dark mode whose `print` only counts its calls.
fn dark_page() -> Page {
    let page = Page::altered("window.prints = 0; window.print = () => prints++", &link(HARD));
    page.resize(DESKTOP);
    page.prefer(&[("prefers-color-scheme", "dark")]);
    page.expect_text("Hard 4.2");
    page
}

/// How many sheets the PDF has, on each kind of paper.
pub fn sheets(page: &Page) -> [usize; 2] {
    PAPERS.map(|(width, height)| {
        let options =
            json!({ "paperWidth": width, "paperHeight": height, "printBackground": false });
        let pdf = decoded(&page.browser.devtools("Page.printToPDF", options)["data"]);
        String::from_utf8_lossy(&pdf).matches("/Type /Page\n").count()
    })
}

pub fn show_as_printed(page: &Page, printed: bool) {
    let dark = json!([{ "name": "prefers-color-scheme", "value": "dark" }]);
    let media = json!({ "media": if printed { "print" } else { "" }, "features": dark });
    page.browser.devtools("Emulation.setEmulatedMedia", media);
}

#[test]
fn the_puzzle_prints_on_one_sheet_black_on_white_with_thick_box_lines() {
    let page = dark_page();
    page.click_through(&["Menu", "Print", "Print this puzzle"]);
    page.wait_js("prints === 1");
    assert_eq!(sheets(&page), [1, 1]);

    show_as_printed(&page, true);
    assert_eq!(
        page.eval::<usize>(
            "[...document.querySelectorAll('button, input, select')].filter(isShown).length"
        ),
        0
    );
    let printed: String = page.eval("[...document.querySelectorAll('svg text')].filter(isShown).map((one) => one.textContent).join('')");
    assert_eq!(printed, HARD.replace('0', ""));

    // Across the board just under its top edge: ten lines, of which every third is thick.
    let y: f64 = page.eval("[...document.querySelectorAll('figure svg')].find(isShown).getBoundingClientRect().top + 20");
    let picture = Picture::from_png(&page.screenshot());
    let greys: Vec<_> = (0..page.eval("document.documentElement.clientWidth"))
        .map(|x| picture.grey(x, y as usize))
        .collect();
    let lines = greys.split(|&grey| grey == 255).filter(|line| !line.is_empty());
    let ink: Vec<u32> =
        lines.map(|line| line.iter().map(|&grey| 255 - u32::from(grey)).sum()).collect();
    assert_eq!(ink.len(), 10, "{ink:?}");
    assert!(
        [0, 3, 6, 9].iter().all(|&thick| ink[thick] > 2 * ink[1]) && greys.contains(&0),
        "{ink:?}"
    );
}

/// Says what is wrong with the pages as they are laid out at this width, in CSS pixels.
fn misfits(page: &Page, width: u32) -> Vec<String> {
    page.resize(Screen { width, ..DESKTOP });
    let misfits = "const faults = [], box = (one) => one.getBoundingClientRect();
        for (const figures of document.querySelectorAll('.paper .figures')) {
            const room = Number(figures.dataset.room), all = [...figures.children].map(box);
            const [leaf, within] = [box(figures.parentElement), box(figures)];
            const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
            if (all.some((one) => one.top < within.top - 1 || one.bottom > within.bottom + 1)) faults.push(`${room}: too tall`);
            if (all.some((one) => all.some((other) => meet(one, other)))) faults.push(`${room}: figures overlap`);
            if (all.length === room && all.at(-1).bottom < leaf.top + 0.85 * leaf.height) faults.push(`${room}: not filled`);
        }
        return faults";
    let misfits = page.run(misfits, json!([]));
    page.resize(DESKTOP);
    misfits
}

#[test]
fn a_mixed_booklet_fills_its_pages_with_or_without_the_browsers_margins() {
    let page = dark_page();
    page.click_through(&["Menu", "Print"]);
    type_into(&page, "How many", &format!("{}6", key::BACKSPACE));
    page.choose("Kind", "Killer");
    page.click("Add a row");
    page.choose("Kind", "Classic");
    let layouts = [("A4", "1", 12), ("Letter", "2", 6), ("Letter", "4", 3), ("A4", "6", 2)];
    for (prints, (paper, per_page, pages)) in (1..).zip(layouts) {
        page.click_through(&[paper, per_page, "Print booklet"]);
        page.wait_js(&format!("prints === {prints}"));
        assert_eq!(sheets(&page), [pages + 1; 2], "{per_page} a page");
        show_as_printed(&page, true);
        // The whole width of A4, and what is left between margins of half an inch.
        assert_eq!([794, 698].map(|width| misfits(&page, width)).concat(), [""; 0]);
        show_as_printed(&page, false);
    }
    let paper: String = page.eval("document.querySelector('.paper').textContent");
    let counts = ["Easy", "Killer · Medium", "A cage adds up"].map(|it| paper.matches(it).count());
    assert_eq!(counts, [12, 12, 1]);
}

#[test]
fn a_booklet_comes_again_from_its_link_and_its_code_opens_the_puzzle() {
    let page = dark_page();
    let print = || {
        page.click("Print booklet");
        page.wait_js("prints === 1");
        page.eval::<String>("document.querySelector('.paper').textContent")
    };
    page.paste(&[P, HARD].join("\n"));
    page.wait_js("control('Puzzle 1 Easy 1.5') && control('Puzzle 2 Hard 4.2')");
    page.click_through(&["Print them all", "1"]);
    // Each of these keys is a shortcut on the board.
    type_into(&page, "Title", "5 so <b>l?");
    page.paste(EASY);
    let first = print();
    assert!(first.starts_with("5 so <b>l?Name"), "{first}");

    let fragment: String = page.eval("location.hash");
    page.open(&fragment);
    page.expect_text("2 puzzles from a list");
    assert_eq!(print(), first);
    show_as_printed(&page, true);
    assert_eq!(scan(&page.screenshot()), Ok(page.site.url(&view(P, "play"))));
    show_as_printed(&page, false);

    page.run::<()>("location.hash = args[0]", json!([fragment[..40]]));
    page.expect_text("link is damaged");
}

fn type_into(page: &Page, field: &str, text: &str) {
    page.on_element(&format!("control({field:?})"), "value", json!({ "text": text }));
}
