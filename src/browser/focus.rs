//! Focus, scrolling and modal dialogs: the parts of the page that markup cannot set.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};

use super::document;

fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// The dialog, while it has something to show.
pub fn dialog() -> Option<HtmlElement> {
    find("dialog[data-name]")
}

/// Opens and closes the one `<dialog>` to match its content. The browser then holds the focus
/// inside it, and returns the focus afterwards.
pub fn show_dialog() {
    let Some(element) = find("dialog") else { return };
    let (wanted, open) = (element.has_attribute("data-name"), element.has_attribute("open"));
    if wanted != open {
        match element.dyn_ref::<HtmlDialogElement>() {
            Some(dialog) if wanted => drop(dialog.show_modal()),
            Some(dialog) => dialog.close(),
            // Safari before 15.4 has no modal dialogs; the styles show it all the same.
            None => drop(element.toggle_attribute("open")),
        }
    }
    // One dialog has taken another's place, and the focused control has gone with it.
    if wanted && find("dialog :focus").is_none() {
        focus("dialog .close");
    }
}

pub fn focus_cursor() {
    focus("[role=gridcell][tabindex='0']");
}

pub fn focus_tab() {
    focus("[role=tab][aria-selected=true]");
}

fn focus(selector: &str) {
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
