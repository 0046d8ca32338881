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

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// Centres the current step in its list. `scrollIntoView` would move the whole page too.
pub fn scroll_to_current() {
    if let (Some(list), Some(step)) = (find(".steps"), find(".steps [aria-current]")) {
        list.set_scroll_top(step.offset_top() - (list.client_height() - step.offset_height()) / 2);
    }
}
