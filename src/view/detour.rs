//! A detour, which stands in place of the tab: another move, "why not?", an exercise, or the
//! [hardest step](hardest).

use ninefold_engine::drawing;
use ninefold_engine::puzzle::{Candidate, Digit};
use ninefold_engine::teach::Technique;
use yew::prelude::*;

use super::board::{self, Accent, Kind, Scene};
use super::icons::Icon;
use super::step::{self, Lesson};
use super::tag::tag;
use super::widgets::{Ui, announcement, group, list, scrolling, text, when};
use super::{Parts, explain, hardest, words};
use crate::model::teaching::{Command, Detour, EXAMPLE, Judgement, Topic};
use crate::model::{Action, Dialog, Tab};

const WHY_NOT: &str =
    "Pick a cell and then a digit, to see the steps that rule the digit out there.";

/// What stands in place of the verdict, and the rest.
pub fn parts(ui: Ui) -> Option<(Html, Parts)> {
    let detour = ui.model.open.teaching.detour.as_ref()?;
    let (class, headline) = headline(ui, detour);
    let line = tag("p").with("class", class).with("role", "status");
    let parts = match detour.topic {
        Topic::Hardest => hardest::parts(ui, buttons(ui, detour)),
        _ => panel(ui, detour),
    };
    Some((line.child(text("span", "", headline)).html(), parts))
}

fn panel(ui: Ui, detour: &Detour) -> Parts {
    let (mut scene, mut overlay) = (scene(ui, detour), Html::default());
    if let Some(step) = ui.model.detour_step() {
        overlay = step::draw(ui.model.shown_puzzle(), step, detour.link, &mut scene);
    }
    let row =
        step::link_transport(ui).unwrap_or_else(|| group("row transport", buttons(ui, detour)));
    let (details, controls) = if detour.has_pad() {
        let task = scrolling("details stack", "What to do", task(detour));
        (task, group("controls", [pad(ui, detour, &scene), row]))
    } else {
        let lesson = lesson(ui, detour);
        let spoken = announcement(lesson.spoken());
        let lesson = lesson.html("teaching alone", "This step");
        (Html::default(), group("controls whole", [lesson, row, spoken]))
    };
    let class = if detour.has_pad() { "editable" } else { "" };
    Parts {
        stage: list(vec![board::view(ui, &scene, class), board::axes(ui), overlay]),
        aside: ui.button("Done", Action::Teach(Command::Close)).class("link").html(),
        unfold: None,
        details,
        controls,
    }
}

fn scene(ui: Ui, detour: &Detour) -> Scene {
    let (puzzle, position) = (ui.model.shown_puzzle(), ui.model.detour_position());
    let is_exercise = matches!(detour.topic, Topic::Exercise(..));
    let Some(position) = position else {
        // The person's own clues would pass for the exercise.
        let givens = if is_exercise { Default::default() } else { *puzzle.givens() };
        return Scene::new(&givens, &givens, Kind::Found);
    };
    let mut scene = Scene::new(puzzle.givens(), &position.board(puzzle.givens()), Kind::Found);
    if !is_exercise {
        scene.mark_own(&ui.model.open.progress().digits());
    }
    scene.set_notes(&position.candidates(puzzle));
    if detour.has_pad() {
        scene.accent(puzzle.peers(detour.cursor), Accent::Near);
    }
    scene
}

/// The class and the words of the verdict's line.
fn headline(ui: Ui, detour: &Detour) -> (&'static str, String) {
    let symbol = |digit| ui.model.shown_puzzle().symbol(digit);
    let is_open = ui.model.is_open_in_detour(detour.cursor);
    let words = match detour.topic {
        Topic::Move(_) => "Another move in this position".into(),
        Topic::WhyNot(Some(Candidate { cell, digit })) => {
            format!("Why not {} in {cell}?", symbol(digit))
        }
        Topic::WhyNot(None) if is_open => format!("Why not…? Pick a digit for {}", detour.cursor),
        Topic::WhyNot(None) => "Why not…? Pick an empty cell".into(),
        Topic::Hardest => hardest::headline(ui),
        Topic::Exercise(technique, EXAMPLE) => format!("Example: {}", technique.name()),
        Topic::Exercise(technique, _) => return judgement(ui, detour, technique),
    };
    ("verdict", words)
}

fn judgement(ui: Ui, detour: &Detour, technique: Technique) -> (&'static str, String) {
    let name = technique.name();
    let practice = detour.practice().filter(|it| !it.is_shown || it.judged.is_some());
    let Some(practice) = practice else { return ("verdict", format!("Practice: {name}")) };
    let Some((Candidate { cell, digit }, judgement)) = practice.judged else {
        let verb = if practice.placing { "places" } else { "strikes" };
        return ("verdict", format!("{name}: pick a cell, then a digit that it {verb} there"));
    };
    let digit = ui.model.shown_puzzle().symbol(digit);
    let claim = format!("{cell} is {}{digit}", if practice.placing { "" } else { "not " });
    match judgement {
        Judgement::Right => ("verdict right", format!("Right: {claim}")),
        Judgement::TrueOtherwise => {
            ("verdict true", format!("True, but not by this technique: {claim}"))
        }
        Judgement::Wrong if practice.placing => {
            ("verdict false", format!("Wrong: {cell} is not {digit}"))
        }
        Judgement::Wrong => ("verdict false", format!("Wrong: the {digit} in {cell} must stay")),
        Judgement::NoCandidate => ("verdict", format!("{digit} is not a candidate in {cell}")),
    }
}

