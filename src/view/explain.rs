//! The Explain tab.

use std::ops::Range;

use ninefold_engine::link::{Origin, Path};
use ninefold_engine::puzzle::{Grid, Puzzle};
use ninefold_engine::teach::Explanation;
use yew::prelude::*;

use super::board::{self, Kind, Scene};
use super::icons::Icon;
use super::step::{self, Lesson};
use super::widgets::{Ui, announcement, element, group, keyed, list, scrolling, text, when};
use super::{Parts, solve, words};
use crate::late;
use crate::model::Action;
use crate::model::explain::{Command, Explain};
use crate::model::jobs::WORKER_LOST;

const LOOKING: &str = "Looking for the next step…";

pub fn parts(ui: Ui) -> Parts {
    let open = &ui.model.open;
    let (Some(explain), Some(solution)) = (&open.explain, open.findings.solution()) else {
        let why = match ui.model.is_at_the_door() {
            true => "Bring a puzzle, and see each step that a person would take.",
            false => "To be explained, the clues need exactly one solution.",
        };
        return solve::not_ready(ui, why);
    };
    late::run(|| steps(ui, explain, solution)).unwrap_or_else(|| before_steps(ui))
}

/// No step can come before the code that draws it.
fn before_steps(ui: Ui) -> Parts {
    let givens = ui.model.givens();
    let words = [text("h2", "", LOOKING), text("p", "", words::IF_THIS_STAYS)];
    Parts {
        stage: board::view(ui, &Scene::new(givens, givens, Kind::Found), ""),
        aside: Html::default(),
        unfold: None,
        details: Html::default(),
        controls: group("controls", [scrolling("lesson folds", "This step", words)]),
    }
}

fn steps(ui: Ui, explain: &Explain, solution: &Grid) -> Parts {
    let puzzle = ui.model.puzzle();
    let mut scene = scene(explain, puzzle, solution);
    let overlay = explain.step().map(|step| step::draw(puzzle, step, explain.link, &mut scene));
    let mut lesson = lesson(ui, explain);
    if explain.index() == 0 && explain.link.is_none() {
        lesson.sentence.insert_str(0, &left_aside(explain, puzzle, solution));
    }
    lesson.asides[1] = other_origin(ui, explain);
    let spoken = if explain.playing { "Playing the steps.".into() } else { lesson.spoken() };
    let transport = step::link_transport(ui).unwrap_or_else(|| transport(ui, explain));
    let lesson = lesson.html("teaching folds", "This step");
    let rows = explain.rows().into_iter().map(|steps| row(ui, explain, steps));
    let steps = [about_path(ui, explain), element("ol", "", rows.collect())];
    Parts {
        stage: list(vec![
            board::view(ui, &scene, ""),
            board::axes(ui),
            overlay.unwrap_or_default(),
        ]),
        aside: other_path(ui, explain),
        unfold: Some("All steps"),
        details: Html::default(),
        // The list comes last, or the keyboard would have to pass every row on its way to a button.
        controls: list(vec![
            group("controls", [lesson, transport, announcement(spoken)]),
            scrolling("details steps", "All steps", steps),
        ]),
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
    when(!explain.progress.is_empty(), Lesson::aside(button))
}

/// While a job has failed, "Try again" has its place.
fn other_path(ui: Ui, explain: &Explain) -> Html {
    let label = if explain.path == Path::Rating { "Short path" } else { "Why this rating?" };
    let button = ui.button(label, Action::Explain(Command::OtherPath)).class("link");
    when(ui.model.puzzle().is_classic() && !ui.model.is_stalled(), button.html())
}

/// Says so, if the two paths name different techniques as their hardest.
fn rivalry(ui: Ui) -> Option<String> {
    let (short, rated) = ui.model.rival_names()?;
    Some(format!("The short path's hardest step is {short}; the rating's is {rated}."))
}

/// What stands above the list: what kind of path this is, unless it is the usual one.
fn about_path(ui: Ui, explain: &Explain) -> Html {
    let kind = match explain.path {
        Path::Rating if ui.model.open.findings.is_beyond => {
            Some("These steps use trial and error where the rating uses nested chains.".into())
        }
        Path::Rating => Some(
            "The rating's path always takes the step that scores least, needed or not. The highest score is the rating."
                .into(),
        ),
        Path::Short(off) if off.is_empty() => None,
        Path::Short(off) => {
            let names: Vec<_> = off.iter().map(|technique| technique.name()).collect();
            Some(format!("These steps do without: {}.", names.join(", ")))
        }
    };
    let words = kind.into_iter().chain(rivalry(ui)).collect::<Vec<String>>().join(" ");
    when(!words.is_empty(), text("p", "muted small", words))
}

fn lesson(ui: Ui, explain: &Explain) -> Lesson {
    let Some(step) = explain.step() else {
        if !explain.is_at_end() {
            return awaited(ui, LOOKING);
        }
        let steps = words::counted(explain.steps.len() as u64, "step");
        return Lesson::new(
            "Solved",
            &format!("That took {steps}.\n{}", rivalry(ui).unwrap_or_default()),
        );
    };
    let mut lesson =
        Lesson { score: score(step), count: count(explain), ..Lesson::of(ui, step, explain.link) };
    lesson.offer_other_moves(ui);
    let is_hardest = explain.complete && explain.index() == explain.hardest();
    // Past 9.5+, the step that gives the rating is not on this path.
    let lacks_rated = explain.path == Path::Rating && ui.model.open.findings.is_beyond;
    if is_hardest && !lacks_rated && explain.origin == Origin::Givens && explain.link.is_none() {
        let rivalry = rivalry(ui).filter(|_| explain.path == Path::Rating || !step.single);
        if explain.path == Path::Rating {
            let lead = rivalry.unwrap_or_default();
            let lead = format!("This step gives the rating. {lead}");
            lesson.sentence = format!("{}\n{}", lead.trim_end(), lesson.sentence);
        } else if let Some(rivalry) = rivalry {
            lesson.evidence = list(vec![lesson.evidence, text("p", "muted small", rivalry)]);
        }
    }
    lesson
}

/// What is said while a worker's steps are awaited, or once it has failed.
pub fn awaited(ui: Ui, looking: &str) -> Lesson {
    if ui.model.is_stalled() { lost() } else { Lesson::new(looking, "") }
}

pub fn lost() -> Lesson {
    Lesson::new("The steps could not be found", WORKER_LOST)
}

/// On Sudoku Explainer's scale, which only the steps of a classic puzzle are on.
pub fn score(step: &Explanation) -> String {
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
            step::follow_button(ui, explain.step()),
        ],
    )
}

fn row(ui: Ui, explain: &Explain, steps: Range<usize>) -> Html {
    let (number, words, score) = match &explain.steps[steps.clone()] {
        [step] => {
            let outcome = step::outcome(ui.model.puzzle(), step);
            (steps.end.to_string(), format!("{}: {outcome}", step.title), score(step))
        }
        run => (
            format!("{}–{}", steps.start + 1, steps.end),
            format!("{} singles", run.len()),
            String::new(),
        ),
    };
    let content =
        [text("span", "", number), text("span", "", words), text("span", "rating", score)];
    let button = ui.button("", Action::Explain(Command::Go(steps.start))).content(content);
    keyed(steps.start, vec![button.current(steps.contains(&explain.index())).html()])
}
