//! The dialog that orders a new puzzle.

use ninefold_engine::generate::{self, Symmetry, Target};
use ninefold_engine::logic::{Score, Technique};
use ninefold_engine::rating::Level;
use ninefold_worker::Failure;
use yew::prelude::*;

use crate::model::generate::{Command, Status};
use crate::model::jobs::WORKER_LOST;
use crate::model::{Action, Dialog, choices};
use crate::view::icons::Icon;
use crate::view::tag::tag;
use crate::view::widgets::{Ui, group, list, problem, text};
use crate::view::words;

pub fn generate(ui: Ui) -> Html {
    let start = ui.button("Generate", Action::Generate(Command::Start)).primary().html();
    let draw = Action::Dialog(Some(Dialog::Pattern));
    let draw = ui.entry(Icon::Pencil, "Draw the clues", "A heart, or any shape", draw);
    list(vec![order(ui), group("menu", [draw]), progress(ui, 1, start)])
}

/// The buttons that start the job, or how far it has come while it runs.
pub fn progress(ui: Ui, wanted: u8, buttons: Html) -> Html {
    let (state, buttons) = match &ui.model.generate.status {
        Status::Idle | Status::Printing => (Html::default(), buttons),
        Status::Failed(failure) => (problem(told(failure)), buttons),
        Status::Making { percent, .. } => {
            let max = (usize::from(wanted) * 100).to_string();
            let bar = tag("progress").with("aria-label", "Searching for puzzles");
            let bar = bar.with_text("value", percent.to_string()).with_text("max", max).html();
            (bar, ui.button("Cancel", Action::Generate(Command::Cancel)).html())
        }
    };
    list(vec![state, group("row even", [buttons])])
}

fn told(failure: &Failure) -> String {
    match failure {
        Failure::Impossible(why) => words::capital(why),
        Failure::OutOfBudget => {
            "Such puzzles are rare, and none turned up. Try again, or ask for less.".into()
        }
        _ => WORKER_LOST.into(),
    }
}

fn order(ui: Ui) -> Html {
    let order = ui.model.generate.choices.order().base;
    let level = |level: Level| {
        let is_chosen = order.target == Target::Level(level);
        (level.name().into(), is_chosen, Action::Generate(Command::Level(level)))
    };
    let mut levels: Vec<_> = Level::all().map(level).collect();
    // A technique or a range of ratings has taken its place.
    if !matches!(order.target, Target::Level(_)) {
        levels.push(("As it needs".into(), true, Action::Generate(Command::Cancel)));
    }
    let symmetry = |symmetry: Symmetry| {
        (
            words::capital(symmetry.name()),
            symmetry == order.symmetry,
            Action::Generate(Command::Symmetry(symmetry)),
        )
    };
    let fields = [
        ui.field("Level", levels),
        techniques(ui),
        range(ui),
        ui.field("Symmetry", Symmetry::all().map(symmetry).collect()),
        ui.switch("No spare clue", order.minimal, Action::Generate(Command::ToggleMinimal)),
    ];
    list(vec![text("p", "muted small", about(order.target)), group("stack fields", fields)])
}

fn about(target: Target) -> String {
    match target {
        Target::Level(Level::Easy) => "Scanning boxes, rows and columns is enough.".into(),
        Target::Level(Level::Medium) => "Takes a closer look, but no notes.".into(),
        Target::Level(Level::Hard) => "Needs notes: pairs, triples, X-wings and the like.".into(),
        Target::Level(Level::Expert) => "Needs unique rectangles or other rare patterns.".into(),
        Target::Level(Level::Master) => "Needs chains.".into(),
        Target::Technique(technique) => format!("Needs this technique: {}.", technique.name()),
        Target::Range(low, high) => format!("Rated from {low} to {high}."),
        _ => "Needs long chains that branch.".into(),
    }
}

fn techniques(ui: Ui) -> Html {
    let chosen = ui.model.generate.choices.technique;
    let offered = Technique::all().filter(|&technique| generate::can_practise(technique));
    let option = |technique: Option<Technique>| {
        let name = technique.map_or("Any", Technique::name);
        (name.into(), technique == chosen, Action::Generate(Command::Technique(technique)))
    };
    ui.field("Technique", [None].into_iter().chain(offered.map(Some)).map(option).collect())
}

fn range(ui: Ui) -> Html {
    let end = |name, chosen: Option<Score>, command: fn(Option<Score>) -> Command| {
        let option = |score: Option<Score>| {
            let label = score.map_or("Any".into(), |score| score.to_string());
            (label, score == chosen, Action::Generate(command(score)))
        };
        let offered = choices::ratings().map(Some);
        ui.field(name, [None].into_iter().chain(offered).map(option).collect())
    };
    let chosen = ui.model.generate.choices;
    list(vec![
        end("Lowest rating", chosen.lowest, Command::Lowest),
        end("Highest rating", chosen.highest, Command::Highest),
    ])
}
