//! The dialogs that order new puzzles: one to play, or a sheet to print.

use ninefold_engine::generate::{self, Symmetry, Target};
use ninefold_engine::logic::{Score, Technique};
use ninefold_engine::rating::Level;
use yew::prelude::*;

use crate::model::Action;
use crate::model::generate::{Command, Layout};
use crate::view::widgets::{Ui, folded, group, list, problem, text};
use crate::view::words;

fn target(target: Target) -> Action {
    Action::Generate(Command::Target(target))
}

pub fn generate(ui: Ui) -> Html {
    let button = |label, command| ui.button(label, Action::Generate(command));
    let level = match ui.model.generate.order.target {
        Target::Level(level) => Some(level),
        _ => None,
    };
    let daily = button("Today's puzzle", Command::Daily(level.unwrap_or(Level::Easy)));
    let buttons = [
        daily.enabled(level.is_some()).html(),
        button("Generate", Command::Start).primary().html(),
    ];
    list(vec![order(ui), progress(ui, 1, buttons)])
}

pub fn print(ui: Ui) -> Html {
    let layout = ui.model.generate.layout;
    let lay = |layout| Action::Generate(Command::Layout(layout));
    let per_page = [1, 2, 4, 6].map(|per_page| {
        (per_page.to_string(), per_page == layout.per_page, lay(Layout { per_page, ..layout }))
    });
    let pages = [1, 2, 3, 5, 10]
        .map(|pages| (pages.to_string(), pages == layout.pages, lay(Layout { pages, ..layout })));
    let sheet = ui.button("Print new puzzles", Action::Generate(Command::PrintSheet)).html();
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
        progress(ui, ui.model.generate.sheet_size(), [sheet, Html::default()]),
    ])
}

/// The buttons that start the job, or its progress while it runs.
fn progress(ui: Ui, wanted: u8, buttons: [Html; 2]) -> Html {
    let generate = &ui.model.generate;
    let (state, buttons) = match &generate.progress {
        None => (
            generate.problem.as_deref().map(words::capital).map_or_else(Html::default, problem),
            buttons,
        ),
        Some(progress) => {
            let done = progress.made.len() * 100 + usize::from(progress.percent);
            let max = (usize::from(wanted) * 100).to_string();
            let bar = html! { <progress aria-label="Searching for puzzles" value={done.to_string()} {max} /> };
            (bar, [ui.button("Cancel", Action::Generate(Command::Cancel)).html(), Html::default()])
        }
    };
    list(vec![state, group("row even", buttons)])
}

fn order(ui: Ui) -> Html {
    let order = ui.model.generate.order;
    let level = |level: Level| {
        ui.button(level.name(), target(Target::Level(level)))
            .pressed(order.target == Target::Level(level))
            .html()
    };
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
        group("row thirds", Level::all().map(level).collect::<Vec<_>>()),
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
    let chosen = ui.model.generate.order.target;
    let mut options = vec![(
        "Any".into(),
        !matches!(chosen, Target::Technique(_)),
        target(Target::Level(Level::Easy)),
    )];
    for technique in Technique::all().filter(|&technique| generate::can_practise(technique)) {
        let wanted = Target::Technique(technique);
        options.push((technique.name().into(), wanted == chosen, target(wanted)));
    }
    ui.field("Technique", options)
}

fn range(ui: Ui) -> Html {
    let is_quick = |score: &Score| {
        let mut quick = Technique::all().filter(|&technique| generate::can_practise(technique));
        *score < Score::BEYOND && quick.any(|technique| technique.scores().contains(score))
    };
    let offered: Vec<Score> = generate::ratings().filter(is_quick).collect();
    let chosen = match ui.model.generate.order.target {
        Target::Range(low, high) => Some((low, high)),
        _ => None,
    };
    let any = || ("Any".into(), chosen.is_none(), target(Target::Level(Level::Easy)));
    let (mut from, mut to) = (vec![any()], vec![any()]);
    let (low, high) = chosen.unwrap_or((offered[0], offered[offered.len() - 1]));
    for score in offered {
        let option =
            |end, range| (score.to_string(), chosen.is_some() && score == end, target(range));
        from.push(option(low, Target::Range(score, high.max(score))));
        to.push(option(high, Target::Range(low.min(score), score)));
    }
    list(vec![ui.field("Lowest rating", from), ui.field("Highest rating", to)])
}
