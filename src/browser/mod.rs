//! The browser's side of things: carries out the model's effects and reports what happens.
//!
//! Storage, the clipboard, history and workers may all fail; each failure becomes an action or is
//! retried, and the board stays usable.

mod dialog;
mod double_tap;
mod drag;
mod files;
mod focus;
mod gesture;
mod history;
mod input;
mod pattern;
mod share;
mod shelf;
mod storage;
mod wake_lock;
mod workers;

use std::panic::PanicHookInfo;

use gloo_events::EventListener;
use gloo_timers::callback::{Interval, Timeout};
use ninefold_engine::puzzle::Puzzle;
use ninefold_engine::solver::any::FRAME_BUDGET;
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use web_sys::{CustomEvent, CustomEventInit, Document, Window};
use yew::Callback;

pub use self::files::open_file;
use self::{dialog::Modal, history::AddressBar, wake_lock::WakeLock, workers::Workers};
use crate::late;
use crate::model::date::Date;
use crate::model::findings;
use crate::model::{Action, Effect, Event, Surroundings, solve};

/// How long a notice stays.
const NOTICE_MS: u32 = 5_000;

/// An event that is first the business of this layer, and only perhaps the model's.
pub enum Signal {
    /// Word from the worker with this id: a message, or nothing if it has died.
    Worker {
        id: u32,
        message: Option<Vec<u8>>,
    },
    HistoryMoved,
    HistoryDue,
    Tapped,
    /// The page has come into view, or gone out of it.
    Shown,
    LateCode,
}

/// Owns every timer, listener and worker; dropping one stops its work.
pub struct Browser {
    send: Callback<Action>,
    history: AddressBar,
    modal: Modal,
    workers: Workers,
    wake_lock: WakeLock,
    today: Date,
    ticker: Option<Interval>,
    notice_timer: Option<Timeout>,
    /// Effects that need the page as it will be after the next render.
    waiting: Vec<Effect>,
    _listeners: Vec<EventListener>,
}

impl Browser {
    pub fn new(send: Callback<Action>, signal: Callback<Signal>) -> Self {
        let relay = |kind, make: fn() -> Signal| {
            let signal = signal.clone();
            EventListener::new(&window(), kind, move |_| signal.emit(make()))
        };
        // First, so that no other listener hears what it drops.
        let mut listeners = Vec::from(double_tap::listen());
        listeners.extend(drag::listen(&send));
        listeners.extend(gesture::listen(&send));
        listeners.extend(input::listen(&send));
        pattern::listen(&send, &mut listeners);
        listeners.push(relay("popstate", || Signal::HistoryMoved));
        listeners.push(relay("click", || Signal::Tapped));
        listeners.push(relay("visibilitychange", || Signal::Shown));
        listeners.push(relay("ninefold-late", || Signal::LateCode));
        if !has_flag("data-split") {
            late::arrive();
        }
        Self {
            history: AddressBar::new(signal.clone()),
            modal: Modal::default(),
            workers: Workers::new(signal),
            wake_lock: WakeLock::default(),
            today: today(),
            ticker: None,
            notice_timer: None,
            waiting: Vec::new(),
            _listeners: listeners,
            send,
        }
    }

    pub fn perform(&mut self, effect: Effect) {
        let send = self.send.clone();
        match effect {
            Effect::History(next) => self.history.make(next),
            Effect::Tick(period) => {
                let tick = move || send.emit(Action::Tick(now_ms() as u64));
                self.ticker = period.map(|period| Interval::new(period, tick));
            }
            Effect::KeepAwake(awake) => self.wake_lock.set(awake),
            Effect::ExpireNotice => {
                self.notice_timer =
                    Some(Timeout::new(NOTICE_MS, move || send.emit(Action::Dismiss)));
            }
            Effect::Start(request) => _ = late::run(|| self.workers.start(&request)),
            Effect::Cancel(job) => self.workers.cancel(job),
            Effect::Store(changes) => send.emit(storage::write(changes)),
            Effect::KeepStorage => storage::ask_to_keep(),
            Effect::KeepList(bytes) => shelf::keep(&bytes),
            Effect::RecallList => shelf::recall(send),
            Effect::Theme(theme) => {
                let page = document().document_element();
                page.map(|page| page.set_attribute("data-theme", theme.slug()));
            }
            Effect::Title(title) => document().set_title(&title),
            Effect::TimeSolver(puzzle) => {
                if let Some(micros) = solver_micros(&puzzle) {
                    send.emit(Action::Solve(solve::Command::Timed(micros)));
                }
            }
            Effect::Share { link, settled } => share::share(link, settled, send),
            Effect::Copy { text, what } => share::copy(text, what, send),
            Effect::Save { name, text } => _ = late::run(|| files::save(name, &text, send)),
            Effect::FocusCursor
            | Effect::FocusTab
            | Effect::FocusPanel
            | Effect::ScrollToCurrent
            | Effect::Print => self.waiting.push(effect),
        }
    }

