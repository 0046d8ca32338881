//! Focus and scrolling: the parts of the page that markup cannot set.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::document;

/// The dialog's title and the name of the technique, in pixels.
const ABOVE_MOVES: i32 = 100;

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

pub fn focus_cursor() {
    focus("[role=gridcell][tabindex='0']");
}

pub fn focus_tab() {
    focus("[role=tab][aria-selected=true]");
}

pub fn focus_panel() {
    focus("[role=tabpanel]");
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// Centres the current step in its list, shows its words from their start, and brings unfolded
/// moves into view. `scrollIntoView` would move the whole page too.
pub fn scroll_to_current() {
    if let (Some(dialog), Some(moves)) = (find("dialog"), find("dialog .moves")) {
        let end = moves.offset_top() + moves.offset_height() - dialog.client_height();
        dialog.set_scroll_top(end.max(dialog.scroll_top()).min(moves.offset_top() - ABOVE_MOVES));
    }
    if let Some(words) = find(".lesson") {
        words.set_scroll_top(0);
    }
    // A chain whose links are not being followed is read from its first branch.
    let current = find(".steps [aria-current]").or_else(|| find(".steps .branch"));
    if let (Some(list), Some(step)) = (find(".steps"), current) {
        list.set_scroll_top(step.offset_top() - (list.client_height() - step.offset_height()) / 2);
    }
}
