//! What a finger or the mouse does in a game besides a tap: a drag, a click with Shift or Control,
//! and a long press. A plain tap is left to its cell or its key.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use ninefold_engine::puzzle::Digit;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};
use yew::Callback;

use super::drag::{capture, point};
use super::input::is_inside;
use crate::model::Action;
use crate::model::keys::Key;
use crate::model::play::{Command, Gesture};

/// The board while cells can be selected on it.
const SELECTING: &str = ".selecting";
/// Where a long press makes a note: on a digit's key, or on the board while a digit is held.
const HOLDING: &str = "[data-note], .holding";

/// As long as phones take for their own long press.
const LONG_PRESS_MS: u32 = 500;
/// A finger that moves further than this, in CSS pixels, is not being held.
const STILL: i32 = 12;

#[derive(Default)]
struct Watcher {
    /// The pointer that is down on the board. A second finger is not heeded.
    pointer: Cell<Option<i32>>,
    /// Where the latest press began, for as long as it has stayed there.
    start: Cell<Option<[i32; 2]>>,
    /// Runs while a press may yet become a long one.
    hold: Cell<Option<Timeout>>,
    /// Whether the latest press has done its work, so that its click must do none.
    owns_click: Rc<Cell<bool>>,
}

pub fn listen(send: &Callback<Action>) -> [EventListener; 7] {
    let (watcher, send) = (Watcher::default(), send.clone());
    let kinds = [
        "pointerdown",
        "pointermove",
        "touchmove",
        "pointerup",
        "pointercancel",
        "click",
        "contextmenu",
    ];
    capture(kinds, move |kind, event| watcher.hear(kind, event, &send))
}

fn action(gesture: Gesture) -> Action {
    Action::Play(Command::Gesture(gesture))
}

impl Watcher {
    fn hear(&self, kind: &str, event: &Event, send: &Callback<Action>) {
        let pointer: &PointerEvent = event.unchecked_ref();
        match kind {
            "click" if self.owns_click.take() && pointer.detail() > 0 => event.stop_propagation(),
            // Android opens a menu at a long press, and a Mac at a click with Control.
            "contextmenu" if is_inside(event, HOLDING) || is_inside(event, SELECTING) => {
                event.prevent_default();
            }
            // Or a quick drag is a fling, and the browser spends the next tap on stopping it.
            "touchmove" if self.pointer.get().is_some() && self.start.get().is_none() => {
                event.prevent_default();
            }
            "click" | "contextmenu" | "touchmove" => {}
            _ if !pointer.is_primary() => {}
            "pointerdown" => self.press(pointer, send),
            _ => {
                let has_moved = |[x, y]: [i32; 2]| {
                    (pointer.client_x() - x).abs().max((pointer.client_y() - y).abs()) > STILL
                };
                if kind != "pointermove" || self.start.get().is_some_and(has_moved) {
                    self.start.set(None);
                    self.hold.set(None);
                }
                if self.pointer.get() == Some(pointer.pointer_id()) {
                    self.go_on(kind, pointer, send);
                }
            }
        }
    }

    fn press(&self, pointer: &PointerEvent, send: &Callback<Action>) {
        let is_main = pointer.button() == 0;
        let on_board =
            point(pointer, SELECTING).filter(|_| is_main && is_inside(pointer, SELECTING));
        let adds = pointer.shift_key() || pointer.ctrl_key() || pointer.meta_key();
        self.pointer.set(on_board.map(|_| pointer.pointer_id()));
        self.owns_click.set(on_board.is_some() && adds);
        if let Some(point) = on_board {
            send.emit(action(Gesture::Press { point, adds }));
        }
        let hold = long_press(pointer).filter(|_| is_main && !adds).map(|action| {
            let (send, owns_click) = (send.clone(), self.owns_click.clone());
            Timeout::new(LONG_PRESS_MS, move || {
                owns_click.set(true);
                send.emit(action);
            })
        });
        self.start.set(Some([pointer.client_x(), pointer.client_y()]));
        self.hold.set(hold);
    }

    fn go_on(&self, kind: &str, pointer: &PointerEvent, send: &Callback<Action>) {
        if let Some(point) = point(pointer, SELECTING).filter(|_| kind != "pointercancel") {
            send.emit(action(Gesture::Move(point)));
        }
        if kind != "pointermove" {
            self.pointer.set(None);
            send.emit(action(if kind == "pointerup" {
                Gesture::Release
            } else {
                Gesture::Abandon
            }));
        }
    }
}

/// What a long press here would do.
fn long_press(event: &Event) -> Option<Action> {
    let target = event.target()?.dyn_into::<Element>().ok()?.closest(HOLDING).ok()??;
    Some(match target.get_attribute("data-note") {
        Some(digit) => Action::Pad(Key::Centre(Digit::from_char(digit.chars().next()?)?)),
        None => action(Gesture::Hold),
    })
}