/// For a screen with room to say more.
fn task(detour: &Detour) -> Vec<Html> {
    let Some(practice) = detour.practice() else { return vec![text("p", "muted", WHY_NOT)] };
    let puzzle = &practice.exercise.puzzle;
    let about = practice.exercise.steps.first().map(|step| step.about.clone()).unwrap_or_default();
    vec![
        text("p", "", about),
        when(!puzzle.is_classic(), text("p", "muted", drawing::legend(puzzle))),
    ]
}

/// Digits that are no candidates of the cell are faint.
fn pad(ui: Ui, detour: &Detour, scene: &Scene) -> Html {
    let puzzle = ui.model.shown_puzzle();
    let look = scene[detour.cursor];
    let key = |digit: Digit| {
        let symbol = puzzle.symbol(digit);
        let button = ui.button(symbol, Action::Teach(Command::Digit(digit)));
        let button = button.class(if look.notes.contains(digit) { "" } else { "used" });
        let button = button.enabled(look.digit.is_none());
        match detour.topic {
            Topic::WhyNot(_) => button.name(format!("Why not {symbol}?").into()),
            _ => button,
        }
        .html()
    };
    group("pad", puzzle.size().digits().iter().map(key).collect::<Vec<_>>())
}

fn lesson(ui: Ui, detour: &Detour) -> Lesson {
    if let Some(step) = ui.model.detour_step() {
        let length = ui.model.detour_length();
        let count = (length > 1)
            .then(|| format!("{} of {}", detour.index + 1, words::number(length as u64)));
        let mut lesson =
            Lesson { count: count.unwrap_or_default(), ..Lesson::of(ui, step, detour.link) };
        if !matches!(detour.topic, Topic::Exercise(..)) {
            lesson.offer_other_moves(ui);
        }
        return lesson;
    }
    match detour.topic {
        Topic::WhyNot(Some(Candidate { cell, digit })) if ui.model.steps_asked_for().is_some() => {
            let digit = ui.model.puzzle().symbol(digit);
            Lesson::new("It is right", &format!("Nothing rules it out: {cell} is {digit}."))
        }
        Topic::Exercise(..) if detour.practice.is_some() => {
            Lesson::new("No position", "There is no position for this technique to show.")
        }
        Topic::Exercise(..) => explain::awaited(ui, "Looking for a position…"),
        _ => explain::awaited(ui, "Looking for the steps…"),
    }
}

fn buttons(ui: Ui, detour: &Detour) -> Vec<Html> {
    let button = |label, command| ui.button(label, Action::Teach(command));
    let step = ui.model.detour_step();
    let follow = step::follow_button(ui, step);
    let stepper = |previous, next| {
        let square =
            |name, icon, by| ui.square(name, icon, Action::Teach(Command::Step(by))).repeats();
        let has_next = detour.index + 1 < ui.model.detour_length();
        [
            square(previous, Icon::Left, -1).enabled(detour.index > 0).html(),
            square(next, Icon::Right, 1).class("square primary").enabled(has_next).html(),
        ]
    };
    match (detour.topic, detour.practice().filter(|practice| !practice.is_shown)) {
        (Topic::Move(_), _) => {
            let [previous, next] = stepper("Previous move", "Next move");
            let apply = button("Apply", Command::Apply).enabled(step.is_some());
            vec![previous, next, follow, when(ui.model.tab == Tab::Play, apply.html())]
        }
        (Topic::Hardest, _) => hardest::buttons(ui),
        (Topic::WhyNot(None), _) => {
            vec![ui.opener("Other moves here", Dialog::Moves).html()]
        }
        (Topic::WhyNot(Some(_)), _) => {
            let [previous, next] = stepper("Previous step", "Next step");
            vec![previous, next, follow, button("Another digit", Command::WhyNot).html()]
        }
        (Topic::Exercise(technique, _), Some(practice)) => {
            let mode = |label, placing| {
                button(label, Command::Placing(placing)).pressed(practice.placing == placing).html()
            };
            vec![
                ui.segments("Your answer", vec![mode("Strike", false), mode("Place", true)]),
                button("Show me", Command::ShowMe).html(),
                button("Another", Command::Practise(technique)).html(),
            ]
        }
        (Topic::Exercise(technique, seed), None) => {
            let label = if seed == EXAMPLE { "Practise" } else { "Another" };
            let practise = button(label, Command::Practise(technique)).primary();
            let index = ui.opener("Techniques", Dialog::Index);
            vec![index.html(), follow, practise.enabled(step.is_some()).html()]
        }
    }
}