    /// What a signal means for the model, if anything.
    pub fn receive(&mut self, signal: Signal) -> Option<Event> {
        match signal {
            Signal::Worker { id, message } => {
                return late::run(|| self.workers.receive(id, message))?;
            }
            Signal::HistoryMoved => return self.history.moved().map(Event::Action),
            Signal::HistoryDue => self.history.go_on(),
            Signal::Tapped => {
                self.wake_lock.ask_again();
                return self.new_day();
            }
            Signal::Shown => return self.new_day(),
            Signal::LateCode => {
                late::arrive();
                return Some(Event::LateCode);
            }
        }
        None
    }

    /// A page may stay open for days.
    fn new_day(&mut self) -> Option<Event> {
        let before = std::mem::replace(&mut self.today, today());
        (before != self.today).then_some(Event::Action(Action::Today(self.today)))
    }

    /// Call before each render.
    pub fn will_render(&mut self) {
        self.modal.note_focus();
    }

    /// Call after each render.
    pub fn rendered(&mut self) {
        self.modal.show();
        for effect in std::mem::take(&mut self.waiting) {
            match effect {
                Effect::FocusCursor => focus::focus_cursor(),
                Effect::FocusTab => focus::focus_tab(),
                Effect::FocusPanel => focus::focus_panel(),
                Effect::ScrollToCurrent => focus::scroll_to_current(),
                // Printing blocks, so it must not run inside a render.
                Effect::Print => drop(Timeout::new(0, || drop(window().print())).forget()),
                _ => {}
            }
        }
    }
}

/// What the model needs to know when the page opens.
pub fn surroundings() -> Surroundings {
    let calm = window().match_media("(prefers-reduced-motion: reduce)");
    Surroundings {
        site: history::site(),
        entry: history::entry(),
        embedded: is_embedded(),
        records: storage::read(),
        visible: is_visible(),
        reduced_motion: calm.ok().flatten().is_some_and(|query| query.matches()),
        seed: (js_sys::Math::random() * 2f64.powi(53)) as u64,
        today: today(),
    }
}

/// Starts the app. An embedded one is drawn by late code, so the outline stays until that is here.
pub fn when_ready(start: fn()) {
    if !is_embedded() {
        return start();
    }
    let arrive = move |_: &_| {
        late::arrive();
        start();
    };
    EventListener::new(&window(), "ninefold-late", arrive).forget();
}

/// Whether the build or the page's scripts have set this attribute on the root.
fn has_flag(name: &str) -> bool {
    document().document_element().is_some_and(|page| page.has_attribute(name))
}

fn is_embedded() -> bool {
    has_flag("data-embed")
}

/// An embedded page may also have been scrolled out of sight.
fn is_visible() -> bool {
    !document().hidden() && !has_flag("data-away")
}

/// The day that it is where the person is.
fn today() -> Date {
    let now = js_sys::Date::new_0();
    Date {
        year: now.get_full_year() as u16,
        month: now.get_month() as u8 + 1,
        day: now.get_date() as u8,
    }
}

/// Hands a panic to the page's loader, which says so and starts the app again.
pub fn report_panic(panic: &PanicHookInfo<'_>) {
    announce("ninefold-panic", &panic.to_string().into());
}

/// Raises an event for the page's scripts.
fn announce(kind: &str, detail: &JsValue) {
    let init = CustomEventInit::new();
    init.set_detail(detail);
    if let Ok(event) = CustomEvent::new_with_event_init_dict(kind, &init) {
        let _ = window().dispatch_event(&event);
    }
}

fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// The person's language and country, as in `en-US`.
pub fn language() -> String {
    window().navigator().language().unwrap_or_default()
}

fn now_ms() -> f64 {
    window().performance().map_or_else(js_sys::Date::now, |clock| clock.now())
}

/// One solve is far shorter than a browser's clock can tell, so this is the mean over a few ms.
/// There is none for a puzzle that only the worker can solve.
fn solver_micros(puzzle: &Puzzle) -> Option<u64> {
    let start = now_ms();
    let mut solves = 0.0;
    loop {
        std::hint::black_box(findings::solve_within(std::hint::black_box(puzzle), FRAME_BUDGET))?;
        solves += 1.0;
        let elapsed = now_ms() - start;
        if elapsed >= 4.0 || solves >= 5_000.0 {
            return Some((elapsed * 1000.0 / solves).ceil() as u64);
        }
    }
}
