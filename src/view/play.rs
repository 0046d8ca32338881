//! The Play tab.

use ninefold_engine::puzzle::{CellSet, Mistake};
use yew::prelude::*;

use super::board::{self, Accent, Kind, Scene};
use super::icons::Icon;
use super::widgets::{Ui, announcement, group, list, scrolling, text, when};
use super::{Parts, card, hint, pad, solve, words};
use crate::late;
use crate::model::play::{Command, Game, Hint};
use crate::model::settings::Settings;
use crate::model::{Action, Dialog};

pub fn parts(ui: Ui) -> Parts {
    let Some(game) = ui.model.game() else {
        return solve::not_ready(ui, "A puzzle can be played once it has exactly one solution.");
    };
    let play = &ui.model.open.play;
    let mut scene = scene(ui, game);
    let hint =
        play.hint.as_ref().and_then(|it| late::run(|| hint::draw(ui, game, it, &mut scene))?);
    let (overlay, controls) = hint.unwrap_or_else(|| (Html::default(), controls(ui, game, &scene)));
    let timer = text("span", "timer", words::clock(ui.model.open.work.seconds()));
    let class = if game.is_finished() { "finished" } else { "editable" };
    Parts {
        stage: list(vec![
            board::view(ui, &scene, class),
            when(play.hint.is_some(), board::axes(ui)),
            overlay,
        ]),
        aside: list(vec![pad::unsaved(ui), when(!ui.model.settings.hide_timer, timer)]),
        unfold: Some("Options"),
        details: options(ui, game),
        controls,
    }
}

fn controls(ui: Ui, game: Game, scene: &Scene) -> Html {
    let play = &ui.model.open.play;
    let card = card::current(ui, game);
    let spoken = card.as_ref().map(card::Card::spoken).unwrap_or_default();
    let (upper, buttons) = match card {
        Some(card) => card.parts(),
        None => {
            let notes = ui.button("Notes", Action::Play(Command::ToggleNoting)).icon(Icon::Pencil);
            let hint = ui.button("Hint", Action::Play(Command::Hint)).icon(Icon::Bulb).primary();
            let pad = pad::for_moves(ui, scene, &game.board(), play.noting);
            (pad, [notes.pressed(play.noting).html(), hint.html()])
        }
    };
    let undo = match &play.hint {
        Some(Hint::Mistakes(_)) if card::way_back(ui, game).is_some() => {
            ui.button("Go back", Action::Play(Command::Rewind)).html()
        }
        _ => pad::undo_and_redo(ui),
    };
    group("controls", [upper, group("row", [undo, list(buttons.into())]), announcement(spoken)])
}

fn scene(ui: Ui, game: Game) -> Scene {
    let (hint, cursor) = (&ui.model.open.play.hint, ui.model.pen.cursor);
    let board = game.board();
    let mut scene = Scene::new(game.puzzle.givens(), &board, Kind::Own);
    scene.set_notes(&game.shown_notes());
    match hint {
        Some(Hint::Steps { .. }) => {}
        _ if game.is_finished() => {}
        _ => {
            scene.accent(game.puzzle.peers(cursor), Accent::Near);
            if let Some(digit) = board.get(cursor) {
                scene.accent(board.cells_with(digit), Accent::Same);
                game.puzzle.cells().iter().for_each(|cell| scene[cell].key.insert(digit));
            }
        }
    }
    scene.mark_clashes(game.puzzle, &board);
    if ui.model.settings.show_mistakes {
        let wrong = ui.model.open.wrong_digits();
        scene.accent(wrong.iter().map(|wrong| wrong.cell).collect(), Accent::Wrong);
    }
    if let Some(Hint::Mistakes(mistakes)) = hint {
        for &mistake in mistakes {
            let is_digit = matches!(mistake, Mistake::WrongDigit(_));
            let accent = if is_digit { Accent::Wrong } else { Accent::Lacking };
            scene.accent(CellSet::only(mistake.cell()), accent);
        }
    }
    scene
}

fn options(ui: Ui, game: Game) -> Html {
    let settings = ui.model.settings;
    let Settings { automatic_notes, show_mistakes, hide_timer, .. } = settings;
    let toggle = |label, on, settings| {
        ui.button(label, Action::Play(Command::Settings(settings))).pressed(on).html()
    };
    let toggles = [
        toggle(
            "Automatic notes",
            automatic_notes,
            Settings { automatic_notes: !automatic_notes, ..settings },
        ),
        toggle(
            "Show mistakes",
            show_mistakes,
            Settings { show_mistakes: !show_mistakes, ..settings },
        ),
        toggle("Timer", !hide_timer, Settings { hide_timer: !hide_timer, ..settings }),
    ];
    let decided = ui.model.open.rival_offer().is_none();
    let buttons = [
        ui.button("Check my digits", Action::Play(Command::Check))
            .enabled(decided && !game.is_finished())
            .html(),
        ui.button("Start again", Action::Dialog(Some(Dialog::Restart))).enabled(decided).html(),
    ];
    scrolling(
        "details stack options",
        "Options",
        [group("row", toggles), group("row even", buttons)],
    )
}
