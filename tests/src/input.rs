//! What a person does to the page.

use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::browser::Engine;
use crate::page::Page;
use crate::puzzles::index;
use crate::wait::wait_for;

/// Two clicks that are closer than this in both time and place are a double tap to the page.
const UNHURRIED: (Duration, f64) = (Duration::from_millis(400), 80.0);

/// WebDriver's characters for the keys that type nothing.
#[allow(missing_docs)]
pub mod key {
    pub const BACKSPACE: &str = "\u{e003}";
    pub const TAB: &str = "\u{e004}";
    pub const ENTER: &str = "\u{e006}";
    pub const SHIFT: &str = "\u{e008}";
    pub const CONTROL: &str = "\u{e009}";
    pub const ESCAPE: &str = "\u{e00c}";
    pub const END: &str = "\u{e010}";
    pub const HOME: &str = "\u{e011}";
    pub const LEFT: &str = "\u{e012}";
    pub const UP: &str = "\u{e013}";
    pub const RIGHT: &str = "\u{e014}";
    pub const DOWN: &str = "\u{e015}";
    pub const DELETE: &str = "\u{e017}";
}

impl Page {
    /// Sends `command` to the element that a script finds, as soon as there is one that takes it.
    #[track_caller]
    pub fn on_element(&self, finder: &str, command: &str, body: Value) -> Value {
        wait_for(finder, || {
            let point = (command == "click").then(|| self.aim_at(finder)).transpose()?;
            let found = self.try_run(&format!("return {finder}"), json!([]))?;
            let id = found.as_object().and_then(|found| found.values().next()?.as_str());
            let path = format!("element/{}/{command}", id.ok_or("no such element")?);
            let is_heard_late = point.is_some() && self.browser.engine == Engine::WebKit;
            if is_heard_late {
                self.try_run(&format!("awaitClickOn({finder})"), json!([]))?;
            }
            let answer = self.browser.try_send(&path, body.clone());
            // WebKit's driver answers before the page has heard the click.
            if is_heard_late && answer.is_ok() {
                self.wait_js("!window.isClickAwaited");
            }
            if let Some(point) = point {
                self.last_click.set(Some((Instant::now(), point)));
            }
            answer
        })
    }

    /// The middle of an element, once a click there would not be taken for half of a double tap.
    pub fn aim_at(&self, finder: &str) -> Result<[f64; 2], String> {
        let point = self.try_run(&format!("return middleOf({finder})"), json!([]))?;
        let point = serde_json::from_value(point).map_err(|error| error.to_string())?;
        self.take_time_before(point);
        Ok(point)
    }

    fn take_time_before(&self, [x, y]: [f64; 2]) {
        let (time, distance) = UNHURRIED;
        if let Some((at, [last_x, last_y])) = self.last_click.get()
            && (x - last_x).abs().max((y - last_y).abs()) < distance
        {
            sleep(time.saturating_sub(at.elapsed()));
        }
    }

    /// Clicks the control with this name.
    #[track_caller]
    pub fn click(&self, name: &str) {
        self.on_element(&format!("control({name:?})"), "click", json!({}));
    }

    /// Clicks each of these controls in turn.
    #[track_caller]
    pub fn click_through(&self, names: &[&str]) {
        for name in names {
            self.click(name);
        }
    }

    /// Shows the tab's details, where the screen is too small to show them unasked.
    pub fn unfold(&self, button: &str) {
        if self.has(button) {
            self.click(button);
        }
    }

    /// Whether a control with this name can be used now.
    pub fn has(&self, name: &str) -> bool {
        self.try_run("control(args[0])", json!([name])).is_ok()
    }

    /// Types a digit in a cell, after clicking it.
    #[track_caller]
    pub fn enter(&self, row: usize, column: usize, digit: char) {
        self.click_cell(row, column);
        self.press(&digit.to_string());
    }

    /// Moves the timeline to a fraction of its length.
    #[track_caller]
    pub fn scrub(&self, fraction: f64) {
        self.run::<()>("scrub(args[0])", json!([fraction]));
    }

    /// Goes to one of the app's tabs.
    #[track_caller]
    pub fn tab(&self, name: &str) {
        let tab = format!("control({name:?}, '[role=tab]')");
        self.on_element(&tab, "click", json!({}));
        self.wait_js(&format!("{tab}.getAttribute('aria-selected') === 'true'"));
    }

    /// Clicks a cell, by its row and column from 1.
    #[track_caller]
    pub fn click_cell(&self, row: usize, column: usize) {
        self.on_element(&format!("cells()[{}]", index(row, column)), "click", json!({}));
    }

