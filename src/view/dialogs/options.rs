//! The settings of Watch and of Play, and starting a game again.

use ninefold_engine::link::Lineup;
use yew::prelude::*;

use crate::model::watch::{self, Watch};
use crate::model::{Action, Dialog, Tab, play};
use crate::view::watch::shows_heat;
use crate::view::widgets::{Ui, group, list, text, when};

pub fn view(ui: Ui) -> Html {
    match &ui.model.open.watch {
        Some(watch) if ui.model.tab == Tab::Watch => of_watch(ui, watch),
        _ => of_play(ui),
    }
}

fn of_watch(ui: Ui, watch: &Watch) -> Html {
    if watch.lineup == Lineup::Race {
        return text("p", "muted", "Candidates and the heat map show for one method at a time.");
    }
    let (candidates, heat) = (ui.model.watch_options.candidates, shows_heat(ui, watch));
    list(vec![
        ui.switch("Candidates", candidates, Action::Watch(watch::Command::Candidates(!candidates))),
        ui.switch("Heat map", heat, Action::Watch(watch::Command::Heat(!heat))),
        text("p", "muted small", "The warmer a cell, the more work it took."),
    ])
}

fn of_play(ui: Ui) -> Html {
    let switch = |label, (on, action)| ui.switch(label, on, action);
    let (is_hidden, flip_timer) = ui.flip(|it| &mut it.hide_timer);
    let in_grid = switch("Centre notes in fixed places", ui.flip(|it| &mut it.notes_in_grid));
    let decided = ui.model.open.rival_offer().is_none();
    let is_open = ui.model.game().is_some_and(|game| !game.is_finished());
    let buttons = [
        ui.opener("Start again", Dialog::Restart).class("link").enabled(decided).html(),
        ui.button("Check my digits", Action::Play(play::Command::Check))
            .enabled(decided && is_open)
            .html(),
    ];
    let switches = [
        switch("All tools", ui.flip(|it| &mut it.all_tools)),
        text("p", "muted small", "Many cells at once, corner notes, colours and checkpoints"),
        switch("Automatic notes", ui.flip(|it| &mut it.automatic_notes)),
        switch("Show mistakes", ui.flip(|it| &mut it.show_mistakes)),
        ui.switch("Timer", !is_hidden, flip_timer),
        switch("Pad for the left hand", ui.flip(|it| &mut it.left_handed)),
        when(ui.model.settings.all_tools, in_grid),
    ];
    list(vec![group("switches", switches), group("row even", buttons)])
}

pub fn restart(ui: Ui) -> Html {
    let buttons = [
        ui.button("Keep playing", Action::Dialog(None)).html(),
        ui.button("Clear them", Action::Play(play::Command::Restart)).primary().html(),
    ];
    let about = "This clears your digits, your notes and the time. Undo brings them back.";
    list(vec![text("p", "", about), group("row even", buttons)])
}
