//! The one `<dialog>`, and the menus that only lead to other dialogs.

mod export;
mod generate;
mod import;
mod technique;

use ninefold_engine::grid::Grid;
use yew::prelude::*;

use super::icons::Icon;
use super::widgets::{Ui, element, group, list, text, when};
use super::{miniature, notice, suggestions, words};
use crate::model::storage::SavedGame;
use crate::model::{self, Action, Dialog, Tab, examples};

const MOST_RECENT: usize = 12;

const SHORTCUTS: [(&str, &str); 14] = [
    ("Arrows, Home, End", "Move about the board"),
    ("1 to 9", "Enter a digit. In Solve, type all 81 cells straight through"),
    ("0 . Space", "Go on to the next cell; 0 and . empty this one"),
    ("Backspace, Delete", "Erase"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo (⌘ on a Mac)"),
    ("Ctrl+V", "Paste a puzzle, anywhere"),
    ("O, L", "Open another puzzle, share the link"),
    ("S, R", "Solve: show the solution, reveal one cell"),
    ("Space", "Watch and Explain: play or pause"),
    ("J, K or ←, →", "Watch and Explain: step back, step forward"),
    ("G, B", "Watch: next guess, next backtrack"),
    ("N, Shift+digit", "Play: notes on or off, one note"),
    ("H", "Play: a hint, then more of it"),
    ("?", "This sheet"),
];

pub fn view(ui: Ui) -> Html {
    let sheet = ui.model.dialog.map(|dialog| match dialog {
        Dialog::New => ("New puzzle", new(ui)),
        Dialog::Open => ("Paste or open", import::open(ui)),
        Dialog::List => ("Choose a puzzle", import::choose(ui)),
        Dialog::Generate => ("Generate", generate::generate(ui)),
        Dialog::Print => ("Print", generate::print(ui)),
        Dialog::Share => ("Share", export::share(ui)),
        Dialog::Export => ("Copy or save", export::export(ui)),
        Dialog::Technique => ("What is this technique?", technique::view(ui)),
        Dialog::Menu => ("Menu", menu(ui)),
        Dialog::Shortcuts => ("Keyboard shortcuts", shortcuts()),
    });
    let name = sheet.as_ref().map(|&(name, _)| name);
    let content = sheet.map_or_else(Html::default, |(name, content)| {
        let close = ui.square("Close", Icon::Close, Action::Dialog(None)).class("close").html();
        let title = group("sheet-title", [text("h2", "", name), close]);
        // Keyed, so that no control of one dialog is reused, with its state, in the next.
        html! { <div key={name} class="sheet stack">{ title }{ content }{ notice(ui.model.notice.as_ref()) }</div> }
    });
    html! { <dialog aria-label={name} data-name={name}>{ content }</dialog> }
}

fn new(ui: Ui) -> Html {
    let open = |dialog| Action::Dialog(Some(dialog));
    let listed = ui
        .model
        .import
        .list
        .as_ref()
        .map(|list| words::counted(list.collection.count as u64, "puzzle"));
    let ways = [
        suggestions::last_puzzle(ui),
        ui.entry(
            Icon::Square,
            "Empty board",
            "Enter a puzzle of your own",
            Action::Load(Grid::EMPTY, Tab::Solve),
        ),
        ui.entry(Icon::Clipboard, "Paste or open", "Text, a link or a file", open(Dialog::Open)),
        ui.entry(Icon::Spark, "Generate", "Six levels, and today's puzzle", open(Dialog::Generate)),
        listed.map_or_else(Html::default, |count| {
            ui.entry(Icon::List, "Back to the list", &count, open(Dialog::List))
        }),
    ];
    let example = |(name, givens)| ui.button(name, Action::Load(givens, ui.model.tab)).html();
    let recent: Vec<_> =
        ui.model.storage.recent(MOST_RECENT).iter().map(|game| resume(ui, game)).collect();
    list(vec![
        group("menu", ways),
        text("h3", "", "Examples"),
        group("row thirds", examples::all().map(example).collect::<Vec<_>>()),
        when(!recent.is_empty(), text("h3", "", "Recent games")),
        group("menu", recent),
    ])
}

fn resume(ui: Ui, game: &SavedGame) -> Html {
    let board = game.position.board(&game.givens);
    let left = words::counted((!board.filled()).len() as u64, "cell");
    let title = if game.finished { "Solved".into() } else { format!("Resume: {left} left") };
    let detail = format!("{} played", words::clock(game.seconds));
    ui.item(
        miniature::view(&game.givens, &board),
        title,
        detail,
        Action::Load(game.givens, Tab::Play),
    )
}

fn menu(ui: Ui) -> Html {
    let export = Action::Export(model::export::Command::Format(ui.model.export.format()));
    let items = [
        ui.entry(Icon::Download, "Copy or save", "As text, a file or a picture", export),
        ui.entry(
            Icon::Print,
            "Print",
            "This puzzle, or a sheet of new ones",
            Action::Dialog(Some(Dialog::Print)),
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

fn shortcuts() -> Html {
    let pair = |&(keys, meaning): &(&'static str, &'static str)| {
        list(vec![text("dt", "", keys), text("dd", "", meaning)])
    };
    element("dl", "keys", SHORTCUTS.iter().map(pair).collect())
}
