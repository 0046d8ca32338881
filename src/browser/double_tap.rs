//! Drops the second half of a double tap, wherever it lands.
//!
//! The first half may close a dialog, swap a button or flip a switch, and the second was not meant
//! for what is there now. Only three quick second taps get through: on a neighbour of a control that
//! has stayed put, as in fast typing; on a control that is made to be repeated; and on text.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

use super::drag::DRAWING;
use super::input::is_inside;
use super::{document, window};

/// From the end of one tap to the start of the next. Phones allow a double tap 300 ms.
const LONGEST_GAP_MS: f64 = 350.0;
/// A press that lasts longer is meant, and a screen reader's click comes with no press at all.
const LONGEST_PRESS_MS: f64 = 1_000.0;
/// How far a finger may drift between the halves, in CSS pixels.
const FARTHEST: i32 = 64;

const CONTROLS: &str = "a, button, label, input, select, textarea, summary, [role=gridcell]";
const TEXT_FIELDS: &str = "textarea, input[type=text], input[type=number]";

/// A tap, and what was under it.
struct Tap {
    ended_ms: f64,
    point: (i32, i32),
    target: Target,
}

/// An element may be reused for another control, which then has another place or purpose.
#[derive(PartialEq)]
struct Target {
    element: Element,
    is_control: bool,
    place: [f64; 4],
    /// What it does again at each tap, if it is made for that.
    repeats: Option<String>,
}

#[derive(Default)]
struct Guard {
    last: Option<Tap>,
    /// When the touch or press that is being dropped began.
    dropping_since_ms: Option<f64>,
}

pub fn listen() -> [EventListener; 5] {
    let guard = Rc::new(RefCell::new(Guard::default()));
    // A slider acts on the touch, and a cell or a list on the press, before there is any click.
    ["pointerdown", "touchstart", "mousedown", "pointerup", "click"].map(|kind| {
        let guard = guard.clone();
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        EventListener::new_with_options(&window(), kind, options, move |event| {
            if guard.borrow_mut().drops(kind, event) {
                event.prevent_default();
                event.stop_immediate_propagation();
            }
        })
    })
}

impl Guard {
    fn drops(&mut self, kind: &str, event: &Event) -> bool {
        let pointer: &MouseEvent = event.unchecked_ref();
        let now_ms = event.time_stamp();
        if kind == "pointerdown" {
            let doubles = self.last.as_ref().is_some_and(|last| last.is_doubled_by(pointer));
            self.dropping_since_ms = doubles.then_some(now_ms);
            // A stroke begins with the press itself.
            return doubles
                && (is_inside(event, DRAWING) || is_inside(event, super::pattern::GRID));
        }
        // A key or a script has made this click.
        if kind == "click" && pointer.detail() == 0 {
            return false;
        }
        let dropping =
            self.dropping_since_ms.is_some_and(|since| now_ms - since < LONGEST_PRESS_MS);
        // A finger on a slider makes no click. Where one follows, it tells better what was hit.
        if matches!(kind, "pointerup" | "click") && !dropping {
            self.last = Tap::of(pointer);
        }
        dropping
    }
}

impl Tap {
    fn of(event: &MouseEvent) -> Option<Self> {
        let point = (event.client_x(), event.client_y());
        Some(Self { ended_ms: event.time_stamp(), point, target: Target::at(point)? })
    }

    fn is_doubled_by(&self, next: &MouseEvent) -> bool {
        let point = (next.client_x(), next.client_y());
        let drift = (point.0 - self.point.0).abs().max((point.1 - self.point.1).abs());
        if next.time_stamp() - self.ended_ms > LONGEST_GAP_MS || drift > FARTHEST {
            return false;
        }
        let has_stayed = Target::at(self.point).as_ref() == Some(&self.target);
        // A phone gives a tap in the gap beside a control to that control.
        let is_neighbour = Target::at(point).is_some_and(|it| it.is_control && it != self.target);
        !(has_stayed && (is_neighbour || self.target.takes_a_second_tap()))
    }
}

impl Target {
    fn at((x, y): (i32, i32)) -> Option<Self> {
        let hit = document().element_from_point(x as f32, y as f32)?;
        let control = hit.closest(CONTROLS).ok().flatten();
        let is_control = control.is_some();
        let element = control.unwrap_or(hit);
        let place = element.get_bounding_client_rect();
        let place = [place.x(), place.y(), place.width(), place.height()];
        Some(Self { repeats: element.get_attribute("data-repeats"), element, is_control, place })
    }

    fn takes_a_second_tap(&self) -> bool {
        self.repeats.is_some() || !self.is_control || self.element.matches(TEXT_FIELDS) == Ok(true)
    }
}
