//! The one `<dialog>`, and the menus that only lead to other dialogs.

mod export;
mod generate;
mod import;
mod index;
mod kinds;
mod moves;
mod new;
mod question;
mod share;
mod technique;

use yew::prelude::*;

use super::icons::Icon;
use super::notice;
use super::tag::tag;
use super::widgets::{Ui, element, group, list, text};
use super::words;
use crate::late;
use crate::model::{Action, Dialog, play};

const SHORTCUTS: [(&str, &str); 17] = [
    ("Arrows, Home, End", "Move about the board"),
    ("1 to 9", "Enter a digit. In Solve, type all the cells straight through"),
    ("0 . Space", "Go on to the next cell; 0 and . empty this one"),
    ("Backspace, Delete", "Erase"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo (⌘ on a Mac)"),
    ("Ctrl+V", "Paste a puzzle or its picture, anywhere"),
    ("O, L", "Open another puzzle, share the link"),
    ("S, R", "Solve: show the solution, reveal one cell"),
    ("M", "Solve: make this clue my own digit, or the other way round"),
    ("Space", "Watch and Explain: play or pause"),
    ("J, K or ←, →", "Watch and Explain: step back, step forward"),
    ("F", "Follow a chain link by link, with J, K or ←, →"),
    ("Enter", "Explain: ask why a digit is not in this cell"),
    ("G, B", "Watch: next guess, next backtrack"),
    ("N, Shift+digit", "Play: notes on or off, one note"),
    ("H", "Play: a hint, then more of it"),
    ("?", "This sheet"),
];

const OTHER_KINDS: [(&str, &str); 5] = [
    ("Letters", "Digits above 9, before any shortcut. A is 10 where they show as numbers"),
    ("T", "Solve: the next tool"),
    ("Shift+arrows", "Select a cage or a region. Then type the sum, or press Enter"),
    ("Enter", "After a sum: on to the first cell that has none"),
    ("Delete, Esc", "Remove the cage or the region, drop the selection"),
];

pub fn view(ui: Ui) -> Html {
    let question = late::run(|| question::view(ui)).flatten();
    let sheet = question.or_else(|| ui.model.dialog.map(|dialog| sheet(ui, dialog)));
    let name = sheet.as_ref().map(|&(name, _)| name);
    let content = sheet.map_or_else(Html::default, |(name, content)| {
        let close = ui.square("Close", Icon::Close, Action::Dialog(None)).class("close").html();
        let title = group("sheet-title", [text("h2", "", name), close]);
        // Keyed, so that no control of one dialog is reused, with its state, in the next.
        html! { <div key={name} class="sheet stack">{ title }{ content }{ notice(ui.model.notice.as_ref()) }</div> }
    });
    let name = name.unwrap_or_default();
    tag("dialog").with("aria-label", name).with("data-name", name).child(content).html()
}

/// A dialog's name and its content.
fn sheet(ui: Ui, dialog: Dialog) -> (&'static str, Html) {
    match dialog {
        Dialog::New => ("New puzzle", new::view(ui)),
        Dialog::Scan => ("Scan a puzzle", scanner("camera")),
        Dialog::Picture => ("Read a picture", scanner("picture")),
        Dialog::Open => ("Paste or open", late_content(|| import::open(ui))),
        Dialog::List => ("Choose a puzzle", late_content(|| import::choose(ui))),
        Dialog::Generate => ("Generate", late_content(|| generate::generate(ui))),
        Dialog::Kinds => ("Other kinds", late_content(|| kinds::new_puzzle(ui))),
        Dialog::Rules => ("Rules", late_content(|| kinds::open_puzzle(ui))),
        Dialog::Print => ("Print", late_content(|| generate::print(ui))),
        Dialog::Share => ("Share", share::view(ui)),
        Dialog::Export => ("Copy or save", late_content(|| export::view(ui))),
        Dialog::Technique => ("What is this technique?", late_content(|| technique::view(ui))),
        Dialog::Index => ("Techniques", late_content(|| index::view(ui))),
        Dialog::Moves => ("Other moves here", late_content(|| moves::view(ui))),
        Dialog::Restart => ("Start again?", restart(ui)),
        Dialog::Menu => ("Menu", menu(ui)),
        Dialog::Shortcuts => ("Keyboard shortcuts", late_content(|| shortcuts(ui))),
    }
}

fn late_content(draw: impl FnOnce() -> Html) -> Html {
    late::run(draw).unwrap_or_else(loading)
}

fn loading() -> Html {
    text("p", "muted", ["Loading… ", words::IF_THIS_STAYS].concat())
}

/// All that is about pixels is in static/scan, which fills this element.
fn scanner(source: &'static str) -> Html {
    tag("ninefold-scanner").with("class", "stack").with("data-source", source).html()
}

fn restart(ui: Ui) -> Html {
    let buttons = [
        ui.button("Keep playing", Action::Dialog(None)).html(),
        ui.button("Clear them", Action::Play(play::Command::Restart)).primary().html(),
    ];
    let about = "This clears your digits, your notes and the time. Undo brings them back.";
    list(vec![text("p", "", about), group("row even", buttons)])
}

fn menu(ui: Ui) -> Html {
    let export = Action::Dialog(Some(Dialog::Export));
    let items = [
        ui.entry(
            Icon::Download,
            "Copy or save",
            "The puzzle, or your position with its notes",
            export,
        ),
        ui.entry(
            Icon::Print,
            "Print",
            "This puzzle, or a sheet of new ones",
            Action::Dialog(Some(Dialog::Print)),
        ),
        ui.entry(
            Icon::Bulb,
            "Techniques",
            "Learn and practise them, or switch some off",
            Action::Dialog(Some(Dialog::Index)),
        ),
        ui.entry(
            Icon::Keyboard,
            "Keyboard shortcuts",
            "Or press ?",
            Action::Dialog(Some(Dialog::Shortcuts)),
        ),
    ];
    let about = "Ninefold runs on your device and sends nothing anywhere. After one visit it works offline.";
    list(vec![group("menu", items), text("p", "muted small", about)])
}

fn shortcuts(ui: Ui) -> Html {
    let pair = |&(keys, meaning): &(&'static str, &'static str)| {
        list(vec![text("dt", "", keys), text("dd", "", meaning)])
    };
    let more = OTHER_KINDS.iter().filter(|_| !ui.model.setup().is_classic());
    element("dl", "keys", more.chain(&SHORTCUTS).map(pair).collect())
}
