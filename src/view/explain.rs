//! The Explain tab.

use std::ops::Range;

use ninefold_engine::grid::Cell;
use yew::prelude::*;

use super::board::{self, Kind, Scene};
use super::icons::Icon;
use super::widgets::{Ui, announcement, element, group, list, scrolling, text, when};
use super::{Parts, links, solve, words};
use crate::model::explain::{Command, Explain};
use crate::model::{Action, Dialog};

pub fn parts(ui: Ui) -> Parts {
    if ui.model.document.solution().is_none() {
        return solve::not_ready(
            ui,
            "Steps can be explained once the puzzle has exactly one solution.",
        );
    }
    let explain = &ui.model.explain;
    let (board, candidates) = explain.position(ui.model.givens());
    let mut scene = Scene::new(ui.model.givens(), &board, Kind::Found);
    // While the digits alone tell the story, candidates would be clutter.
    if explain.steps.iter().take(explain.index + 1).any(|step| !step.single) {
        Cell::all().zip(candidates).for_each(|(cell, notes)| scene[cell].notes = notes);
    }
    let arrows = explain
        .step()
        .map_or_else(Html::default, |step| links::draw(step, explain.link, &mut scene));
    let (title, sentence) = lesson(explain);
    let spoken =
        if explain.playing { "Playing the steps.".into() } else { format!("{title}. {sentence}") };
    let score = explain.step().map(|step| step.score.to_string()).unwrap_or_default();
    let heading = element(
        "h2",
        "",
        vec![title.into(), text("span", "rating", score), text("span", "rating", count(explain))],
    );
    let about = ui.button("What is this technique?", Action::Dialog(Some(Dialog::Technique)));
    let about = when(explain.step().is_some(), about.class("link inline").html());
    let lesson = scrolling("lesson folds", "This step", [heading, text("p", "", sentence), about]);
    Parts {
        stage: list(vec![board::view(ui, &scene, ""), board::axes(), arrows]),
        aside: Html::default(),
        unfold: Some("All steps"),
        details: scrolling(
            "details steps",
            "All steps",
            [element("ol", "", explain.rows().into_iter().map(|row| self::row(ui, row)).collect())],
        ),
        controls: group("controls", [lesson, transport(ui), announcement(spoken)]),
    }
}

fn lesson(explain: &Explain) -> (String, String) {
    let Some(step) = explain.step() else {
        return match explain.is_at_end() {
            true => (
                "Solved".into(),
                format!("That took {}.", words::counted(explain.steps.len() as u64, "step")),
            ),
            false => ("Looking for the next step…".into(), String::new()),
        };
    };
    links::words(step, explain.link)
}

fn count(explain: &Explain) -> String {
    match explain.step() {
        Some(_) => format!(
            "{} of {}{}",
            explain.index + 1,
            explain.steps.len(),
            if explain.is_complete() { "" } else { "+" }
        ),
        None => String::new(),
    }
}

fn transport(ui: Ui) -> Html {
    let explain = &ui.model.explain;
    let button = |name, icon, command| ui.square(name, icon, Action::Explain(command));
    let links = explain.step().map_or(0, |step| step.links.len());
    if let Some(index) = explain.link {
        let next = Some(index + 1).filter(|&next| next < links);
        return group(
            "row transport",
            [
                button("Previous link", Icon::Left, Command::Link(index.checked_sub(1))).html(),
                list(Vec::new()),
                button("Next link", Icon::Right, Command::Link(next))
                    .class("square primary")
                    .html(),
                list(Vec::new()),
                ui.button("Whole chain", Action::Explain(Command::Link(None))).html(),
            ],
        );
    }
    let (name, icon) = if explain.playing { ("Pause", Icon::Pause) } else { ("Play", Icon::Play) };
    group(
        "row transport",
        [
            button("Previous step", Icon::Left, Command::Previous)
                .enabled(explain.index > 0)
                .html(),
            button(name, icon, Command::PlayOrPause).html(),
            button("Next step", Icon::Right, Command::Next)
                .class("square primary")
                .enabled(explain.step().is_some())
                .html(),
            ui.button("Hardest", Action::Explain(Command::Hardest))
                .name("Hardest step".into())
                .html(),
            ui.button("Follow", Action::Explain(Command::Link(Some(0))))
                .name("Follow the chain link by link".into())
                .enabled(links > 0)
                .html(),
        ],
    )
}

fn row(ui: Ui, steps: Range<usize>) -> Html {
    let explain = &ui.model.explain;
    let (number, title, score) = match &explain.steps[steps.clone()] {
        [step] => {
            let placed =
                step.placement.map(|placed| format!(": {} in {}", placed.digit, placed.cell));
            (
                steps.end.to_string(),
                step.title.clone() + &placed.unwrap_or_default(),
                step.score.to_string(),
            )
        }
        run => (
            format!("{}–{}", steps.start + 1, steps.end),
            format!("{} singles", run.len()),
            String::new(),
        ),
    };
    let content =
        [text("span", "", number), text("span", "", title), text("span", "rating", score)];
    let button = ui.button("", Action::Explain(Command::Go(steps.start))).content(content);
    element("li", "", vec![button.current(steps.contains(&explain.index)).html()])
}
