//! The Watch tab.

use ninefold_engine::grid::{Cell, CellSet};
use ninefold_engine::trace::{Ending, Method, Pacer, Search};
use yew::prelude::*;

use super::board::{self, Accent, Kind, Scene};
use super::icons::Icon;
use super::widgets::{Ui, announcement, element, group, scrolling, text};
use super::{Parts, race, timeline, words};
use crate::model::Action;
use crate::model::watch::{Command, Motion, SPEEDS, Speed, Watch};

/// Placements a second up to which a sentence for each can be read.
const READABLE: u32 = 4;

pub fn parts(ui: Ui) -> Parts {
    let watch = &ui.model.watch;
    let (stage, caption, counters) = match &watch.runs[..] {
        [run] => {
            let class = if watch.is_within(READABLE) { "" } else { "brisk" };
            let search = run.search();
            (board::view(ui, &scene(ui, search), class), caption(watch, search), counters(search))
        }
        _ => (race::view(ui), race::caption(watch), race::counter(watch)),
    };
    let spoken = match watch.motion {
        Motion::Playing => "The search is playing.".into(),
        Motion::Seeking(_) => "Skipping ahead.".into(),
        Motion::Paused if watch.has_ended() => caption.clone(),
        Motion::Paused => {
            format!("Paused after {}. {caption}", words::counted(watch.position(), "placement"))
        }
    };
    let progress = group(
        "stack progress",
        [
            text("p", "caption", caption),
            group("stack progress folds", [counters, timeline::view(ui)]),
        ],
    );
    let controls = group("controls", [progress, transport(ui), announcement(spoken)]);
    Parts { stage, aside: Html::default(), unfold: Some("Options"), details: options(ui), controls }
}

fn scene(ui: Ui, search: &Search) -> Scene {
    let (givens, watch) = (ui.model.givens(), &ui.model.watch);
    let mut scene = Scene::new(givens, search.grid(), Kind::Found);
    search.guesses().iter().for_each(|cell| scene[cell].kind = Kind::Guess);
    if watch.show_candidates {
        Cell::all().for_each(|cell| scene[cell].notes = search.candidates(cell));
    }
    let ended = search.ending().is_some();
    if watch.show_heat || ended && search.counters().backtracks > 0 {
        let most = search.heat().iter().copied().fold(1, u64::max);
        for (cell, &heat) in Cell::all().zip(search.heat()) {
            // On a square-root scale, or a few hot cells would leave the rest blank.
            scene[cell].heat =
                (1..=6).filter(|&level| heat * 42 > most * level * (level - 1)).count() as u8;
        }
    }
    // Any faster and these marks would be flicker.
    if !ended && watch.is_within(Pacer::CLASSIC_RATE) {
        if let Some(step) = search.step() {
            scene.accent(step.retreated, Accent::Retreated);
            scene.accent(CellSet::only(step.placed.cell), Accent::Current);
        }
        scene.accent(search.dead_end().into_iter().collect(), Accent::DeadEnd);
    }
    if ended && search.counters().placements == 0 {
        scene.mark_clashes(givens);
    }
    scene
}

fn caption(watch: &Watch, search: &Search) -> String {
    let counters = search.counters();
    let placements = words::counted(counters.placements, "placement");
    let heat =
        if counters.backtracks > 0 { " The warmer a cell, the more work it took." } else { "" };
    match (search.ending(), search.step()) {
        (Some(Ending::Solved), _) => format!("Solved in {placements}.{heat}"),
        (Some(Ending::NoSolution), _) => format!("No solution, after {placements}.{heat}"),
        _ if matches!(watch.motion, Motion::Seeking(_)) => "Skipping ahead…".into(),
        (None, Some(step)) if watch.is_within(READABLE) => match search.dead_end() {
            Some(cell) => format!("{step} Dead end: nothing is left for {cell:#}."),
            None => step.to_string(),
        },
        _ => format!("{} Guesses are ringed.", search.method().description()),
    }
}

fn counters(search: &Search) -> Html {
    let counters = search.counters();
    let counter = |count: u64, name: &'static str| {
        element("span", "", vec![text("b", "", words::brief(count)), name.into()])
    };
    html! {
        <p class="counters" data-placements={counters.placements.to_string()}>
            { counter(counters.placements, " placements") }
            { counter(counters.tried, " digits tried") }
            { counter(counters.backtracks, " backtracks") }
        </p>
    }
}

fn transport(ui: Ui) -> Html {
    let watch = &ui.model.watch;
    let button = |name, icon, command| ui.square(name, icon, Action::Watch(command));
    let (begun, going) = (watch.position() > 0, !watch.has_ended());
    let (name, icon) =
        if watch.motion == Motion::Paused { ("Play", Icon::Play) } else { ("Pause", Icon::Pause) };
    let speed = |speed: Speed| {
        let label = match speed {
            Some(rate @ 1000..) => format!("{}k/s", rate / 1000),
            Some(rate) => format!("{rate}/s"),
            None => "Max".into(),
        };
        (label, speed == watch.speed, Action::Watch(Command::Speed(speed)))
    };
    group(
        "row transport folds",
        [
            button("Restart", Icon::Start, Command::Seek(0)).enabled(begun).html(),
            button("Step back", Icon::Left, Command::Back).enabled(begun).html(),
            button(name, icon, Command::PlayOrPause)
                .class("square primary")
                .enabled(begun || going)
                .html(),
            button("Step forward", Icon::Right, Command::Forward).enabled(going).html(),
            button("Skip to the end", Icon::End, Command::Seek(u64::MAX)).enabled(going).html(),
            ui.select("Speed", SPEEDS.map(speed).into()),
        ],
    )
}

fn options(ui: Ui) -> Html {
    let watch = &ui.model.watch;
    let button = |label, command| ui.button(label, Action::Watch(command));
    let method = |&method: &Method| {
        let button =
            button("", Command::Method(method)).content([words::capital(method.name()).into()]);
        button.pressed(!watch.race && watch.method == method).html()
    };
    let mut methods: Vec<_> = Method::ALL.iter().map(method).collect();
    methods.push(button("Race", Command::ToggleRace).pressed(watch.race).html());
    let describe = |method: &Method| {
        element(
            "li",
            "",
            vec![
                text("b", "", words::capital(method.name())),
                " ".into(),
                method.description().into(),
            ],
        )
    };
    let going = !watch.has_ended();
    let views = [
        button("Next guess", Command::NextGuess).enabled(going).html(),
        button("Next backtrack", Command::NextBacktrack).enabled(going).html(),
        button("Candidates", Command::ToggleCandidates)
            .pressed(watch.show_candidates)
            .enabled(!watch.race)
            .html(),
        button("Heat", Command::ToggleHeat)
            .name("Heat map".into())
            .pressed(watch.show_heat)
            .enabled(!watch.race)
            .html(),
    ];
    scrolling(
        "details stack options",
        "Options",
        [
            group("row", methods),
            group("row", views),
            element("ul", "methods", Method::ALL.iter().map(describe).collect()),
        ],
    )
}
