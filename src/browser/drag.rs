//! A finger or the mouse on a board that is being drawn on. The model finds the cells.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};
use yew::Callback;

use super::focus::find;
use super::input::is_inside;
use super::window;
use crate::late;
use crate::model::Action;
use crate::model::editor::{BOARD, Command};

/// The board while it takes strokes. Its style keeps the page from scrolling under them.
pub const DRAWING: &str = ".drawing";

#[derive(Default)]
struct Drag {
    /// The pointer that is down. A second finger is not heeded.
    pointer: Cell<Option<i32>>,
    /// Whether the latest press was a stroke's, so that its click is no second tap.
    owns_click: Cell<bool>,
}

pub fn listen(send: &Callback<Action>) -> [EventListener; 6] {
    let (drag, send) = (Drag::default(), send.clone());
    let kinds = ["pointerdown", "touchstart", "pointermove", "pointerup", "pointercancel", "click"];
    capture(kinds, move |kind, event| {
        drag.hear(kind, event, &|command| send.emit(Action::Editor(command)));
    })
}

/// Hears these events before their targets do, as [late code](crate::late).
pub fn capture<const N: usize>(
    kinds: [&'static str; N],
    hear: impl Fn(&str, &Event) + 'static,
) -> [EventListener; N] {
    let hear = Rc::new(hear);
    kinds.map(|kind| {
        let hear = hear.clone();
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(&window(), kind, options, move |event| {
            late::run(|| hear(kind, event));
        })
    })
}

impl Drag {
    fn hear(&self, kind: &str, event: &Event, send: &dyn Fn(Command)) {
        let pointer: &PointerEvent = event.unchecked_ref();
        let send_point =
            |command: fn([i32; 2]) -> Command| point(pointer, DRAWING).map(command).map(send);
        match kind {
            "click" if self.owns_click.take() && pointer.detail() > 0 => event.stop_propagation(),
            "pointerdown" if pointer.is_primary() => {
                let draws = pointer.button() == 0 && is_inside(event, DRAWING);
                self.pointer.set(draws.then(|| pointer.pointer_id()));
                self.owns_click.set(draws);
                if draws {
                    send_point(Command::Press);
                }
            }
            // Or a quick stroke is a fling, and the browser spends the next tap on stopping it.
            "touchstart" if is_inside(event, DRAWING) => event.prevent_default(),
            "click" | "pointerdown" | "touchstart" => {}
            _ if self.pointer.get() != Some(pointer.pointer_id()) => {}
            "pointercancel" => {
                self.pointer.set(None);
                send(Command::Abandon);
            }
            _ => {
                send_point(Command::Move);
                if kind == "pointerup" {
                    self.pointer.set(None);
                    send(Command::Release);
                }
            }
        }
    }
}

/// Where the pointer is on the board that the selector finds.
pub fn point(pointer: &PointerEvent, board: &str) -> Option<[i32; 2]> {
    let board = find(board)?;
    let (place, frame) = (board.get_bounding_client_rect(), board.client_left());
    let along = |client: i32, start: f64| {
        (client - start as i32 - frame) * BOARD / board.client_width().max(1)
    };
    Some([along(pointer.client_x(), place.x()), along(pointer.client_y(), place.y())])
}
