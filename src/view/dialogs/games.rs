//! The dialog that lists all saved work.

use yew::prelude::*;

use crate::model::games::{A_PAGE, Command};
use crate::model::storage::Summary;
use crate::model::{Action, Dialog};
use crate::view::games;
use crate::view::icons::Icon;
use crate::view::widgets::{Ui, element, group, keyed, list, text, when};

pub fn view(ui: Ui) -> Html {
    let all = ui.model.listed_games();
    let most = A_PAGE * (1 + ui.model.games.more_pages);
    let rows = all.iter().take(most).enumerate();
    let rows = rows.map(|(at, &(saved, is_deleted))| keyed(at, row(ui, saved, is_deleted)));
    let more = ui.button("Show more", Action::Games(Command::ShowMore)).class("link");
    let backup = ui.opener("Back up or restore", Dialog::Backup).class("link");
    list(vec![
        when(
            all.is_empty(),
            text("p", "muted", "Games are saved as you play, and wait for you here."),
        ),
        element("ul", "menu games", rows.collect()),
        group("row even", [when(all.len() > most, more.html()), backup.html()]),
    ])
}

/// The last button stays the same element, and so keeps the focus.
fn row(ui: Ui, saved: &Summary, is_deleted: bool) -> Vec<Html> {
    let (puzzle, title) =
        (saved.puzzle.clone().into(), games::title(saved) + ", " + &games::detail(ui, saved));
    if is_deleted {
        let back = ui.button("Put back", Action::Games(Command::PutBack(puzzle))).class("link");
        return vec![
            text("p", "muted", "Deleted"),
            back.name(format!("Put back: {title}").into()).html(),
        ];
    }
    let delete = ui.square("", Icon::Trash, Action::Games(Command::Delete(puzzle)));
    vec![games::item(ui, saved), delete.name(format!("Delete: {title}").into()).html()]
}
