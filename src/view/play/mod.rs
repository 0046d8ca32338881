//! The Play tab.

mod card;
mod finish;
mod hint;
mod lobby;
mod scene;
mod tools;

use yew::prelude::*;

use super::board::{self, Scene};
use super::icons::Icon;
use super::widgets::{Ui, announcement, group, list, loading, text, when, when_loaded};
use super::{Parts, pad, solve, words};
use crate::late;
use crate::model::Action;
use crate::model::play::{Command, Game, Mode};

/// The pad or what stands in its place, the row of buttons under it, and what is read out.
struct Controls {
    upper: Html,
    row: Html,
    spoken: String,
}

pub fn parts(ui: Ui) -> Parts {
    let Some(game) = ui.model.game() else {
        if ui.model.is_in_lobby() {
            let waiting = || Parts { controls: group("controls", [loading()]), ..solve::parts(ui) };
            return late::run(|| lobby::parts(ui)).unwrap_or_else(waiting);
        }
        return solve::not_ready(ui, "To be played, the clues need exactly one solution.");
    };
    let play = &ui.model.open.play;
    let mut scene = scene::of(ui, game);
    let hint =
        play.hint.as_ref().and_then(|it| late::run(|| hint::draw(ui, game, it, &mut scene))?);
    let (overlay, controls) = hint.unwrap_or_else(|| {
        let Controls { upper, row, spoken } =
            card::controls(ui, game).unwrap_or_else(|| controls(ui, game, &scene));
        let class = if game.is_finished() { "controls whole" } else { "controls" };
        (Html::default(), group(class, [upper, row, announcement(spoken)]))
    });
    let has_tools = ui.model.settings.all_tools && ui.model.can_move();
    let details = || if has_tools { tools::aids(ui, game) } else { tools::standing(game) };
    Parts {
        stage: list(vec![
            board::view(ui, &scene, board_class(ui, game)),
            when(play.hint.is_some(), board::axes(ui)),
            overlay,
            when(play.paused, group("cover", [Icon::Pause.html()])),
        ]),
        aside: list(vec![pad::unsaved(ui), when(!game.is_finished(), clock(ui))]),
        unfold: has_tools.then_some("Tools"),
        details: when(!game.is_finished(), when_loaded(details)),
        controls,
    }
}

/// `browser/gesture.rs` and `browser/input.rs` look for these.
fn board_class(ui: Ui, game: Game) -> &'static str {
    let (settings, play) = (ui.model.settings, &ui.model.open.play);
    match settings.enters_digit_first() && play.held.is_some() {
        _ if game.is_finished() => "finished",
        _ if play.paused => "veiled",
        true => "editable playing selecting holding",
        false if settings.all_tools => "editable playing selecting",
        false => "editable playing",
    }
}

/// The time is also the button that stops it.
fn clock(ui: Ui) -> Html {
    let paused = ui.model.open.play.paused;
    let time = text("span", "", words::clock(ui.model.open.work.seconds()));
    let button = ui.square("Pause", Icon::Pause, Action::Play(Command::Pause(!paused)));
    button
        .class("timer")
        .pressed(paused)
        .content([when(!ui.model.settings.hide_timer, time)])
        .html()
}

fn controls(ui: Ui, game: Game, scene: &Scene) -> Controls {
    if ui.model.settings.all_tools
        && let Some(controls) = late::run(|| tools::controls(ui, game, scene))
    {
        return controls;
    }
    let mode = ui.model.open.play.mode;
    let notes = ui.button("Notes", Action::Play(Command::Mode(mode.notes_toggled())));
    let buttons = [
        pad::undo_and_redo(ui),
        notes.icon(Icon::Pencil).pressed(mode == Mode::Centre).html(),
        hint_button(ui, "primary"),
    ];
    let upper = pad::for_moves(ui, scene, &game.board());
    Controls { upper, row: group("row", buttons), spoken: String::new() }
}

fn hint_button(ui: Ui, class: &'static str) -> Html {
    ui.button("Hint", Action::Play(Command::Hint)).icon(Icon::Bulb).class(class).html()
}
