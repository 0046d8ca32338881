//! The details under the verdict: what is wrong with a puzzle, and the likely repairs.

use ninefold_engine::diagnose::MIN_GIVENS;
use ninefold_engine::solver::Outcome;
use ninefold_worker::{Count, Diagnosis, Fix};
use yew::prelude::*;

use super::icons::Icon;
use super::widgets::{Ui, announcement, element, group, list, scrolling, text, when};
use super::{suggestions, words};
use crate::model::Action;
use crate::model::document::Verdict;
use crate::model::solve::Command;

/// The details, and the label of the button that unfolds them if they are worth unfolding.
pub fn view(ui: Ui) -> (Option<&'static str>, Html) {
    let document = &ui.model.document;
    let diagnosis = document.diagnosis.as_ref();
    let fixes = diagnosis.map_or(&[][..], |diagnosis| &diagnosis.fixes);
    let (label, about) = match document.verdict {
        Verdict::Empty => (None, suggestions::ways_in(ui)),
        Verdict::Solved(Outcome::Unique(_)) => (None, suggestions::ways_on(ui)),
        Verdict::Solved(Outcome::Multiple(..)) => (Some("Details"), several(ui, diagnosis)),
        Verdict::Solved(Outcome::None) => {
            (Some("Why?"), diagnosis.map_or_else(Html::default, suspects))
        }
        Verdict::Clash(_) => {
            (None, text("p", "muted", "A row, column or box holds each digit once."))
        }
        Verdict::Pending | Verdict::Unknown => (None, Html::default()),
    };
    let label = if fixes.is_empty() { label } else { Some("Find the typo") };
    (
        label,
        scrolling("details stack", "Details", [about, when(!fixes.is_empty(), repairs(ui, fixes))]),
    )
}

fn repairs(ui: Ui, fixes: &[Fix]) -> Html {
    let repair = |fix: &Fix| {
        let apply = ui
            .button("Apply", Action::Edit(fix.puzzle))
            .name(format!("Apply: {}", fix.text).into());
        element(
            "li",
            "repair",
            vec![text("span", "", fix.text.clone()), apply.class("link").html()],
        )
    };
    group(
        "",
        [
            text("h2", "lead", "Check this against your source"),
            element("ol", "", fixes.iter().map(repair).collect()),
        ],
    )
}

fn suspects(diagnosis: &Diagnosis) -> Html {
    let count = diagnosis.suspects.len();
    text("p", "muted", format!("The {count} marked clues cannot all be right."))
}

fn several(ui: Ui, diagnosis: Option<&Diagnosis>) -> Html {
    let solve = &ui.model.solve;
    let about = if ui.model.givens().filled().len() < MIN_GIVENS {
        "No puzzle with fewer than 17 clues has just one solution."
    } else if diagnosis.is_some_and(|diagnosis| diagnosis.still_entering) {
        "Keep going: more clues are needed."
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
    let legend = "Underlined digits differ; the rest are certain.";
    group(
        "stack",
        [
            text("p", "muted", if solve.shown { legend } else { about }),
            group("row", buttons),
            solve.count.as_ref().map_or_else(Html::default, count),
        ],
    )
}

fn count(Count { found, estimate, running }: &Count) -> Html {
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
