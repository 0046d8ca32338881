//! The Watch tab.

use ninefold_engine::link::{Lineup, Moment};
use ninefold_engine::puzzle::CellSet;
use ninefold_engine::trace::any::Search;
use ninefold_engine::trace::{Ending, Method, Pacer};
use yew::prelude::*;

use super::board::{self, Accent, Kind, Scene};
use super::icons::Icon;
use super::tag::tag;
use super::widgets::{Ui, announcement, element, group, loading, scrolling, text, when};
use super::{Parts, door, race, solve, timeline, words};
use crate::late;
use crate::model::Action;
use crate::model::watch::{Command, Motion, Run, SPEEDS, Speed, Watch};

/// Placements a second up to which a sentence for each can be read.
const READABLE: u32 = 4;

pub fn parts(ui: Ui) -> Parts {
    let Some(watch) = &ui.model.open.watch else { return solve::parts(ui) };
    let (stage, caption, counters) = match &watch.runs[..] {
        [run] => {
            let class = if is_within(ui, watch, READABLE) { "" } else { "brisk" };
            let search = run.search();
            let board = board::view(ui, &scene(ui, watch, search), class);
            (board, caption(ui, watch, search), counters(watch, search))
        }
        _ => late::run(|| (race::view(ui, watch), race::caption(watch), race::counter(watch)))
            .unwrap_or_else(|| (loading(), String::new(), Html::default())),
    };
    let caption = match watch.motion {
        Motion::Seeking { .. } => {
            format!("Skipping ahead… {} placements so far.", words::brief(watch.position()))
        }
        _ => caption,
    };
    let spoken = match watch.motion {
        Motion::Playing => "The search is playing.".into(),
        Motion::Seeking { .. } => "Skipping ahead.".into(),
        Motion::Paused if watch.has_ended() => caption.clone(),
        Motion::Paused => {
            format!("Paused after {}. {caption}", words::counted(watch.position(), "placement"))
        }
    };
    let progress = group(
        "stack progress",
        [
            text("p", "caption", caption),
            group("stack progress folds", [counters, timeline::view(ui, watch)]),
        ],
    );
    let controls = group("controls", [progress, transport(ui, watch), announcement(spoken)]);
    let aside = when(ui.model.is_at_the_door(), door::example(ui));
    let details = methods(ui, watch);
    Parts { stage, aside, unfold: Some("Methods"), details, controls }
}

/// Whether it is paused, or plays at no more than `rate`.
fn is_within(ui: Ui, watch: &Watch, rate: u32) -> bool {
    match watch.motion {
        Motion::Paused => true,
        Motion::Playing => ui.model.watch_options.speed.is_some_and(|speed| speed <= rate),
        Motion::Seeking { .. } => false,
    }
}

pub fn shows_heat(ui: Ui, watch: &Watch) -> bool {
    let worth_seeing = |run: &Run| run.has_ended() && run.search().counters().backtracks > 0;
    let unasked = watch.runs.iter().all(worth_seeing);
    watch.lineup != Lineup::Race && ui.model.watch_options.heat.unwrap_or(unasked)
}

/// A count in full while it stands still, and short while it runs.
pub fn figure(watch: &Watch, count: u64) -> String {
    if watch.motion == Motion::Paused { words::number(count) } else { words::brief(count) }
}

fn scene(ui: Ui, watch: &Watch, search: &Search) -> Scene {
    let (puzzle, givens) = (ui.model.puzzle(), ui.model.givens());
    let mut scene = Scene::new(givens, search.grid(), Kind::Found);
    search.guesses().iter().for_each(|cell| scene[cell].kind = Kind::Guess);
    if ui.model.watch_options.candidates {
        puzzle.cells().iter().for_each(|cell| scene[cell].notes = search.candidates(cell));
    }
    let ended = search.ending().is_some();
    if shows_heat(ui, watch) {
        let most = search.heat().iter().copied().fold(1, u64::max);
        for cell in puzzle.cells().iter() {
            let heat = search.heat()[cell.index()];
            // On a square-root scale, or a few hot cells would leave the rest blank.
            scene[cell].heat =
                (1..=6).filter(|&level| heat * 42 > most * level * (level - 1)).count() as u8;
        }
    }
    // Any faster and these marks would be flicker.
    if !ended && is_within(ui, watch, Pacer::CLASSIC_RATE) {
        if let Some(step) = search.step() {
            scene.accent(step.retreated, Accent::Retreated);
            scene.accent(CellSet::only(step.placed.cell), Accent::Current);
        }
        scene.accent(search.dead_end().into_iter().collect(), Accent::DeadEnd);
    }
    if ended && search.counters().placements == 0 {
        scene.mark_clashes(puzzle, givens);
    }
    scene
}

