//! From the camera or a picture to the board. How well pictures are read is tested in crates/vision.

use ninefold_tests::drawing::photo;
use ninefold_tests::input::key;
use ninefold_tests::page::{DESKTOP, PHONE, Page, watched_build};
use ninefold_tests::puzzles::*;
use serde_json::{Value, json};

use crate::loading::WITHOUT_SIMD;

/// Keeps each track that the camera has given.
const CAMERA_SPY: &str = "window.tracks = [];
    const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wanted) => {
        const stream = await ask(wanted);
        tracks.push(...stream.getTracks());
        return stream;
    }";
const FILMING: &str = "tracks.some((track) => track.readyState === 'live')";
const PICTURE_SHOWS: &str = "document.querySelector('ninefold-picture canvas')?.checkVisibility()";

/// Too few clues for one solution, so that a reading of them always has doubts.
pub fn unfinished() -> String {
    format!("{:0<81}", &EASY[..54])
}

fn expect_camera_off(page: &Page) {
    page.wait_js(&format!("tracks.length > 0 && !{FILMING}"));
}

#[test]
fn the_viewfinder_takes_the_picture_by_itself_and_a_hint_is_one_tap_away() {
    let page = Page::altered(CAMERA_SPY, "");
    page.point_camera_at(&photo(P, ""));
    page.click("Scan");
    page.expect_digits(P);
    expect_camera_off(&page);
    page.click_through(&["Hint", "Technique"]);

    // The policy would have reported a request to another host, and this one was asked only for files.
    assert!(page.site.take_requests().iter().all(|request| request.found));
    page.navigate("back");
    page.navigate("back");
    page.expect_digits(EMPTY);
}

#[test]
fn the_viewfinder_outlines_a_doubtful_grid_and_films_only_while_it_is_seen() {
    let page = Page::altered(CAMERA_SPY, &link(HARD));
    page.point_camera_at(&photo(&unfinished(), ""));
    page.click_through(&["New", "Scan"]);
    page.expect_text("take the picture as it is");
    page.wait_js("document.querySelector('.scan-view path').getBBox().width > 500");

    let set_hidden =
        "Object.defineProperty(document, 'hidden', { value: args[0], configurable: true });
        document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))";
    page.run::<()>(set_hidden, json!([true]));
    expect_camera_off(&page);
    page.run::<()>(set_hidden, json!([false]));
    page.wait_js(FILMING);

    page.navigate("back");
    expect_camera_off(&page);
    page.click_through(&["New", "Scan"]);
    page.wait_js(FILMING);
    page.press(key::ESCAPE);
    expect_camera_off(&page);
    assert_eq!(page.digits(), HARD);

    page.click_through(&["New", "Scan", "Take picture"]);
    page.expect_digits(&unfinished());
    page.expect_text("to check");
    expect_camera_off(&page);
}

#[test]
fn the_picker_serves_where_the_camera_is_refused() {
    let page = Page::new(PHONE, "");
    page.point_camera_at(&photo(P, ""));
    page.allow_camera(false);
    page.click("Scan");
    page.expect_text("not allowed to use the camera");
    let webp = json!({ "grids": [{ "givens": HARD }], "type": "image/webp" });
    page.pick_file("Choose a picture", "puzzle.webp", &page.draw(&webp));
    page.expect_digits(HARD);
}

#[test]
fn a_reading_is_checked_and_mended_on_the_board_and_outlasts_a_reload() {
    let page = Page::new(PHONE, "");
    page.paste_picture(&photo(P, &with(EMPTY, 1, 2, '5')));
    page.expect_digits(&with(P, 1, 2, '5'));
    assert!(page.cell_name(1, 2).contains("5, your digit"));
    page.click_cell(1, 2);
    page.click_through(&["Make clue", "3"]);
    page.wait_js("nameOf(cells()[1]).includes('3, given clue')");

    page.paste_picture(&photo(&unfinished(), ""));
    page.expect_digits(&unfinished());
    page.wait_js("nameOf(document.activeElement).endsWith(', doubtful')");
    let doubts = "cells().filter((cell) => nameOf(cell).endsWith(', doubtful')).length";
    let left = page.eval::<usize>(doubts) - 1;
    page.click("Looks right");
    page.wait_js(&format!("{doubts} === {left} && sessionStorage.length === 2"));
    page.navigate("refresh");
    page.wait_js(&format!("{doubts} === {left} && {PICTURE_SHOWS}"));

    page.click("Done");
    page.wait_js(&format!("{doubts} === 0 && !{PICTURE_SHOWS} && sessionStorage.length === 0"));
    assert_eq!(page.digits(), unfinished());
}

