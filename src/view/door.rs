//! The first screen: what this is, and the ways in.

use yew::prelude::*;

use super::icons::Icon;
use super::widgets::{Ui, group, list, text, when};
use super::{pad, suggestions};
use crate::model::{Action, Dialog, Tab, examples};

/// It lies over the empty board, and taps go through it. index.html has it too, for the wait.
pub fn greeting() -> Html {
    let words = [
        text("h2", "", "Sudoku, solved and explained"),
        text("p", "", "Type one in, scan it, or play."),
    ];
    group("greeting", words)
}

/// As tiles, for a screen with room for them and for the usual buttons.
pub fn tiles(ui: Ui) -> Html {
    group("tiles", ways(ui, ["Scan", "Type or paste", "Watch an example", "Play a game"]))
}

/// As a row, in place of the usual buttons.
pub fn row(ui: Ui) -> Html {
    // Undo must not give its place to another button while it is being tapped.
    let has_past = ui.model.can_undo() || ui.model.can_redo();
    let ways =
        ways(ui, ["Scan", if has_past { "Paste" } else { "Type or paste" }, "Example", "Play"]);
    group("row ways when-folded folds", [when(has_past, pad::undo_and_redo(ui)), list(ways)])
}

fn ways(ui: Ui, labels: [&'static str; 4]) -> Vec<Html> {
    let tab = if ui.model.tab == Tab::Explain { Tab::Explain } else { Tab::Watch };
    let ways = [
        ("Scan", Icon::Camera, Action::Dialog(Some(Dialog::Scan))),
        ("Type or paste", Icon::Clipboard, Action::Dialog(Some(Dialog::Open))),
        ("Watch an example", Icon::Eye, Action::Load(examples::puzzle().into(), tab)),
        ("Play a game", Icon::Pencil, Action::Tab(Tab::Play)),
    ];
    let button = |((name, icon, action), label): ((&'static str, _, _), _)| {
        let class = if icon == Icon::Camera { "primary" } else { "" };
        ui.button(label, action).name(name.into()).icon(icon).class(class).html()
    };
    ways.into_iter().zip(labels).map(button).collect()
}

/// For Watch, which fills even an empty board.
pub fn example(ui: Ui) -> Html {
    let button = ui.button("Example", Action::Load(examples::puzzle().into(), Tab::Watch));
    button.name("Watch an example".into()).class("link").html()
}

/// Unfinished work comes first: the phone may have closed the page in the middle of it.
pub fn way_back(ui: Ui) -> Html {
    let mut saved = ui.model.storage.puzzles();
    let unfinished = saved.clone().find(|saved| saved.is_unfinished()).map(|it| ("Continue", it));
    let Some((label, saved)) = unfinished.or(saved.next().map(|it| ("Your last puzzle", it)))
    else {
        return Html::default();
    };
    ui.button(label, suggestions::reopen(saved)).class("link").html()
}
