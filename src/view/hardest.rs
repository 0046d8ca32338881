//! The detour to the hardest step of a deep rating, whose inner chains unfold.

use ninefold_engine::puzzle::Candidate;
use ninefold_engine::teach::{Explanation, Link, Node, State};
use yew::prelude::*;

use super::board::{self, Accent, Kind, Scene};
use super::icons::Icon;
use super::step::{self, Lesson};
use super::widgets::{Ui, announcement, element, group, keyed, list, scrolling, text, when};
use super::{Parts, explain, words};
use crate::model::Action;
use crate::model::deep::Deep;
use crate::model::teaching::{Command, Place, next_link};

pub fn parts(ui: Ui, buttons: Vec<Html>) -> Parts {
    let place = ui.model.place_in_hardest();
    let place = place.as_ref();
    let (scene, overlay) = drawing(ui, place);
    let mut lesson = place.map_or_else(|| without_step(ui), |place| lesson(ui, place));
    let spoken = announcement(lesson.spoken());
    // It comes after the announcement, or each rise would be read out.
    if let Deep::AtLeast(score) = ui.model.open.findings.deep {
        lesson.score = format!("{score}+");
    }
    let lesson = lesson.html("teaching folds", "This step");
    let links = place.map(|place| links(ui, place)).unwrap_or_default();
    let done = ui.button("Done", Action::Teach(Command::Close)).class("link").html();
    Parts {
        stage: list(vec![board::view(ui, &scene, ""), board::axes(ui), overlay]),
        // The unfolded list has a "Done" of its own.
        aside: group(if ui.model.unfolded { "unless-folded" } else { "" }, [done]),
        unfold: Some("All links"),
        details: Html::default(),
        controls: list(vec![
            group("controls", [lesson, group("row transport nested", buttons), spoken]),
            scrolling("details steps", "All links", [element("ol", "", links)]),
        ]),
    }
}

/// An inner chain proves nothing by itself, so what it rests on stays in sight.
pub fn headline(ui: Ui) -> String {
    let place = ui.model.place_in_hardest();
    let claims: Vec<_> = place.iter().flat_map(suppositions).flat_map(claims).collect();
    if claims.is_empty() {
        return "The rating's hardest step".into();
    }
    format!("Inner chain, if {}", claims.join(" and "))
}

/// What the chains around the one on show suppose.
fn suppositions(place: &Place) -> impl Iterator<Item = Node> {
    place.outer_links().filter_map(|(outer, link)| step::supposition(outer, link.branch))
}

fn claims(node: Node) -> impl Iterator<Item = String> {
    let not = if node.state == State::Off { "not " } else { "" };
    node.candidates().map(move |it| format!("{} is {not}{}", it.cell, it.digit))
}

fn drawing(ui: Ui, place: Option<&Place>) -> (Scene, Html) {
    let (puzzle, givens) = (ui.model.puzzle(), ui.model.givens());
    let (Some(place), Some(hardest)) = (place, ui.model.hardest_on_show()) else {
        return (Scene::new(givens, givens, Kind::Found), Html::default());
    };
    let mut scene = Scene::new(givens, &hardest.progress.board(givens), Kind::Found);
    scene.set_notes(&hardest.progress.candidates(puzzle));
    for (_, link) in place.outer_links() {
        for gone in link.from.candidates().chain(link.also.iter().copied()) {
            scene[gone.cell].gone.insert(gone.digit);
        }
    }
    for supposed in suppositions(place) {
        for Candidate { cell, digit } in supposed.candidates() {
            let look = &mut scene[cell];
            if supposed.state == State::On { &mut look.on } else { &mut look.gone }.insert(digit);
        }
    }
    let (sketch, followed) = step::sketch(&place.nest.step, place.link);
    let overlay = step::draw(puzzle, &sketch, followed, &mut scene);
    for cell in suppositions(place).flat_map(|node| node.cells.iter()) {
        if !matches!(scene[cell].accent, Accent::Impossible | Accent::Placed) {
            scene[cell].accent = Accent::Supposed;
        }
    }
    (scene, overlay)
}