#[test]
fn a_picture_is_told_by_its_content_and_a_spreadsheets_text_wins_over_it() {
    let page = Page::new(DESKTOP, "");
    // Past the limit for a text, and with no type.
    page.with_picture(&photo(P, ""), "hand('drop', new File([file, new Uint8Array(11e6)], 'p'))");
    page.expect_digits(P);
    let paste_beside = |text: &str| {
        let paste = format!(
            "const clipboardData = new DataTransfer();
            clipboardData.items.add(file);
            clipboardData.setData('text/plain', {text});
            document.activeElement.dispatchEvent(new ClipboardEvent('paste', {{ clipboardData, bubbles: true }}))"
        );
        page.with_picture(&photo(HARD, ""), &paste);
    };
    paste_beside(&format!("'{EASY}'"));
    page.expect_digits(EASY);
    page.wait_js(&format!("!{PICTURE_SHOWS}"));

    // A file manager's text is only the file's name, and the field has no use for a picture.
    page.click_through(&["New", "Paste or open", "Puzzle text"]);
    paste_beside("file.name");
    page.expect_digits(HARD);
}

#[test]
fn a_file_that_cannot_be_read_is_named_as_such_and_leaves_the_board_alone() {
    let page = Page::new(PHONE, &link(HARD));
    let jpeg = page.draw(&photo(P, ""));
    let frame = jpeg.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    let mut huge_jpeg = jpeg.clone();
    huge_jpeg[frame + 5..][..4].copy_from_slice(&[40, 0, 40, 0]);
    let huge_png = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\x80\0\0\0\x80\0\x08\x02\0\0\0";
    let files: [(&[u8], &str); 6] = [
        (&jpeg[..jpeg.len() / 2], "is damaged"),
        (&huge_jpeg, "more than 100 megapixels"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "cannot open HEIC"),
        (huge_png, "more than 100 megapixels"),
        (b"II*\0 as a TIFF begins", "cannot open that file"),
        (b"", "is damaged"),
    ];
    for (content, message) in files {
        let drop = "hand('drop', new File([new Uint8Array(args[0])], 'p', { type: 'image/x' }))";
        page.run::<()>(drop, json!([content]));
        page.expect_text(message);
    }
    assert_eq!((page.digits(), page.query()), (HARD.into(), link(HARD)));
    page.pick_file("Choose a picture", "whole.jpg", &jpeg);
    page.expect_digits(P);
}

#[test]
fn another_kind_of_puzzle_is_named_and_leaves_the_board_alone() {
    let page = Page::new(PHONE, &link(HARD));
    page.paste_picture(&photo("102030000400500006030100004020600001", ""));
    page.expect_text("6 by 6. Scan reads only 9 by 9. Enter it under New > Other kinds.");
    page.paste_picture(&photo(EMPTY, ""));
    page.expect_text("too few digits");
    page.paste_picture(&json!({ "grids": [{ "givens": P, "cages": true }] }));
    page.expect_text("killer Sudoku, which Scan cannot read. Enter it under New > Other kinds.");
    assert_eq!(page.digits(), HARD);
    page.click("Read as classic");
    page.wait_js(PICTURE_SHOWS);
}

