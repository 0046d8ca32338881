//! Focus and scrolling: the parts of the page that markup cannot set.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::document;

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

/// Centres the current step in its list, and shows its words from their start. `scrollIntoView`
/// would move the whole page too.
pub fn scroll_to_current() {
    if let Some(words) = find(".lesson") {
        words.set_scroll_top(0);
    }
    if let (Some(list), Some(step)) = (find(".steps"), find(".steps [aria-current]")) {
        list.set_scroll_top(step.offset_top() - (list.client_height() - step.offset_height()) / 2);
    }
}
