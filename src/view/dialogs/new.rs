//! The dialog that offers every way to another puzzle, and the latest work that is saved.

use yew::prelude::*;

use crate::model::{Action, Dialog, Tab};
use crate::view::icons::Icon;
use crate::view::widgets::{Ui, group, list, text, when};
use crate::view::{games, suggestions, words};

/// More are in the list of all games.
const MOST_GAMES: usize = 3;

pub fn view(ui: Ui) -> Html {
    let open = |dialog| Action::Dialog(Some(dialog));
    let listed = ui.model.import.list.as_ref().map_or_else(Html::default, |list| {
        let count = words::counted(list.count as u64, "puzzle");
        ui.entry(Icon::List, "Back to the list", &count, open(Dialog::List))
    });
    let ways = [
        ui.opener("Scan", Dialog::Scan).icon(Icon::Camera),
        ui.opener("Paste or open", Dialog::Open).icon(Icon::Clipboard),
        ui.button("Empty board", Action::Load(Box::default(), Tab::Solve)).icon(Icon::Square),
        ui.opener("Other kinds", Dialog::Kinds).icon(Icon::Shapes),
    ];
    let order = ui.entry(
        Icon::Spark,
        "Generate to order",
        "By technique, rating or shape",
        open(Dialog::Generate),
    );
    let saved = ui.model.listed_games();
    let latest = saved.iter().take(MOST_GAMES).map(|(saved, _)| games::item(ui, saved));
    let all = ui.opener("All games", Dialog::Games).class("link").html();
    let own = vec![text("h3", "", "Your puzzles"), group("menu", [list(latest.collect()), all])];
    list(vec![
        group("menu", [suggestions::last_puzzle(ui), listed]),
        group("tiles low", ways.map(|way| way.html())),
        text("h3", "", "Or pick a level"),
        games::levels(ui),
        games::progress(ui).unwrap_or_else(|| games::today(ui)),
        group("menu", [order]),
        when(!saved.is_empty(), list(own)),
    ])
}