/// Drags a corner's handle to a place in the picture, given as shares of its width and height.
fn drag_corner(page: &Page, name: &str, to: [f64; 2]) {
    let places = "const { x, y, width, height } = document.querySelector('.scan-frame').getBoundingClientRect();
        return [middleOf(control(args[0])), [x + args[1][0] * width, y + args[1][1] * height]]";
    let [from, to] = page
        .run::<[[f64; 2]; 2]>(places, json!([name, to]))
        .map(|[x, y]| json!({ "type": "pointerMove", "x": x as u32, "y": y as u32 }));
    let [down, up] = ["pointerDown", "pointerUp"].map(|kind| json!({ "type": kind, "button": 0 }));
    let mouse = json!({ "type": "pointer", "id": "mouse", "actions": [from, down, to, up] });
    page.browser.send("actions", json!({ "actions": [mouse] }));
}

#[test]
fn another_grid_is_chosen_by_a_tap_or_by_its_corners() {
    let page = Page::new(DESKTOP, "");
    page.paste_picture(&json!({ "grids": [] }));
    page.expect_text("No Sudoku grid was found");
    page.click("Read grid");
    page.expect_text("Check the corners");

    let grids = json!([{ "givens": EASY_SOLVED }, { "givens": P }]);
    page.paste_picture(&json!({ "grids": grids, "width": 1500, "height": 900, "turn": 0 }));
    page.expect_digits(P);
    page.click_through(&["Other grid", "Use grid 2"]);
    page.expect_digits(EASY_SOLVED);

    page.click_through(&["Other grid", "Set corners"]);
    drag_corner(&page, "Top right", [0.9, 0.21]);
    drag_corner(&page, "Bottom right", [0.9, 0.8]);
    drag_corner(&page, "Top left", [0.55, 0.2]);
    page.run::<()>("control('Bottom left').focus()", json!([]));
    page.press(&key::RIGHT.repeat(45));
    page.click("Read grid");
    page.expect_digits(P);
}

/// Posts to the manifest's share target as Android does, from outside the site.
fn share(page: &Page, drawing: &Value, fill: &str) {
    page.site.set_online(true);
    page.visit("../");
    page.site.set_online(false);
    let manifest: Value =
        serde_json::from_str(watched_build().text("manifest.webmanifest")).unwrap();
    let post = format!(
        "const {{ action, method, enctype, params }} = {};
        const form = Object.assign(document.createElement('form'), {{ action: '{}' + action, method, enctype }});
        const files = new DataTransfer();
        files.items.add(file);
        form.append(Object.assign(document.createElement('input'), {fill}));
        setTimeout(() => document.body.appendChild(form).submit())",
        manifest["share_target"],
        page.site.url("")
    );
    page.with_picture(drawing, &post);
}

fn share_while_offline(script: &str) {
    let page = Page::altered(script, "");
    page.wait_js("navigator.serviceWorker.controller");
    let picture = photo(P, "");
    share(&page, &picture, "{ name: params.files[0].name, type: 'file', files: files.files }");
    page.expect_digits(P);
    page.wait_js("(await caches.keys()).length === 1");
    share(&page, &picture, &format!("{{ name: params.text, value: 'Try this: {HARD}' }}"));
    page.expect_digits(HARD);
}

#[test]
fn a_picture_or_a_text_is_shared_to_the_app_while_it_is_offline() {
    share_while_offline("");
}

#[test]
fn a_picture_or_a_text_is_shared_to_the_app_while_it_is_offline_without_simd() {
    share_while_offline(WITHOUT_SIMD);
}

#[test]
fn a_reader_that_cannot_load_says_so_and_works_once_it_can() {
    // As in Safari before 16.4, where the page shrinks the picture itself.
    let whole = watched_build().running_first("delete window.OffscreenCanvas");
    let without = |part: &str| {
        let mut build = whole.clone();
        build.0.retain(|path, _| !path.contains(part));
        build
    };
    let page = Page::before_visit(without("scan/"), PHONE);
    page.open(&link(HARD));
    page.click_through(&["New", "Scan"]);
    page.expect_text("could not be loaded");

    page.site.deploy(without("scan-worker_bg.wasm"));
    page.click("Try again");
    page.wait_js("inFront() === document.body && digits()");
    page.paste_picture(&photo(P, ""));
    page.expect_text("could not run");
    assert_eq!(page.digits(), HARD);

    page.site.deploy(whole);
    page.paste_picture(&photo(P, ""));
    page.expect_digits(P);
}
