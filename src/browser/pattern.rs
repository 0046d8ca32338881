//! Fingers, the mouse, keys and screen readers on the grid where a clue pattern is drawn.

use std::cell::Cell as Shared;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use ninefold_engine::grid::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, PointerEvent};
use yew::Callback;

use super::input::is_inside;
use super::{document, window};
use crate::late;
use crate::model::Action;
use crate::model::pattern::Command;

pub const GRID: &str = ".pattern";

/// A click so soon after a pointer was lifted is that pointer's, and no screen reader's.
const CLICK_MS: f64 = 500.0;

#[derive(Default)]
struct Stroke {
    /// The pointer that is down, and the cell that it was last in.
    at: Shared<Option<(i32, Cell)>>,
    ended_ms: Shared<f64>,
}

pub fn listen(send: &Callback<Action>, listeners: &mut Vec<EventListener>) {
    let stroke = Rc::new(Stroke::default());
    for kind in [
        "pointerdown",
        "touchstart",
        "pointermove",
        "pointerup",
        "pointercancel",
        "click",
        "keydown",
    ] {
        let (stroke, send) = (stroke.clone(), send.clone());
        let options = EventListenerOptions::enable_prevent_default();
        listeners.push(EventListener::new_with_options(&window(), kind, options, move |event| {
            late::run(|| stroke.hear(kind, event).map(|it| send.emit(Action::Pattern(it))));
        }));
    }
}

impl Stroke {
    fn hear(&self, kind: &str, event: &Event) -> Option<Command> {
        let pointer: &PointerEvent = event.unchecked_ref();
        match kind {
            "pointermove" | "pointerup" | "pointercancel" => {
                let (id, last) = self.at.get().filter(|&(id, _)| id == pointer.pointer_id())?;
                if kind != "pointermove" {
                    self.at.set(None);
                    self.ended_ms.set(event.time_stamp());
                    return None;
                }
                // A finger's events all go to the cell where it came down.
                let (x, y) = (pointer.client_x() as f32, pointer.client_y() as f32);
                let cell = cell(&document().element_from_point(x, y)?).filter(|&it| it != last)?;
                self.at.set(Some((id, cell)));
                Some(Command::Drag(cell))
            }
            _ if !is_inside(event, GRID) => None,
            "pointerdown" if pointer.is_primary() && pointer.button() == 0 => {
                let cell = cell(event.target()?.unchecked_ref())?;
                self.at.set(Some((pointer.pointer_id(), cell)));
                Some(Command::Press(cell))
            }
            // Or a quick stroke is a fling, and the browser spends the next tap on stopping it.
            "touchstart" => {
                event.prevent_default();
                None
            }
            "click" if event.time_stamp() - self.ended_ms.get() > CLICK_MS => {
                cell(event.target()?.unchecked_ref()).map(Command::Press)
            }
            "keydown" => key(event.dyn_ref()?).inspect(|_| event.prevent_default()),
            _ => None,
        }
    }
}

fn cell(element: &Element) -> Option<Cell> {
    Cell::new(element.get_attribute("data-pattern")?.parse().ok()?)
}

fn key(event: &KeyboardEvent) -> Option<Command> {
    Some(match event.key().as_str() {
        _ if event.alt_key() || event.ctrl_key() || event.meta_key() => return None,
        "ArrowUp" => Command::Step(-1, 0),
        "ArrowDown" => Command::Step(1, 0),
        "ArrowLeft" => Command::Step(0, -1),
        "ArrowRight" => Command::Step(0, 1),
        "Home" => Command::Step(0, -8),
        "End" => Command::Step(0, 8),
        " " | "Enter" => Command::Toggle,
        _ => return None,
    })
}
