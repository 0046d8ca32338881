//! The Share dialog, with stand-ins for the share sheet and the clipboard.

use ninefold_tests::page::{PHONE, Page};
use ninefold_tests::puzzles::*;
use ninefold_tests::wait::wait_equal;

use crate::embed::{enter_frame, leave_frame, visit_blog};

/// A phone whose share sheet is `window.shared`.
const WITH_SHARE_SHEET: &str = "navigator.share = async ({ url }) => void (window.shared = url)";

/// A desktop whose clipboard is `window.copied`: a driven browser may refuse the real one.
pub const WITHOUT_SHARE_SHEET: &str = "delete Navigator.prototype.share;
    navigator.clipboard.writeText = async (text) => void (window.copied = text);";

/// The link that the open Share dialog shows.
pub fn shown_link(page: &Page) -> String {
    page.on_element("control('Link')", "property/value", serde_json::Value::Null)
        .as_str()
        .unwrap()
        .into()
}

fn shared(page: &Page) -> Option<String> {
    page.eval("window.shared ?? null")
}

#[test]
fn a_plain_link_goes_to_the_share_sheet_at_once() {
    let page = Page::altered(WITH_SHARE_SHEET, &link(P));
    page.click("Share");
    wait_equal(|| shared(&page), Some(page.site.url(&link(P))));
}

#[test]
fn the_share_sheet_waits_until_the_switches_are_set() {
    let page = Page::altered(WITH_SHARE_SHEET, &view(P, "play"));
    page.enter(1, 2, '5');
    page.click_through(&["Share", "Include my progress"]);
    let with_progress = view(P, &format!("play&pos={}", with(EMPTY, 1, 2, '5')));
    wait_equal(|| shown_link(&page), page.site.url(&with_progress));
    assert_eq!(shared(&page), None);
    page.click("Send link");
    wait_equal(|| shared(&page), Some(page.site.url(&with_progress)));
}

#[test]
fn a_share_sheet_that_fails_leaves_the_link_on_the_clipboard() {
    let failing =
        "navigator.share = async () => { throw new DOMException('No', 'NotAllowedError'); }";
    let page = Page::altered(&format!("{WITHOUT_SHARE_SHEET} {failing}"), &link(P));
    page.click("Share");
    page.expect_text("Link copied");
    assert_eq!(page.eval::<String>("window.copied"), page.site.url(&link(P)));
}

#[test]
fn revealed_cells_are_in_the_link() {
    let page = Page::new(PHONE, &link(P));
    page.click("Reveal cell");
    page.click_cell(1, 2);
    page.click("Share");
    let link = shown_link(&page);
    page.open("?new");
    page.go_to(&link);
    page.expect_digits(&with(P, 1, 2, '5'));
}

#[test]
fn without_a_clipboard_the_link_is_there_to_select() {
    let insecure = "delete Navigator.prototype.share; delete Navigator.prototype.clipboard";
    let page = Page::altered(insecure, &link(P));
    page.click("Share");
    page.expect_text("copy it yourself");
    assert_eq!(shown_link(&page), page.site.url(&link(P)));
}

#[test]
fn the_copied_code_embeds_the_search_in_a_page_of_another_origin() {
    let page = Page::altered(WITHOUT_SHARE_SHEET, &view(P, "watch&method=reading&step=40"));
    page.choose("Speed", "2k/s");
    let board = page.digits();
    page.click_through(&["Share", "Embed in a web page", "Copy code"]);
    page.expect_text("Code copied");
    let code: String = page.eval("window.copied");
    assert_eq!(page.eval::<String>("control('Code').value"), code);

    let _blog = visit_blog(&page, &format!("<script>entries = history.length</script>{code}"));
    enter_frame(&page, 0);
    page.expect_digits(&board);
    assert_eq!(page.eval::<String>("control('Speed').value"), "2k/s");
    assert!(!page.has("Share"));
    assert!(page.eval::<bool>("control('Open in').getBoundingClientRect().bottom <= innerHeight"));
    page.click("Play");
    page.expect_digits(P_SOLVED);
    leave_frame(&page);
    assert!(page.eval::<bool>("history.length === entries"));
}
