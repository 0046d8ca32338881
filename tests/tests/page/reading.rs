//! Puzzles in and out: paste, drop, files and exports. The engine's tests cover the forms themselves.

use std::fs;
use std::path::PathBuf;

use ninefold_tests::page::{DESKTOP, PHONE, Page};
use ninefold_tests::picture::Picture;
use ninefold_tests::puzzles::*;
use ninefold_tests::wait::wait_for;
use serde_json::json;

use crate::sharing::WITHOUT_SHARE_SHEET;

/// The board in the one sample that holds a player's digits too.
const IN_PLAY: &str =
    "264000100030000002050600039045000026006001000020000050003410005000030900098250000";

fn sample_path(name: &str) -> PathBuf {
    ninefold_tests::repository().join("crates/engine/tests/formats").join(name)
}

fn sample(name: &str) -> String {
    fs::read_to_string(sample_path(name)).unwrap()
}

fn open_file(page: &Page, file: PathBuf) {
    page.click_through(&["New", "Paste or open"]);
    page.on_element("control('Open file')", "value", json!({ "text": file }));
}

#[test]
fn grids_from_forums_and_links_from_other_sites_paste() {
    let page = Page::new(PHONE, "");
    let expected = sample("expected.tsv");
    let wanted = |(name, _): &(&str, &str)| {
        ["grid-spaced", "simple-sudoku-framed", "forum-", "link-"]
            .iter()
            .any(|start| name.starts_with(start))
    };
    let samples: Vec<_> =
        expected.lines().filter_map(|line| line.split_once('\t')).filter(wanted).collect();
    assert_eq!(samples.len(), 13);
    for (name, puzzle) in samples {
        page.paste(P);
        page.expect_digits(P);
        page.paste(&sample(name));
        let givens = puzzle[..81].replace('.', "0");
        page.expect_digits(if name == "link-sudokuwiki-packed.txt" { IN_PLAY } else { &givens });
        page.wait_js(&format!("location.search.startsWith({:?})", link(&givens)));
    }
}

#[test]
fn a_cut_link_explains_itself_and_leaves_the_puzzle_alone() {
    let page = Page::new(PHONE, &link(P));
    page.paste(&sample("bad-link-cut.txt"));
    page.expect_text("57 cells, 81 needed");
    assert_eq!((page.digits(), page.query()), (P.to_owned(), link(P)));
}

#[test]
fn text_that_was_refused_stays_to_be_mended() {
    let page = Page::new(PHONE, &link(EASY));
    page.paste(&P[..80]);
    page.expect_text("80 cells");
    page.on_element("control('Puzzle text')", "value", json!({ "text": &P[80..] }));
    page.click("Read puzzle");
    page.expect_digits(P);
}

#[test]
fn refused_text_gives_way_to_the_next_paste_and_can_be_cleared() {
    let page = Page::new(PHONE, "");
    let paste_in_field = "control('Puzzle text').focus(); hand('paste', args[0])";
    page.paste(&P[..80]);
    page.expect_text("80 cells");
    page.run::<()>(paste_in_field, json!([&P[..57]]));
    page.expect_text("57 cells");
    page.click("Clear");
    page.wait_js("control('Puzzle text').value === '' && !inFront().querySelector('[role=alert]')");
}

#[test]
fn only_a_click_that_began_on_the_backdrop_closes_the_text_being_mended() {
    let page = Page::new(DESKTOP, "");
    page.paste(&P[..80]);
    page.expect_text("80 cells");
    let slips =
        "const fire = (target, kind) => target.dispatchEvent(new Event(kind, { bubbles: true }));
        fire(control('Open file'), 'cancel');
        fire(control('Puzzle text'), 'mousedown');
        fire(inFront(), 'click');
        control('Puzzle text').focus();
        hand('drop', args[0]);
        await painted();
        return control('Puzzle text').value.trim()";
    assert_eq!(page.run::<String>(slips, json!([HARD])), &P[..80]);
    assert!(page.text().contains("80 cells"));

    page.click_at(5, 5);
    page.wait_js("inFront() === document.body");
}

#[test]
fn a_dropped_utf_16_file_opens() {
    let page = Page::new(DESKTOP, "");
    let drop = "const units = Uint16Array.from('\\ufeff' + args[0], (one) => one.charCodeAt(0));
        hand('drop', new File([units], 'puzzle.txt'))";
    page.run::<()>(drop, json!([P]));
    page.expect_digits(P);
}

#[test]
fn ten_megabytes_open_as_a_list_and_more_are_refused() {
    let page = Page::new(PHONE, &link(HARD));
    let file = page.browser.downloads().join("many.txt");
    fs::write(&file, format!("{EASY}\n").repeat(130_000)).unwrap();
    open_file(&page, file.clone());
    page.expect_text("more than 10 MB");
    assert_eq!(page.digits(), HARD);

    page.click("Close");
    fs::write(&file, format!("{EASY}\n").repeat(119_999) + P).unwrap();
    open_file(&page, file);
    page.expect_text("of 120,000");
    page.click("Next page");
    page.expect_text("Puzzle 7");
    page.on_element("control('Go to puzzle')", "value", json!({ "text": "120000" }));
    page.click("Puzzle 120,000");
    page.expect_digits(P);
}

#[test]
fn each_text_form_that_is_copied_pastes_back() {
    let page = Page::altered(WITHOUT_SHARE_SHEET, &link(P));
    let mut copies = Vec::new();
    for form in ["Line", "Grid", ".sdk", "CSV", "JSON"] {
        page.click_through(&["Menu", "Copy or save", form, "Copy"]);
        let copied = wait_for("a copy", || page.eval::<Option<String>>("window.copied").ok_or(()));
        page.eval::<bool>("delete window.copied");
        page.click_through(&["Close", "Clear"]);
        page.paste(&copied);
        page.expect_digits(P);
        assert!(!copies.contains(&copied), "{form}");
        copies.push(copied);
    }
}

#[test]
fn a_puzzle_is_saved_as_a_file_and_as_a_picture() {
    let page = Page::new(DESKTOP, &link(P));
    let saved = |name| {
        let file = page.browser.downloads().join(name);
        wait_for(name, || fs::read(&file).ok().filter(|bytes| !bytes.is_empty()).ok_or(()))
    };
    page.click_through(&["Menu", "Copy or save", "Picture", "Save"]);
    let picture = Picture::from_png(&saved("sudoku.png"));
    let side = picture.width / 9;
    let has_ink = |cell: usize| {
        let middle = |line: usize| line * side + side * 3 / 10..line * side + side * 7 / 10;
        middle(cell / 9).any(|y| middle(cell % 9).any(|x| picture.grey(x, y) < 100))
    };
    assert!(P.bytes().enumerate().all(|(cell, digit)| has_ink(cell) == (digit != b'0')));

    page.click("As SVG");
    assert!(saved("sudoku.svg").starts_with(b"<svg"));

    page.click_through(&[".sdk", "Save"]);
    saved("sudoku.sdk");
    page.open("");
    open_file(&page, page.browser.downloads().join("sudoku.sdk"));
    page.expect_digits(P);
}
