//! A puzzle with several solutions: paging through them, counting them, and leaving only one.

use ninefold_worker::Counting;
use yew::prelude::*;

use super::icons::Icon;
use super::widgets::{Ui, announcement, group, list, text};
use super::{diagnosis, words};
use crate::model::solve::{Command, Tally};
use crate::model::{Action, Tab};

pub fn is_paging(ui: Ui) -> bool {
    let open = &ui.model.open;
    ui.model.tab == Tab::Solve && open.findings.has_several() && open.solve.view.shown
}

/// Stands in place of the pad while a solution is on show.
pub fn pager(ui: Ui) -> Html {
    let page = |name, icon, by| ui.square(name, icon, Action::Solve(Command::Page(by))).repeats();
    let turners =
        [page("Previous solution", Icon::Left, -1), page("Next solution", Icon::Right, 1)];
    let legend = "Underlined digits differ; green ones are certain.";
    block(ui, "stack several as-pad folds", legend, list(turners.map(|it| it.html()).into()))
}

/// For the details, until a solution is on show.
pub fn offer(ui: Ui) -> Html {
    let complete = ui.model.open.findings.diagnosis.as_ref().is_some_and(|found| found.complete);
    let about = if diagnosis::lacks_clues(ui.model.puzzle()) {
        "No puzzle with fewer than 17 clues has just one solution."
    } else if diagnosis::is_entering(ui) {
        "Keep going: more clues are needed."
    } else if complete {
        "The solutions differ in the shaded cells."
    } else {
        "A clue may be missing or mistyped."
    };
    let see = ui.button("See them", Action::Solve(Command::Page(0))).html();
    block(ui, "stack several", about, see)
}

/// The count takes the place of the sentence, so that it shows wherever its button does.
fn block(ui: Ui, class: &'static str, about: &'static str, first: Html) -> Html {
    let count = ui.model.open.solve.count;
    let sentence = count.map_or_else(|| text("p", "muted", about), |it| text("p", "", told(it)));
    let result = count.filter(|count| matches!(count, Tally::Ended(_))).map(told);
    let label = if matches!(count, Some(Tally::Running(_))) { "Cancel" } else { "Count" };
    let buttons = [
        first,
        ui.button(label, Action::Solve(Command::CountOrCancel)).html(),
        ui.button("Add clues", Action::Solve(Command::Pin))
            .name("Add clues until one solution is left".into())
            .html(),
    ];
    group(class, [sentence, group("row", buttons), announcement(result.unwrap_or_default())])
}

fn told(count: Tally) -> String {
    let (Tally::Running(counting) | Tally::Ended(counting)) = count;
    let Counting { found, is_exact, estimate } = counting;
    let about =
        estimate.map(|estimate| format!(" Estimated total: {}.", words::estimate(estimate)));
    match (count, about) {
        (Tally::Running(_), about) => {
            format!("Counting: {} so far.{}", words::number(found), about.unwrap_or_default())
        }
        (Tally::Ended(_), Some(about)) => format!("Too many to count.{about}"),
        (Tally::Ended(_), None) => {
            let how = if is_exact { "Exactly" } else { "Too slow to count. At least" };
            format!("{how} {}.", words::counted(found, "solution"))
        }
    }
}
