//! The dialogs that order new puzzles: one to play, or a sheet to print.

use ninefold_engine::generate::{self, Symmetry, Target};
use ninefold_engine::logic::{Score, Technique};
use ninefold_engine::rating::Level;
use ninefold_worker::Failure;
use yew::prelude::*;

use crate::model::generate::{Command, Layout, Status};
use crate::model::jobs::WORKER_LOST;
use crate::model::{Action, choices};
use crate::view::tag::tag;
use crate::view::widgets::{Ui, folded, group, list, problem, text};
use crate::view::words;

pub fn generate(ui: Ui) -> Html {
    let button = |label, command| ui.button(label, Action::Generate(command));
    let buttons = [
        button("Today's puzzle", Command::Today).html(),
        button("Generate", Command::Start).primary().html(),
    ];
    list(vec![order(ui), progress(ui, 1, list(buttons.into()))])
}

pub fn print(ui: Ui) -> Html {
    let layout = ui.model.generate.layout;
    let lay = |layout| Action::Generate(Command::Layout(layout));
    let per_page = [1, 2, 4, 6].map(|per_page| {
        (per_page.to_string(), per_page == layout.per_page, lay(Layout { per_page, ..layout }))
    });
    let pages = [1, 2, 3, 5, 10]
        .map(|pages| (pages.to_string(), pages == layout.pages, lay(Layout { pages, ..layout })));
    let can_make = ui.model.generate.choices.hardest().is_some();
    let button =
        |label, command| ui.button(label, Action::Generate(command)).enabled(can_make).html();
    let sheet = match ui.model.generate.sheet() {
        None => [button("Print new puzzles", Command::PrintSheet), Html::default()],
        Some(_) => [
            button("Print them again", Command::PrintSheet),
            button("Print other puzzles", Command::PrintAnotherSheet),
        ],
    };
    list(vec![
        ui.switch(
            "Solutions on pages of their own",
            layout.solutions,
            lay(Layout { solutions: !layout.solutions, ..layout }),
        ),
        group(
            "row",
            [ui.button("Print this puzzle", Action::Generate(Command::PrintPuzzle))
                .primary()
                .html()],
        ),
        text("h3", "", "Or a sheet of new puzzles"),
        order(ui),
        ui.field("Puzzles a page", per_page.into()),
        ui.field("Pages", pages.into()),
        progress(ui, layout.puzzles(), list(sheet.into())),
    ])
}

/// The buttons that start the job, or how far it has come while it runs.
pub fn progress(ui: Ui, wanted: u8, buttons: Html) -> Html {
    let (state, buttons) = match &ui.model.generate.status {
        Status::Idle | Status::PrintingSheet => (Html::default(), buttons),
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

/// A button for each level up to `last`. Those that the chosen kind does not reach are disabled.
pub fn levels(
    ui: Ui,
    last: Level,
    command: fn(Level) -> Command,
    chosen: Option<Target>,
) -> Vec<Html> {
    let hardest = ui.model.generate.choices.hardest();
    let level = |level: Level| {
        let button = ui.button(level.name(), Action::Generate(command(level)));
        let button = button.enabled(Some(level) <= hardest);
        match chosen {
            Some(target) => button.pressed(target == Target::Level(level)).html(),
            None => button.html(),
        }
    };
    Level::all().filter(|&level| level <= last).map(level).collect()
}

fn order(ui: Ui) -> Html {
    let (order, setup) = (ui.model.generate.choices.order().base, ui.model.generate.choices.setup);
    let levels = |last| group("row thirds", levels(ui, last, Command::Level, Some(order.target)));
    if !setup.is_classic() {
        let can_make = ui.model.generate.choices.hardest().is_some();
        let about = setup.name() + if can_make { "" } else { " cannot be generated" };
        return list(vec![levels(Level::Hard), text("p", "muted small", about)]);
    }
    let symmetry = |symmetry: Symmetry| {
        (
            words::capital(symmetry.name()),
            symmetry == order.symmetry,
            Action::Generate(Command::Symmetry(symmetry)),
        )
    };
    let options = [
        ui.field("Symmetry", Symmetry::all().map(symmetry).collect()),
        techniques(ui),
        range(ui),
        ui.switch("No spare clue", order.minimal, Action::Generate(Command::ToggleMinimal)),
    ];
    list(vec![
        levels(Level::Extreme),
        text("p", "muted small", about(order.target)),
        folded("More options", group("stack", options)),
    ])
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
