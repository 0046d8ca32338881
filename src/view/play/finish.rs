//! The end of a game: how it went, and the way to the next.

use yew::prelude::*;

use super::Controls;
use crate::late;
use crate::model::Dialog;
use crate::model::results::Outcome;
use crate::view::icons::Icon;
use crate::view::widgets::{Ui, element, group, list, scrolling, text, when};
use crate::view::{pad, words};

pub fn controls(ui: Ui) -> Controls {
    late::run(|| in_full(ui))
        .unwrap_or_else(|| card(ui, "Solved!", Html::default(), Html::default()))
}

fn card(ui: Ui, title: &'static str, results: Html, buttons: Html) -> Controls {
    Controls {
        upper: scrolling(
            "lesson as-pad finish folds",
            "Message",
            [Icon::Check.html(), text("h2", "", title), results],
        ),
        row: group("row", [pad::undo_and_redo(ui), buttons]),
        spoken: title.into(),
    }
}

fn in_full(ui: Ui) -> Controls {
    let (puzzle, outcome) = (ui.model.puzzle(), ui.model.outcome());
    let is_record = outcome.is_best && !ui.model.settings.hide_timer;
    let title = if is_record { "Solved! Your best time" } else { "Solved!" };
    let (mut spoken, mut drawn) = (String::from(title), Vec::new());
    for (name, value) in results(ui, &outcome) {
        spoken.extend([" ", &name, ": ", &value, "."]);
        drawn.push(group("", [text("dt", "", name), text("dd", "", value)]));
    }
    let calendar = ui.opener("", Dialog::Calendar).name("Past days".into()).icon(Icon::Calendar);
    let another = if puzzle.is_classic() { Dialog::New } else { Dialog::Kinds };
    let buttons = vec![
        when(ui.model.storage.day_of(puzzle).is_some(), calendar.class("square").html()),
        ui.opener("Another puzzle", another).primary().html(),
    ];
    Controls { spoken, ..card(ui, title, element("dl", "results", drawn), list(buttons)) }
}

/// Each has a name and a value.
fn results(ui: Ui, outcome: &Outcome) -> Vec<(String, String)> {
    let model = ui.model;
    let time =
        |seconds: Option<u64>| seconds.filter(|_| !model.settings.hide_timer).map(words::clock);
    let level = model.open.findings.rating.as_ref().map_or("", |rating| rating.level.name());
    let lacks_best = !level.is_empty() && time(outcome.seconds).is_some();
    let is_daily = model.storage.day_of(model.puzzle()).is_some();
    let streak = Some(model.streak()).filter(|&days| is_daily && days > 0);
    let results = [
        ("Time".into(), time(outcome.seconds)),
        (
            if outcome.hints == 1 { "Hint" } else { "Hints" }.into(),
            Some(words::number(outcome.hints)),
        ),
        (format!("Best at {level}"), time(outcome.best).or(lacks_best.then(|| "None".into()))),
        ("Streak".into(), streak.map(|days| words::counted(days, "day"))),
    ];
    results.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}
