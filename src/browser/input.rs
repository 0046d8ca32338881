//! Events that belong to the page as a whole: keys, paste, drop, visibility, and word from the
//! scanner.

use gloo_events::{EventListener, EventListenerOptions};
use ninefold_worker::MOST_SHOWN_BYTES;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    ClipboardEvent, CustomEvent, DataTransfer, DragEvent, Element, Event, File, KeyboardEvent,
    UiEvent,
};
use yew::Callback;

use super::{dialog, files, focus, is_embedded, is_visible, storage, window};
use crate::model::keys::{Key, Press};
use crate::model::{Action, import, review};

type Handler = fn(&Event, &Callback<Action>);

pub fn listen(send: &Callback<Action>) -> Vec<EventListener> {
    let handlers: [(&str, Handler); 11] = [
        ("keydown", key),
        ("mousedown", press),
        ("click", click),
        ("paste", paste),
        ("dragover", |event, _| event.prevent_default()),
        ("drop", dropped),
        ("storage", |_, send| send.emit(Action::Stored(storage::read()))),
        ("visibilitychange", visibility),
        ("ninefold-shared", |event, send| files::open_file(detail(event).into(), send.clone())),
        ("ninefold-reading", |event, send| review(event, send, review::Command::Take)),
        ("ninefold-review", |event, send| review(event, send, review::Command::Resume)),
    ];
    let listener = |(kind, handler): (&'static str, Handler)| {
        let (send, options) = (send.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&window(), kind, options, move |event| {
            handler(event, &send)
        })
    };
    handlers.into_iter().map(listener).chain(dialog::listen(send)).collect()
}

pub fn is_inside(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

fn key(event: &Event, send: &Callback<Action>) {
    let Some(typed) = event.dyn_ref::<KeyboardEvent>() else { return };
    let (key, code) = (typed.key(), typed.code());
    let press = Press {
        key: &key,
        code: &code,
        shift: typed.shift_key(),
        command: typed.ctrl_key() || typed.meta_key(),
        num_lock: typed.get_modifier_state("NumLock"),
    };
    let is_on_board = is_inside(event, "[role=grid]");
    let is_in_game = focus::find(".playing").is_some();
    let key = match press.meaning() {
        Some(key @ (Key::Undo | Key::Redo)) => key,
        // Without Play's tools, Control with a figure or a letter is the browser's.
        _ if press.command && focus::find(".selecting").is_none() => return,
        // A paused board is hidden, and so cannot have the focus.
        Some(Key::Escape) if focus::find(".cover").is_some() => Key::Escape,
        Some(Key::Extend { down, right }) if !is_on_board && !is_in_game => {
            Key::Arrow { down, right }
        }
        Some(Key::Enter | Key::Escape) if !is_on_board => return,
        Some(key) => key,
        None => return,
    };
    // These controls have a use of their own for the key.
    let owners = match key {
        Key::Space | Key::ShiftSpace => "button, a, select, summary",
        // The timeline's own steps are a thousandth of the run, which is no whole number of steps.
        Key::Arrow { down: 0, .. } => "select",
        // These scroll the host page.
        Key::Arrow { .. } | Key::Home | Key::End if !is_on_board && is_embedded() => return,
        Key::Arrow { .. } | Key::Home | Key::End => "input, select, .scrolls",
        _ => "select",
    };
    if !typed.alt_key() && !dialog::is_open() && !is_inside(event, owners) {
        event.prevent_default();
        send.emit(match key {
            Key::Arrow { down: 0, right } if is_inside(event, "[role=tab]") => {
                Action::NextTab(right)
            }
            Key::Arrow { down: 0, right } if !is_on_board => Action::Sideways(right),
            _ => Action::Key(key),
        });
    }
}

/// In a game the focus stays on the board, or Space would press again the button that was clicked.
fn press(event: &Event, _: &Callback<Action>) {
    if is_inside(event, ".tab button") && focus::find(".playing").is_some() {
        event.prevent_default();
    }
}

/// Arrows on a tab go to the next tab. After a click on one, they are meant for what it opened.
fn click(event: &Event, _: &Callback<Action>) {
    let by_pointer = event.dyn_ref::<UiEvent>().is_some_and(|event| event.detail() > 0);
    if by_pointer && is_inside(event, "[role=tab]") {
        focus::focus_panel();
    }
}

fn paste(event: &Event, send: &Callback<Action>) {
    let Some(data) = event.unchecked_ref::<ClipboardEvent>().clipboard_data() else { return };
    let text = text_of(&data);
    // A spreadsheet copies a picture beside its text, and a file manager a name beside its file.
    let file = file_of(&data).filter(|file| {
        text.is_empty() || text.ends_with(&file.name()) || !file.type_().starts_with("image/")
    });
    // Pasting over a text that was refused is another try, not an addition to it.
    if file.is_some() || !is_for_field(event, &text) || is_inside(event, "[data-refused]") {
        event.prevent_default();
        take(file, text, send);
    }
}

fn dropped(event: &Event, send: &Callback<Action>) {
    let Some(data) = event.unchecked_ref::<DragEvent>().data_transfer() else { return };
    let (file, text) = (file_of(&data), text_of(&data));
    if file.is_some() || !is_for_field(event, &text) {
        event.prevent_default();
        take(file, text, send);
    }
}

/// A field takes its own text, unless that is so long that laying it out would hang the page.
fn is_for_field(event: &Event, text: &str) -> bool {
    is_inside(event, "textarea, input[type=number], input[inputmode]")
        && text.len() <= MOST_SHOWN_BYTES
}

fn text_of(data: &DataTransfer) -> String {
    data.get_data("text/plain").unwrap_or_default()
}

fn file_of(data: &DataTransfer) -> Option<File> {
    data.files()?.get(0)
}

fn take(file: Option<File>, text: String, send: &Callback<Action>) {
    match file {
        Some(file) => files::open_file(file, send.clone()),
        None => send.emit(Action::Import(import::Command::Read(text.into_bytes()))),
    }
}

fn detail(event: &Event) -> JsValue {
    event.unchecked_ref::<CustomEvent>().detail()
}

fn review(event: &Event, send: &Callback<Action>, command: fn(String) -> review::Command) {
    send.emit(Action::Review(command(detail(event).as_string().unwrap_or_default())));
}

fn visibility(_: &Event, send: &Callback<Action>) {
    // A frozen tab hears no storage events, so it may have missed another tab's moves.
    send.emit(Action::Stored(storage::read()));
    send.emit(Action::Visible(is_visible()));
}
