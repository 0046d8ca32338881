//! Printing, checked on the PDF that Chromium makes and on the page as print media.

use ninefold_tests::page::{DESKTOP, Page, decoded};
use ninefold_tests::picture::Picture;
use ninefold_tests::puzzles::*;
use serde_json::json;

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
    let y: f64 = page.eval("[...document.querySelectorAll('figure svg')].find(isShown).getBoundingClientRect().top + 12");
    let picture = Picture::from_png(&page.screenshot());
    let greys: Vec<_> = (0..picture.width).map(|x| picture.grey(x, y as usize)).collect();
    let lines = greys.split(|&grey| grey == 255).filter(|line| !line.is_empty());
    let ink: Vec<u32> =
        lines.map(|line| line.iter().map(|&grey| 255 - u32::from(grey)).sum()).collect();
    assert_eq!(ink.len(), 10, "{ink:?}");
    assert!(
        [0, 3, 6, 9].iter().all(|&thick| ink[thick] > 2 * ink[1]) && greys.contains(&0),
        "{ink:?}"
    );
}

#[test]
fn sheets_hold_1_2_4_or_6_puzzles_with_levels_and_solutions_apart() {
    let page = dark_page();
    page.click_through(&["Menu", "Print", "Solutions on pages", "Medium"]);
    page.choose("Pages", "2");
    for (prints, (per_page, solution_sheets)) in (1..).zip([(1, 1), (2, 1), (4, 2), (6, 2)]) {
        page.choose("Puzzles a page", &per_page.to_string());
        page.click("Print new puzzles");
        page.wait_js(&format!("prints === {prints}"));
        assert_eq!(sheets(&page), [2 + solution_sheets; 2], "{per_page} a page");

        show_as_printed(&page, true);
        let paper: String = page.eval("document.body.innerText");
        assert_eq!(paper.matches("Medium").count(), 2 * 2 * per_page);
        show_as_printed(&page, false);
    }
}

#[test]
fn a_sheet_prints_again_with_its_solutions() {
    let page = dark_page();
    let puzzles = || page.eval::<String>("document.querySelector('.paper .page').textContent");
    page.click_through(&["Menu", "Print", "Print new puzzles"]);
    page.wait_js("prints === 1");
    let first = puzzles();
    page.click_through(&["Solutions on pages", "Print them again"]);
    page.wait_js("prints === 2");
    assert_eq!((puzzles(), sheets(&page)), (first.clone(), [2, 2]));
    page.click("Print other puzzles");
    page.wait_js("prints === 3");
    assert_ne!(puzzles(), first);
}