fn caption(ui: Ui, watch: &Watch, search: &Search) -> String {
    let counters = search.counters();
    let placements = words::counted(counters.placements, "placement");
    let heat =
        if shows_heat(ui, watch) { " The warmer a cell, the more work it took." } else { "" };
    match (search.ending(), search.step()) {
        (Some(Ending::Solved), _) => format!("Solved in {placements}.{heat}"),
        (Some(Ending::NoSolution), _) => format!("No solution, after {placements}.{heat}"),
        (None, Some(step)) if is_within(ui, watch, READABLE) => match search.dead_end() {
            Some(cell) => {
                format!("{} Dead end: nothing is left for {cell:#}.", step.words(ui.model.puzzle()))
            }
            None => step.words(ui.model.puzzle()),
        },
        _ => format!("{} Guesses are ringed.", search.method().description()),
    }
}

fn counters(watch: &Watch, search: &Search) -> Html {
    let counters = search.counters();
    let counter = |count: u64, name: &'static str| {
        element("span", "", vec![text("b", "", figure(watch, count)), name.into()])
    };
    // Long figures leave room for short names only.
    let [placements, tried, backtracks] = match counters.tried {
        ..10_000 => [" placements", " digits tried", " backtracks"],
        _ => [" placed", " tried", " undone"],
    };
    let parts = vec![
        counter(counters.placements, placements),
        counter(counters.tried, tried),
        counter(counters.backtracks, backtracks),
    ];
    counter_line(counters.placements, parts)
}

pub fn counter_line(placements: u64, parts: Vec<Html>) -> Html {
    let line = tag("p").with("class", "counters");
    line.with_text("data-placements", placements.to_string()).children(parts).html()
}

fn transport(ui: Ui, watch: &Watch) -> Html {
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
        (label, speed == ui.model.watch_options.speed, Action::Watch(Command::Speed(speed)))
    };
    group(
        "row transport folds",
        [
            button("Restart", Icon::Start, Command::Seek(Moment::At(0))).enabled(begun).html(),
            button("Step back", Icon::Left, Command::Back).repeats().enabled(begun).html(),
            button(name, icon, Command::PlayOrPause)
                .class("square primary")
                .enabled(begun || going)
                .html(),
            button("Step forward", Icon::Right, Command::Forward).repeats().enabled(going).html(),
            button("Skip to the end", Icon::End, Command::Seek(Moment::End)).enabled(going).html(),
            ui.select("Speed", SPEEDS.map(speed).into()),
        ],
    )
}

fn methods(ui: Ui, watch: &Watch) -> Html {
    let button = |label, command| ui.button(label, Action::Watch(command));
    let lineup = |name: String, lineup| {
        let button = button("", Command::Lineup(lineup)).content([name.into()]);
        button.pressed(watch.lineup == lineup).html()
    };
    let method = |&method: &Method| lineup(words::capital(method.name()), Lineup::One(method));
    let mut methods: Vec<_> = Method::ALL.iter().map(method).collect();
    methods.push(lineup("Race".into(), Lineup::Race));
    let describe = |&method: &Method| {
        let name = text("b", "", words::capital(method.name()));
        let class = if watch.lineup == Lineup::One(method) { "chosen" } else { "" };
        element("li", class, vec![name, " ".into(), method.description().into()])
    };
    let jump = |label, command| {
        button(label, command).class("link").repeats().enabled(!watch.has_ended()).html()
    };
    let jumps =
        [jump("Next guess", Command::NextGuess), jump("Next backtrack", Command::NextBacktrack)];
    let parts = [
        group("row even", jumps),
        ui.segments("Method", methods),
        element("ul", "methods", Method::ALL.iter().map(describe).collect()),
    ];
    scrolling("details stack ways-to-search", "Methods", parts)
}
