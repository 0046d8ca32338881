//! The one modal `<dialog>`: showing it, and the ways to dismiss it that the browser provides.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlDialogElement};
use yew::Callback;

use super::focus::{find, focus};
use super::{document, window};
use crate::model::Action;

/// Whether the dialog has something to show.
pub fn is_open() -> bool {
    find("dialog[data-name]").is_some()
}

#[derive(Default)]
pub struct Modal {
    /// What had the focus before the page was last drawn.
    focused: Option<Element>,
}

impl Modal {
    pub fn note_focus(&mut self) {
        // Updates, renders and `show` may interleave, so a control that has gone waits for `show`,
        // and any other gives way to what has the focus now.
        self.focused = self.take_lost().or_else(|| document().active_element());
    }

    fn take_lost(&mut self) -> Option<Element> {
        self.focused.take_if(|control| !control.is_connected())
    }

    /// Opens and closes it to match its content. The browser then holds the focus inside it, and
    /// returns the focus afterwards.
    pub fn show(&mut self) {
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
        // The focus is moved only if its control has gone, as when one dialog takes another's place.
        // At any other time it may be in the browser's own bar, where the person has put it.
        let lost = self.take_lost().is_some();
        if wanted && (lost || !open) && find("dialog :focus").is_none() {
            focus("dialog .close");
        }
    }
}

/// Escape or a click on the backdrop dismisses it. A cancelled file picker does not, nor does a
/// selection that was dragged out onto the backdrop.
pub fn listen(send: &Callback<Action>) -> [EventListener; 3] {
    let pressed_outside = Rc::new(Cell::new(false));
    ["mousedown", "click", "cancel"].map(|kind| {
        let (send, pressed_outside) = (send.clone(), pressed_outside.clone());
        // A dialog's `cancel` does not bubble.
        let options = EventListenerOptions::run_in_capture_phase();
        EventListener::new_with_options(&window(), kind, options, move |event| match kind {
            "mousedown" => pressed_outside.set(is_on_dialog(event)),
            "click" if !pressed_outside.get() => {}
            _ if is_on_dialog(event) => send.emit(Action::Dialog(None)),
            _ => {}
        })
    })
}

/// The sheet covers the element, so a pointer on the element itself is on the backdrop.
fn is_on_dialog(event: &Event) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.tag_name() == "DIALOG")
}
