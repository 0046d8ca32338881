//! The one `<dialog>`, and which sheet it shows.

mod backup;
mod calendar;
mod export;
mod games;
mod generate;
mod help;
mod import;
mod index;
mod kinds;
mod menu;
mod moves;
mod new;
mod options;
mod pattern;
mod print;
mod question;
mod share;
mod technique;

use yew::prelude::*;

pub use self::generate::progress;
use super::icons::Icon;
use super::notice;
use super::tag::tag;
use super::widgets::{Ui, group, loading, text};
use crate::late;
use crate::model::{Action, Dialog};

pub fn view(ui: Ui) -> Html {
    let question = late::run(|| question::view(ui)).flatten();
    let sheet = question.or_else(|| ui.model.dialog.map(|it| (name(it), content(ui, it))));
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

fn name(dialog: Dialog) -> &'static str {
    match dialog {
        Dialog::New => "New puzzle",
        Dialog::Scan => "Scan a puzzle",
        Dialog::Picture => "Read a picture",
        Dialog::Open => "Paste or open",
        Dialog::List => "Choose a puzzle",
        Dialog::Generate => "Generate",
        Dialog::Pattern => "Draw the clues",
        Dialog::Kinds => "Other kinds",
        Dialog::Rules => "Rules",
        Dialog::Print => "Print",
        Dialog::Share => "Share",
        Dialog::Export => "Copy or save",
        Dialog::Technique => "What is this technique?",
        Dialog::Index => "Techniques",
        Dialog::Moves => "Other moves here",
        Dialog::Restart => "Start again?",
        Dialog::Menu => "Menu",
        Dialog::Shortcuts => "Keyboard shortcuts",
        Dialog::Options => "Options",
        Dialog::Games => "Your games",
        Dialog::Calendar => "Daily puzzles",
        Dialog::Backup => "Back up or restore",
        Dialog::Help => "Help",
        Dialog::About => "About",
    }
}

fn content(ui: Ui, dialog: Dialog) -> Html {
    match dialog {
        Dialog::Scan => scanner("camera"),
        Dialog::Picture => scanner("picture"),
        Dialog::Share => share::view(ui),
        _ => late::run(|| late_content(ui, dialog)).unwrap_or_else(loading),
    }
}

fn late_content(ui: Ui, dialog: Dialog) -> Html {
    match dialog {
        Dialog::Scan | Dialog::Picture | Dialog::Share => Html::default(),
        Dialog::New => new::view(ui),
        Dialog::Open => import::open(ui),
        Dialog::List => import::choose(ui),
        Dialog::Generate => generate::generate(ui),
        Dialog::Pattern => pattern::view(ui),
        Dialog::Kinds => kinds::new_puzzle(ui),
        Dialog::Rules => kinds::open_puzzle(ui),
        Dialog::Print => print::view(ui),
        Dialog::Export => export::view(ui),
        Dialog::Technique => technique::view(ui),
        Dialog::Index => index::view(ui),
        Dialog::Moves => moves::view(ui),
        Dialog::Restart => options::restart(ui),
        Dialog::Menu => menu::view(ui),
        Dialog::Shortcuts => help::shortcuts(ui),
        Dialog::Options => options::view(ui),
        Dialog::Games => games::view(ui),
        Dialog::Calendar => calendar::view(ui),
        Dialog::Backup => backup::view(ui),
        Dialog::Help => help::help(ui),
        Dialog::About => help::about(),
    }
}

/// All that is about pixels is in static/scan, which fills this element.
fn scanner(source: &'static str) -> Html {
    tag("ninefold-scanner").with("class", "stack").with("data-source", source).html()
}
