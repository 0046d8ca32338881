//! The one line that says whether the givens have a solution.

use ninefold_engine::diagnose::MIN_GIVENS;
use ninefold_engine::solver::Outcome;
use yew::prelude::*;

use super::icons::Icon;
use super::widgets::{Ui, element, text};
use super::words;
use crate::model::document::Verdict;
use crate::model::{Model, Tab};

pub fn view(ui: Ui) -> Html {
    let (name, icon) = match ui.model.document.verdict {
        Verdict::Empty => (Some("empty"), None),
        Verdict::Pending | Verdict::Unknown => (None, None),
        Verdict::Clash(_) => (Some("clash"), Some(Icon::Alert)),
        Verdict::Solved(Outcome::None) => (Some("none"), Some(Icon::Alert)),
        Verdict::Solved(Outcome::Unique(_)) => (Some("unique"), Some(Icon::Check)),
        Verdict::Solved(Outcome::Multiple(..)) => (Some("multiple"), Some(Icon::Alert)),
    };
    html! {
        <p class="verdict" role="status" data-verdict={name}>
            { icon.map_or_else(Html::default, Icon::html) }
            { element("span", "", phrases(ui.model).split_inclusive(" · ").map(phrase).collect()) }
        </p>
    }
}

/// A line too long for the screen breaks between its phrases, not within one.
fn phrase(words: &str) -> Html {
    text("span", "", words.to_owned())
}

fn phrases(model: &Model) -> String {
    let (document, solve) = (&model.document, &model.solve);
    let shown = model.tab == Tab::Solve && solve.shown;
    let mut parts = Vec::new();
    match document.verdict {
        Verdict::Empty => parts.push("Enter the clues, or paste a puzzle".into()),
        Verdict::Pending => parts.push("Checking…".into()),
        Verdict::Unknown => parts.push("Not checked".into()),
        Verdict::Clash(clash) => {
            let cells: Vec<_> = clash.cells.iter().map(|cell| cell.to_string()).collect();
            parts.push(format!("{clash} ({})", cells.join(", ")));
        }
        Verdict::Solved(Outcome::None) => parts.push("No solution".into()),
        Verdict::Solved(Outcome::Unique(_)) if model.tab == Tab::Play => {
            // Said in full, since the player's own digits may have led somewhere else.
            parts.push("Clues: one solution".into());
            parts.extend(
                document.rating.map(|rating| format!("{} {}", rating.level.name(), rating.er)),
            );
        }
        Verdict::Solved(Outcome::Unique(_)) => {
            parts.push("One solution".into());
            parts.extend(document.rating.map(|rating| rating.to_string()));
        }
        Verdict::Solved(Outcome::Multiple(..)) => {
            parts.push("Several solutions".into());
            let all = document.diagnosis.as_ref().filter(|diagnosis| diagnosis.complete);
            let clues = model.givens().filled().len();
            parts.push(match (shown, all.map(|diagnosis| diagnosis.solutions.len())) {
                (true, Some(all)) => format!("{} of {all}", solve.page + 1),
                (true, None) => format!("{} of many", solve.page + 1),
                (false, Some(all)) => format!("exactly {all}"),
                (false, None) if clues < MIN_GIVENS => {
                    format!("{MIN_GIVENS} or more clues needed")
                }
                (false, None) => format!("{clues} clues"),
            });
        }
    }
    parts.extend(
        solve.micros.filter(|_| shown).map(|micros| format!("solved in {}", words::millis(micros))),
    );
    parts.join(" · ")
}
