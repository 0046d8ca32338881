//! The Explain tab.

use std::ops::Range;

use ninefold_engine::link::Origin;
use ninefold_engine::puzzle::{Grid, Puzzle};
use ninefold_engine::teach::Explanation;
use yew::prelude::*;

use super::board::{self, Kind, Scene};
use super::icons::Icon;
use super::widgets::{Ui, announcement, element, group, list, scrolling, text, when};
use super::{Parts, links, solve, words};
use crate::late;
use crate::model::explain::{Command, Explain};
use crate::model::jobs::WORKER_LOST;
use crate::model::{Action, Dialog};

pub fn parts(ui: Ui) -> Parts {
    let open = &ui.model.open;
    let (Some(explain), Some(solution)) = (&open.explain, open.findings.solution()) else {
        return solve::not_ready(
            ui,
            "Steps can be explained once the puzzle has exactly one solution.",
        );
    };
    late::run(|| steps(ui, explain, solution)).unwrap_or_else(|| before_steps(ui))
}

/// No step can come before the code that draws it.
fn before_steps(ui: Ui) -> Parts {
    let (givens, (title, sentence)) = (ui.model.givens(), awaited(ui));
    let words = [text("h2", "", title), text("p", "", sentence)];
    Parts {
        stage: board::view(ui, &Scene::new(givens, givens, Kind::Found), ""),
        aside: Html::default(),
        unfold: None,
        details: Html::default(),
        controls: group("controls", [scrolling("lesson folds", "This step", words)]),
    }
}

fn steps(ui: Ui, explain: &Explain, solution: &Grid) -> Parts {
    let open = &ui.model.open;
    let mut scene = scene(explain, open.puzzle(), solution);
    let arrows = explain.step().map_or_else(Html::default, |step| {
        links::draw(ui.model.puzzle(), step, explain.link, &mut scene)
    });
    let (title, mut sentence) = lesson(ui, explain);
    if explain.index() == 0 && explain.link.is_none() {
        sentence.insert_str(0, &left_aside(explain, open.puzzle(), solution));
    }
    let spoken =
        if explain.playing { "Playing the steps.".into() } else { format!("{title}. {sentence}") };
    let score = explain.step().map(score).unwrap_or_default();
    let heading = element(
        "h2",
        "",
        vec![title.into(), text("span", "rating", score), text("span", "rating", count(explain))],
    );
    let about = ui.button("What is this technique?", Action::Dialog(Some(Dialog::Technique)));
    let about = when(explain.step().is_some(), about.class("link inline").html());
    let asides = group("asides", [about, other_origin(ui, explain)]);
    let lesson = scrolling("lesson folds", "This step", [heading, text("p", "", sentence), asides]);
    let rows = explain.rows().into_iter().map(|steps| row(ui, explain, steps));
    Parts {
        stage: list(vec![board::view(ui, &scene, ""), board::axes(ui), arrows]),
        aside: Html::default(),
        unfold: Some("All steps"),
        details: scrolling("details steps", "All steps", [element("ol", "", rows.collect())]),
        controls: group("controls", [lesson, transport(ui, explain), announcement(spoken)]),
    }
}

fn scene(explain: &Explain, puzzle: &Puzzle, solution: &Grid) -> Scene {
    let (start, reached) = (explain.start(puzzle, solution), explain.reached(puzzle, solution));
    let mut scene = Scene::new(puzzle.givens(), &reached.board(puzzle.givens()), Kind::Found);
    scene.mark_own(&start.digits());
    // While the digits alone tell the story, candidates would be clutter.
    let has_notes = puzzle.cells().iter().any(|cell| !start[cell].struck.is_empty());
    if has_notes || explain.steps.iter().take(explain.index() + 1).any(needs_candidates) {
        scene.set_notes(&reached.candidates(puzzle));
    }
    scene
}

/// A digit that follows from sums needs none, and on a killer's empty board they say nothing.
fn needs_candidates(step: &Explanation) -> bool {
    !step.single && (step.rated.is_some() || step.placement.is_none() || !step.links.is_empty())
}

/// Says which of the person's digits the steps do not start from.
fn left_aside(explain: &Explain, puzzle: &Puzzle, solution: &Grid) -> String {
    let own = explain.progress.digits();
    let mut wrong = own.entries().filter(|own| solution.get(own.cell) != Some(own.digit));
    let Some(first) = wrong.next().filter(|_| explain.origin == Origin::Position) else {
        return String::new();
    };
    let (cell, digit) = (first.cell, puzzle.symbol(first.digit));
    match wrong.count() {
        0 => format!("Your {digit} in {cell} is wrong, so it is left out.\n"),
        more => format!("Your {digit} in {cell} and {more} more are wrong, and left out.\n"),
    }
}

fn other_origin(ui: Ui, explain: &Explain) -> Html {
    let (label, origin) = match explain.origin {
        Origin::Position => ("From the clues", Origin::Givens),
        Origin::Givens => ("From my position", Origin::Position),
    };
    let button = ui.button(label, Action::Explain(Command::StartFrom(origin)));
    when(!explain.progress.is_empty(), button.class("link inline").html())
}

fn lesson(ui: Ui, explain: &Explain) -> (String, String) {
    match explain.step() {
        Some(step) => links::words(step, explain.link),
        None if explain.is_at_end() => {
            let steps = words::counted(explain.steps.len() as u64, "step");
            ("Solved".into(), format!("That took {steps}."))
        }
        None => awaited(ui),
    }
}

fn awaited(ui: Ui) -> (String, String) {
    if ui.model.is_stalled() {
        ("The steps could not be found".into(), WORKER_LOST.into())
    } else {
        ("Looking for the next step…".into(), String::new())
    }
}

/// On Sudoku Explainer's scale, which only the steps of a classic puzzle are on.
fn score(step: &Explanation) -> String {
    step.rated.map(|(_, score)| score.to_string()).unwrap_or_default()
}

fn count(explain: &Explain) -> String {
    match explain.step() {
        Some(_) => format!(
            "{} of {}{}",
            explain.index() + 1,
            explain.steps.len(),
            if explain.complete { "" } else { "+" }
        ),
        None => String::new(),
    }
}

fn transport(ui: Ui, explain: &Explain) -> Html {
    let button = |name, icon, command| ui.square(name, icon, Action::Explain(command));
    let links = explain.step().map_or(0, |step| step.links.len());
    if let Some(index) = explain.link {
        let next = Some(index + 1).filter(|&next| next < links);
        return group(
            "row transport",
            [
                button("Previous link", Icon::Left, Command::Link(index.checked_sub(1)))
                    .repeats()
                    .html(),
                list(Vec::new()),
                button("Next link", Icon::Right, Command::Link(next))
                    .repeats()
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
                .repeats()
                .enabled(explain.index() > 0)
                .html(),
            button(name, icon, Command::PlayOrPause).html(),
            button("Next step", Icon::Right, Command::Next)
                .repeats()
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

fn row(ui: Ui, explain: &Explain, steps: Range<usize>) -> Html {
    let (number, title, score) = match &explain.steps[steps.clone()] {
        [step] => {
            let placed = step.placement.map(|placed| {
                format!(": {} in {}", ui.model.puzzle().symbol(placed.digit), placed.cell)
            });
            (steps.end.to_string(), step.title.clone() + &placed.unwrap_or_default(), score(step))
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
    element("li", "", vec![button.current(steps.contains(&explain.index())).html()])
}