fn without_step(ui: Ui) -> Lesson {
    match ui.model.open.findings.deep {
        Deep::Known(_) => {
            Lesson::new("Beyond the scale", "Even nested chains cannot finish this puzzle.")
        }
        Deep::Lost => {
            let again = ui.button("Try again", Action::Teach(Command::Hardest));
            let mut lesson = explain::lost();
            lesson.asides[0] = Lesson::aside(again);
            lesson
        }
        _ if ui.model.is_stalled() => explain::lost(),
        _ => Lesson::new("Looking for the hardest step…", ""),
    }
}

fn lesson(ui: Ui, place: &Place) -> Lesson {
    let step = &place.nest.step;
    let (sketch, followed) = step::sketch(step, place.link);
    let mut lesson = Lesson::of(ui, &sketch, followed);
    (lesson.title, lesson.sentence) = step::words(step, place.link);
    let is_inner = !place.outer.is_empty();
    if is_inner {
        lesson.evidence = step::key_in_inner_chain(&sketch, followed);
    }
    if place.link.is_some() {
        return lesson;
    }
    if is_inner {
        lesson.sentence.insert_str(0, "The grey candidates are ruled out by now. ");
    } else {
        lesson.score = explain::score(step);
    }
    if !step.links.is_empty() {
        lesson.count = words::counted(step.links.len() as u64, "link");
    }
    if let inner @ 1.. = place.nest.inner.iter().flatten().count() {
        lesson.sentence += &format!("\nInner chains prove {inner} of the links.");
    }
    lesson
}

/// The same four buttons throughout, so that the one with the focus stays.
pub fn buttons(ui: Ui) -> Vec<Html> {
    let place = ui.model.place_in_hardest();
    let place = place.as_ref();
    let button = |label, command| ui.button(label, Action::Teach(command));
    let link = place.and_then(|place| place.link);
    let links = place.map_or(0, |place| place.nest.step.links.len());
    let stepper = |name, icon, by| {
        ui.square(name, icon, Action::Teach(Command::Link(next_link(link, by, links)))).repeats()
    };
    let next = match link {
        Some(_) => stepper("Next link", Icon::Right, 1),
        None => {
            button("Follow", Command::Link(Some(0))).name("Follow the chain link by link".into())
        }
    };
    let inner = if place.is_some_and(Place::can_unfold) {
        button("Unfold", Command::Unfold).name("Unfold the inner chain".into()).class("unfolds")
    } else {
        let has_next = place.and_then(Place::next_inner).is_some();
        button("Next inner", Command::NextInner).name("Next inner chain".into()).enabled(has_next)
    };
    let out = if place.is_some_and(|place| !place.outer.is_empty()) {
        button("Outer chain", Command::Fold)
    } else {
        button("Whole chain", Command::Link(None)).enabled(link.is_some())
    };
    let buttons = [
        stepper("Previous link", Icon::Left, -1).enabled(link.is_some()),
        next.class("square primary").enabled(links > 0),
        inner,
        out,
    ];
    buttons.map(|button| button.html()).into()
}

/// The rows of the list, with each branch's supposition above its first.
fn links(ui: Ui, place: &Place) -> Vec<Html> {
    let step = &place.nest.step;
    let row = |(index, link): (usize, &Link)| {
        let has_inner = place.nest.behind(index).is_some();
        let content = [
            text("span", "", (index + 1).to_string()),
            text("span", if has_inner { "unfolds" } else { "" }, link.sentence.clone()),
            text("span", "", ""),
        ];
        let button = ui.button("", Action::Teach(Command::Link(Some(index)))).content(content);
        let is_first = index == 0 || step.links[index - 1].branch != link.branch;
        let heading = when(is_first, text("p", "branch", branch_words(step, link.branch.into())));
        keyed(index, vec![heading, button.current(place.link == Some(index)).html()])
    };
    step.links.iter().enumerate().map(row).collect()
}

fn branch_words(step: &Explanation, branch: usize) -> String {
    let supposition = step.branches.get(branch).map_or("", String::as_str);
    if step.branches.len() > 1 {
        return format!("{}. {supposition}", step::numeral(branch));
    }
    supposition.into()
}
