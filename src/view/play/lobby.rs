//! Play with no puzzle: today's, the unfinished games, and the levels.

use ninefold_engine::puzzle::Grid;
use yew::prelude::*;

use crate::model::Dialog;
use crate::view::board::{self, Kind, Scene};
use crate::view::widgets::{Ui, group, list, scrolling, when};
use crate::view::{Parts, games};

/// More are in the list of all games.
const MOST_GAMES: usize = 3;

pub fn parts(ui: Ui) -> Parts {
    let played = ui.model.storage.worked_on();
    let unfinished = played.clone().filter(|saved| !saved.finished).take(MOST_GAMES);
    let items: Vec<_> = unfinished.map(|saved| games::item(ui, saved)).collect();
    let all = ui.opener("All games", Dialog::Games).class("link").html();
    let (class, saved) = match items.is_empty() {
        true => ("lobby today-alone", when(played.count() > 0, all)),
        false => ("lobby", group("menu", [list(items), all])),
    };
    let more = [
        ui.opener("Other kinds", Dialog::Kinds).class("link").html(),
        ui.opener("More options", Dialog::Generate).class("link").html(),
    ];
    // A dialog shows the progress of what was asked for in it.
    let last = if ui.model.dialog.is_some() { None } else { games::progress(ui) };
    let last = last.unwrap_or_else(|| group("row even", more));
    let empty = Scene::new(&Grid::EMPTY, &Grid::EMPTY, Kind::Own);
    Parts {
        stage: list(vec![
            board::view(ui, &empty, "veiled"),
            scrolling(
                class,
                "Today's puzzle, and your games",
                [games::today(ui), games::week(ui), saved],
            ),
        ]),
        aside: Html::default(),
        unfold: None,
        details: Html::default(),
        controls: group("controls whole", [games::levels(ui), last]),
    }
}
