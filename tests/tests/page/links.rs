//! The address bar, the real clipboard and the QR code.

use ninefold_tests::input::key;
use ninefold_tests::page::{DESKTOP, PHONE, Page};
use ninefold_tests::picture::Picture;
use ninefold_tests::puzzles::*;
use ninefold_tests::wait::{wait_equal, wait_for};

#[test]
fn a_link_may_have_dots_other_names_and_unknown_parameters() {
    let page = Page::new(PHONE, &format!("?utm_source=chat&p={}&colour=red", P.replace('0', ".")));
    page.expect_digits(P);
    for name in ["bd", "s", "q", "puzzle"] {
        page.open(&format!("?{name}={EASY}"));
        page.expect_digits(EASY);
    }
    page.open(&format!("index.html{}", view(P, "solution")));
    page.expect_digits(P_SOLVED);
}

#[test]
fn back_returns_to_the_previous_puzzle_and_not_the_previous_digit() {
    let page = Page::new(PHONE, &link(P));
    page.paste(EASY);
    page.enter(1, 1, '8');
    page.enter(1, 5, '2');
    let edited = with(&with(EASY, 1, 1, '8'), 1, 5, '2');
    wait_equal(|| page.query(), link(&edited));
    for (button, board) in [("back", P), ("forward", &edited), ("refresh", &edited)] {
        page.navigate(button);
        page.expect_digits(board);
    }
}

#[test]
fn the_address_catches_up_when_the_browser_has_refused_a_change() {
    let safari = "const real = history.replaceState.bind(history);
        window.refusing = true;
        history.replaceState = (...args) => {
            if (refusing) throw new DOMException('Too many calls', 'SecurityError');
            real(...args);
        }";
    let page = Page::altered(safari, &link(P));
    page.enter(1, 2, '5');
    page.expect_digits(&with(P, 1, 2, '5'));
    page.eval::<bool>("(window.refusing = false)");
    wait_equal(|| page.query(), link(&with(P, 1, 2, '5')));
}

#[test]
fn a_damaged_link_says_what_is_wrong() {
    Page::new(PHONE, &link(&P[..57])).expect_text("57 cells, 81 needed");
}

#[test]
fn markup_in_a_link_or_a_paste_stays_text() {
    let markup = "<b id=bold>123</b>";
    let page = Page::new(PHONE, &link("%3Cb%20id=bold%3E123%3C/b%3E"));
    page.wait_js("document.querySelector('dialog [role=alert]')");
    assert!(page.eval::<bool>("!document.getElementById('bold')"));

    page.open(&view(P, "watch&step=1&method=%3Cb%20id=bold%3E"));
    page.paste(markup);
    wait_equal(
        || page.eval::<Option<String>>("document.querySelector('textarea')?.value"),
        Some(markup.to_owned()),
    );
    assert!(page.eval::<bool>("!document.getElementById('bold')"));
}

#[test]
fn odd_steps_and_views_open_the_puzzle_all_the_same() {
    let page = Page::new(PHONE, "");
    for odd in [
        "dance",
        "watch&step=-1",
        "watch&step=18446744073709551615",
        "explain&step=0",
        "explain&step=4294967297",
        "play&pos=%FF",
    ] {
        page.open(&view(P, odd));
        page.expect_verdict("unique");
        assert!(page.query().starts_with(&link(P)) && page.digits().starts_with("4"), "{odd}");
    }
}

#[test]
fn a_link_goes_through_the_real_clipboard_and_back() {
    let page = Page::altered("delete Navigator.prototype.share", &link(P));
    page.click("Share");
    page.expect_text("Link copied");
    page.open("");
    page.click_cell(1, 1);
    page.press_with(key::CONTROL, "v");
    page.expect_digits(P);
}

#[test]
fn the_qr_code_on_screen_reads_as_the_link_in_light_and_dark() {
    let page = Page::new(DESKTOP, &link(P));
    page.click("Share");
    for scheme in ["light", "dark"] {
        page.prefer(&[("prefers-color-scheme", scheme)]);
        assert_eq!(wait_for("a QR code", || scan(&page.screenshot())), page.site.url(&link(P)));
    }
}

pub fn scan(screenshot: &[u8]) -> Result<String, String> {
    let picture = Picture::from_png(screenshot);
    let grey = |x, y| picture.grey(x, y);
    let mut image =
        rqrr::PreparedImage::prepare_from_greyscale(picture.width, picture.height, grey);
    let texts: Vec<_> = image.detect_grids().iter().map(|code| code.decode()).collect();
    texts.iter().flatten().map(|(_, text)| text.clone()).next().ok_or(format!("{texts:?}"))
}
