//! The menu, which leads to other dialogs and chooses the theme.

use yew::prelude::*;

use crate::model::settings::{Settings, Theme};
use crate::model::{Action, Dialog};
use crate::view::icons::Icon;
use crate::view::widgets::{Ui, group, list};
use crate::view::words;

const ENTRIES: [(Icon, &str, &str, Dialog); 5] = [
    (Icon::List, "Your games", "Resume or delete them", Dialog::Games),
    (Icon::Download, "Copy or save", "The puzzle, or your position with its notes", Dialog::Export),
    (Icon::Print, "Print", "This puzzle, or a booklet", Dialog::Print),
    (Icon::Bulb, "Techniques", "Learn and practise them, or switch some off", Dialog::Index),
    (
        Icon::Share,
        "Back up or restore",
        "Everything in one file, for another device",
        Dialog::Backup,
    ),
];

pub fn view(ui: Ui) -> Html {
    let settings = ui.model.settings;
    let entry =
        |(icon, title, detail, dialog)| ui.entry(icon, title, detail, Action::Dialog(Some(dialog)));
    let theme = |theme: Theme| {
        let button = ui.button("", Action::Settings(Settings { theme, ..settings }));
        button
            .content([words::capital(theme.slug()).into()])
            .pressed(theme == settings.theme)
            .html()
    };
    let link = |label, icon, dialog| ui.opener(label, dialog).icon(icon).class("link").html();
    let links = [link("Help", Icon::Help, Dialog::Help), link("About", Icon::Info, Dialog::About)];
    list(vec![
        group("menu", ENTRIES.map(entry)),
        group("field themes", ["Theme".into(), ui.segments("Theme", Theme::ALL.map(theme).into())]),
        group("row even", links),
    ])
}