    /// Clicks at a point of the window, whatever is there.
    pub fn click_at(&self, x: u32, y: u32) {
        self.take_time_before([x.into(), y.into()]);
        let actions = json!([
            { "type": "pointerMove", "x": x, "y": y },
            { "type": "pointerDown", "button": 0 },
            { "type": "pointerUp", "button": 0 },
        ]);
        let mouse = json!({ "type": "pointer", "id": "mouse", "actions": actions });
        self.browser.send("actions", json!({ "actions": [mouse] }));
        self.last_click.set(Some((Instant::now(), [x.into(), y.into()])));
    }

    /// Presses a `touch` or a `mouse` on the first of these elements, moves it through the others, and
    /// lets go once `held` is true.
    pub fn drag(&self, pointer: &str, finders: &[String], held: Option<&str>) {
        wait_for(&finders[0], || self.aim_at(&finders[0]));
        let points: Vec<[f64; 2]> = self.eval(&format!("[{}].map(middleOf)", finders.join(",")));
        let to = |&[x, y]: &[f64; 2]| json!({ "type": "pointerMove", "x": x as i32, "y": y as i32, "duration": 0 });
        let mut actions: Vec<_> = points.iter().map(to).collect();
        actions.insert(1, json!({ "type": "pointerDown", "button": 0 }));
        let send = |actions: Vec<Value>| {
            let parameters = json!({ "pointerType": pointer });
            let source = json!({ "type": "pointer", "id": pointer, "parameters": parameters, "actions": actions });
            self.browser.send("actions", json!({ "actions": [source] }));
        };
        if let Some(held) = held {
            send(std::mem::take(&mut actions));
            self.wait_js(held);
        }
        actions.push(json!({ "type": "pointerUp", "button": 0 }));
        send(actions);
    }

    /// Turns switches in the options of Play or of Watch.
    #[track_caller]
    pub fn switch(&self, names: &[&str]) {
        self.click_through(&[&["Options"], names, &["Close"]].concat());
    }

    /// Taps a point in Chromium, by finger or by mouse. The events say that it was at `seconds` on
    /// the system's clock, so that two taps can be a set time apart however slow the machine is.
    pub fn tap_at(&self, [x, y]: [f64; 2], seconds: f64, finger: bool) {
        if finger {
            for (kind, points) in
                [("touchStart", json!([{ "x": x, "y": y }])), ("touchEnd", json!([]))]
            {
                let event = json!({ "type": kind, "touchPoints": points, "timestamp": seconds });
                self.browser.devtools("Input.dispatchTouchEvent", event);
            }
        } else {
            for kind in ["mousePressed", "mouseReleased"] {
                let event = json!({
                    "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1, "timestamp": seconds,
                });
                self.browser.devtools("Input.dispatchMouseEvent", event);
            }
        }
        self.run::<()>("await painted()", json!([]));
        self.last_click.set(Some((Instant::now(), [x, y])));
    }

    /// Picks the option that begins with `option` in the list with this name.
    #[track_caller]
    pub fn choose(&self, list: &str, option: &str) {
        let finder = format!(
            "[...control({list:?}, 'select').options].find((one) => one.text.startsWith({option:?}))"
        );
        self.on_element(&finder, "click", json!({}));
    }

    /// Presses the keys one after another.
    pub fn press(&self, keys: &str) {
        self.press_with("", keys);
    }

    /// Presses the keys one after another while holding down those of `held`.
    pub fn press_with(&self, held: &str, keys: &str) {
        let action = |kind, key: char| json!({ "type": kind, "value": key });
        let actions: Vec<_> = (held.chars().map(|key| action("keyDown", key)))
            .chain(keys.chars().flat_map(|key| [action("keyDown", key), action("keyUp", key)]))
            .chain(held.chars().map(|key| action("keyUp", key)))
            .collect();
        let keyboard = json!({ "type": "key", "id": "keyboard", "actions": actions });
        self.browser.send("actions", json!({ "actions": [keyboard] }));
    }

    /// Replays a key event of another keyboard, given as the options of a `KeyboardEvent`.
    pub fn replay_key(&self, event: Value) {
        let fire = "document.activeElement.dispatchEvent(
            new KeyboardEvent('keydown', { bubbles: true, cancelable: true, ...args[0] }))";
        self.run::<()>(fire, json!([event]));
    }

    /// Pastes text wherever the focus is.
    pub fn paste(&self, text: &str) {
        self.run::<()>("hand('paste', args[0])", json!([text]));
    }
}
