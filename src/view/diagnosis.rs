//! The details under the verdict: what is wrong with a puzzle, and the likely repairs.

use ninefold_engine::diagnose::MIN_GIVENS;
use ninefold_engine::solver::Outcome;
use ninefold_worker::{Counting, Diagnosis, Repair};
use yew::prelude::*;

use super::icons::Icon;
use super::widgets::{Ui, announcement, element, folded, group, list, scrolling, text};
use super::{suggestions, words};
use crate::model::Action;
use crate::model::document::Verdict;
use crate::model::solve::Command;

/// The details, and the label of the button that unfolds them if they are worth unfolding.
pub fn view(ui: Ui) -> (Option<&'static str>, Html) {
    let (document, shown) = (&ui.model.document, ui.model.solve.shown);
    let diagnosis = document.diagnosis.as_ref();
    let (label, about) = match document.verdict {
        Verdict::Empty => (Some("More"), suggestions::ways_in(ui)),
        Verdict::Solved(Outcome::Unique(_)) => (None, suggestions::ways_on(ui)),
        Verdict::Solved(Outcome::Multiple(..)) => (Some("Details"), several(ui, diagnosis)),
        Verdict::Solved(Outcome::None) => {
            (Some("Why?"), diagnosis.map_or_else(Html::default, contradiction))
        }
        Verdict::Clash(_) => {
            (None, text("p", "muted", "A row, column or box holds each digit once."))
        }
        Verdict::Pending | Verdict::Unknown => (None, Html::default()),
    };
    let pressing = likeliest(ui).is_some();
    let (first, last) = match diagnosis.filter(|found| !found.repairs.is_empty()) {
        None => Default::default(),
        Some(found) if pressing => (repairs(ui, &found.repairs), Html::default()),
        Some(found) if shown => (Html::default(), repairs(ui, &found.repairs)),
        Some(found) => {
            (Html::default(), folded("Finished? Look for a typo", repairs(ui, &found.repairs)))
        }
    };
    let label = if pressing { Some("Find the typo") } else { label };
    (label, scrolling("details stack", "Details", [first, about, last]))
}

/// The repair to point out, unless the person is busy entering clues or looking at solutions.
pub fn likeliest<'a>(ui: Ui<'a>) -> Option<&'a Repair> {
    let diagnosis = ui.model.document.diagnosis.as_ref()?;
    diagnosis.repairs.first().filter(|_| !diagnosis.still_entering && !ui.model.solve.shown)
}

fn repairs(ui: Ui, repairs: &[Repair]) -> Html {
    let row = |repair: &Repair| {
        let apply = ui
            .button("Apply", Action::Edit(repair.puzzle))
            .name(format!("Apply: {}", repair.text).into());
        element(
            "li",
            "repair",
            vec![text("span", "", repair.text.clone()), apply.class("link").html()],
        )
    };
    let heading = text("h2", "lead", "Check this against your source");
    group("", [heading, element("ol", "", repairs.iter().map(row).collect())])
}

fn contradiction(diagnosis: &Diagnosis) -> Html {
    let count = diagnosis.contradiction.len();
    let more = match (diagnosis.still_entering, diagnosis.repairs.is_empty()) {
        (true, _) => "",
        (false, true) => " No single slip explains it, so there may be several.",
        (false, false) => " The likeliest slip is ringed.",
    };
    text("p", "muted", format!("The {count} marked clues cannot all be right.{more}"))
}

fn several(ui: Ui, diagnosis: Option<&Diagnosis>) -> Html {
    let solve = &ui.model.solve;
    let about = if ui.model.givens().filled().len() < MIN_GIVENS {
        "No puzzle with fewer than 17 clues has just one solution."
    } else if diagnosis.is_some_and(|diagnosis| diagnosis.still_entering) {
        "Keep going: more clues are needed."
    } else if diagnosis.is_some_and(|diagnosis| diagnosis.complete) {
        "The solutions differ in the shaded cells. A clue may be missing or mistyped."
    } else {
        "A clue may be missing or mistyped."
    };
    let page = |by| Action::Solve(Command::Page(by));
    let pager = if solve.shown {
        list(vec![
            ui.square("Previous solution", Icon::Left, page(-1)).html(),
            ui.square("Next solution", Icon::Right, page(1)).html(),
        ])
    } else {
        ui.button("See them", page(0)).html()
    };
    let counting = solve.count.as_ref().is_some_and(|count| count.running);
    let buttons = [
        pager,
        ui.button(if counting { "Cancel" } else { "Count" }, Action::Solve(Command::CountOrCancel))
            .html(),
        ui.button("Add clues", Action::Solve(Command::Pin))
            .name("Add clues until one solution is left".into())
            .html(),
    ];
    let legend = "Underlined digits differ; green ones are certain.";
    group(
        "stack",
        [
            text("p", "muted", if solve.shown { legend } else { about }),
            group("row", buttons),
            solve.count.as_ref().map_or_else(Html::default, count),
        ],
    )
}

fn count(Counting { found, estimate, running }: &Counting) -> Html {
    let about = estimate
        .as_ref()
        .map(|estimate| format!(" Estimated total: {estimate}."))
        .unwrap_or_default();
    let sentence = match (running, estimate) {
        (true, _) => format!("Counting: {} so far.{about}", words::number(*found)),
        (false, Some(_)) => format!("Too many to count.{about}"),
        (false, None) => format!("Exactly {}.", words::counted(*found, "solution")),
    };
    let result = if *running { String::new() } else { sentence.clone() };
    list(vec![text("p", "", sentence), announcement(result)])
}
